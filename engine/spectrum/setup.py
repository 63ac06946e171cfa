"""What is agreed before a game: the scenario, the rosters and who goes first."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engine.spectrum.geometry import DEPTH, WIDTH, Box, Point
from engine.spectrum.profiles import Roster
from engine.spectrum.terrain import Terrain

Seat: TypeAlias = str
RED, BLUE = SEATS = ("red", "blue")
WEST_ZONE: Box = (0, 0, 5, DEPTH)
EAST_ZONE: Box = (WIDTH - 5, 0, WIDTH, DEPTH)


def rival(seat: Seat) -> Seat:
    return BLUE if seat == RED else RED


class Scenario(Struct, frozen=True, omit_defaults=True, kw_only=True):
    name: str
    aim: str = ""
    terrain: Terrain = Terrain()
    markers: tuple[Point, ...] = ()
    rounds: Annotated[int, Meta(ge=1, le=20)] = 6
    casualty_points: int = 0
    commander_points: int = 0
    siege: int = 0
    """If set, only West scores. It wins on reaching this, and loses if its last turn ends without."""
    west_edges: int = 0


class Setup(Struct, frozen=True):
    scenario: Scenario
    rosters: tuple[Roster, Roster]
    """In the order of SEATS."""
    west: Seat = ""
    """Who goes first. Empty leaves it to chance."""

    def roster(self, seat: Seat) -> Roster:
        return self.rosters[SEATS.index(seat)]
