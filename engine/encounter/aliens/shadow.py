from engine.core.prompts import Steps
from engine.encounter.cards import is_attack
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import DestinyDrawn, OutcomeKnown
from engine.encounter.places import GATE, OFFENSE, WARP, Colour, Ships
from engine.encounter.prompts import Move
from engine.encounter.ships import choose_and_lose, lose, move_ships

shadow = Alien("Shadow", "yellow")


def victims(game: Game, me: Colour, drawn: DestinyDrawn) -> list[str]:
    return [colour for colour in game.others(me) if drawn.names in ("", colour) and game.losable(colour)]


def _execute(game: Game, me: Colour) -> Steps[Ships]:
    return (yield from choose_and_lose(game, game.using.target, 1, picker=me, prompt="shadow.execute"))


@shadow.power(DestinyDrawn, targets=victims, mandatory=True)
def execute(game: Game, me: Colour, _: DestinyDrawn) -> Steps[None]:
    yield from _execute(game, me)


@shadow.super_with(execute, when=lambda game, me, _: me == game.offense and game.in_warp(me) > 0)
def take_its_place(game: Game, me: Colour, _: DestinyDrawn) -> Steps[None]:
    for planet in map(game.planet_of, (yield from _execute(game, me))):
        if planet and game.in_warp(me):
            yield from move_ships(game, me, [Move(WARP, planet)])


def beaten_by_attack(game: Game, me: Colour, _: OutcomeKnown) -> bool:
    beaten = me == game.defense and game.encounter.winner == OFFENSE and is_attack(game.card(OFFENSE))
    return beaten and bool(game.unengaged(me)) and bool(game.at(GATE))


@shadow.wild(OutcomeKnown, when=beaten_by_attack)
def drag_them_down(game: Game, me: Colour, _: OutcomeKnown) -> Steps[None]:
    if (yield from choose_and_lose(game, me, 1, among=game.unengaged(me))):
        for colour, count in game.at(GATE).items():
            yield from lose(game, colour, {GATE: count}, casualties=True)
