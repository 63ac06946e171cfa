from engine.core.prompts import PickPlace, Steps
from engine.encounter.aliens.order import FIRST
from engine.encounter.aliens.shared import at_planet
from engine.encounter.conditions import defense, every, lost, offense
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import AfterLaunch, ColoniesFounded, Granting, Happening, Landing, OutcomeKnown, Window
from engine.encounter.idle import worthwhile
from engine.encounter.picking import Rooted
from engine.encounter.places import GATE, Colour, Place
from engine.encounter.sheets import hand_over_flare
from engine.encounter.ships import send_home
from engine.encounter.state import Mark

filth = Alien("Filth", "red", expansion=True)
REEKING, FUMIGATED = "filth.reeking", "filth.fumigated"


def _evict(game: Game, planets: list[Place], but: Colour = "") -> Steps[None]:
    """All of a player's ships leave together, so none can flee to another of the planets."""
    for colour in game.others(but):
        ships = {place: count for planet in planets for place, count in game.colony(colour, planet).items()}
        yield from send_home(game, colour, ships)


def crowded(game: Game, me: Colour, happening: Happening) -> list[Place]:
    """Ships that cannot be driven off are left in peace until another colony is founded there."""
    fresh = [planet for _, planet in happening.colonies] if isinstance(happening, ColoniesFounded) else []
    shared = [planet for planet in game.settled(me) if len(game.colonists(planet)) > 1]
    return [planet for planet in shared if planet in fresh or not _stuck(game, me, planet)]


def _stuck(game: Game, me: Colour, planet: Place) -> bool:
    return all(game.value(Rooted(colour, planet)).is_so for colour in game.colonists(planet) if colour != me)


# Every window, for a power that has just been gained or has come back.
@filth.power(
    (ColoniesFounded, Window),
    when=lambda game, me, happening: bool(crowded(game, me, happening)),
    mandatory=True,
    order=FIRST,
)
def reek(game: Game, me: Colour, happening: Happening) -> Steps[None]:
    yield from _evict(game, crowded(game, me, happening), but=me)


@filth.standing(Landing)
def land_apart(game: Game, me: Colour, landing: Landing) -> Steps[None]:
    if not game.at_planet or not game.count(me, GATE) or me in landing.instead:
        return
    taken = (game.encounter.planet, *game.settled(me))
    planets = [planet for planet in game.home_planets(game.target_system) if planet not in taken]
    for colour in game.at(GATE):
        if colour != me and colour not in landing.instead:
            about: dict[str, str | int] = {"other": me}
            landing.instead[colour] = (
                (yield PickPlace(planets, player=colour, why="filth.planet", about=about)) if planets else ""
            )


@filth.power(
    OutcomeKnown,
    when=every(defense, lost, at_planet, lambda game, me, _: game.engaged(me) > 0 and game.won(game.offense)),
    mandatory=True,
)
def foul_the_planet(game: Game, me: Colour, _: OutcomeKnown) -> None:
    game.mark(REEKING, me, text=game.encounter.planet)


@filth.standing(Granting)
def vacate(game: Game, me: Colour, granting: Granting) -> Steps[None]:
    if game.is_main(me):
        yield from send_home(game, granting.player, game.colony(granting.player, granting.planet))


@filth.wild(Window)
def fumigate(game: Game, me: Colour, _: Window) -> Steps[None]:
    planet = yield PickPlace(list(game.state.planets), player=me, why="filth.fumigate")
    game.mark(FUMIGATED, me, text=planet)
    yield from _evict(game, [planet])
    hand_over_flare(game)


@filth.lasting(REEKING, Landing, order=FIRST)
@filth.lasting(FUMIGATED, Landing, order=FIRST)
def turn_back(game: Game, mark: Mark, landing: Landing) -> None:
    if mark.text == game.encounter.planet:
        landing.instead |= dict.fromkeys(game.colours, "")


@filth.lasting(FUMIGATED, ColoniesFounded)
def keep_it_empty(game: Game, mark: Mark, founded: ColoniesFounded) -> Steps[None]:
    if any(planet == mark.text for _, planet in founded.colonies):
        yield from _evict(game, [mark.text])


def target_is_peopled(game: Game, me: Colour, _: AfterLaunch) -> bool:
    return bool(game.colonists(game.encounter.planet).keys() - {me})


@filth.super(AfterLaunch, when=every(offense, at_planet, worthwhile(target_is_peopled)))
def clear_the_way(game: Game, me: Colour, _: AfterLaunch) -> Steps[None]:
    yield from _evict(game, [game.encounter.planet], but=me)
