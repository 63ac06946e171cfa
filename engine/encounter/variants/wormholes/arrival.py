"""A jumper's first encounter at its new table."""

from engine.core.prompts import PickOption, Steps
from engine.encounter.cards import DESTINY, DESTINY_DISCARD, WILD, Card, destiny, unmarked
from engine.encounter.game import Game
from engine.encounter.happenings import AfterDestiny, DestinyDraw, EncounterOver, FixingDefense
from engine.encounter.phases.destiny import empty_home_planets, invaded_home_planets, own_colour, refill_destiny
from engine.encounter.phases.steps import Step
from engine.encounter.phases.suspension import suspend
from engine.encounter.piles import move_cards, shuffle_into
from engine.encounter.places import ELSEWHERE, GATE, Colour
from engine.encounter.prompts import Move
from engine.encounter.ships import shift
from engine.encounter.state import Encounter, Mark
from engine.encounter.variants.wormholes.leaving import LOADED, destined_system
from engine.encounter.variants.wormholes.swap import swap
from engine.encounter.variants.wormholes.variant import (
    AFTER_ALL,
    BEFORE_ALL,
    Traveller,
    link_of,
    move_marker,
    wormhole_in,
    wormholes,
)

ARRIVING = "wormholes.arriving"
DRAW_AGAIN, COME_HOME = "draw again", "arrive at home"


def arrive(game: Game, jumper: Traveller) -> Steps[None]:
    me = jumper.colour
    game.tell("wormholes.arrived", me, count=jumper.ships)
    yield from swap(game, jumper)
    yield from suspend(game, Encounter(offense=me, step=str(Step.DESTINY), phase="destiny", extra=True))
    game.state.encounters_played += 1
    game.mark(ARRIVING, me)
    game.mark(LOADED, me, secret=True)
    move_marker(game, None, "")
    shift(game, me, [Move(ELSEWHERE, GATE, jumper.ships)], "jump")


def _leads_abroad(game: Game, card: Card) -> bool:
    return card == WILD or unmarked(card) in map(destiny, game.others(game.offense))


@wormholes.lasting(ARRIVING, DestinyDraw, order=BEFORE_ALL)
def bar_what_would_be_skipped(game: Game, mark: Mark, draw: DestinyDraw) -> None:
    if not any(_leads_abroad(game, card) for card in game.zone(DESTINY)):
        shuffle_into(game, DESTINY_DISCARD, DESTINY)
    draw.barred = [card for card in game.zone(DESTINY) if not _leads_abroad(game, card)]


@wormholes.lasting(ARRIVING, DestinyDraw, order=AFTER_ALL)
def skip_cards(game: Game, mark: Mark, draw: DestinyDraw) -> Steps[None]:
    """Leaves the card that counts on top of the pile. Those before it trigger nothing."""
    me = mark.player
    while not draw.card and not _leads_abroad(game, top := game.zone(DESTINY)[-1]):
        could_stay = unmarked(top) == destiny(me) and (invaded_home_planets(game) or empty_home_planets(game))
        if could_stay and (yield PickOption([DRAW_AGAIN, COME_HOME], player=me, why="wormholes.home")) == COME_HOME:
            return
        move_cards(game, [top], DESTINY, DESTINY_DISCARD, why="destiny")
        game.tell("wormholes.skipped", me, cards=[top])
        refill_destiny(game)


@wormholes.lasting(ARRIVING, FixingDefense, order=AFTER_ALL)
def keep_own_colour(game: Game, mark: Mark, fixing: FixingDefense) -> Steps[None]:
    if fixing.names == mark.player and not fixing.fixed:
        fixing.fixed = True
        yield from own_colour(game, may_redraw=False)


@wormholes.lasting(ARRIVING, AfterDestiny, order=BEFORE_ALL)
def place_marker(game: Game, mark: Mark, _: AfterDestiny) -> None:
    _open(game, mark.player, destined_system(game) or mark.player)


@wormholes.lasting(ARRIVING, EncounterOver, order=BEFORE_ALL)
def place_marker_at_home(game: Game, mark: Mark, _: EncounterOver) -> None:
    """Our ruling, for an encounter that ended before it had a target."""
    _open(game, mark.player, mark.player)


def _open(game: Game, jumper: Colour, system: Colour) -> None:
    """Only once, though destiny may be drawn again."""
    if "" in link_of(game).markers:
        move_marker(game, "", system)
        game.tell("wormholes.opened", jumper, target=wormhole_in(system))
