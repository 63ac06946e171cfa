"""What the variants will do to the totals, as far as a seat can tell before the cards are revealed."""

from engine.encounter.cards import HIDDEN, value_of
from engine.encounter.places import SIDES, Side, as_side
from engine.encounter.variants import dreadnaughts, kickers, lucre
from engine.encounter.view import View

_LIKELY_KICKER = 2


def flat_bonuses(view: View) -> dict[Side, int]:
    now, bonuses = view.encounter, dict.fromkeys(SIDES, 0)
    for mark in now.marks:
        if mark.key == dreadnaughts.SUPPORT:
            bonuses[as_side(mark.text)] += mark.number
        elif mark.key == lucre.BONUS and (side := now.side_of(mark.player)):
            bonuses[side] += mark.number
    for side in SIDES if lucre.is_eon(view.options) else ():
        if main := view.players.get(now.main(side)):
            bonuses[side] += main.counters.get(lucre.LUCRE, 0)
    return bonuses


def multipliers(view: View) -> dict[Side, int]:
    """Of the kickers that are still face down."""
    laid = [mark for mark in view.encounter.marks if mark.key == kickers.PLAYED]
    cards = {as_side(mark.text): card for mark in laid for card in view.zone(kickers.face_down(mark.player))}
    return {side: _LIKELY_KICKER if card == HIDDEN else value_of(card) for side, card in cards.items()}
