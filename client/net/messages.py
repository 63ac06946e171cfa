"""Everything that is said after the greeting. Change `wire.VERSION` with anything here, or anything that it holds."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from client.net.api import ChatLine, Lobby
from client.table.connection import Asking, Sitter
from engine.core.prompts import PickCards, PickNumber, PickOption, PickPlace, PickPlayers
from engine.encounter.events import Event
from engine.encounter.offers import Negotiate
from engine.encounter.places import Colour
from engine.encounter.prompts import Act, PickShips
from engine.encounter.view import View
from engine.spectrum.events import Event as SkirmishEvent
from engine.spectrum.prompts import Activate, Deploy, MoveUnit, React
from engine.spectrum.view import View as SkirmishView

Word: TypeAlias = Annotated[str, Meta(max_length=64)]
Text: TypeAlias = Annotated[str, Meta(max_length=1000)]
Count: TypeAlias = Annotated[int, Meta(ge=0, le=2**31)]
Seconds: TypeAlias = Annotated[float, Meta(ge=0, le=86400)]
Key: TypeAlias = Annotated[bytes, Meta(min_length=32, max_length=32)]
SkirmishPrompt: TypeAlias = Deploy | Activate | React | MoveUnit
AnyPrompt: TypeAlias = (
    PickOption | PickPlace | PickPlayers | PickCards | PickNumber | PickShips | Act | Negotiate | SkirmishPrompt
)


class Message(Struct, tag=True, omit_defaults=True, forbid_unknown_fields=True):
    pass


# Before the code is proved


class Listing(Message):
    """The answer to a look through the door, which needs no code."""

    table: Word
    title: Word
    players: Count
    free_seats: Count
    started: bool
    link_port: Annotated[int, Meta(ge=0, le=65535)] = 0


class Exchange(Message):
    spake: Annotated[bytes, Meta(min_length=33, max_length=33)]


class Proof(Message):
    mac: Key
    table: Word = ""
    """From the host: names this table for as long as its save lasts."""


# Guest to host


class Hello(Message):
    token: Key
    name: Text
    watch: bool = False
    eager: bool = False
    """Put every chance to interrupt to this seat, as a bot needs."""
    sitting: Word = ""
    heard: Count = 0
    """How many of that sitting's events the guest already has."""
    headless: bool = False


class Sit(Message):
    seat: Word | None


class Rename(Message):
    name: Text


class Ready(Message):
    on: bool


class Say(Message):
    text: Text = ""
    phrase: Word = ""
    to: Word | None = None


class CoverMe(Message):
    on: bool


class ShareHand(Message):
    on: bool


class Answer(Message):
    sitting: Word
    number: Count
    answer: Any


class Hold(Message):
    on: bool


class ReadyCard(Message):
    card: Word
    on: bool


class SetAsking(Message):
    about: Word
    asking: Asking


class Seen(Message):
    """The screen has shown this many events; or it is `away` behind a dialog, and need not be waited for."""

    count: Count
    away: bool = False


class Ping(Message):
    """The host sends each one back."""


Move: TypeAlias = Answer | Hold | ReadyCard | SetAsking | Seen
Request: TypeAlias = Sit | Rename | Ready | Say | CoverMe | ShareHand | Move

# Host to guest


class Roll(Message):
    lobby: Lobby
    you: int


class Chat(Message):
    lines: list[ChatLine]
    afresh: bool = False
    """These replace all earlier lines."""


class Notice(Message):
    text: Text


class Opening(Message):
    """Starts a sitting: one seat's stream of one game's events, from one run of the host."""

    sitting: Word
    view: View
    public: View
    sitters: dict[Colour, Sitter]
    history: Count
    """How many of the events to come are old."""


class Asked(Struct, frozen=True, omit_defaults=True):
    number: int
    prompt: AnyPrompt
    soft: bool = False


class Clock(Struct, frozen=True):
    left: Seconds
    total: Annotated[float, Meta(gt=0, le=86400)]
    running: bool


class Standing(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a seat's screen shows besides its view."""

    question: Asked | None = None
    waiting_for: tuple[Colour, ...] = ()
    clocks: dict[str, Clock] = {}
    """Any of "beat", "deal" and "turn"."""
    holding: bool = False
    readied: tuple[str, ...] = ()
    asking: dict[str, Asking] = {}
    over: bool = False


class Update(Message):
    events: list[Event] = []
    standing: Standing | None = None
    """Left out while more events are on their way."""


class SkirmishOpening(Opening):
    view: SkirmishView  # type: ignore[assignment]
    public: SkirmishView  # type: ignore[assignment]


class SkirmishUpdate(Update):
    events: list[SkirmishEvent] = []  # type: ignore[assignment]


class Receipt(Message):
    """What became of an answer. `saved` means that it was played and is on the host's disk."""

    number: int
    saved: bool = False
    problem: Text = ""


class Bye(Message):
    reason: Text
    final: bool = True
    """Otherwise it is worth coming back."""


News: TypeAlias = Roll | Chat | Notice | Opening | Update | SkirmishOpening | SkirmishUpdate | Receipt
