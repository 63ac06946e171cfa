"""What the parts of a portrait are made of."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import numpy as np

from tools.bake.emblems.fields import CANVAS
from tools.bake.noise import Array, fbm, grid, noise, smoothstep

Grain = Callable[[], Array]  # A field over the whole canvas, from about -1 in the hollows to 1 on the ridges.


@dataclass(frozen=True)
class Material:
    colours: tuple[str, ...]  # From the top of a part to its bottom.
    gloss: float = 0.3
    grain: Grain | None = None
    roughness: float = 0  # How high the grain stands, in units.
    mottle: float = 0  # How much the grain lightens and darkens the colour.
    metallic: float = 0
    glow: float = 0  # 1 is all its own light, with no shading left.
    clarity: float = 0  # How much shows through where the surface faces us.


def _canvas() -> tuple[Array, Array]:
    return grid(CANVAS, extent=100)


def _cells(size: float) -> tuple[Array, Array]:
    """The distance from each pixel to the nearest and the second nearest of some scattered points."""
    x, y = (axis / size for axis in _canvas())
    distances = []
    for dx in (-1, 0, 1):
        for dy in (-1, 0, 1):
            column, row = np.floor(x) + dx, np.floor(y) + dy
            distances.append(np.hypot(column + noise(column, row, 1) - x, row + noise(column, row, 2) - y))
    nearest, second = np.sort(distances, axis=0)[:2]
    return nearest, second


@cache
def _pores() -> Array:
    x, y = _canvas()
    return np.asarray((fbm(x / 11, y / 11, 2, 4, 0.62) - 0.5) * 4)


@cache
def _pebbles() -> Array:
    nearest, second = _cells(5.5)
    return np.asarray(smoothstep(-0.1, 0.45, second - nearest) * 1.3 - 0.8 + _pores() * 0.6)


@cache
def _cracks() -> Array:
    nearest, second = _cells(19)
    return np.asarray(smoothstep(0, 0.1, second - nearest) - 0.8 - nearest * 0.7 + _pores() * 0.7)


@cache
def _strands() -> Array:
    x, y = _canvas()
    angle, distance = np.arctan2(x, y) + noise(x / 14, y / 14, 4) * 0.14, np.hypot(x, y)
    # Fur lies outward from the middle of the face, and is too short to see there.
    return np.asarray((fbm(angle * 22, distance / 11, 5, 2) - 0.5) * 3 * smoothstep(6, 45, distance))


@cache
def _folds() -> Array:
    x, y = _canvas()
    return np.asarray((fbm(x / (y + 190) * 24, y / 60, 9, 2, 0.3) - 0.5) * 3)


@cache
def _coils() -> Array:
    x, y = _canvas()
    return np.asarray(np.tanh(np.abs(np.sin(noise(np.abs(x) / 17, y / 15, 6.5) * 12)) * 1.8) * 2 - 1.4)


def skin(*colours: str, gloss: float = 0.35) -> Material:
    return Material(colours, gloss, _pores, roughness=0.2, mottle=0.1)


def scales(*colours: str) -> Material:
    return Material(colours, 0.4, _pebbles, roughness=0.24, mottle=0.13)


def stone(*colours: str) -> Material:
    return Material(colours, 0.1, _cracks, roughness=0.75, mottle=0.2)


def fur(*colours: str) -> Material:
    return Material(colours, 0.06, _strands, roughness=0.32, mottle=0.15)


def cloth(*colours: str) -> Material:
    return Material(colours, 0.06, _folds, roughness=2, mottle=0.1)


def brain(*colours: str) -> Material:
    return Material(colours, 0.7, _coils, roughness=1, mottle=0.26)


def shell(*colours: str) -> Material:
    """Smooth and polished: horn, chitin, enamel."""
    return Material(colours, 0.9)


def matte(*colours: str) -> Material:
    return Material(colours, 0.05)


def metal(*colours: str) -> Material:
    return Material(colours, 1, _pores, roughness=0.03, mottle=0.05, metallic=0.75)


def jelly(*colours: str, clarity: float = 0.5) -> Material:
    return Material(colours, 1.2, glow=0.3, clarity=clarity)


def light(*colours: str, glow: float = 0.9) -> Material:
    return Material(colours, 0.4, glow=glow)


GOLD = metal("#ffdc82", "#d89a3a")
STEEL = metal("#d4deee", "#8492b0")
IRON = metal("#737a94", "#3c4058")
IVORY = shell("#fff8e2", "#d8bc8c")
INK = "#0b0814"
