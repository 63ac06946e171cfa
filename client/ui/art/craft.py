"""What variants add to the board: moons, dreadnaughts, the Macroscope, wormholes, stations and tokens."""

import zlib

from pygame import FRect

from client.ui.art.canvas import Canvas, square
from client.ui.art.icons import drawing
from client.ui.art.light import glow
from client.ui.art.palette import BRASS, INK, LIT, WHITE, mix, solid
from client.ui.art.text import text
from client.ui.art.vector import POLISHED_BRASS, arc, around, bevelled, gradient, line, oval, path, placed, star

ROCKS = ("grey", "dun", "pale")
TYPED_ROCKS = ("blue", "cheesy")
"""Types of moon that are of a colour of their own."""
_STEEL = ("#e2e8f4", "#7d88a4", "#2c3350")
_MOONLIGHT = "#b4c0e8"
_UNCREWED = "#59627c"
_ENGINE = "#7fd0ff"
_HULL_LENGTH = 128

# The mark of each type of moon, within a radius of 11.
_BACKS = {
    "quarter": path("M0 -10A10 10 0 0 1 0 10A15 15 0 0 0 0 -10Z", _MOONLIGHT) + line(oval(10), _MOONLIGHT, 1, 0.6),
    "half": path("M0 -10A10 10 0 0 1 0 10Z", _MOONLIGHT) + line(oval(10), _MOONLIGHT, 1, 0.6),
    "full": path(oval(10), _MOONLIGHT),
    "blue": path(oval(10), "#3f8cff") + path(star(4, 8, 2.4), WHITE),
    "secret": path("M-3 1A5.5 5.5 0 1 1 3 1L5 10H-5Z", _MOONLIGHT),
    "hub": around(line("M0 0V-8", _MOONLIGHT, 2) + path(oval(3.2, None, 0, -8.5), _MOONLIGHT), 3),
    "moon base": path("M-10 6A10 10 0 0 1 10 6ZM-1 -11H6L4 -8.5L6 -6H1V0H-1Z", _MOONLIGHT),
    "cheesy": path("M-10 1L5 -8L10 -1V8H-10Z", "#ffd45a") + path(oval(2, None, -3, 4) + oval(2.4, None, 4, 1), INK),
    "new": line(oval(9.5), _MOONLIGHT, 2, dash="3.5 3.1"),
}


def moon(c: Canvas, x: float, y: float, radius: float, name: str, back: str = "", dull: bool = False) -> None:
    """A moon that is face up. The same name always gives the same rock."""
    rock = back.lower() if back.lower() in TYPED_ROCKS else ROCKS[zlib.crc32(name.encode()) % len(ROCKS)]
    c.picture(f"moons/{rock}.webp", x, y, radius * 2.5)
    if dull:
        c.shape(path(oval(radius + 0.5), INK, opacity=0.5), x, y, radius + 2)


def hidden_moon(c: Canvas, x: float, y: float, radius: float, back: str = "") -> None:
    """The night side, with the mark of its type."""

    def body() -> str:
        night = gradient("night", ["#3a4678", "#141a38", "#090c1e"], (-14, -14), (14, 14))
        rim = line(oval(20), _MOONLIGHT, 1.2, 0.5) + line(arc(19, 250, 380), "#dfe8ff", 2.4, 0.9)
        mark = _BACKS.get(back.lower()) or drawing("help", _MOONLIGHT)
        return placed(night + path(oval(20), "url(#night)", INK, 4) + rim + mark, scale=radius / 20)

    c.figure(("hidden moon", back, radius), x, y, square(radius + 4), body)


def dreadnaught(
    c: Canvas, x: float, y: float, length: float, colour: str = "", crew: int = 0, leftward: bool = False
) -> None:
    """Colourless until it has a crew, who light its four ports."""
    zoom, trim, way = length / _HULL_LENGTH, solid(colour) if colour else _UNCREWED, -1 if leftward else 1

    def body() -> str:
        fins = path("M-40 -13L-50 -25H-26L-4 -12ZM-40 13L-50 25H-26L-4 12Z", "#4a5474", INK, 1.5)
        fins += path("M-47 -23.5H-27L-21 -20H-44ZM-47 23.5H-27L-21 20H-44Z", trim)
        nozzles = path("M-61 -11L-48 -9V-2L-61 -1ZM-61 11L-48 9V2L-61 1Z", "#9aa6c4", INK)
        hull = path("M-52 -11L-42 -16H10L20 -12L44 -9L64 -2V2L44 9L20 12L10 16H-42L-52 11Z", "url(#steel)", INK, 1.8)
        plating = line("M20 0H62M28 -11V11M-30 -16V16M-12 -16V16M6 -16V16", INK, 0.8, 0.55)
        bridge = path(bevelled(-43, -8, 56, 16, 4), "#1a2140", "#c4cde4", 0.9)
        ports = "".join(path(bevelled(-38 + n * 12, -4.5, 10, 9, 2), trim if n < crew else INK) for n in range(4))
        gun = path(oval(5, None, 25), "#c4cde4", INK) + line("M25 -1.6H40M25 1.6H40", INK, 1.3)
        parts = fins + nozzles + hull + plating + path("M44 -9L51 -6.5V6.5L44 9Z", trim) + bridge + ports + gun
        # A small one keeps some of its beam, or it would be a mere splinter.
        shape = f'<g transform="scale({way * zoom:.3f} {max(zoom, 0.74):.3f})">{parts}</g>'
        return gradient("steel", _STEEL, (0, -18), (0, 18)) + shape

    if crew:
        glow(c, x - way * length * 0.5, y, 28 * zoom, _ENGINE, 0.9, 16 * zoom)
    box = FRect(-length / 2 - 2, -28 * max(1, zoom), length + 4, 56 * max(1, zoom))
    c.figure(("dreadnaught", length, colour, crew, leftward), x, y, box, body)


