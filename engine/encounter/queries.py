"""Values that effects adjust. A hook on one changes its fields and nothing else, so asking twice is harmless."""

from typing import TYPE_CHECKING

from msgspec import Struct

from engine.encounter.cards import Card, Zone
from engine.encounter.offers import FAILED_DEAL_LOSS, ExtraTerm
from engine.encounter.piece import Piece
from engine.encounter.places import Colour, Ships, Side
from engine.encounter.state import Line, Result

if TYPE_CHECKING:
    from engine.encounter.effects import Effect


class Query(Struct):
    pass


class Tally(Struct):
    """One side's total, before it is added up."""

    card: int
    ships: int
    """What the main player's engaged ships are worth."""
    allies: dict[Colour, int]
    bonuses: list[Line]
    notes: dict[Colour, str] = {}
    """The effect that changed what a player's ships are worth."""

    @property
    def total(self) -> int:
        return self.card + self.ships + sum(self.allies.values()) + sum(line.amount for line in self.bonuses)


class Totals(Query):
    sides: dict[Side, Tally]
    low_wins: bool = False


class Outcome(Query):
    result: Result
    by_totals: bool
    """False once an effect decides the winner whatever the totals."""


class CountsAs(Query):
    """What a side's revealed card counts as."""

    side: Side
    card: Card


class Replacement(Query):
    """What a card counts as that takes a revealed one's place, too late for CardValues."""

    side: Side
    card: Card


class LegalCards(Query):
    """The encounter cards that `player` may choose from `zone`."""

    player: Colour
    zone: Zone
    cards: list[Card]


class Reach(Query):
    """Zones beyond the hand that `player` can play cards from, each with the power that must be used to do so."""

    player: Colour
    zones: "dict[Zone, Effect]" = {}


class FlareLimit(Query):
    player: Colour
    count: int = 1


class Removal(Query):
    """How many of the `count` ships in a loss leave the game rather than enter the warp."""

    player: Colour
    count: int
    casualties: bool
    removed: int = 0


class Payout(Query):
    """How much compensation, or how many rewards, `player` is due."""

    player: Colour
    count: int
    compensation: bool = False


class DealLoss(Query):
    """The ships that `player` loses if the deal fails. Below zero, it frees that many from the warp."""

    player: Colour
    count: int = FAILED_DEAL_LOSS


class DealTerms(Query):
    extras: list[ExtraTerm] = []


class Score(Query):
    """What `player`'s colonies count as. Powers depend on it, so no power may adjust it."""

    player: Colour
    home: int
    """Only ever added to, so that enough plain home colonies settle whether a power is on."""
    foreign: int
    keeps_power: bool = False
    """However few the home colonies."""
    honorary: int = 0
    """How many of `foreign` count towards victory and nothing else."""


class Layout(Query):
    """What variants add to the table before anything is dealt. It depends on the options alone."""

    pieces: list[Piece] = []
    counters: list[str] = []
    """Those that each seat has, starting at 0."""
    cards: list[Card] = []
    """For the cosmic deck."""


class Victors(Query):
    players: list[Colour]


class Barred(Query):
    """The players who cannot win at all, and those who cannot win by their colonies."""

    outright: list[Colour] = []
    by_colonies: list[Colour] = []


class TurnLength(Query):
    """How many encounters the offense may earn in its turn. If that is `strict`, no effect adds another."""

    most: int = 2
    strict: bool = False


class Welcome(Query):
    """Whether anyone may become an ally of `side`."""

    side: Side
    allowed: bool


class Guests(Query):
    """The players that a side may invite. Nobody is kept from coming uninvited."""

    side: Side
    players: list[Colour]


class Pledged(Query):
    """The side that `player` has been compelled to join, before it has sent its ships."""

    player: Colour
    side: Side | None = None


class Movable(Query):
    """Those of `player`'s `ships` that may leave where they lie, when `picker` has to pick at `least` so many."""

    player: Colour
    ships: Ships
    picker: Colour = ""
    least: int = 0


class Lineup(Query):
    """How aliens are dealt at setup."""

    choices: int = 2
    flares: int = 10
    face_down: bool = False
