"""Lights a bust: a warm key from the upper left, a coloured rim from the right, cast shadows and bloom."""

import numpy as np

from tools.bake.emblems.fields import CANVAS, UNIT, halved, soften
from tools.bake.emblems.sculpt import Bust, Part
from tools.bake.noise import Array, grid, lerp, per_channel, rgb, smoothstep

KEY = np.array([1.04, 0.99, 0.88], np.float32)
AMBIENT = np.array([0.2, 0.19, 0.29], np.float32)
SHADOW_LOSS = np.array([0.8, 0.84, 0.7], np.float32)  # Shadows keep a little violet, which stops them going muddy.


def render(bust: Bust) -> tuple[Array, Array]:
    """The picture and its alpha, at half the size of the canvas."""
    picture = np.zeros((CANVAS, CANVAS, 3), np.float32)  # Premultiplied until the last line.
    emitted = np.zeros_like(picture)
    alpha = np.zeros((CANVAS, CANVAS), np.float32)
    for part in bust.parts:
        area = part.window.area
        colour, opacity = _shade(part, rgb(bust.rim))
        if part.shadow:
            picture[area] *= 1 - per_channel(_cast_shadow(part)) * SHADOW_LOSS
        picture[area] = lerp(picture[area], colour, per_channel(opacity))
        emitted[area] = lerp(emitted[area], part.colour * per_channel(part.glow**2), per_channel(opacity))
        alpha[area] += (1 - alpha[area]) * opacity
    return _finish(halved(picture), halved(emitted), halved(alpha))


def _cast_shadow(part: Part) -> Array:
    reach = float(np.clip(part.height.max() * 0.25, 0.7, 3.6))
    offset = (round(reach * UNIT), round(reach * UNIT * 0.4))
    moved = np.pad(part.covered, [(offset[0], 0), (offset[1], 0)])[: -offset[0], : -offset[1]]
    return np.asarray(np.clip(soften(moved, reach) * 0.7 + soften(part.covered, 0.6) * 0.5, 0, 1) * part.shadow)


def _shade(part: Part, rim: Array) -> tuple[Array, Array]:
    material, height, colour = part.material, soften(part.height, 0.3), part.colour
    if material.grain:
        grain = material.grain()[part.window.area]
        height = height + grain * material.roughness
        colour = colour * per_channel(1 + grain * material.mottle)
    down, across = np.gradient(height, 1 / UNIT)
    nz = 1 / np.sqrt(across**2 + down**2 + 1)
    nx, ny = -across * nz, -down * nz

    openness = np.clip(1 + (height - soften(height, 3)) * 0.16, 0.45, 1.08)
    key = np.clip((-0.47 * nx - 0.47 * ny + 0.747 * nz + 0.2) / 1.2, 0, 1) ** 1.35
    # Light that has passed through the surface comes out richer, along the edge of the shadow.
    lit = colour * (per_channel(key) * KEY + AMBIENT) + colour**2 * per_channel(key * (1 - key) * 0.45)
    if material.metallic:
        lit = lerp(lit, colour * per_channel(_reflection(nx, ny)), np.array(material.metallic, np.float32))
    facing = np.clip(-0.26 * nx - 0.32 * ny + 0.911 * nz, 0, 1)
    highlight = material.gloss * (facing**14 * 0.1 + facing ** (30 + 90 * material.gloss) * 0.55)
    back = smoothstep(0.5, 1, nx * 0.95 + ny * 0.12) * 0.62 + smoothstep(0.55, 1, ny * 0.9 - nx * 0.4) * 0.12
    lit = (lit + per_channel(back) * rim * (0.55 + colour * 0.6)) * per_channel(openness)
    lit = lerp(lit, part.colour * 1.05 + per_channel(nz**4 * material.glow * 0.16), per_channel(part.glow))
    opacity = part.covered * np.clip(1 - material.clarity * nz**1.5 + highlight, 0, 1)
    return np.clip(lit + per_channel(highlight * (1 - part.glow * 0.7)), 0, 1), opacity


def _reflection(nx: Array, ny: Array) -> Array:
    """What polished metal mirrors: a bright sky, a dark horizon and a dim floor."""
    tilt = ny * 0.85 + nx * 0.45
    return np.asarray(
        np.interp(tilt, [-1, -0.6, -0.3, 0, 0.22, 0.4, 0.7, 1], [0.6, 1.3, 1.1, 0.8, 0.4, 0.26, 0.6, 0.3])
    )


def _finish(picture: Array, emitted: Array, alpha: Array) -> tuple[Array, Array]:
    x, y = grid(len(alpha))
    picture = picture * per_channel(1 - 0.4 * smoothstep(0.55, 1.05, y))
    # A dark contour keeps the figure apart from a backdrop of its own colour.
    alpha = alpha + (1 - alpha) * np.clip(soften(alpha, 0.3) * 1.3, 0, 0.7)
    bloom = np.dstack([soften(emitted[..., c], 1) * 0.35 + soften(emitted[..., c], 3) * 0.5 for c in range(3)])
    picture = picture + bloom * (1 - picture) * (1 - 0.6 * per_channel(emitted.max(axis=2)))
    alpha = alpha + (1 - alpha) * bloom.max(axis=2)
    inside = 1 - smoothstep(0.99, 1, np.hypot(x, y))
    return np.clip(picture / per_channel(np.maximum(alpha, 1e-4)), 0, 1), alpha * inside
