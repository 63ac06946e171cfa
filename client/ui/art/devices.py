"""Advancements, techs and stations, each known by a sign of its own; special ships; and a planet that was made."""

from client.ui.art.canvas import Canvas, square
from client.ui.art.light import glow
from client.ui.art.palette import BRASS, GOLD, INK, LIT, QUIET, WHITE, mix, solid
from client.ui.art.ships import ship
from client.ui.art.vector import POLISHED_BRASS, arc, around, bevelled, gradient, line, oval, path, placed, star

_TECH = "#7fd0ff"
_NEWBORN = "#9dffc8"
_STEEL = ("#e2e8f4", "#7d88a4", "#2c3350")
_SHIELD = "M0 -10L8 -7V0C8 5 4 8 0 10C-4 8 -8 5 -8 0V-7Z"

# What is stroked and what is filled, within a radius of 11.
_SIGNS = {
    "Science Labs": ("M-4 -10H4M-2.5 -10V-3L-8.5 9H8.5L2.5 -3V-10", "M-5 3H5L8 9H-8Z"),
    "Memory Banks": ("M-7 -7H7V7H-7ZM-3 -7V-11M3 -7V-11M-3 7V11M3 7V11M-7 -3H-11M-7 3H-11M7 -3H11M7 3H11", oval(3)),
    "Collapsium Hulls": (_SHIELD, "M0 -6L4.5 -4V0C4.5 3 2 5 0 6C-2 5 -4.5 3 -4.5 0V-4Z"),
    "Space Station": (oval(8) + "M0 -8V8M-8 0H8", oval(3) + oval(2.2, None, 0, -9) + oval(2.2, None, 0, 9)),
    "Salvage Vessel": ("M0 -11V-3M-3 9L-8 3L-4 -3H4L8 3L3 9", oval(2.6, None, 0, 4)),
    "Flagship": ("M-6 11V-10", "M-6 -10H10L5 -5L10 0H-6Z"),
    "Slave Labor": (oval(6, 4, -4, 3) + oval(6, 4, 4, -3), ""),
    "Xenon Lasers": ("M-10 8L7 -7M-3 10L10 -1", star(4, 4, 1.4)),
    "Plasma Thrusters": ("M-6 -9H6L4 -3H-4Z", "M-4 0H4C5 5 2 7 0 11C-2 7 -5 5 -4 0Z"),
    "Coldsleep Ship": ("M0 -10V10M-8.7 -5L8.7 5M-8.7 5L8.7 -5M-3 -9L0 -6L3 -9M-3 9L0 6L3 9", ""),
    "Cosmic Field Generator": (oval(10), "M2 -8L-5 2H-1L-2 8L5 -2H1Z"),
    "Delta Scanners": ("M0 -9L10 8H-10Z", oval(2.8, None, 0, 2)),
    "Energy Cloak": ("M-10 0Q0 -11 10 0Q0 11 -10 0ZM-8 8L8 -8", ""),
    "Enigma Device": (oval(4.2, None, 0, -5) + oval(5, None, 0, 4.4), ""),
    "Genesis Bomb": (oval(11, 3.5), oval(6)),
    "Gluon Mines": ("M0 -10V10M-10 0H10M-7 -7L7 7M-7 7L7 -7", oval(6)),
    "Infinity Drive": ("M0 0C4 -8 10 -5 10 0C10 5 4 8 0 0C-4 -8 -10 -5 -10 0C-10 5 -4 8 0 0Z", ""),
    "Lunar Cannon": ("M-1 3L8 -9", "M-10 9A9 9 0 0 1 8 9Z"),
    "Omega Missile": ("M-10 8H-4V5C-12 1 -8 -9 0 -9C8 -9 12 1 4 5V8H10", ""),
    "Precursor Seed": ("M0 10V-1", "M0 1C-8 1 -9 -4 -9 -7C-3 -7 0 -4 0 1ZM0 -2C0 -8 4 -10 9 -10C9 -5 6 -2 0 -2Z"),
    "The Prometheus": ("", "M1 -11C2 -5 8 -3 8 3A8 8 0 0 1 -8 3C-8 0 -6 -2 -4 -4L-3 0C0 -3 -1 -7 1 -11Z"),
    "The Qax": (oval(8) + "M3 3L10 10", oval(2.6)),
    "Quark Battery": ("M-6 -7H6V10H-6ZM-2 -10H2", "M1 -5L-3.5 2H-0.5L-1 8L3.5 0H0.5Z"),
    "Tech Scrambler": ("M-10 -6H-5L5 6H10M-10 6H-5L5 -6H10M7 -9L10 -6L7 -3M7 3L10 6L7 9", ""),
    "Vacuum Turbines": (oval(10), "M0 0L-2 -9L4 -8ZM0 0L9 3L5 7ZM0 0L-7 6L-9 1Z"),
    "Warpspace Key": (oval(4.5, None, -5.5) + "M-1 0H10V5M5 0V4", ""),
    "Alien Outpost": (
        "M0 10C-5 6 -8 1 -8 -2A8 8 0 0 1 8 -2C8 1 5 6 0 10Z",
        "M-6 -2L-1 1L-4 2ZM6 -2L1 1L4 2Z",
    ),
    "Big Space Laser": ("M-10 10L2 -2", star(8, 8, 3)),
    "Colony Cloak": (arc(10, 20, 100) + arc(10, 140, 220) + arc(10, 260, 340), oval(5)),
    "Cosmic Energy Generator": ("", "M3 -11L-7 2H-1L-3 11L7 -2H1Z"),
    "Observation Platform": ("M-11 0Q0 -13 11 0Q0 13 -11 0Z", oval(3.5)),
    "Shield Generator": ("", _SHIELD),
    "Shock Trooper Shuttle Pods": ("M-8 -8L0 -1L8 -8M-8 1L0 8L8 1", ""),
    "Tactical Array": (oval(7) + "M0 -11V-4M0 4V11M-11 0H-4M4 0H11", oval(1.6)),
    "Temporal Matrix": ("M-7 -9H7L-7 9H7Z", "M0 2L5 9H-5Z"),
    "Transdimensional Rift Relay": (oval(4, 10) + "M-11 0H10L6 -4M10 0L6 4", ""),
}


