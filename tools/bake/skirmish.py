"""The grounds and terrain of Spectrum Cosmos, each as large as the table and lit from the upper left."""

import numpy as np

from tools.bake import webp
from tools.bake.noise import Array, fbm, lerp, noise, per_channel, ramp, rgb, smoothstep

_PIXELS_AN_INCH = 38
_X, _Y = np.meshgrid(*(np.arange(inches * _PIXELS_AN_INCH, dtype=np.float32) / _PIXELS_AN_INCH for inches in (36, 24)))


def _lit(colour: Array, height: Array, relief: float) -> Array:
    down, across = np.gradient(height)
    return colour * per_channel(np.clip(1 + (across + down) * relief * _PIXELS_AN_INCH, 0.35, 1.9))


def _cells(size: float, bend: float) -> tuple[Array, Array, Array]:
    """For scattered points: the distance to the nearest, how much farther the next is, and a shade for each cell."""
    x, y = (axis / size + bend * noise(_X * 1.3, _Y * 1.3, z) for axis, z in ((_X, 3.0), (_Y, 9.0)))
    seeds = np.random.default_rng(7).random((3, 128, 128)).astype(np.float32)
    first, second, shade = np.full_like(x, 9), np.full_like(x, 9), np.zeros_like(x)
    for i, j in ((np.floor(x) + di, np.floor(y) + dj) for di in (-1, 0, 1) for dj in (-1, 0, 1)):
        dx, dy, tone = seeds[:, i.astype(int) & 127, j.astype(int) & 127]
        apart = np.hypot(i + dx - x, j + dy - y)
        second, shade = np.minimum(second, np.maximum(first, apart)), np.where(apart < first, tone, shade)
        first = np.minimum(first, apart)
    return first, second - first, shade


def _ground(name: str, colours: list[str], height: Array, relief: float, shine: Array | float = 0) -> None:
    patches = fbm(_X * 0.16, _Y * 0.16, len(name) * 1.7, 6, 0.6)
    picture = _lit(ramp(smoothstep(0.25, 0.75, patches), colours), height, relief) + shine
    vignette = 1 - 0.42 * smoothstep(0.45, 1.45, np.hypot(_X / 18 - 1, _Y / 12 - 1))
    webp.save(f"spectrum/{name}", picture * per_channel(vignette), quality=72)


def bake_grounds() -> None:
    grain = fbm(_X * 1.5, _Y * 1.5, 2.0, 5, 0.6)
    _, seam, shade = _cells(2.7, 0.12)
    cracks = per_channel(smoothstep(0.035, 0, seam) * smoothstep(0.35, 0.7, noise(_X * 0.2, _Y * 0.2, 4.0)))
    plates = smoothstep(0, 0.07, seam) * 0.035 + grain * 0.07
    sheen = cracks * rgb("#3fb8c8") * 0.3 + per_channel(shade) * 0.035
    _ground("glass-flats", ["#14223a", "#1c3a50", "#2a5660"], plates, 0.55, sheen)
    dunes = np.abs(np.sin(_X * 0.9 + _Y * 1.5 + 11 * fbm(_X * 0.16, _Y * 0.16, 6.0, 3))) ** 0.8
    _ground("three-beacons", ["#28203e", "#45304c", "#64444c"], grain * 0.13 - dunes * 0.11, 0.6)
    near, _, shade = _cells(3.4, 0.04)
    reach = near / (0.07 + 0.3 * shade**2)
    craters = (np.exp(-((reach - 1) ** 2) * 14) * 0.3 - smoothstep(1, 0.2, reach)) * (0.03 + 0.2 * shade**2)
    _ground("the-observatory", ["#20263e", "#333b58", "#4c526c"], craters + grain * 0.16, 0.6)

    near, seam, shade = _cells(0.42, 0.25)
    shards = ramp(shade, ["#16382e", "#24604a", "#2f7a5c", "#6cc8a0"], [0, 0.5, 0.92, 1])
    webp.save(
        "spectrum/rough", _lit(shards * per_channel(0.5 + 0.5 * smoothstep(0, 0.2, seam)), -near * 0.3, 0.6), quality=60
    )
    _, seam, shade = _cells(1.25, 0.1)
    rock = ramp(grain * 0.7 + shade * 0.3, ["#4c546e", "#8088a0", "#b4b4bc"])
    webp.save("spectrum/block", _lit(rock, smoothstep(0, 0.08, seam) * 0.05 + grain * 0.2, 0.6), quality=60)
    veins = 1 - np.abs(fbm(_X * 0.7, _Y * 0.45, 5.0, 5) * 2 - 1)
    lava = ramp(veins**9, ["#0a0408", "#40100c", "#c8401c", "#ffc060"], [0, 0.35, 0.8, 1])
    webp.save("spectrum/pit", lerp(rgb("#0a0408"), lava, per_channel(smoothstep(0.2, 0.6, grain))), quality=66)
