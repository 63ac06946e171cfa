"""Everything that is settled before a table opens."""

from msgspec import Struct

from client.table.connection import Sitter
from engine.encounter.options import Options
from engine.encounter.places import Colour
from engine.encounter.state import State


class GamePlan(Struct):
    options: Options
    seed: int
    sitters: dict[Colour, Sitter]
    deal_seconds: int = 60
    """0 means no clock."""
    position: State | None = None
    """Start here, between two steps, in place of a new game."""
