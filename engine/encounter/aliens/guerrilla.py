from engine.core.prompts import Steps
from engine.encounter.effects import Alien
from engine.encounter.fleets import counted, members, recount, ships_with
from engine.encounter.game import Game
from engine.encounter.happenings import Penalties
from engine.encounter.places import GATE, REMOVED, Colour, other_side, total
from engine.encounter.planets import remove_planet
from engine.encounter.prompts import Move
from engine.encounter.ships import above_floor, choose_and_lose, lose, shift

guerrilla = Alien("Guerrilla", "green", expansion=True)
SMALL_FLEET = 3


def _winners(game: Game, me: Colour) -> dict[Colour, int]:
    if not game.is_main(me) or not game.won(game.opponent(me)):
        return {}
    side = other_side(game.side(me))
    return {colour: count for colour in members(game, side) if (count := total(ships_with(game, colour, side)))}


def _ambush(game: Game, me: Colour, wipes_out: int) -> Steps[None]:
    side = other_side(game.side(me))
    for colour in _winners(game, me):
        ships = ships_with(game, colour, side)
        count = total(ships) - (counted(game, colour, side) > wipes_out)
        yield from choose_and_lose(game, colour, max(0, count), among=ships)
        recount(game, colour, side)


@guerrilla.power(
    Penalties, when=lambda game, me, _: any(count > 1 for count in _winners(game, me).values()), mandatory=True
)
def ambush(game: Game, me: Colour, _: Penalties) -> Steps[None]:
    yield from _ambush(game, me, 0)


@guerrilla.super_with(
    ambush, when=lambda game, me, _: any(count <= SMALL_FLEET for count in _winners(game, me).values())
)
def wipe_out(game: Game, me: Colour, _: Penalties) -> Steps[None]:
    yield from _ambush(game, me, SMALL_FLEET)


def beaten_at_home(game: Game, me: Colour, _: Penalties) -> bool:
    return me == game.defense and game.won(game.offense) and game.encounter.planet in game.home_planets(me)


@guerrilla.wild(Penalties, when=beaten_at_home)
def scorch_the_earth(game: Game, me: Colour, _: Penalties) -> Steps[None]:
    for colour, count in game.at(GATE).items():
        if gone := min(count, above_floor(game, colour)):
            shift(game, colour, [Move(GATE, REMOVED, gone)])
    for colour in game.at(GATE):
        yield from lose(game, colour, game.colony(colour, GATE), barred=game.encounter.planet)
    yield from remove_planet(game, game.encounter.planet)
