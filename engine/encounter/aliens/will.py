from engine.core.prompts import PickOption, PickPlayers, Steps
from engine.encounter.conditions import every
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import FixingDefense
from engine.encounter.phases.destiny import empty_home_planets, set_defense
from engine.encounter.piles import show_cards
from engine.encounter.places import Colour, Place
from engine.encounter.targets import targets_held_by

will = Alien("Will", "green")


def _planets_of(game: Game, defense: Colour) -> list[Place]:
    """Its home planets, even empty ones, and its colonies and pieces anywhere else."""
    return list(dict.fromkeys([*game.home_planets(defense), *game.settled(defense), *targets_held_by(game, defense)]))


def still_open(game: Game, me: Colour, fixing: FixingDefense) -> bool:
    return me == game.offense and not fixing.fixed


def _choose_freely(game: Game, me: Colour, fixing: FixingDefense) -> Steps[None]:
    fixing.fixed = True
    empty = empty_home_planets(game) if fixing.names == me else []
    if empty and (yield PickOption(["pick a defense", "recolonise"], player=me, why="will.own_colour")) == "recolonise":
        game.encounter.aims = empty
    else:
        (defense,) = yield PickPlayers(game.others(me), player=me, why="will.defense")
        set_defense(game, defense, _planets_of(game, defense))


@will.power(FixingDefense, when=still_open, mandatory=True)
def choose_defense(game: Game, me: Colour, fixing: FixingDefense) -> Steps[None]:
    yield from _choose_freely(game, me, fixing)


@will.super_with(choose_defense, targets=lambda game, me, _: [other for other in game.others(me) if game.hand(other)])
def scout(game: Game, me: Colour, fixing: FixingDefense) -> Steps[None]:
    show_cards(game, game.using.target, game.hand(game.using.target), to=me)
    yield from _choose_freely(game, me, fixing)


def names_a_colonist(game: Game, me: Colour, fixing: FixingDefense) -> bool:
    return fixing.names not in ("", me) and game.foreign_colonies(fixing.names) > 0


@will.wild(FixingDefense, when=every(still_open, names_a_colonist))
def hunt_abroad(game: Game, me: Colour, fixing: FixingDefense) -> None:
    fixing.fixed = True
    set_defense(game, fixing.names, _planets_of(game, fixing.names))