def pennant(c: Canvas, number: str, x: float, y: float, length: float, leftward: bool) -> None:
    """A dreadnaught's number, on a brass plate near its bow. Without the sign it would pass for the crew's."""
    x += length * (-0.24 if leftward else 0.24)
    c.shape(path(bevelled(-16, -12, 32, 24, 5), BRASS, INK, 2), x, y, 20)
    text(c, f"#{number}", x, y, 19, INK, "heading", "centre")


def macroscope(c: Canvas, x: float, y: float, size: float, leftward: bool = False) -> None:
    def body() -> str:
        wing = line("M-12 0V18", BRASS, 3) + path("M-25 16h26v24h-26Z", "url(#cells)", "#a9c4f4")
        wing += line("M-12 16v24M-25 24h26M-25 32h26", "#a9c4f4", 0.6)
        tube = path("M-42 -5H-31V-10H-3V-14H19L31 -20V20L19 14H-3V10H-31V5H-42Z", "url(#brass)", INK, 1.5)
        lens = path(oval(8, 20, 31), "#123060", "#fff0c4", 2.5) + path(oval(3.5, 11, 32, -3), "#a8e8ff")
        parts = (
            gradient("brass", POLISHED_BRASS, (0, -18), (0, 20))
            + gradient("cells", ["#3c68c0", "#14224c"], (0, -40), (0, 40))
            + gradient("sight", [("#bfeaff", 0.5), ("#bfeaff", 0)], (31, 0), (66, 0))
            + path("M33 -17L66 -28V28L33 17Z", "url(#sight)")
            + wing
            + placed(wing, y=-56).replace("M-12 0V18", "M-12 38V56")
            + tube
            + line("M-31 -10V10M-3 -14V14M19 -14V14", INK, 1.4)
            + lens
        )
        return f'<g transform="scale({-1 if leftward else 1} 1)">{placed(parts, scale=size / 90, angle=-24)}</g>'

    glow(c, x, y, size * 0.7, "#80c8ff", 0.3)
    c.figure(("macroscope", size, leftward), x, y, square(size * 0.85), body)


def wormhole(c: Canvas, x: float, y: float, radius: float, is_open: bool = True) -> None:
    def frame() -> str:
        clamp = line(arc(38, 14, 76), BRASS, 2.5) + path("M0 -32L5 -43H-5Z", BRASS, INK, 0.8)
        return placed(around(clamp, 4), scale=radius / 42)

    glow(c, x, y, radius * 1.5, "#30d8d0", 0.4 if is_open else 0.1)
    c.picture("wormhole.webp", x, y, radius * 2.7, alpha=255 if is_open else 90)
    c.figure(("wormhole", radius), x, y, square(radius + 4), frame)


def _station(trim: str) -> str:
    wheel = line(oval(15), INK, 8) + line(oval(15), "url(#steel)", 5) + around(line("M0 -4V-14", "#c4cde4", 2), 3, 60)
    pods = around(path(bevelled(-4.5, -20, 9, 9, 2), trim, INK), 3)
    return gradient("steel", _STEEL, (-16, -16), (16, 20)) + wheel + pods + path(oval(5.5), trim, INK, 1.5)


def _city(trim: str) -> str:
    towers = path("M-13 5V-4H-7V-11H-3L0 -20L3 -11V-6H8V-9H13V5Z", "url(#steel)", INK, 1.2)
    dome = path("M-19 5A19 21 0 0 1 19 5Z", LIT, opacity=0.16) + line("M-19 5A19 21 0 0 1 19 5", LIT, 1, 0.7)
    keel = path("M-21 5H21L13 11L4 13L0 21L-4 13L-13 11Z", trim, INK, 1.5)
    return gradient("steel", _STEEL, (-10, -20), (12, 12)) + dome + towers + keel


def _token(trim: str) -> str:
    return path(star(6, 19, 16.5), mix(trim, INK, 0.7), trim, 2) + path(star(4, 11, 4), trim)


def _tech(trim: str) -> str:
    return path(star(3, 21, 21), "#10203c", trim, 2) + placed(drawing("atom"), scale=1.5)


def _cannon(trim: str) -> str:
    barrel = placed(path("M-4 -22H4L5.5 0H-5.5Z", "url(#steel)", INK, 1.4) + line("M-4 -17H4", trim, 3), 0, 6, angle=38)
    mount = path("M-16 17A16 16 0 0 1 16 17Z", trim, INK, 1.5) + path(oval(4, None, 0, 9), "#c4cde4", INK)
    return gradient("steel", _STEEL, (-6, 0), (6, 0)) + barrel + mount


def _angel(trim: str) -> str:
    wing = "M2 14C6 -2 14 -6 21 -9C21 -1 18 2 15 4C16 8 12 10 9 11C8 14 5 15 2 14Z"
    wings = "".join(f'<g transform="scale({way} 1)">{path(wing, "#f4f0e4", INK, 1.2)}</g>' for way in (1, -1))
    return wings + line(oval(9, 3.5, 0, -12), trim, 2.6)


_BADGES = {"station": _station, "city": _city, "tech": _tech, "cannon": _cannon, "angel": _angel}


def badge(c: Canvas, kind: str, x: float, y: float, size: float = 44, colour: str = "") -> None:
    """Whatever kind has no drawing of its own is a token."""
    draw = next((draw for word, draw in _BADGES.items() if word in kind), _token)
    trim = solid(colour or BRASS)
    c.figure(("badge", kind, size, trim), x, y, square(size * 0.55), lambda: placed(draw(trim), scale=size / 44))
