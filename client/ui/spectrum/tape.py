"""A move while it is being made: the path so far, and where the unit could still get to."""

from functools import cached_property
from math import cos, sin, tau

from msgspec.structs import replace

from engine.spectrum.geometry import Point, along, base_inside
from engine.spectrum.movement import MOST_LEGS, TABLE, Mover
from engine.spectrum.routes import Router

_LOOK_AHEAD = 10
"""Inches beyond its reach, so that a unit sets off round a Block that it cannot get past this turn."""
_RAYS, _HALVINGS = 60, 6


class Tape:
    def __init__(self, mover: Mover) -> None:
        self.mover = mover
        self.path: tuple[Point, ...] = ()
        self._fixed: tuple[Point, ...] = ()
        self._router = self._from_start = Router(mover, mover.reach + _LOOK_AHEAD)

    @property
    def end(self) -> Point:
        return self.path[-1] if self.path else self.mover.start

    @property
    def spent(self) -> float:
        return self.mover.cost(self.path)

    @property
    def left(self) -> float:
        return max(0.0, self.mover.reach - self.spent)

    def begin(self, onward: bool) -> None:
        """The next aim adds to the path so far, or else replaces it."""
        self._fixed, self._router = (), self._from_start
        if onward and 0 < len(self.path) < MOST_LEGS // 2:
            rest = replace(self.mover, start=self.end, reach=self.left)
            self._fixed, self._router = self.path, Router(rest, rest.reach + _LOOK_AHEAD)

    def aim(self, goal: Point) -> None:
        self.path = (*self._fixed, *self._router.towards(goal))

    def undo(self) -> None:
        self.path = ()

    @cached_property
    def reachable(self) -> list[list[Point]]:
        """Polygons that together cover about all that it can reach."""
        return [self._fan(corner, self.mover.reach - route.cost) for corner, route in Router(self.mover).corners]

    def _fan(self, centre: Point, reach: float) -> list[Point]:
        def fits(point: Point) -> bool:
            cost = self.mover.leg(centre, point)
            return cost is not None and cost <= reach + 1e-6 and base_inside(point, TABLE)

        rim, rays = [], _RAYS if centre == self.mover.start else _RAYS // 2
        for ray in range(rays):
            far = centre[0] + reach * cos(tau * ray / rays), centre[1] + reach * sin(tau * ray / rays)
            share = float(fits(far))
            for halving in range(0 if share else _HALVINGS):
                step = 0.5 ** (halving + 1)
                share += step * fits(along(centre, far, share + step))
            rim.append(along(centre, far, share))
        return rim
