"""A whole game as plain data. Between two steps this is all there is, so it can be copied and saved."""

from typing import Literal, TypeAlias

from msgspec import Struct, field
from msgspec.msgpack import Decoder, encode

from engine.core.shuffle import Shuffler
from engine.encounter.cards import Card, Zone
from engine.encounter.options import Options
from engine.encounter.piece import Piece
from engine.encounter.places import SIDES, Colour, Place, Ships, Side

Result: TypeAlias = Literal[
    "", "offense", "defense", "both lose", "deal", "failed deal", "recolonised", "conceded", "aborted", "landed"
]


class Sheet(Struct, omit_defaults=True):
    """One copy of an alien, with what it carries."""

    alien: str
    tokens: int = 0
    zapped: bool = False
    face_down: bool = False
    granted_by: str = ""
    """The alien or the piece that brought this one along, if it is not the player's own."""
    still_zapped: bool = False
    """It was zapped in an encounter that is suspended."""


class Player(Struct):
    """Whoever sits at a seat. The seat's colour owns the planets and ships; the player owns the hand and powers."""

    sheets: list[Sheet] = []
    first_alien: str = ""


class Slot(Struct, omit_defaults=True):
    """A side's encounter card. The piece of cardboard is kept apart from what it counts as."""

    card: Card = ""
    known_to: list[Colour] = []
    """Who knows `card` while it is face down."""
    face_up: bool = False
    claim: Card = ""
    """What its player says it is, in place of showing it."""
    revealed: Card = ""
    """What it was revealed as, before any change. This is what a morph copies."""
    counts_as: Card = ""
    discarded: bool = False


class Mark(Struct, omit_defaults=True):
    """Something that lasts until the encounter ends. `lasting` hooks give it its meaning."""

    key: str
    player: Colour
    cause: str = ""
    number: int = 0
    text: str = ""
    players: list[Colour] = []
    secret: bool = False
    by: Colour = ""
    """Whose power left it, if that is not `player`."""


class Line(Struct, omit_defaults=True):
    """One row of a side's total. `why` is "card", "ships", "allies" or the effect that adds it."""

    why: str
    amount: int
    player: Colour = ""
    detail: str = ""


class Encounter(Struct, kw_only=True, omit_defaults=True):
    offense: Colour
    step: str
    """The step that is running, or about to."""
    next_step: str = ""
    phase: str = "setup"
    number: int = 1
    """Its place in the turn."""
    extra: bool = False
    """Slipped into another player's turn, so it has no follow-up."""
    destiny: Card = ""
    defense: Colour = ""
    aims: list[Place] = []
    """The planets, or other targets, that the gate may be aimed at."""
    planet: Place = ""
    """The target, which may be a piece."""
    invited: dict[Side, list[Colour]] = {}
    allies: dict[Colour, Side] = {}
    joined: dict[Colour, Side] = {}
    """Everyone who became an ally, even if sent away since."""
    second_fleets: dict[Colour, Side] = {}
    """Players who are also allies of the side opposite their own. See fleets.py."""
    second_engaged: dict[Colour, int] = {}
    """The sizes of those fleets when the outcome was fixed."""
    turn_of: Colour = ""
    """Whose turn it is, if that player has lost its place as the offense."""
    slots: dict[Side, Slot] = field(default_factory=lambda: {side: Slot() for side in SIDES})
    bonuses: dict[Side, list[Line]] = {}
    marks: list[Mark] = []
    uses: list[tuple[Colour, str]] = []
    """The once-an-encounter effects that have been announced."""
    flares: list[tuple[Colour, Card]] = []
    locked: list[tuple[Colour, Card]] = []
    """Cards in hand that cannot be played again in this encounter."""
    result: Result = ""
    totals: dict[Side, list[Line]] = {}
    """The final totals; empty where none were compared."""
    by_totals: bool = False
    engaged: dict[Colour, int] = {}
    """Each player's engaged ships when the outcome was fixed."""
    casualties: dict[Colour, int] = {}
    """How many of those reached the warp."""
    warped: dict[Colour, int] = {}
    """Ships that entered the warp in this encounter, for any reason, and are still there."""
    founded: list[tuple[Colour, Place]] = []
    """The colonies founded during Resolution."""
    disembarked: dict[Colour, Ships] = {}
    """The planets to which ships went from the gate or the guard, whether they landed or were sent home."""
    zapped: list[str] = []
    """Only in older saves, in place of `Sheet.still_zapped`."""

    @property
    def winner(self) -> Side | None:
        return "offense" if self.result == "offense" else "defense" if self.result == "defense" else None

    @property
    def successful(self) -> bool:
        return self.result in ("offense", "deal", "recolonised", "conceded", "landed")


class FarTable(Struct, frozen=True, omit_defaults=True):
    """All that one table knows of the table that it is linked to."""

    status: Literal["down", "up", "finished", "severed"] = "down"
    colonies: dict[Colour, int] = {}
    """Each seat's foreign colonies."""
    markers: int = 0


class Link(Struct, frozen=True, omit_defaults=True):
    """The public facts of a game that is played at two tables."""

    markers: tuple[Colour, ...] = ()
    """The system of each wormhole here; empty for one that has arrived and is not placed yet."""
    team_goal: int = 0
    """The foreign colonies, over both tables, that win for a colour; 0 without teams."""
    far: FarTable = FarTable()


class State(Struct, kw_only=True):
    options: Options
    shuffler: Shuffler
    players: dict[Colour, Player]
    """In seat order, clockwise."""
    planets: dict[Place, Colour]
    """Each planet's system."""
    ships: dict[Colour, Ships]
    cards: dict[Zone, list[Card]]
    encounters: list[Encounter]
    """A stack: the last is being played and any before it are suspended."""
    unused_aliens: list[str] = []
    discarded_aliens: list[str] = []
    aliens_met: list[str] = []
    """Every alien whose sheet or flare has been in this game. Only their effects are looked for."""
    encounters_played: int = 0
    winners: list[Colour] = []
    used: dict[str, int] = {}
    """How often each effect has taken effect."""
    link: Link | None = None
    pieces: dict[Place, Piece] = {}
    """By id. Changed only through pieces.py."""
    faces_met: list[str] = []
    """The key of every face that has been on the table. Only their effects are looked for."""
    stocks: dict[str, list[str]] = {}
    """Named piles of faces that are not on the table, such as a tech deck. No seat sees them."""
    counters: dict[Colour, dict[str, int]] = {}
    """Each seat's public amounts, such as Lucre."""
    ships_added: dict[Colour, int] = {}
    """The ships that pieces have brought into this table's game, less those that they have taken out again."""

    def copy(self) -> "State":
        return _decoder.decode(encode(self))


_decoder = Decoder(State)
