"""All that the Host, Join, lobby and chat screens know of the network.

    client.net.hosting.open_table(HostSetup) -> HostRoom     raises BadInput: port taken, bad save, bad options
    client.net.hosting.was_hosted(path) -> bool              whether a save is of a LAN table
    client.net.guest.join_table(JoinSetup) -> Room           raises BadInput only for a malformed address or code
    client.net.discovery.find_tables(bind) -> Finder         in tests, give it and HostSetup bind="127.0.0.1"
    client.net.tickets.last_table() -> JoinSetup | None      an unfinished game that this computer has a seat in

Sockets and the hosted game run on a background thread, so no call here waits for the network. A request takes effect
a moment later; one that the host refuses comes back through `take_notices`. `cosmic host` and `cosmic join` hand
their setup to the window as `args.setup`.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal, Protocol, TypeAlias

from msgspec import Meta, Struct

from client.net.link.status import LinkStatus
from client.table.connection import Connection, Countdown
from engine.bots.pleas import INVITE_ME, JOIN_ME, LAST_OFFER, STAY_OUT
from engine.encounter.options import Options
from engine.encounter.places import Colour
from engine.spectrum.setup import Setup

DEFAULT_PORT = 47624
EVERYWHERE = "0.0.0.0"
LONGEST_CHAT = 200
PHRASES = {
    INVITE_ME: "Invite me!",
    JOIN_ME: "Join me!",
    STAY_OUT: "Stay out of this.",
    LAST_OFFER: "That is my last offer.",
}
"""The set phrases, which bots heed until the encounter ends: each key with its words."""

Status: TypeAlias = Literal["connecting", "connected", "reconnecting", "ended"]


class TableRules(Struct, frozen=True, kw_only=True):
    """What the host chooses in the lobby."""

    options: Options = Options()
    deal_seconds: Annotated[int, Meta(ge=0, le=3600)] = 60
    """0 means no clock; likewise `turn_seconds`, after which a bot makes that one decision."""
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] = 0
    beat_length: Annotated[float, Meta(ge=0.25, le=4)] = 1.0
    """Multiplies the waits in which players may interrupt."""
    spectators: bool = True
    skirmish: Setup | None = None
    """Play Spectrum Cosmos, for which `options` only counts the seats."""


class Member(Struct, frozen=True, kw_only=True):
    """A person in the room. Names are cleaned and unique, but may hold markup characters: draw them as plain text."""

    id: int
    name: str
    seat: Colour | None = None
    """None for a spectator."""
    ready: bool = False
    connected: bool = True
    host: bool = False


class Seat(Struct, frozen=True):
    colour: Colour
    bot: str
    """The level that plays here if nobody sits down, or that covers."""
    member: Member | None = None
    covered: bool = False
    """In a game: a bot is playing for the person."""
    vacant: bool = False
    """In a game: a person's seat that is nobody's, so the host can give it away."""


class Lobby(Struct, frozen=True, kw_only=True):
    """Who is here and what is agreed. It stays current during the game."""

    title: str
    rules: TableRules
    seats: tuple[Seat, ...]
    members: tuple[Member, ...]
    """Everyone, seated or not."""
    started: bool = False
    paused: bool = False
    link: LinkStatus | None = None
    """At one table of a wormhole game."""

    @property
    def unready(self) -> list[Member]:
        """The seated guests who keep the game from starting."""
        return [member for member in self.members if member.seat and not member.ready and not member.host]


class ChatLine(Struct, frozen=True, omit_defaults=True):
    text: str
    name: str = ""
    """Empty for the table's own news, such as "Ann is back."."""
    seat: Colour | None = None
    to: Colour | None = None
    """Set on a whisper, which only its two ends receive."""
    phrase: str = ""
    """A key of PHRASES, if `text` is one."""


class HostSetup(Struct, frozen=True, kw_only=True):
    name: str = "Host"
    rules: TableRules = TableRules()
    bots: dict[Colour, str] = {}
    """Levels; a seat that is left out gets the usual one."""
    seed: int | None = None
    """None draws one that cannot be guessed."""
    bind: str | None = None
    """None is every interface; likewise DEFAULT_PORT or a free one, and a fresh code. A resumed table keeps its own."""
    port: int | None = None
    code: str | None = None
    guests: int | None = None
    """Start without being told once this many guests are seated."""
    seated: bool = True
    """Whether the host plays."""
    save_to: Path | None = None
    """None is a new autosave."""
    resume: Path | None = None
    """Go on from this save, whose seats and rules replace those above."""
    fast: bool = False
    pace: float = 0.0
    """The least time between two answers."""


