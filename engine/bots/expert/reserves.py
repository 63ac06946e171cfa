"""What the variants let a main player add to its total later, at a price."""

from engine.bots.foreseen import BEFORE_PLANNING, holder_of, occupants
from engine.encounter.places import Colour
from engine.encounter.variants import lucre
from engine.encounter.variants.moons import blue
from engine.encounter.view import View

_SPENT = 0.5
"""How much of it counts, since spending it is a cost too."""


def in_reserve(view: View, main: Colour, ships: int) -> int:
    """Lucre that is yet to be bid, and the seat's own hidden moons."""
    most = 0
    store = view.players[main].counters.get(lucre.LUCRE, 0)
    if store and view.encounter.phase in BEFORE_PLANNING and not lucre.is_eon(view.options):
        most += store // max(1, lucre.price(view.options, lucre.POINT))
    if main == view.seat and view.pieces:
        most += 2 * ships * (holder_of(view, blue.hulk_out) == main)
        most += 3 * sum(colour != main for colour in occupants(view)) * (holder_of(view, blue.blue_shift) == main)
    return round(_SPENT * most)
