from engine.core.prompts import PickPlace, Steps
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import EncounterStart
from engine.encounter.pieces import add_to_counter
from engine.encounter.places import Colour, Place, total
from engine.encounter.planets import remove_planet
from engine.encounter.queries import Score
from engine.encounter.sheets import hand_over_flare
from engine.encounter.ships import choose_and_lose, send_home

locust = Alien("Locust", "yellow", expansion=True)
DEVOURED = "devoured"
PRICE = 4


def _foreign(game: Game, me: Colour) -> list[Place]:
    """Another's warp world is no foreign colony."""
    return [p for p in game.settled(me) if game.state.planets[p] != me and p not in game.warp_worlds]


def all_mine(game: Game, me: Colour) -> list[Place]:
    return [planet for planet in _foreign(game, me) if len(game.colonists(planet)) == 1]


def _devour(game: Game, me: Colour, planets: list[Place]) -> Steps[None]:
    yield from send_home(
        game, me, {place: count for planet in planets for place, count in game.colony(me, planet).items()}
    )
    for planet in planets:
        if planet in game.state.planets:
            yield from remove_planet(game, planet)
            add_to_counter(game, me, DEVOURED, 1)
            game.tell("locust.devoured", me, target=planet)


@locust.power(EncounterStart, when=lambda game, me, _: bool(all_mine(game, me)), mandatory=True)
def devour(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    yield from _devour(game, me, all_mine(game, me))


@locust.rule(Score)  # No power, so it outlasts the sheet.
def count_the_devoured(game: Game, score: Score) -> None:
    score.foreign += game.counter(score.player, DEVOURED)
    score.honorary += game.counter(score.player, DEVOURED)


def outnumbered(game: Game, me: Colour, _: EncounterStart) -> list[Place]:
    return [planet for planet in _foreign(game, me) if 2 * game.colonists(planet)[me] > total(game.colonists(planet))]


@locust.super(EncounterStart, targets=outnumbered)
def overrun(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    yield from _devour(game, me, [game.using.target])


def _edible(game: Game) -> list[Place]:
    return [planet for planet, system in game.state.planets.items() if system != game.holder(locust.name)]


@locust.wild(EncounterStart, when=lambda game, me, _: total(game.losable(me)) >= PRICE and len(_edible(game)) > 1)
def lay_waste(game: Game, me: Colour, _: EncounterStart) -> Steps[None]:
    planet = yield PickPlace(_edible(game), player=me, why="locust.planet")
    yield from choose_and_lose(game, me, PRICE)
    if planet in game.state.planets:
        yield from remove_planet(game, planet)
    hand_over_flare(game)
