"""Finding a cheap legal path, for the tape measure and for bots. The rules accept any legal path."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise
from math import dist, inf
from typing import NamedTuple

from msgspec.structs import replace

from engine.spectrum.geometry import RADIUS, Point, along, base_inside, to_box
from engine.spectrum.movement import TABLE, Mover
from engine.spectrum.terrain import Terrain

_SLACK = 0.01
_ROUND_A_BASE = [(x * a, y * b) for a, b in ((1.01, 0.42), (0.42, 1.01)) for x in (-1, 1) for y in (-1, 1)]
_STEP = 0.1


class Route(NamedTuple):
    cost: float
    path: tuple[Point, ...]


class Router:
    """Knows the cheapest way to each corner within `horizon`, which is the mover's reach unless given."""

    def __init__(self, mover: Mover, horizon: float | None = None) -> None:
        self._horizon = mover.reach if horizon is None else horizon
        self._mover = _nearby(mover, self._horizon + 2 * RADIUS)
        self.corners: list[tuple[Point, Route]] = []
        waiting = set() if mover.fly else {p for p in self._turning_points() if dist(p, mover.start) < self._horizon}
        best = dict.fromkeys(sorted(waiting), self._horizon)
        queue = [Route(0.0, ())]
        while queue:
            route = heappop(queue)
            here = route.path[-1] if route.path else mover.start
            if route.path and best.pop(here, None) is None:
                continue
            self.corners.append((here, route))
            for there, known in best.items():
                if route.cost + dist(here, there) < known:
                    leg = self._mover.leg(here, there)
                    if leg is not None and route.cost + leg < known:
                        best[there] = route.cost + leg
                        heappush(queue, Route(route.cost + leg, (*route.path, there)))

    def to(self, goal: Point) -> Route | None:
        """Within the horizon, whether or not a base may rest at `goal`."""
        best, limit = None, self._horizon + 1e-9
        for here, route in self.corners:
            if route.cost + dist(here, goal) < limit:
                leg = self._mover.leg(here, goal)
                if leg is not None and route.cost + leg < limit:
                    best, limit = Route(route.cost + leg, (*route.path, goal)), route.cost + leg - 1e-6
        return best

    def towards(self, goal: Point) -> tuple[Point, ...]:
        """A legal move that gets as far along the way to `goal` as it can. Empty if there is none."""
        mover = self._mover
        goal = min(max(goal[0], RADIUS), TABLE[2] - RADIUS), min(max(goal[1], RADIUS), TABLE[3] - RADIUS)
        route = self.to(goal)
        points = (mover.start, *(route.path if route else (goal,)))
        spent, best = 0.0, points[:0]
        for index, (a, b) in enumerate(pairwise(points)):
            if end := self._farthest(a, b, mover.reach - spent):
                best = (*points[1 : index + 1], end)
            leg = mover.leg(a, b)
            if (spent := spent + (inf if leg is None else leg)) >= mover.reach:
                break
        return best

    def _farthest(self, a: Point, b: Point, left: float) -> Point | None:
        mover, length = self._mover, dist(a, b)
        inches = min(length, left)
        while inches > _SLACK:
            end = b if inches == length else along(a, b, inches / length)
            if (leg := mover.leg(a, end)) is not None and leg <= left + 1e-9 and not mover.no_room(end):
                return end
            inches -= _STEP
        return None

    def _turning_points(self) -> Iterator[Point]:
        terrain = self._mover.terrain
        points = [(x + dx, y + dy) for x, y in self._mover.enemies for dx, dy in _ROUND_A_BASE]
        for boxes, by in (
            (terrain.blocks + terrain.pits, RADIUS + _SLACK),
            (terrain.rough + terrain.barricades, _SLACK),
        ):
            points += [(x, y) for box in boxes for x in (box[0] - by, box[2] + by) for y in (box[1] - by, box[3] + by)]
        return (point for point in points if base_inside(point, TABLE))


def _nearby(mover: Mover, inches: float) -> Mover:
    start, terrain = mover.start, mover.terrain
    kinds = (terrain.blocks, terrain.pits, terrain.rough, terrain.barricades)
    near = Terrain(*(tuple(box for box in boxes if to_box(start, box) <= inches) for boxes in kinds))
    return replace(mover, terrain=near, enemies=tuple(e for e in mover.enemies if dist(e, start) <= inches))
