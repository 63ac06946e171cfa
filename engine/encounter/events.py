"""What happened, as the log, the animations, the network and replays hear of it."""

from msgspec import Struct
from msgspec.structs import replace

from engine.encounter.cards import HIDDEN, Card
from engine.encounter.piece import Piece
from engine.encounter.places import Colour
from engine.encounter.status import EncounterStatus, PlayerStatus

SHIPS = "ships"
"""`count` of `player`'s ships moved from `source` to `target`."""
CARDS = "cards"
"""`cards` moved from zone `source` to zone `target`."""
PIECE = "piece"
"""The piece `target` is now `piece`, or has left the table if that is None. `source` is the system that it was in."""
PLANET = "planet"
"""The planet `target` is now in `player`'s system, first in the row if `count` and else last; with no player, gone."""
FACET = "facet"
"""`player` saw `cards`, which are all of `other`'s that `text` names. Nobody else learns even how many."""
WINDOW = "window"
"""Players may act at the moment `why`. It is sent whether or not anyone can."""
SYNC = "sync"
"""Only the status changed."""
UNSEEN = "unseen"
"""The `why` of a move that is neither shown nor logged, since players are to spot it for themselves."""


class Event(Struct, omit_defaults=True, gc=False):
    """Any other `kind` is a key of the log's wording, whose blanks are the fields here."""

    kind: str
    player: Colour = ""
    other: Colour = ""
    source: str = ""
    target: str = ""
    count: int = 0
    cards: tuple[Card, ...] = ()
    players: tuple[Colour, ...] = ()
    text: str = ""
    why: str = ""
    seen_by: tuple[Colour, ...] | None = None
    """Who sees the faces of `cards`; None is everyone."""
    encounter: EncounterStatus | None = None
    """The encounter after this event, if it changed."""
    seats: dict[Colour, PlayerStatus] | None = None
    """The players whose status changed."""
    piece: Piece | None = None

    def as_seen_by(self, seat: Colour | None) -> "Event":
        """The one filter between the rules and a seat. A spectator is None."""
        event = self
        if self.seen_by is not None and seat not in self.seen_by:
            event = replace(event, cards=() if self.kind == FACET else (HIDDEN,) * len(self.cards))
        if self.encounter and (encounter := self.encounter.as_seen_by(seat)) is not self.encounter:
            event = replace(event, encounter=encounter)
        if self.seats:
            event = replace(event, seats={c: s if c == seat else s.public() for c, s in self.seats.items()})
        if self.piece:
            event = replace(event, piece=self.piece.as_seen_by(seat))
        return event
