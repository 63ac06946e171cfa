"""Turns shapes into fields of pixels: how much of each pixel is covered, and how high the surface stands there."""

from dataclasses import dataclass

import numpy as np
import pygame

from tools.bake.emblems.shapes import Shape
from tools.bake.noise import Array, blur

CANVAS = 800  # Twice the size of the saved picture.
UNIT = CANVAS / 200  # Pixels in one unit of a shape.


@dataclass(frozen=True)
class Window:
    """The rectangle of the canvas that one part works in, which keeps small parts cheap."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def around(cls, shape: Shape, margin: float) -> "Window":
        points = (shape.points() + 100) * UNIT
        left, top = np.clip(points.min(axis=0) - margin * UNIT, 0, CANVAS - 2).astype(int)
        right, bottom = np.clip(points.max(axis=0) + margin * UNIT, 2, CANVAS).astype(int)
        return cls(left, top, right, bottom)

    @property
    def area(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def coordinates(self) -> tuple[Array, Array]:
        y, x = (np.mgrid[self.area].astype(np.float32) + 0.5) / UNIT - 100
        return x, y

    def cover(self, shape: Shape, softness: float = 0) -> Array:
        """How much of each pixel the shape covers, its edge blurred by `softness` units."""
        size = (self.right - self.left, self.bottom - self.top)
        sheet = pygame.Surface((size[0] * 2, size[1] * 2), depth=8)
        for polygon in shape.polygons:
            pygame.draw.polygon(sheet, 1, (((polygon + 100) * UNIT - (self.left, self.top)) * 2).tolist())
        covered = halved(pygame.surfarray.array2d(sheet).T.astype(np.float32))
        for piece in shape.pieces:
            covered = np.maximum(covered, self.cover(piece))
        for hole in shape.holes:
            covered *= 1 - self.cover(hole)
        return soften(covered, softness) if softness else covered


def halved(field: Array) -> Array:
    if field.shape[0] % 2 or field.shape[1] % 2:
        field = np.pad(field, [(0, field.shape[0] % 2), (0, field.shape[1] % 2)], "edge")
    return np.asarray((field[::2, ::2] + field[1::2, ::2] + field[::2, 1::2] + field[1::2, 1::2]) / 4)


def soften(field: Array, units: float) -> Array:
    """Blur; a wide blur is done on a smaller copy, since it leaves no fine detail anyway."""
    if units * UNIT > 2.5:
        return _doubled(soften(halved(field), units / 2), field.shape)
    return blur(field, units * UNIT).astype(np.float32)


def inflate(covered: Array) -> Array:
    """The height of a balloon with this outline, in units: a disc becomes a ball and a stroke a pipe."""
    return np.asarray(np.sqrt(_pressure(covered)) / UNIT)


def _pressure(covered: Array) -> Array:
    """Solve Poisson's equation inside the outline, starting from the answer at half the size."""
    if min(covered.shape) < 12:
        pressure, rounds = np.zeros_like(covered), 80
    else:
        pressure, rounds = 4 * _doubled(_pressure(halved(covered)), covered.shape), 40
    padded = np.pad(pressure, 1, "edge")
    inner, quarter = padded[1:-1, 1:-1], covered / 4
    for _ in range(rounds):
        inner[:] = (padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:] + 3.4) * quarter
        padded[-1] = padded[-2]  # Shoulders carry on below the picture instead of curling under.
    return inner


def _doubled(field: Array, shape: tuple[int, ...]) -> Array:
    for _ in range(2):
        padded = np.pad(field, [(1, 1), (0, 0)], "edge")
        rows = np.stack([0.75 * field + 0.25 * padded[:-2], 0.75 * field + 0.25 * padded[2:]], axis=1)
        field = rows.reshape(-1, field.shape[1]).T
    return np.ascontiguousarray(field[: shape[0], : shape[1]])
