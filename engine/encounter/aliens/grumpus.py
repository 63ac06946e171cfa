from engine.core.prompts import Steps
from engine.encounter.aliens.order import LAST
from engine.encounter.aliens.shared import one_from_each, ships_in_system
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import AfterLaunch, ColonyLost, PhaseEnded
from engine.encounter.places import Colour, Place, Ships
from engine.encounter.ships import choose_and_lose, lose

grumpus = Alien("Grumpus", "yellow", never_lost=True, expansion=True)
SORE = "grumpus.sore"


@grumpus.standing(ColonyLost)
def take_offence(game: Game, me: Colour, lost: ColonyLost) -> None:
    if lost.player == me:
        game.mark(SORE, me, text=lost.planet)


def _sore_spots(game: Game, me: Colour) -> list[Place]:
    """The planets lost in this phase where someone else has a colony."""
    planets = dict.fromkeys(mark.text for mark in game.encounter.marks if (mark.key, mark.player) == (SORE, me))
    return [planet for planet in planets if game.colonists(planet).keys() - {me}]


def _grumble(game: Game, me: Colour, whole_system: bool) -> Steps[None]:
    for planet in _sore_spots(game, me):
        system = game.home_planets(game.state.planets[planet]) if planet in game.state.planets else []
        planets = system if whole_system and planet in system else [planet]
        for colour in game.colonists(planet):
            if colour != me and (ships := one_from_each(game, colour, planets)):
                yield from lose(game, colour, ships)


@grumpus.power(PhaseEnded, when=lambda game, me, _: bool(_sore_spots(game, me)), mandatory=True)
def grumble(game: Game, me: Colour, _: PhaseEnded) -> Steps[None]:
    yield from _grumble(game, me, whole_system=False)


@grumpus.super_with(grumble)
def rant(game: Game, me: Colour, _: PhaseEnded) -> Steps[None]:
    yield from _grumble(game, me, whole_system=True)


@grumpus.rule(PhaseEnded, order=LAST)
def get_over_it(game: Game, _: PhaseEnded) -> None:
    game.unmark(SORE)


def _in_the_system(game: Game, colour: Colour) -> Ships:
    return ships_in_system(game, colour, game.target_system)


@grumpus.wild(AfterLaunch, targets=lambda game, me, _: [c for c in game.others(me) if _in_the_system(game, c)])
def lash_out(game: Game, me: Colour, _: AfterLaunch) -> Steps[None]:
    yield from choose_and_lose(game, game.using.target, 1, among=_in_the_system(game, game.using.target))
