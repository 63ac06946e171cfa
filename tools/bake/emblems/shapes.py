"""Flat shapes for the portraits. The picture runs from -100 to 100 both ways, with y downward.

Paths are written as text, "x,y x,y ...", and are drawn as smooth curves through their points.
A point that ends in "!" is a sharp corner.
"""

import math
import operator
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]

CURVE_STEPS = 10


@dataclass(frozen=True)
class Shape:
    """Filled polygons and whole other shapes, less the shapes cut out of them."""

    polygons: tuple[Points, ...]
    pieces: tuple["Shape", ...] = ()
    holes: tuple["Shape", ...] = ()

    def __or__(self, other: "Shape") -> "Shape":
        if self.holes or other.holes:  # Kept apart, so that a hole in one does not pierce the other.
            return Shape((), (self, other))
        return Shape(self.polygons + other.polygons, self.pieces + other.pieces)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(self.polygons, self.pieces, (*self.holes, other))

    def points(self) -> Points:
        return np.concatenate([*self.polygons, *(piece.points() for piece in self.pieces)])

    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> "Shape":
        """Scaled and turned (degrees, clockwise) about the origin, then moved."""
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        return self._mapped(np.array([[cos, sin], [-sin, cos]]), x, y)

    def flipped(self) -> "Shape":
        return self._mapped(np.diag([-1.0, 1.0]), 0, 0)

    def pair(self) -> "Shape":
        """The shape and its mirror image."""
        return self | self.flipped()

    def fan(self, x: float, y: float, turns: Iterable[float]) -> "Shape":
        """Copies turned about the origin, then moved."""
        return union(self.at(x, y, turn=turn) for turn in turns)

    def repeated(self, count: int, dx: float, dy: float) -> "Shape":
        return union(self.at(dx * step, dy * step) for step in range(count))

    def _mapped(self, matrix: Points, x: float, y: float) -> "Shape":
        return Shape(
            tuple(polygon @ matrix + (x, y) for polygon in self.polygons),
            tuple(piece._mapped(matrix, x, y) for piece in self.pieces),
            tuple(hole._mapped(matrix, x, y) for hole in self.holes),
        )


def union(shapes: Iterable[Shape]) -> Shape:
    return reduce(operator.or_, shapes)


def oval(x: float, y: float, half_width: float, half_height: float | None = None, turn: float = 0) -> Shape:
    angles = np.linspace(0, math.tau, 96, endpoint=False)
    rim = np.stack([np.cos(angles) * half_width, np.sin(angles) * (half_height or half_width)], axis=1)
    return Shape((rim,)).at(x, y, turn=turn)


def ring(x: float, y: float, radius: float, width: float) -> Shape:
    return oval(x, y, radius + width / 2) - oval(x, y, radius - width / 2)


def box(x: float, y: float, half_width: float, half_height: float, corner: float = 2) -> Shape:
    """A rectangle with rounded corners."""
    angles = (np.arange(48) + 0.5) * math.tau / 48
    directions = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    return Shape((np.sign(directions) * (half_width - corner, half_height - corner) + directions * corner + (x, y),))


def star(x: float, y: float, outer: float, inner: float, points: int = 4) -> Shape:
    angles = np.arange(points * 2) * math.pi / points
    radii = np.tile([outer, inner], points)
    return Shape((np.stack([x + np.sin(angles) * radii, y - np.cos(angles) * radii], axis=1),))


def gear(x: float, y: float, radius: float, teeth: int) -> Shape:
    half = radius * 1.35 / teeth
    return oval(x, y, radius - half * 1.4) | box(0, half - radius, half, half, half / 3).fan(
        x, y, np.arange(teeth) * 360 / teeth
    )


def dots(path: str) -> Shape:
    """Discs, each written "x,y,radius"."""
    return union(oval(x, y, radius) for x, y, radius in _parse(path)[0])


def polygon(path: str) -> Shape:
    return Shape((_parse(path)[0],))


def blob(path: str) -> Shape:
    """A closed curve."""
    return Shape((_curve(*_parse(path), closed=True),))


def mirrored(path: str) -> Shape:
    """A closed curve given by its right half, which starts and ends on the centre line."""
    points, corners = _parse(path)
    whole = np.concatenate([points, points[-2:0:-1] * (-1, 1)])
    return Shape((_curve(whole, corners + corners[-2:0:-1], closed=True),))


def tube(path: str) -> Shape:
    """A limb, horn or tendril along points written "x,y,radius". Semicolons separate several."""
    return union(_swept(_curve(*_parse(piece), closed=False)) for piece in path.split(";"))


def line(path: str, radius: float = 1) -> Shape:
    """An even stroke along points written "x,y". Semicolons separate several."""
    curves = (_curve(*_parse(piece), closed=False) for piece in path.split(";"))
    return union(_swept(np.column_stack([curve, np.full(len(curve), radius)])) for curve in curves)


def arc(half_width: float, half_height: float, start: float, end: float, radius: float) -> Shape:
    """A stroke along an ellipse round the origin; angles are degrees clockwise from three o'clock."""
    angles = np.radians(np.linspace(start, end, 64))
    return _swept(np.stack([np.cos(angles) * half_width, np.sin(angles) * half_height, np.full(64, radius)], axis=1))


def spiral(reach: tuple[float, float], radius: tuple[float, float], turns: float) -> Shape:
    """A tube wound clockwise round the origin from twelve o'clock. Each pair is (at the start, at the end)."""
    angles = np.linspace(0, turns * math.tau, 90)
    reaches = np.geomspace(*reach, 90)
    return _swept(np.stack([np.sin(angles) * reaches, -np.cos(angles) * reaches, np.linspace(*radius, 90)], axis=1))


def _parse(path: str) -> tuple[Points, list[bool]]:
    words = path.split()
    points = np.array([[float(number) for number in word.rstrip("!").split(",")] for word in words])
    return points, [word.endswith("!") for word in words]


def _curve(points: Points, corners: list[bool], *, closed: bool) -> Points:
    """Bezier segments whose handles follow each segment's own length, so uneven spacing makes no loops."""
    tangents = np.roll(points, -1, axis=0) - np.roll(points, 1, axis=0)
    if not closed:
        tangents[0], tangents[-1] = points[1] - points[0], points[-1] - points[-2]
    tangents /= np.linalg.norm(tangents[:, :2], axis=1, keepdims=True) + 1e-9
    tangents[corners] = 0
    t = np.linspace(0, 1, CURVE_STEPS, endpoint=False)[:, None]
    pieces = []
    for here in range(len(points) if closed else len(points) - 1):
        there = (here + 1) % len(points)
        start, end = points[here], points[there]
        reach = np.linalg.norm((end - start)[:2]) * 0.36
        leave, arrive = start + tangents[here] * reach, end - tangents[there] * reach
        pieces.append((1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * leave + t * arrive) + t**3 * end)
    return np.concatenate(pieces if closed else [*pieces, points[-1:]])


def _swept(discs: Points) -> Shape:
    """The area that a disc covers as it moves through rows of (x, y, radius): one capsule a step."""
    half_turn = np.linspace(-math.pi / 2, math.pi / 2, 13)
    capsules = []
    for start, end in pairwise(discs):
        angles = math.atan2(end[1] - start[1], end[0] - start[0]) + half_turn
        cap = np.stack([np.cos(angles), np.sin(angles)], axis=1)
        capsules.append(np.concatenate([end[:2] + cap * end[2], start[:2] - cap * start[2]]))
    return Shape(tuple(capsules))
