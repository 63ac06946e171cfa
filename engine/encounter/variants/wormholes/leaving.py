"""Aiming at a wormhole, and aiming again if the jump does not come off."""

from engine.core.prompts import PickOption, Steps
from engine.encounter.game import Game
from engine.encounter.happenings import Aiming, Committing, DestinyDraw, FixingDefense
from engine.encounter.phases.destiny import own_colour
from engine.encounter.phases.steps import Step
from engine.encounter.phases.suspension import back_to_destiny, still_a_target
from engine.encounter.places import GATE, REMOVED, Colour, total
from engine.encounter.variants.wormholes.variant import (
    AFTER_ALL,
    BEFORE_ALL,
    FEWEST_SHIPS,
    is_wormhole,
    link_of,
    wormhole_in,
    wormholes,
)

ENTER, STAY = "enter the wormhole", "stay at this table"
NAMED = "wormholes.named"
"""`text` is the system that destiny named; empty for a wild."""
PASSED_OVER = "wormholes.passed over"
"""`text` is the defense that the offense would have met, and `players` the planets that it could have aimed at."""
LOADED = "wormholes.loaded"
"""The gate has all the ships that it will get."""


def destined_system(game: Game) -> Colour:
    named = game.marked(NAMED)
    return named.text if named and named.text else game.defense


def _ships_to_spare(game: Game) -> int:
    return total(game.state.ships[game.offense]) - game.count(game.offense, REMOVED) - FEWEST_SHIPS


def _is_open(game: Game, system: Colour) -> bool:
    me, link, aboard = game.offense, link_of(game), game.count(game.offense, GATE)
    if game.encounter.extra or link.far.status != "up" or system not in link.markers:
        return False
    return (
        game.holds_encounter_card(me) and bool(aboard or game.colonies(me)) and _ships_to_spare(game) >= (aboard or 1)
    )


def _enters(game: Game, system: Colour) -> Steps[bool]:
    if not _is_open(game, system):
        return False
    about: dict[str, str | int] = {"place": wormhole_in(system)}
    return bool((yield PickOption([STAY, ENTER], player=game.offense, why="wormholes.enter", about=about)) == ENTER)


def _aimed_at_wormhole(game: Game) -> bool:
    return any(map(is_wormhole, game.encounter.aims))


@wormholes.rule(DestinyDraw, order=BEFORE_ALL)
def start_afresh(game: Game, _: DestinyDraw) -> None:
    if not game.encounter.extra:
        game.unmark(LOADED, PASSED_OVER)


@wormholes.rule(FixingDefense, order=BEFORE_ALL)
def offer_own_wormhole(game: Game, fixing: FixingDefense) -> Steps[None]:
    """In its own system the offense chooses now, since its other choices there are made now too."""
    game.unmark(NAMED)
    game.mark(NAMED, game.offense, text=fixing.names, secret=True)
    if fixing.names == game.offense and (yield from _enters(game, game.offense)):
        fixing.fixed, game.encounter.aims = True, [wormhole_in(game.offense)]


@wormholes.rule(Aiming)
def offer_wormhole(game: Game, aiming: Aiming) -> Steps[None]:
    encounter, system = game.encounter, destined_system(game)
    aiming.loaded = bool(game.marked(LOADED))
    if _aimed_at_wormhole(game):
        if not ((yield from _enters(game, system)) if aiming.loaded else _is_open(game, system)):
            yield from _stay_at_home(game)
    elif game.defense and system != game.offense and (yield from _enters(game, system)):
        game.mark(PASSED_OVER, game.offense, text=game.defense, players=encounter.aims, secret=True)
        encounter.defense, encounter.aims = "", [wormhole_in(system)]
    if aiming.loaded:
        aiming.prompt = "wormholes.aim"
    elif _aimed_at_wormhole(game):
        aiming.prompt = "wormholes.launch"


def _stay_at_home(game: Game) -> Steps[None]:
    game.encounter.aims = []
    yield from own_colour(game)
    if game.interrupted:
        yield from back_to_destiny(game)
    elif not game.defense:
        game.skip_to(Step.RECOLONISE)


@wormholes.rule(Committing, order=AFTER_ALL)
def leave_enough_behind(game: Game, committing: Committing) -> None:
    if _aimed_at_wormhole(game):
        committing.limit = min(committing.limit, _ships_to_spare(game))


def aim_again(game: Game) -> Steps[None]:
    """The same ships, at the wormhole once more or at what the offense passed over for it."""
    encounter = game.encounter
    encounter.planet = ""
    game.unmark(LOADED)
    game.mark(LOADED, game.offense, secret=True)
    game.skip_to(Step.LAUNCH)
    if passed := game.marked(PASSED_OVER):
        game.unmark(PASSED_OVER)
        encounter.defense = passed.text
        encounter.aims = [aim for aim in passed.players if still_a_target(game, aim)]
        if not encounter.aims:
            yield from back_to_destiny(game)
