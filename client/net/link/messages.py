"""What two hosts say to each other once the code is proved. Change `wire.VERSION` with anything here."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from client.net.messages import Count, Message, Move, Opening, Receipt, Text, Update, Word
from client.table.connection import Sitter
from engine.encounter.link import messages as steps
from engine.encounter.link.ledger import End
from engine.encounter.options import Options
from engine.encounter.places import Colour

LARGEST_KEEPSAKE = 480 << 10


class LinkHello(Message):
    game: Word
    """Known only to the two hosts."""
    partner: Word
    """The other table's `game`, once this one has started."""
    end: End
    options: Options
    """Without the seats' aliens."""
    teams: bool
    jumps_out: Count = 0
    jumps_in: Count = 0
    committed: bool = False
    """One more jump out is decided, and may have been applied."""
    heard: Count = 0
    """The number of the other table's latest report."""
    show_hands: bool = True


class Lineup(Message):
    """The lobby has closed. A table starts once it has both lineups, and hears nothing else before the other's."""

    sitters: dict[Colour, Sitter]


class Step(Message):
    message: steps.Message


class Away(Struct, frozen=True, omit_defaults=True):
    """A person of the sender's who sits at the receiver's table."""

    swaps: Count
    """How often that seat had changed hands, so that news of an earlier visit is told from this one's."""
    call: Word = ""
    """Names the person's connection; empty while there is none."""
    eager: bool = False
    covered: bool = False
    sharing: bool = False


class Travellers(Message):
    seats: dict[Colour, Away] = {}


class Relayed(Message):
    seat: Word
    call: Word
    message: Move | Opening | Update | Receipt


class Spoken(Message):
    text: Text
    name: Text
    seat: Word | None = None
    to: Word | None = None
    phrase: Word = ""


class Keepsake(Message):
    """The sender's finished save, compressed."""

    save: Annotated[bytes, Meta(max_length=LARGEST_KEEPSAKE)]


class Farewell(Message):
    """Both games are over, and the sender needs nothing more."""


Talk: TypeAlias = Lineup | Step | Travellers | Relayed | Spoken | Keepsake | Farewell