class LinkSetup(Struct, frozen=True, kw_only=True):
    """One end of a wormhole game: it either listens on `port` or dials `address`."""

    port: int | None = None
    address: str | None = None
    teams: bool = False
    sever: bool = False
    """Play on alone when the link cannot be regained, in place of closing the table."""
    patience: float = 30.0
    """Infinity never closes the table, for a host with a window."""
    jump_seconds: float = 300.0
    """How long a jumper waits for the other table to reach a safe point."""
    show_hands: bool = True
    code: str | None = None
    """The join code of the table that is dialled, if it is not this one's too."""
    second_table: bool = False
    """Run the other table here too, with bots."""


class JoinSetup(Struct, frozen=True, kw_only=True):
    address: str
    """As typed: HOST or HOST:PORT."""
    code: str
    name: str = "Guest"
    watch: bool = False
    bot: str = ""
    """A level that answers in place of the person at this screen."""
    headless: bool = False
    patience: float = 30.0
    """Seconds of trying to make or regain the connection. A window may give infinity and offer to leave."""


class Room(Protocol):
    """One person's place at a LAN table, from the lobby to the end of the game. Use it from one thread."""

    status: Status
    problem: str
    """Why it has ended, or why the last try to connect failed. Fit to show."""
    lobby: Lobby | None
    """None until first connected; likewise `me`."""
    me: Member | None
    chat: list[ChatLine]
    """The latest lines, oldest first."""
    lines_heard: int
    """Grows by one with each new line."""
    wake: Callable[[], None]
    """Called on the network's thread when there is news. Set it to post an event that ends the window's sleep."""

    def poll(self) -> bool:
        """Take in the news, which is the only time that anything here changes; whether there was any. Call each frame.

        The table's `tick` polls too, so compare values, rather than trust the result, while a game is on.
        """

    def table(self) -> Connection | None:
        """The game, once it has started and its history has arrived.

        It is a new object after a rematch, a change of seat or a restart of the host: open a new table scene then.
        Its `paused` and `speed` affect nobody else, and its `close` does not leave the room.
        """

    def turn_clock(self) -> Countdown | None:
        """The time left to those in `waiting_for`, if the table has a turn timer."""

    def take_notices(self) -> list[str]:
        """Refusals of this person's requests since the last call. Fit to show."""

    def sit(self, seat: Colour | None) -> None:
        """In the lobby: move to a free seat, or with None, watch."""

    def rename(self, name: str) -> None:
        """In the lobby."""

    def set_ready(self, on: bool) -> None: ...

    def say(self, text: str, to: Colour | None = None) -> None:
        """Chat to all, or whisper to one seat."""

    def say_phrase(self, phrase: str, to: Colour | None = None) -> None: ...

    def share_hand(self, on: bool) -> None:
        """In a team game: show the hand to the teammate at the other table, or stop."""

    def cover_me(self, on: bool) -> None:
        """Let a bot play this seat, or take it back."""

    def close(self) -> None:
        """Leave. A seat in a running game is kept for this computer. For the host, this closes the table."""


class HostRoom(Room, Protocol):
    code: str
    addresses: list[str]
    """What guests can type, as ADDRESS:PORT, the likeliest first."""

    def configure(self, rules: TableRules) -> None:
        """In the lobby. Raises BadInput if no game can be played so. Guests must then say again that they are ready."""

    def set_bot(self, seat: Colour, level: str) -> None:
        """In the lobby."""

    def start(self) -> None:
        """Refused while `lobby.unready` has anyone. After a finished game, this is the rematch."""

    def kick(self, member: int) -> None:
        """In a game, their seat becomes vacant and a bot covers it."""

    def pause(self, on: bool) -> None:
        """Stop the table for everyone, clocks included."""

    def cover(self, seat: Colour, on: bool) -> None:
        """Let a bot play for a person, who can take the seat back."""

    def give_seat(self, seat: Colour, member: int) -> None:
        """In a game: hand a spectator a seat that is vacant, or whose person is not connected."""

    def save_copy(self, name: str) -> Path:
        """Raises BadInput if the game cannot be saved under that name."""


class FoundTable(Struct, frozen=True, kw_only=True):
    address: str
    """For JoinSetup."""
    title: str
    players: int = 0
    free_seats: int = 0
    started: bool = False
    link_address: str = ""
    """For LinkSetup, while it offers a link."""
    problem: str = ""
    """Why it cannot be joined, such as another version."""


class Finder(Protocol):
    problem: str
    """Why the LAN cannot be searched, if it cannot. Typing an address still works."""

    def tables(self) -> list[FoundTable]:
        """Those that answered a connection within the last few seconds."""

    def close(self) -> None: ...
