"""What lies on the board: the sky, planets, the warp and the gate, with ships and portraits from their own modules."""

import math
import random
from collections.abc import Sequence

from pygame import FRect, Surface, Vector2

from client.ui.art import images
from client.ui.art.cache import Sprite
from client.ui.art.canvas import Canvas, square
from client.ui.art.light import burst, glow
from client.ui.art.palette import BRASS, INK, LIT, WHITE, solid
from client.ui.art.portraits import portrait
from client.ui.art.ships import flyer, ship, stack, upright_stack
from client.ui.art.vector import Point, around, gradient, line, oval, path, placed, polar, star

__all__ = [
    "beam",
    "flyer",
    "gate",
    "gate_side",
    "menu_planet",
    "orbit",
    "planet",
    "portrait",
    "ship",
    "sky",
    "stack",
    "upright_stack",
    "warp",
]

_STARLIGHT = (WHITE, "#bcd4ff", "#ffe0c0")
_BEAM = "#7fe4ff"
_SMALL_PLANET_PIXELS = 280
_GATE_RADIUS = 88


def sky(c: Canvas) -> None:
    """The nebula and its stars, over the whole window."""

    def make() -> Sprite:
        nebula = images.load("nebula.jpg")
        view = c.surface.get_rect().fit(nebula.get_rect()).clip(nebula.get_rect())
        backdrop = Surface(c.surface.size)
        backdrop.blit(images.resized(nebula.subsurface(view), *backdrop.size))
        _scatter_stars(c.on(backdrop))
        return Sprite(backdrop)

    c.surface.blit(c.cached("sky", make).image)


def _scatter_stars(c: Canvas) -> None:
    """Stars are drawn at the window's own size, so they stay points of light however far the nebula is stretched."""
    rng, bounds = random.Random(2), c.bounds
    for count in range(900):
        x, y = rng.uniform(bounds.left, bounds.right), rng.uniform(bounds.top, bounds.bottom)
        if count % 150 == 0:
            glow(c, x, y, 12, "#cfe0ff", 0.5)
            c.shape(path(star(4, 9, 1.1), WHITE), x, y, 10, rng.uniform(120, 220))
        else:
            radius = round(0.6 + rng.random() ** 5 * 1.1, 1)
            c.shape(path(oval(radius), rng.choice(_STARLIGHT)), x, y, 2, rng.uniform(50, 220))


def planet(c: Canvas, colour: str, index: int, x: float, y: float, radius: float, alpha: float = 255) -> None:
    """One of a colour's five planets. Its air reaches 1.25 radii, and a gas giant's rings 1.5."""
    height = radius * 2.5
    suffix = "-large" if height * c.scale > _SMALL_PLANET_PIXELS else ""
    c.picture(f"planets/{colour}-{index % 5}{suffix}.webp", x, y, height, alpha=alpha)


def orbit(c: Canvas, colour: str, points: Sequence[Point]) -> None:
    """A smooth line of light through a system's planets."""
    if len(points) < 2:
        return
    offsets = tuple((round(x - points[0][0]), round(y - points[0][1])) for x, y in points)

    def body() -> str:
        knots = [Vector2(point) for point in (offsets[0], *offsets, offsets[-1])]
        curve = "M0 0"
        for before, start, end, after in zip(knots, knots[1:], knots[2:], knots[3:], strict=False):
            controls = (start + (end - before) / 6, end - (after - start) / 6, end)
            curve += "C" + " ".join(f"{x:.1f} {y:.1f}" for x, y in controls)
        return line(curve, solid(colour), 9, 0.08) + line(curve, solid(colour), 1.5, 0.55)

    box = square(40).unionall([square(40).move(offset) for offset in offsets])
    c.figure(("orbit", colour, offsets), *points[0], box, body)


def warp(c: Canvas, x: float, y: float, width: float = 600) -> None:
    """The warp within its brass scale. At the usual width it is 350 high, with a black eye of 150 by 88."""
    zoom = width / 600

    def scale_ring() -> str:
        return placed(
            line(oval(262, 147), BRASS, 1.2, 0.35) + line(oval(276, 155), BRASS, 8, 0.2, "1.5 12"), scale=zoom
        )

    c.figure(("warp ring", width), x, y, FRect(-284 * zoom, -162 * zoom, 568 * zoom, 324 * zoom), scale_ring)
    c.picture("warp.webp", x, y, 350 * zoom, width)