def _sign(name: str, ink: str) -> str:
    """Without a name, the back of a card."""
    if name not in _SIGNS:
        return around(line(oval(10, 3.8), ink, 1.1), 3) + path(oval(2), ink)
    stroked, filled = _SIGNS[name]
    return (line(stroked, ink, 1.9) if stroked else "") + (path(filled, ink) if filled else "")


def medal(c: Canvas, name: str, x: float, y: float, size: float, tech: bool, working: bool = True) -> None:
    """A brass roundel for an advancement, or a blue hexagon for a tech."""
    ink = (_TECH if tech else GOLD) if working else QUIET

    def body() -> str:
        outline = star(3, 21, 21) if tech else oval(20)
        ground = gradient("ground", [mix(ink, INK, 0.62), INK], (0, -20), (0, 22))
        rim = gradient(
            "rim", (WHITE, ink, mix(ink, INK, 0.6)) if tech or not working else POLISHED_BRASS, (0, -20), (0, 20)
        )
        sign = placed(_sign(name, mix(ink, WHITE, 0.45)), scale=1.15)
        return placed(ground + rim + path(outline, "url(#ground)", "url(#rim)", 2.2) + sign, scale=size / 44)

    if working:
        glow(c, x, y, size * 0.85, ink, 0.3)
    c.figure(("medal", name, size, tech, working), x, y, square(size * 0.55), body)


def station(c: Canvas, name: str, x: float, y: float, size: float, colour: str, working: bool = True) -> None:
    """A wheel with four pods, which go dark without a crew on the planet."""
    trim = solid(colour or BRASS) if working else "#59627c"

    def body() -> str:
        wheel = path(oval(16), INK, INK, 7) + line(oval(16), "url(#steel)", 4)
        pods = around(path(bevelled(-5, -24, 10, 9, 2.5), trim, INK, 1.2), 4, 45)
        sign = _sign(name, mix(trim, WHITE, 0.6) if working else trim)
        return placed(gradient("steel", _STEEL, (-16, -16), (16, 20)) + wheel + pods + sign, scale=size / 42)

    if working:
        glow(c, x, y, size * 0.8, trim, 0.35)
    c.figure(("station", name, size, trim), x, y, square(size * 0.62), body)


def special_ship(c: Canvas, colour: str, x: float, y: float, signs: tuple[str, ...], charged: bool, lit: bool) -> None:
    """A ship in a gold setting, with the sign of the first thing that it is."""
    rim = GOLD if charged else QUIET

    def setting() -> str:
        return path(star(8, 24, 19), rim, LIT if lit else INK, 2) + path(oval(16), INK)

    def tab() -> str:
        return path(oval(10), INK, rim, 1.4) + placed(_sign(signs[0], rim), scale=0.62)

    glow(c, x, y, 46, LIT if lit else rim, 0.6 if lit or charged else 0.15)
    c.figure(("special ship", rim, lit), x, y, square(26), setting)
    ship(c, colour, x, y, 29)
    c.figure(("special sign", signs[0], rim), x - 16, y - 16, square(12), tab)


def newborn(c: Canvas, x: float, y: float, radius: float) -> None:
    """Over a planet that a Genesis Bomb has made: its crust still glows, within a ring of sparks."""

    def body() -> str:
        seams = "M-30 -12L-14 -6L-6 -20L10 -14L18 -27M-14 -6L-10 10L6 14L12 30M10 -14L16 2L33 6M16 2L6 14M-10 10L-24 20"
        crust = path(oval(38), _NEWBORN, opacity=0.22) + line(seams, _NEWBORN, 4, 0.3) + line(seams, WHITE, 1, 0.8)
        sparks = around(placed(path(star(4, 4.5, 1.2), WHITE), y=-46), 6, 15)
        return placed(crust + line(oval(46), _NEWBORN, 1.2, 0.7, "2 6") + sparks, scale=radius / 39)

    glow(c, x, y, radius * 1.8, _NEWBORN, 0.22)
    c.figure(("newborn", radius), x, y, square(radius * 1.35), body)
