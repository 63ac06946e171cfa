"""All that one table must save about the link. A field may be added but never renamed."""

from typing import Literal, TypeAlias

from msgspec import Struct

from engine.encounter.link.messages import Ready, Report, Request, Ruling
from engine.encounter.places import Colour
from engine.encounter.variants.wormholes.variant import Traveller

End: TypeAlias = Literal["A", "B"]


class Jump(Struct, frozen=True):
    """One that this table has applied."""

    origin: End
    number: int
    colour: Colour
    ships: int
    encounter: int
    step: str
    """With `encounter`, the safe point at which it happened here."""


class Ledger(Struct, kw_only=True, omit_defaults=True):
    end: End
    show_hands: bool = True
    severed: bool = False
    jumps: list[Jump] = []

    requests: int = 0
    outgoing: Request | None = None
    committed: Traveller | None = None
    """The displaced player, from the moment that `outgoing` can no longer be called off."""

    closed: int = 0
    """The other table's requests up to this one are over."""
    incoming: Request | None = None
    ready: Ready | None = None

    mine: Report = Report()
    theirs: Report = Report()
    checking: bool = False
    """`mine` is about the victory check that the table is stopped at."""
    counted: dict[Colour, int] = {}
    """At table A: its own colonies at its latest check."""
    ruling: Ruling = Ruling()

    def count(self, *, out: bool) -> int:
        return sum((jump.origin == self.end) == out for jump in self.jumps)

    def is_swapped(self, colour: Colour) -> bool:
        """Whether the player in that seat began at the other table."""
        return sum(jump.colour == colour for jump in self.jumps) % 2 == 1