def gate(c: Canvas, x: float, y: float, radius: float = _GATE_RADIUS, lit: bool = False) -> None:
    """The hyperspace gate, face on. Its opening is three quarters of `radius`."""
    zoom = radius / _GATE_RADIUS

    def pool(layer: Canvas) -> None:
        layer.surface.fill("#06203c")
        layer.picture("gate.webp", 0, 0, 230 * zoom, alpha=200)
        layer.cut_to(path(oval(74 * zoom), WHITE))

    def frame() -> str:
        clamp = path("M-11 -88H11L7 -65H-7Z", "url(#brass)", INK, 1.5)
        lamp = line("M0 -81V-72", "#0a4a70", 4) + line("M0 -81V-72", LIT, 2)
        return placed(
            gradient("steel", ["#f4f0e4", "#7c86a4", "#2a3050"], (-60, -70), (60, 70))
            + gradient("brass", ["#fff0c4", BRASS, "#6a5024"], (0, -94), (0, -64))
            + line(oval(76), INK, 21)
            + line(oval(76), "url(#steel)", 16)
            + around(line("M0 -84V-68", INK, 1.5, 0.5), 24, 12.5)
            + line(oval(67), LIT if lit else _BEAM, 3)
            + (line(oval(97), LIT, 12, 0.18) + line(oval(97), LIT, 3) if lit else "")
            + around(clamp + lamp, 6, 20),
            scale=zoom,
        )

    glow(c, x, y, radius * 2.4, "#60d8ff", 0.75 if lit else 0.4)
    c.group(("gate pool", radius), x, y, square(75 * zoom), pool)
    c.figure(("gate", radius, lit), x, y, square(105 * zoom), frame)


def gate_side(c: Canvas, x: float, y: float) -> None:
    """The gate edge on, 76 by 180, casting its beam 330 to the right."""

    def cone() -> str:
        light = gradient("light", [(_BEAM, 0.42), (_BEAM, 0)], (0, 0), (328, 0))
        return light + path("M0 -82L328 -60V10L0 82Z", "url(#light)")

    def frame() -> str:
        rim = oval(30, 82)
        steel = gradient("steel", ["#f4f0e4", "#98a2c0", "#4a5474"], (-30, -82), (30, 82))
        metal = line(rim, INK, 14) + line(rim, "url(#steel)", 10) + line(rim, BRASS, 14, dash="12 50")
        return steel + metal + line(oval(24, 76), LIT, 2)

    def pool(layer: Canvas) -> None:
        layer.surface.fill("#06203c")
        layer.picture("gate.webp", 0, 0, 250, 100)
        layer.cut_to(path(oval(30, 82), WHITE))

    glow(c, x, y, 90, "#60d8ff", 0.5, 150)
    c.figure("gate cone", x, y, FRect(0, -84, 330, 168), cone)
    c.group("gate side pool", x, y, FRect(-31, -83, 62, 166), pool)
    c.figure("gate side", x, y, FRect(-40, -92, 80, 184), frame)


def beam(c: Canvas, start: Point, end: Point) -> None:
    """The cone that the gate aims, from its centre to its target's. Paint it before both."""
    across, down = round(end[0] - start[0]), round(end[1] - start[1])
    length = math.hypot(across, down)
    if length < 1:
        return
    angle = math.degrees(math.atan2(across, -down))
    wide, narrow = 72, 16

    def body() -> str:
        light = gradient("light", [(_BEAM, 0.5), (LIT, 0.22)], (0, 0), (0, -length))
        cone = path(f"M{-wide} 0L{-narrow} {-length}H{narrow}L{wide} 0Z", "url(#light)")
        edges = line(f"M{-wide} 0L{-narrow} {-length}M{wide} 0L{narrow} {-length}", LIT, 1.5, 0.8)
        waves = ""
        for distance in range(100, int(length) - 40, max(36, int(length / 9))):
            share = distance / length
            half = wide + (narrow - wide) * share
            wave = f"M{-half} {-distance}Q0 {-distance - half * 0.7} {half} {-distance}"
            waves += line(wave, WHITE, 3.5 - share * 2, 0.8 - share * 0.3)
        return placed(light + cone + edges + waves, angle=angle)

    mouth = [square(4).move(polar(wide, angle + side)) for side in (90, -90)]
    c.figure(("beam", across, down), *start, square(narrow + 4).move(across, down).unionall(mouth), body)


def menu_planet(c: Canvas) -> None:
    """A planet's edge at dawn in the window's lower right. At 16:9 it stays right of x 570 and below y 480."""
    right, bottom = c.bounds.bottomright
    sun = right - 960, bottom - 430
    burst(c, *sun, 620, "#8fd0ff", 190)
    c.picture("menu-planet.webp", right - 719, bottom - 359, 722)
    glow(c, *sun, 190, "#bfe6ff", 0.5)
    glow(c, *sun, 420, "#dff4ff", 0.6, 7)
    glow(c, *sun, 46, WHITE, 1)
