"""The nebula, the vortices, the corona and the window's icon."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from client.ui.art.palette import BRASS, INK
from tools.bake import webp
from tools.bake.noise import ART, Array, fbm, grid, lerp, per_channel, ramp, rgb, save, smoothstep

WARP_COLOURS = ("#120a30", "#34197a", "#7c309c", "#d8628c", "#ffc8a8")


def nebula(width: int, height: int, seed: int) -> Array:
    """Noise bent by more noise, teal to violet, with dust lanes. It stays darker than any piece."""
    x, y = grid(width, height)
    x = x * width / height
    bend_x, bend_y = fbm(x * 1.3 + seed, y * 1.3, 1, 4), fbm(x * 1.3, y * 1.3 + 9, 5 + seed, 4)
    gas = fbm(x * 1.2 + bend_x * 2.2, y * 1.2 + bend_y * 2.2, 3, 8, 0.58)
    dust = fbm(x * 2 + bend_y * 2, y * 2 + bend_x * 2, 11, 7, 0.6)
    shade = fbm(x * 0.6, y * 0.6, 20 + seed, 2) * 1.6 - 0.3 + x * 0.12
    hue = ramp(shade, ["#0f7a8c", "#14568c", "#27348c", "#6a2a84"])
    band = 0.45 + 0.75 * np.exp(-(((y + x * 0.28 + 0.1) / 0.6) ** 2))
    picture = rgb("#060815") + hue * per_channel(smoothstep(0.3, 0.8, gas) * band * 0.7)
    picture += rgb("#ffb9a0") * per_channel(smoothstep(0.6, 0.9, gas) * band * 0.1)
    picture *= per_channel(1 - 0.7 * smoothstep(0.48, 0.68, dust))
    picture *= per_channel(1 - 0.35 * smoothstep(0.9, 2.1, np.hypot(x, y)))
    return np.asarray(picture + rgb("#020308"))


def vortex(size: int, colours: Sequence[str], seed: int, core: float) -> tuple[Array, Array]:
    """A three-armed spiral round a black hole of radius `core`."""
    x, y = grid(size)
    radius = np.hypot(x, y) + 1e-4
    turn = np.arctan2(y, x) + np.log(radius) * 2.9
    streaks = fbm(np.cos(turn) * 2.3 + seed, np.sin(turn) * 2.3, radius * 3.2, 6, 0.6)
    arms = 0.5 + 0.5 * np.cos(turn * 3)
    light = (smoothstep(0.25, 0.8, streaks) * 0.85 + arms * 0.3) * (1 - smoothstep(0.2, 1, radius)) * 1.05
    light += np.exp(-np.abs(radius - core) * 16) * 0.7
    outside = smoothstep(core - 0.03, core + 0.005, radius)
    picture = lerp(rgb("#020208"), ramp(light / 1.25, colours), per_channel(outside))
    return picture, np.maximum(np.clip(light * 2.4, 0, 1) * (1 - smoothstep(0.85, 1, radius)), 1 - outside)


def corona(size: int, seed: int) -> tuple[Array, Array]:
    """A burst of rays. Its grey level is how white-hot it is, so adding a colour to it tints the rest."""
    x, y = grid(size)
    radius, turn = np.hypot(x, y), np.arctan2(y, x)
    rays = fbm(np.cos(turn) * 6 + seed, np.sin(turn) * 6, radius * 1.2, 4, 0.6)
    light = np.clip(np.exp(-radius * 2.6) * (0.35 + 2.6 * rays**2) * 1.5, 0, 1) * (1 - smoothstep(0.7, 1, radius))
    return ramp(light, ["#000000", "#000000", "#ffffff"]), light * 1.4


def bake_nebula() -> None:
    # JPEG at this quality keeps the dark gradients that WebP turns into blocks.
    pixels = np.rint(np.clip(nebula(1920, 1080, seed=1), 0, 1) * 255).astype(np.uint8)
    Image.fromarray(pixels).save(ART / "nebula.jpg", quality=97, subsampling=0)


def bake_vortices() -> None:
    webp.save("warp", *vortex(1100, WARP_COLOURS, seed=1, core=0.25), quality=92)
    webp.save("gate", *vortex(512, ("#06203c", "#0c5a90", "#48c8f0", "#ffffff"), seed=3, core=0))
    webp.save("wormhole", *vortex(384, ("#04283a", "#0a7a8c", "#5fe8e0", "#ffffff"), seed=7, core=0.2))
    webp.save("cards/back", *vortex(512, ("#141040", "#3a3aa0", "#7f9cf0", "#ffffff"), seed=2, core=0.17))
    webp.save("cards/destiny", *vortex(512, ("#2a1408", "#7a4a1c", "#e0b060", "#ffffff"), seed=5, core=0))
    webp.save("cards/morph", *vortex(512, ("#08240c", "#2c7a24", "#a8e85a", "#ffffff"), seed=9, core=0))


def bake_corona() -> None:
    webp.save("corona", *corona(640, seed=4), quality=92)


def bake_icon() -> None:
    """The warp in a brass ring."""
    x, y = grid(256)
    radius = np.hypot(x, y)
    swirl, opacity = (layer[64:-64, 64:-64] for layer in vortex(384, WARP_COLOURS, seed=1, core=0.17))
    metal = ramp((x + y) / 3 + 0.5, ["#fff0c4", BRASS, "#7a5c2c"])
    picture = lerp(lerp(rgb(INK), swirl, per_channel(opacity)), metal, per_channel(smoothstep(0.86, 0.875, radius)))
    save(ART / "icon.png", picture, 1 - smoothstep(0.975, 0.99, radius))
