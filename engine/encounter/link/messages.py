"""What one table says to the other. Hearing any of it twice changes nothing."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engine.encounter.cards import Card
from engine.encounter.places import Colour
from engine.encounter.variants.wormholes.variant import Traveller

Count: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000_000)]


class Request(Struct, frozen=True, tag="request"):
    """Step 1, from the origin. `number` counts that table's requests, and the other steps repeat it."""

    number: Count
    jumper: Traveller


class Ready(Struct, frozen=True, tag="ready"):
    """Step 2: the destination has stopped at a safe point, and stays there until it hears the decision."""

    number: Count
    displaced: Traveller


class Commit(Struct, frozen=True, tag="commit"):
    number: Count


class Abort(Struct, frozen=True, tag="abort"):
    number: Count


class Ack(Struct, frozen=True, tag="ack"):
    """Step 4: the destination has made the swap."""

    number: Count


class Report(Struct, frozen=True, tag="report"):
    """A table's score. A higher `number` is newer."""

    number: Count = 0
    colonies: dict[Colour, Count] = {}
    markers: Count = 0
    finished: bool = False
    check: Count = 0
    """Counts a team game's victory checks. Table B waits for a Ruling on each."""
    claims: tuple[Colour, ...] = ()
    encounters: Count = 0
    barred: tuple[Colour, ...] = ()
    """The seats that keep their team from any win."""
    short: tuple[Colour, ...] = ()
    """And those that keep it from a win by colonies."""


class Ruling(Struct, frozen=True, tag="ruling"):
    """From table A in a team game: B's checks up to `check` are counted. Any `winners` end both tables."""

    check: Count = 0
    winners: tuple[Colour, ...] = ()


class Whisper(Struct, frozen=True, tag="whisper"):
    """For the teammate of `colour` alone."""

    number: Count
    colour: Colour
    text: Annotated[str, Meta(max_length=500)]


class SharedHands(Struct, frozen=True, tag="shared hands"):
    """Each for that colour's teammate alone."""

    hands: dict[Colour, list[Card]] = {}


Message: TypeAlias = Request | Ready | Commit | Abort | Ack | Report | Ruling | Whisper | SharedHands
