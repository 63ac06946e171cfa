"""Noise, colour ramps and image output shared by everything that is baked.

A field is an array of shape (height, width). A picture adds a last axis of red, green and blue, each from 0 to 1.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

Array = NDArray[Any]

ART = Path(__file__).resolve().parents[2] / "assets" / "art"

_LATTICE = np.random.default_rng(4).random((32, 32, 32)).astype(np.float32)


def rgb(colour: str) -> Array:
    """Turn "#rrggbb" into three channels from 0 to 1."""
    return np.array(list(bytes.fromhex(colour[1:])), np.float32) / 255


def mix(a: str, b: str, t: float) -> str:
    """The colour a fraction `t` of the way from `a` to `b`."""
    return "#" + pygame.Color(a).lerp(b, t).hex[1:7]


def lerp(a: Array, b: Array, t: Array) -> Array:
    return np.asarray(a + (b - a) * t)


def noise(x: Array | float, y: Array | float, z: Array | float) -> Array:
    """Smooth value noise from 0 to 1, with features about one unit wide."""
    axes = np.broadcast_arrays(x, y, z)
    cells = [np.floor(axis) for axis in axes]
    u, v, w = (smoothstep(0, 1, (axis - cell).astype(np.float32)) for axis, cell in zip(axes, cells, strict=True))
    i, j, k = (cell.astype(np.int32) & 31 for cell in cells)

    def along_x(row: Array, layer: Array) -> Array:
        return lerp(_LATTICE[i, row, layer], _LATTICE[(i + 1) & 31, row, layer], u)

    def along_y(layer: Array) -> Array:
        return lerp(along_x(j, layer), along_x((j + 1) & 31, layer), v)

    return lerp(along_y(k), along_y((k + 1) & 31), w)


def fbm(x: Array | float, y: Array | float, z: Array | float, octaves: int = 5, gain: float = 0.5) -> Array:
    """Layers of ever finer noise, each `gain` times as strong as the last, averaged."""
    total, weights = noise(x, y, z), 1.0
    for octave in range(1, octaves):
        # Turning each layer keeps the lattice's rows from showing.
        x, y, z = (x * 0.8 + y * 0.6) * 2.03 + 5.2, (y * 0.8 - x * 0.6) * 2.03 + 1.3, z * 2.03 + 7.7
        total = total + gain**octave * noise(x, y, z)
        weights += gain**octave
    return total / weights


def smoothstep(low: float, high: float, x: Array) -> Array:
    """0 below `low`, 1 above `high`, eased between."""
    t = np.clip((x - low) / (high - low), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def ramp(t: Array, colours: Sequence[str], stops: Sequence[float] | None = None) -> Array:
    """Colour a field along a gradient. The stops default to even steps from 0 to 1."""
    positions = np.linspace(0, 1, len(colours)) if stops is None else np.array(stops)
    channels = np.array([rgb(colour) for colour in colours]).T
    return np.stack([np.interp(t, positions, channel) for channel in channels], -1)


def grid(width: int, height: int | None = None, extent: float = 1) -> tuple[Array, Array]:
    """Each pixel's x and y, both running from -extent to extent."""
    x, y = np.meshgrid(*(np.linspace(-extent, extent, n, dtype=np.float32) for n in (width, height or width)))
    return x, y


def blur(field: Array, sigma: float) -> Array:
    """Gaussian blur of a field or a picture; `sigma` is in pixels."""
    kernel = np.exp(-(np.linspace(-2.5, 2.5, int(sigma * 5) | 1) ** 2) / 2)
    kernel /= kernel.sum()

    def blur_line(line: Array) -> Array:
        return np.convolve(np.pad(line, len(kernel) // 2, "edge"), kernel, "valid")

    for axis in (0, 1):
        field = np.apply_along_axis(blur_line, axis, field)
    return field


def per_channel(field: Array) -> Array:
    """Give a field a last axis, so that it can multiply a picture or a colour."""
    return field[..., None]


def to_surface(picture: Array, alpha: Array | None = None) -> pygame.Surface:
    """The picture as a surface, opaque unless `alpha` is given."""
    channels = picture if alpha is None else np.dstack([picture, alpha])
    data = np.rint(np.clip(channels, 0, 1) * 255).astype(np.uint8)
    height, width = data.shape[:2]
    return pygame.image.frombytes(data.tobytes(), (width, height), "RGB" if alpha is None else "RGBA")


def save(path: Path, picture: Array, alpha: Array | None = None) -> None:
    """Write the picture as a PNG or a JPEG, as the path's suffix says."""
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(to_surface(picture, alpha), path)
