"""Reveal: the cards turn over, powers and reinforcements come in, and the outcome is fixed."""

from engine.core.prompts import Steps
from engine.encounter.cards import MORPH, PLAYED, Card, Zone
from engine.encounter.game import Game
from engine.encounter.happenings import CardValues, Flipping, Reinforcing, Revealed
from engine.encounter.phases.steps import Step
from engine.encounter.piles import move_cards
from engine.encounter.places import FLEETS, SIDES, Side, other_side
from engine.encounter.queries import Replacement
from engine.encounter.state import Result
from engine.encounter.totals import itemised, outcome, totals
from engine.encounter.windows import window


def flip(game: Game) -> Steps[None]:
    yield from window(game, Flipping())
    slots = game.encounter.slots
    for slot in slots.values():
        if not slot.revealed:
            slot.face_up, slot.revealed = True, slot.card
        slot.counts_as = slot.revealed
    # A morph is settled before anyone hears of the totals, which would otherwise count it as nothing.
    for side in SIDES:
        if slots[side].revealed == MORPH:
            slots[side].counts_as = slots[other_side(side)].revealed
    game.tell("reveal", game.offense, other=game.defense, cards=[slots[side].revealed for side in SIDES])
    yield from window(game, CardValues())
    yield from window(game, Revealed())


def turn_over(game: Game, side: Side) -> None:
    """Reveal one card ahead of the other."""
    slot = game.encounter.slots[side]
    slot.face_up, slot.revealed = True, slot.card
    game.tell("face up", game.main(side), cards=[slot.card])


def replace_card(game: Game, side: Side, card: Card, source: Zone, old_to: Zone, kind: str) -> None:
    """Put another card in the place of a revealed one, and report it as an event of that kind."""
    slot, rival = game.encounter.slots[side], game.encounter.slots[other_side(side)]
    move_cards(game, [slot.card], PLAYED[side], old_to, shown=slot.face_up)
    move_cards(game, [card], source, PLAYED[side], shown=True)
    slot.card, slot.revealed, slot.face_up, slot.claim = card, card, True, ""
    game.tell(kind, game.using.player, other=game.main(side), cards=[card])
    printed = rival.counts_as if rival.revealed == MORPH else rival.revealed
    game.change_card(side, game.decide(Replacement(side, printed if card == MORPH else card)).card)


def reinforce(game: Game) -> Steps[None]:
    yield from window(game, Reinforcing())
    encounter, decided = game.encounter, outcome(game)
    if game.both_attack():
        encounter.totals = itemised(game, totals(game, final=True))
    encounter.by_totals = decided.by_totals
    if decided.result == "deal":
        must_deal(game)
    else:
        conclude(game, decided.result)


def must_deal(game: Game) -> None:
    """As after two negotiates. An effect may do this before any card is played."""
    count_engaged(game)
    game.tell("must deal", game.offense, other=game.defense)
    game.skip_to(Step.DISMISS_ALLIES)


def count_engaged(game: Game) -> None:
    game.encounter.engaged = {colour: game.engaged(colour) for colour in game.priority() if game.side_of(colour)}
    game.encounter.second_engaged = {c: game.count(c, FLEETS[side]) for c, side in game.encounter.second_fleets.items()}


def conclude(game: Game, result: Result) -> None:
    """Fix a win, or a loss for both, and go to Resolution. An effect may do this before any card is played."""
    count_engaged(game)
    game.encounter.result = result
    winner = game.encounter.winner
    game.tell("outcome" if winner else "both lose", game.main(winner) if winner else "", text=result)
    game.skip_to(Step.OUTCOME_KNOWN)
