"""What a record holds. Every later version reads these, so a field may be added but never renamed or reused."""

from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from engine.encounter.events import Event
from engine.encounter.places import Colour
from engine.encounter.view import View
from engine.spectrum.events import Event as SkirmishEvent
from engine.spectrum.view import View as SkirmishView

GAME, SKIRMISH = "encounter", "spectrum"
LOBBY = "lobby"
"""The type of the only item in the save of a LAN table whose game has not started."""
Seed: TypeAlias = Annotated[str, Meta(pattern=r"\A-?[0-9]{1,4300}\Z")]
"""In decimal, since MessagePack's integers stop at 64 bits."""


class Seat(Struct):
    colour: Colour
    name: str
    bot: str = ""


class Opening(Struct, tag="opening"):
    game: str
    seed: Seed
    seats: list[Seat]
    deal_seconds: Annotated[int, Meta(ge=0)]
    views: list[View]
    """Before the first event: each seat's, the public's and that of all seats together."""


class Input(Struct, tag="input", omit_defaults=True):
    """An answer by its meaning, with the question that it was given to."""

    player: Colour
    prompt: str
    why: str
    answer: Any
    dice: Annotated[int, Meta(ge=0)] | None = None
    """A bot's random stream after it answered."""


class Events(Struct, tag="events"):
    events: list[Event]
    """Unfiltered."""


class Snapshot(Struct, tag="snapshot"):
    state: Any
    """A State between two steps. Only the last one is ever played from, so the others are never decoded as one."""


class Rewind(Struct, tag="rewind"):
    """The events and inputs since the last snapshot are void."""


class Readied(Struct, tag="readied"):
    """The cards and requests that each person has waiting for their moment. The last one holds."""

    by_seat: dict[Colour, list[str]]


class Score(Struct):
    """How a game of Spectrum Cosmos stands."""

    scenario: str
    round: int
    points: dict[Colour, int]
    leaders: dict[Colour, str]
    """The first unit of each roster."""

    @classmethod
    def of(cls, board: SkirmishView) -> "Score":
        points = {seat: side.points for seat, side in board.sides.items()}
        leaders = {seat: board.setup.roster(seat).profiles[0].name for seat in points}
        return cls(board.setup.scenario.name, board.round, points, leaders)

    def result(self, winners: list[Colour]) -> dict[str, Any]:
        return {"winners": winners, "scenario": self.scenario, "rounds": self.round, "points": self.points}


class Standing(Struct, tag="standing", omit_defaults=True):
    """What everyone knows of the score. Every record has one, so that listing a save needs only its last."""

    aliens: dict[Colour, str]
    foreign_colonies: dict[Colour, int]
    encounters: int
    winners: list[Colour]
    tally: dict[str, int] = {}
    """What a linked table adds to its result."""
    goes_on: bool = False
    """Even if this table has its winners, one of its people is still playing at the other."""
    skirmish: Score | None = None
    visitors: list[Seat] = []
    """Who has come through a wormhole, in place of the seat's first player."""


class SkirmishOpening(Opening, tag="opening"):
    views: list[SkirmishView]  # type: ignore[assignment]


class SkirmishEvents(Events, tag="events"):
    events: list[SkirmishEvent]  # type: ignore[assignment]


Item: TypeAlias = Opening | Input | Events | Snapshot | Rewind | Readied | Standing
