"""What a move costs, and where it may go and end."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist, floor

from msgspec import Struct

from engine.core.prompts import IllegalAnswer
from engine.spectrum.geometry import (
    DEPTH,
    RADIUS,
    TOLERANCE,
    WIDTH,
    Point,
    along,
    base_inside,
    crossing,
    sweeps,
    to_box,
    to_segment,
)
from engine.spectrum.terrain import Terrain

TABLE = (0, 0, WIDTH, DEPTH)
BARRICADE_COST = 2
MOST_LEGS = 64
_APART = 2 * RADIUS - TOLERANCE


class Mover(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """One unit about to move, with all that is in its way. A path lists the points after `start`."""

    terrain: Terrain
    start: Point
    reach: float = 0
    friends: tuple[Point, ...] = ()
    enemies: tuple[Point, ...] = ()
    fly: bool = False
    away_from: Point | None = None
    """A retreat must end farther from here than it began."""

    def leg(self, a: Point, b: Point) -> float | None:
        """The cost of going straight from `a` to `b`; None if something is in the way."""
        if self.fly:
            return dist(a, b)
        if self.obstacle(a, b):
            return None
        barricades = sum(
            bool(part and part[0] > 0) for part in (crossing(a, b, box) for box in self.terrain.barricades)
        )
        rough = done = 0.0
        for enter, leave in sorted(part for box in self.terrain.rough if (part := crossing(a, b, box))):
            rough += max(0.0, leave - max(enter, done))
            done = max(done, leave)
        return dist(a, b) * (1 + rough) + BARRICADE_COST * barricades

    def obstacle(self, a: Point, b: Point) -> str:
        for name, boxes in (("A Block", self.terrain.blocks), ("A Pit", self.terrain.pits)):
            for box in boxes:
                if sweeps(a, b, box):
                    return name
        for enemy in self.enemies:
            if to_segment(enemy, a, b) < _APART:
                return "An enemy"
        return ""

    def cost(self, path: Sequence[Point]) -> float:
        """Raises IllegalAnswer if the way is barred."""
        total = 0.0
        for a, b in pairwise((self.start, *path)):
            if not base_inside(b, TABLE):
                raise IllegalAnswer("The base must stay on the table.")
            if (leg := self.leg(a, b)) is None:
                raise IllegalAnswer(f"{self.obstacle(a, b)} is in the way.")
            total += leg
        return total

    def no_room(self, point: Point) -> str:
        """Why a move cannot end there, if it cannot."""
        if not base_inside(point, TABLE):
            return "The base must stay on the table."
        terrain = self.terrain
        for name, boxes in (("Block", terrain.blocks), ("Pit", terrain.pits), ("Barricade", terrain.barricades)):
            for box in boxes:
                if to_box(point, box) < RADIUS - TOLERANCE:
                    return f"A base cannot rest on a {name}."
        for other in self.friends + self.enemies:
            if dist(point, other) < _APART:
                return "A base cannot rest on another."
        if self.away_from and dist(point, self.away_from) <= dist(self.start, self.away_from) + TOLERANCE:
            return "A retreat must end farther from the opponent."
        return ""

    def check(self, path: Sequence[Point]) -> None:
        """Raises IllegalAnswer. No path is staying put, which is always allowed."""
        if len(path) > MOST_LEGS:
            raise IllegalAnswer(f"A move has at most {MOST_LEGS} legs.")
        if (cost := self.cost(path)) > self.reach + TOLERANCE:
            raise IllegalAnswer(f'That move costs {cost:.1f}", and the unit has {self.reach:g}".')
        if path and (problem := self.no_room(path[-1])):
            raise IllegalAnswer(problem)

    def pushed(self, source: Point, inches: float) -> Point:
        """Where it stops, sliding straight away from `source`."""
        start, terrain, apart = self.start, self.terrain, dist(source, self.start)

        def after(slid: float) -> Point:
            return along(source, start, 1 + slid / apart) if slid else start

        def clear(end: Point) -> bool:
            boxes = terrain.blocks + terrain.pits + terrain.barricades
            bumps = any(to_segment(other, start, end) < _APART for other in self.friends + self.enemies)
            return base_inside(end, TABLE) and not bumps and not any(sweeps(start, end, box) for box in boxes)

        if clear(after(inches)):
            return after(inches)
        low, high = 0.0, inches
        while high - low > TOLERANCE / 4:
            middle = (low + high) / 2
            low, high = (middle, high) if clear(after(middle)) else (low, middle)
        return after(floor(low * 1000) / 1000)
