"""The conditions that many effects share, for their `when`."""

from typing import Any

from engine.encounter.cards import is_attack
from engine.encounter.effects import When
from engine.encounter.game import Game
from engine.encounter.happenings import Happening
from engine.encounter.places import Colour


def every(*conditions: When[Any]) -> When[Any]:
    return lambda game, me, happening: all(condition(game, me, happening) for condition in conditions)


def main_player(game: Game, me: Colour, _: Happening) -> bool:
    return game.is_main(me)


def not_main_player(game: Game, me: Colour, _: Happening) -> bool:
    return not game.is_main(me)


def offense(game: Game, me: Colour, _: Happening) -> bool:
    return me == game.offense


def defense(game: Game, me: Colour, _: Happening) -> bool:
    return me == game.defense


def ally(game: Game, me: Colour, _: Happening) -> bool:
    return game.is_ally(me)


def main_or_ally(game: Game, me: Colour, _: Happening) -> bool:
    return game.side_of(me) is not None


def won(game: Game, me: Colour, _: Happening) -> bool:
    return game.won(me)


def lost(game: Game, me: Colour, _: Happening) -> bool:
    return game.lost(me)


def my_side_attacks(game: Game, me: Colour, _: Happening) -> bool:
    return game.side_of(me) is not None and is_attack(game.card_of(me))


def both_attack(game: Game, me: Colour, _: Happening) -> bool:
    return game.both_attack()


def about_me(game: Game, me: Colour, happening: Any) -> bool:
    """The happening's `player` is the one who would act."""
    return bool(happening.player == me)


def about_another(game: Game, me: Colour, happening: Any) -> bool:
    return bool(happening.player != me)
