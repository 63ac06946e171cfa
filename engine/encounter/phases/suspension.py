"""Setting an encounter aside, with its fleets frozen, while another is played."""

from engine.core.prompts import Steps
from engine.encounter.cards import DESTINY_DISCARD, DESTINY_HELD
from engine.encounter.game import Game
from engine.encounter.loans import end_loan, lend, parties
from engine.encounter.phases.ending import call_off, stack
from engine.encounter.phases.steps import Step
from engine.encounter.piles import move_cards
from engine.encounter.places import FROZEN, Place
from engine.encounter.prompts import Move
from engine.encounter.ships import shift
from engine.encounter.state import Encounter
from engine.encounter.targets import can_attack

SUSPENDED = "suspended"
"""A secret mark of an encounter that is set aside. Its `players` are the parties to a loan that waits with it."""
_AIMED = (Step.RECOLONISE, Step.LAUNCH, Step.INVITE, Step.BEFORE_SELECTION)
_SAFE_BEFORE = (Step.START_TURN, *_AIMED)


def is_safe(encounter: Encounter) -> bool:
    """Whether the encounter may be suspended before the step that it has come to."""
    if encounter.extra:
        return False
    if encounter.step == Step.START_ENCOUNTER:
        return encounter.number > 1
    return not encounter.destiny if encounter.step == Step.DESTINY else encounter.step in _SAFE_BEFORE


def is_suspended(encounter: Encounter) -> bool:
    return any(mark.key == SUSPENDED for mark in encounter.marks)


def suspend(game: Game, extra: Encounter) -> Steps[None]:
    """At a safe point. `extra` is the encounter from now on; after it, the same safe point comes again."""
    loan = parties(game)
    if loan:
        yield from end_loan(game, *loan)
    game.mark(SUSPENDED, game.offense, players=list(loan or ()), secret=True)
    for fleet, frozen in FROZEN.items():
        _move_all(game, fleet, frozen, "frozen")
    if game.encounter.destiny in game.zone(DESTINY_DISCARD):
        move_cards(game, [game.encounter.destiny], DESTINY_DISCARD, DESTINY_HELD, why="destiny")
    stack(game, extra)
    game.encounter = extra


def resume(game: Game) -> Steps[None]:
    """At a safe point: if the encounter was suspended, take it up again, or start it over if its target has gone."""
    suspended, encounter = game.marked(SUSPENDED), game.encounter
    if not suspended:
        return
    game.unmark(SUSPENDED)
    game.tell("resumed", game.offense)
    for fleet, frozen in FROZEN.items():
        _move_all(game, frozen, fleet, "thawed")
    move_cards(game, game.zone(DESTINY_HELD), DESTINY_HELD, DESTINY_DISCARD, why="destiny")
    if suspended.players:
        lend(game, *suspended.players)
    if encounter.step in _AIMED:
        encounter.aims = [aim for aim in encounter.aims if still_a_target(game, aim)]
        if not encounter.aims or encounter.planet not in ("", *encounter.aims):
            game.tell("target gone", game.offense)
            yield from back_to_destiny(game)


def still_a_target(game: Game, aim: Place) -> bool:
    if piece := game.state.pieces.get(aim):
        return game.occupant(aim) == game.defense if aim == game.encounter.planet else can_attack(game, piece)
    if aim not in game.state.planets:
        return True
    if not game.defense:
        return not game.colonists(aim)
    return game.state.planets[aim] == game.defense or bool(game.colony(game.defense, aim))


def back_to_destiny(game: Game) -> Steps[None]:
    """The fleets go home, and the offense draws again without using up an encounter."""
    yield from call_off(game)
    encounter = game.encounter
    encounter.defense = encounter.planet = ""
    encounter.aims, encounter.invited, encounter.joined, encounter.disembarked = [], {}, {}, {}
    # A mark that one player has left on another is about the alliances that are now undone.
    encounter.marks[:] = [mark for mark in encounter.marks if not mark.by]
    game.skip_to(Step.DESTINY)


def _move_all(game: Game, source: Place, target: Place, why: str) -> None:
    for colour, count in game.at(source).items():
        shift(game, colour, [Move(source, target, count)], why)
