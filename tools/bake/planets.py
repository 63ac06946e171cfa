"""Planets: noise sampled on a sphere, coloured by its kind, tinted toward its owner and lit from the upper left.

Every planet's picture is 2.5 radii high. Those with rings are wider.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from client.ui.art.palette import CARD, PLAYER
from tools.bake import webp
from tools.bake.noise import Array, fbm, lerp, mix, per_channel, ramp, rgb, smoothstep


class Globe:
    """A unit sphere seen from the front, through the pixels at `x` and `y`."""

    def __init__(self, x: Array, y: Array, tint: str, seed: int, zoom: float = 1) -> None:
        self.x, self.y, self.tint, self.seed = x, y, tint, seed
        self.pixel = float(x[0, 1] - x[0, 0])
        self.radius = np.hypot(x, y)
        self.z = np.sqrt(np.clip(1 - self.radius**2, 0, 1))
        tilt = 0.35 * math.sin(seed * 2.1) + 0.2
        across, down = x * math.cos(tilt) + y * math.sin(tilt), y * math.cos(tilt) - x * math.sin(tilt)
        # The planet's own axes, with its pole tipped toward the viewer.
        self.u, self.v, self.w = across * zoom, (down * 0.95 - self.z * 0.3) * zoom, (self.z * 0.95 + down * 0.3) * zoom
        self.shift = seed * 3.7
        self.swirl = fbm(self.u * 2 + self.shift, self.v * 2, self.w * 2, 3)
        u, v, w = self.u * 2.1 + self.swirl * 1.3 + self.shift, self.v * 2.1 + self.swirl, self.w * 2.1 + self.shift
        self.height = fbm(u, v, w, 7 if zoom == 1 else 8, 0.55)

    def tinted(self, colour: str, amount: float) -> str:
        return mix(colour, self.tint, amount)

    def distance_to_cracks(self, frequency: float) -> Array:
        field = fbm(self.u * frequency + self.shift + self.swirl, self.v * frequency, self.w * frequency)
        return np.asarray(np.abs(field - 0.5))


@dataclass
class Ground:
    colour: Array
    relief: Array
    shine: Array | float = 0
    glow: Array | float = 0


def sea(globe: Globe) -> Ground:
    tints = (("#06204e", 0.1), ("#1670a0", 0.22), ("#d9c99a", 0.2), ("#4f7f3e", 0.35), ("#6a5638", 0.3))
    colours = [*(globe.tinted(*tint) for tint in tints), "#f2f2f2"]
    surface = ramp(globe.height, colours, [0.3, 0.5, 0.515, 0.55, 0.66, 0.78])
    weather = fbm(globe.u * 2.5 + globe.swirl * 3, globe.v * 6 + globe.shift, globe.w * 2.5, 7, 0.57)
    clouds = smoothstep(0.52, 0.72, weather) * 0.9
    relief = np.maximum(globe.height - 0.51, 0) * (1 - clouds) + clouds * 0.012
    return Ground(lerp(surface, rgb("#ffffff"), per_channel(clouds)), relief, shine=(globe.height < 0.51) * 0.5)


def gas(globe: Globe) -> Ground:
    bands = fbm(globe.u * 0.5 + globe.shift, globe.v * 6.5 + globe.height * 1.7, globe.w * 0.5, 4, 0.6)
    tints = (("#2a1c28", 0.22), ("#9a6a50", 0.6), ("#f4e4cc", 0.2), ("#7a5048", 0.45))
    return Ground(ramp(bands, [globe.tinted(*tint) for tint in tints], [0.28, 0.45, 0.58, 0.75]), np.zeros_like(bands))


def lava(globe: Globe) -> Ground:
    crust = ramp(globe.height, [globe.tinted("#15121a", 0.06), globe.tinted("#6a5a5c", 0.2)], [0.3, 0.75])
    cracks = globe.distance_to_cracks(2.6)
    heat = np.exp(-cracks * 75) * 0.9 + np.exp(-cracks * 18) * 0.25
    return Ground(crust, globe.height, glow=per_channel(heat) * rgb(globe.tinted("#ffb060", 0.75)))


def ice(globe: Globe) -> Ground:
    colours = [globe.tinted("#1c4a8a", 0.25), globe.tinted("#9cc4e4", 0.45), "#f4f6fa"]
    crevasses = per_channel(1 - 0.45 * np.exp(-globe.distance_to_cracks(3) * 70))
    return Ground(ramp(globe.height, colours, [0.3, 0.5, 0.7]) * crevasses, globe.height, shine=0.2)


def rock(globe: Globe) -> Ground:
    colours = [globe.tinted("#3a2a26", 0.2), globe.tinted("#a07c5c", 0.4), globe.tinted("#ecd6b0", 0.25)]
    rng = np.random.default_rng(globe.seed)
    relief = globe.height
    for _ in range(26):
        centre = rng.normal(size=3)
        x, y, z = (centre / np.linalg.norm(centre)).tolist()
        reach = np.sqrt((globe.x - x) ** 2 + (globe.y - y) ** 2 + (globe.z - abs(z)) ** 2) / rng.uniform(0.06, 0.22)
        relief = relief - 0.05 * (1 - smoothstep(0.5, 1, reach)) + 0.025 * np.exp(-(((reach - 1) * 5) ** 2))
    return Ground(ramp(globe.height, colours, [0.3, 0.5, 0.72]), relief)


def regolith(globe: Globe) -> Ground:
    colours = [mix(globe.tint, "#14141c", 0.6), globe.tint, globe.tinted("#ffffff", 0.4)]
    return Ground(ramp(globe.height, colours, [0.28, 0.5, 0.72]), rock(globe).relief)


Kind = Callable[[Globe], Ground]

SYSTEMS: dict[str, tuple[Kind, ...]] = {
    "red": (gas, sea, lava, ice, rock),
    "yellow": (sea, rock, gas, lava, ice),
    "green": (ice, gas, sea, rock, lava),
    "blue": (ice, sea, gas, lava, rock),
    "purple": (rock, lava, gas, ice, sea),
}

MOONS = {"grey": "#b4b8c4", "dun": "#c4b098", "pale": "#d8dce8", "blue": "#4c94ff", "cheesy": "#ffd45a"}

CARD_PLANETS: dict[str, tuple[Kind, str, int]] = {
    "skirmish": (rock, "#c8c0c8", 4),
    "raid": (gas, CARD["attack"], 8),
    "siege": (lava, "#ff5a20", 14),
    "ruin": (lava, "#ffd070", 23),
    "host": (sea, CARD["negotiate"], 5),
    "guest": (gas, "#f0c890", 3),
}


def sunlit(globe: Globe, ground: Ground, sun: tuple[float, float, float], bump: float) -> Array:
    slope_y, slope_x = np.gradient(ground.relief, globe.pixel)
    facing = sun[0] * globe.x + sun[1] * globe.y + sun[2] * globe.z
    diffuse = np.clip(facing - (slope_x * sun[0] + slope_y * sun[1]) * bump * globe.z, 0, 1.2)
    return np.asarray(ground.colour * (per_channel(diffuse**0.9) * 1.15 + np.array([0.06, 0.07, 0.12])) + ground.glow)


def planet(globe: Globe, kind: Kind) -> tuple[Array, Array]:
    ground = kind(globe)
    picture = sunlit(globe, ground, (-0.58, -0.52, 0.63), bump=0.256)
    picture += per_channel(ground.shine * np.clip(-0.32 * globe.x - 0.29 * globe.y + 0.9 * globe.z, 0, 1) ** 50)
    air = rgb(globe.tinted("#bfe2ff", 0.55))
    daylight = np.clip(0.55 - 0.45 * globe.x - 0.4 * globe.y, 0.16, 1.1)
    picture += air * per_channel((1 - globe.z) ** 2.6 * daylight * 0.9)
    inside = 1 - smoothstep(1 - globe.pixel, 1 + globe.pixel, globe.radius)
    halo = np.exp(-np.clip(globe.radius - 1, 0, 1) * 17) * daylight * 0.65 * (1 - smoothstep(1.15, 1.25, globe.radius))
    return lerp(air, picture, per_channel(inside)), inside + (1 - inside) * halo


def with_rings(globe: Globe, picture: Array, alpha: Array) -> tuple[Array, Array]:
    """Lay rings over a planet: in front of its lower half, behind its upper half, and darker in its shadow."""
    tilt = math.radians(-20)
    along = globe.x * math.cos(tilt) + globe.y * math.sin(tilt)
    across = (globe.y * math.cos(tilt) - globe.x * math.sin(tilt)) / 0.27

    def density(reach: Array) -> Array:
        span = smoothstep(1.14, 1.19, reach) * (1 - smoothstep(1.5, 1.53, reach))
        gap = 1 - 0.85 * np.exp(-(((reach - 1.4) / 0.018) ** 2))
        return np.asarray(span * gap * (0.4 + 0.55 * smoothstep(0.3, 0.65, fbm(reach * 16, globe.shift, 0, 3, 0.7))))

    on_disc = 1 - smoothstep(1 - globe.pixel, 1 + globe.pixel, globe.radius)
    cover = density(np.hypot(along, across)) * np.where(across > 0, 1, 1 - on_disc)
    cast = density(np.hypot(along, across - 0.3)) * (across > 0.3) * on_disc
    night = smoothstep(0.2, 0.9, along) * (1 - smoothstep(-0.6, 0.3, across))
    ring = rgb(globe.tinted("#f6ead6", 0.3)) * per_channel((0.92 - 0.12 * along) * (1 - 0.6 * night))
    total = cover + alpha * (1 - cover)
    return lerp(picture * per_channel(1 - 0.5 * cast), ring, per_channel(cover / np.maximum(total, 1e-6))), total


def _pixels(left: float, top: float, right: float, bottom: float, height: int) -> tuple[Array, Array]:
    width = round(height * (right - left) / (bottom - top))
    x, y = np.meshgrid(
        np.linspace(left, right, width, dtype=np.float32), np.linspace(top, bottom, height, dtype=np.float32)
    )
    return x, y


def bake_systems() -> None:
    for system, (colour, kinds) in enumerate(SYSTEMS.items()):
        for index, kind in enumerate(kinds):
            reach = 1.5 if kind is gas else 1.25
            globe = Globe(*_pixels(-reach, -1.25, reach, 1.25, 880), PLAYER[colour], seed=system * 5 + index + 1)
            layers = planet(globe, kind)
            if kind is gas:
                layers = with_rings(globe, *layers)
            webp.save(f"planets/{colour}-{index}-large", *layers)
            # The board shows all 25 at once, and small files load ten times faster.
            webp.save(f"planets/{colour}-{index}", *layers, height=280, quality=94)


def bake_moons() -> None:
    for seed, (name, tint) in enumerate(MOONS.items(), 31):
        globe = Globe(*_pixels(-1.25, -1.25, 1.25, 1.25, 480), tint, seed)
        webp.save(f"moons/{name}", *planet(globe, regolith), height=240, quality=92)


def bake_card_planets() -> None:
    for name, (kind, tint, seed) in CARD_PLANETS.items():
        webp.save(f"cards/{name}", *planet(Globe(*_pixels(-1.25, -1.25, 1.25, 1.25, 480), tint, seed), kind))


def bake_menu_planet() -> None:
    """The top of a sea world at dawn, with cities alight on its night side."""
    globe = Globe(*_pixels(-1.02, -1.14, 0.42, -0.42, 1080), "#6fc4ff", seed=7, zoom=2.4)
    ground = sea(globe)
    sun = (-0.66, -0.6, -0.45)
    picture = sunlit(globe, ground, sun, bump=0.05) * 1.35
    day = sun[0] * globe.x + sun[1] * globe.y + sun[2] * globe.z
    coast = smoothstep(0.512, 0.52, globe.height) * (1 - smoothstep(0.53, 0.6, globe.height))
    towns = smoothstep(0.62, 0.8, fbm(globe.u * 70, globe.v * 70, globe.w * 70, 2, 0.8))
    picture += rgb("#ffc070") * per_channel(coast * towns * (1 - smoothstep(0.02, 0.22, day)))
    air = rgb("#6fc4ff")
    dawn = np.clip(0.2 - 0.7 * globe.x - 0.6 * globe.y, 0.15, 1.1)
    picture += air * per_channel((1 - globe.z) ** 4 * dawn * 0.9)
    inside = 1 - smoothstep(1 - globe.pixel, 1 + globe.pixel, globe.radius)
    above = np.clip(globe.radius - 1, 0, 1)
    halo = (np.exp(-above * 130) * 0.6 + np.exp(-above * 26) * 0.4) * dawn * (1 - smoothstep(0.05, 0.11, above))
    sky = lerp(air, rgb("#f0fbff"), per_channel(np.exp(-above * 160)))
    webp.save("menu-planet", lerp(sky, picture, per_channel(inside)), inside + (1 - inside) * halo, quality=90)
