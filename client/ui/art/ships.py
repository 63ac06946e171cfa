"""Ships. Each colour has its own outline, so that nobody has to tell players apart by colour alone."""

from functools import cache
from typing import NamedTuple

from pygame import FRect

from client.ui.art.canvas import Canvas, square
from client.ui.art.light import glow
from client.ui.art.palette import INK, LIT, PLAYER, TEXT, TINT, WHITE, mix
from client.ui.art.text import text
from client.ui.art.vector import gradient, line, oval, path, placed, polar

_HULL_SIZE = 48
_ANGLE_STEP = 5


class _Hull(NamedTuple):
    outline: str
    shade: str
    canopy: str
    seams: str


_HULLS = {
    "red": _Hull(
        "M0 -20L6 -5L17 16L6 11L0 16L-6 11L-17 16L-6 -5Z",
        "M0 -20L6 -5L17 16L6 11L0 16Z",
        "M0 -8L3 2L0 6L-3 2Z",
        "M-6 -5L-6 11M6 -5L6 11M-12 10L-6 5M12 10L6 5",
    ),
    "yellow": _Hull(
        "M0 -5L11 -17L19 -15L20 -7L5 3L7 16L0 21L-7 16L-5 3L-20 -7L-19 -15L-11 -17Z",
        "M0 0L19 -15L20 -7L5 3L7 16L0 21ZM0 0L-19 -15L-20 -7L-5 3Z",
        oval(4),
        "M9 -14L17 -5M-9 -14L-17 -5M-6 13H6",
    ),
    "green": _Hull(
        "M-11 -19C-25 -8 -21 17 0 18C21 17 25 -8 11 -19C17 -6 11 4 0 4C-11 4 -17 -6 -11 -19Z",
        "M0 18C21 17 25 -8 11 -19C21 -4 15 12 0 12Z",
        "M0 5L4 10L0 15L-4 10Z",
        "M-13 -4L-19 -2M13 -4L19 -2M-8 2L-13 12M8 2L13 12",
    ),
    "blue": _Hull(
        "M-20 4C-20 0 -15 -2 -10 -3C-10 -17 10 -17 10 -3C15 -2 20 0 20 4C20 14 -20 14 -20 4Z",
        "M-20 4C-12 10 12 10 20 4C20 14 -20 14 -20 4Z",
        "M-7 -3C-7 -13 7 -13 7 -3C4 0 -4 0 -7 -3Z",
        "M-10 -3C-8 4 8 4 10 -3M-10 2L-14 7M10 2L14 7M0 3V9",
    ),
    "purple": _Hull(
        "M0 -20L5 -11L4 1L10 0L10 -10L15 -17L18 -8L17 8L5 11L4 19L-4 19L-5 11L-17 8L-18 -8L-15 -17L-10 -10L-10 0"
        "L-4 1L-5 -11Z",
        "M0 -20L5 -11L4 1L5 11L4 19L0 19ZM15 -17L18 -8L17 8L14 8ZM-15 -17L-10 -10L-10 0L-14 4Z",
        "M0 0L3 5L0 10L-3 5Z",
        "M-5 11L-4 1M5 11L4 1M-10 0L-17 8M10 0L17 8",
    ),
}


@cache
def _drawing(colour: str) -> str:
    hull = _HULLS[colour]
    return (
        gradient("hull", [mix(colour, WHITE, 0.55), mix(colour, WHITE, 0.1), PLAYER[colour]], (-12, -18), (10, 18))
        + path(hull.outline, INK, INK, 5)
        + path(hull.outline, "url(#hull)")
        + path(hull.shade, INK, opacity=0.2)
        + line(hull.outline, mix(colour, WHITE, 0.68), 1.5)
        + line(hull.seams, INK, 0.7, 0.45)
        + path(hull.canopy, "#10203c", WHITE, 0.8)
    )


def _stepped(angle: float) -> int:
    return round(angle / _ANGLE_STEP) * _ANGLE_STEP % 360


def ship(c: Canvas, colour: str, x: float, y: float, size: float = 36, angle: float = 0, alpha: float = 255) -> None:
    size, angle = c.snap(size), _stepped(angle)

    def body() -> str:
        return placed(_drawing(colour), scale=size / _HULL_SIZE, angle=angle)

    c.figure(("ship", colour, size, angle), x, y, square(size * 0.6), body, alpha)


def flyer(c: Canvas, colour: str, x: float, y: float, size: float, angle: float) -> None:
    """A ship under way, heading along `angle`, with a trail behind it."""
    size, angle = c.snap(size), _stepped(angle)

    def trail() -> str:
        fire = gradient("fire", [(mix(colour, WHITE, 0.6), 0.9), (PLAYER[colour], 0)], (0, 10), (0, 70))
        return placed(fire + path("M-5 8L0 76L5 8Z", "url(#fire)"), scale=size / _HULL_SIZE, angle=angle)

    box = square(size * 0.3).union(square(2).move(polar(-size * 1.6, angle)))
    c.figure(("trail", colour, size, angle), x, y, box, trail)
    glow(c, x, y, size * 0.8, colour, 0.35)
    # A saucer has no nose, so it only banks.
    ship(c, colour, x, y, size, polar(12, angle)[0] if colour == "blue" else angle)


def stack(c: Canvas, colour: str, count: int, x: float, y: float, foreign: bool = False, ghost: bool = False) -> None:
    """A ship and a count on a tab, about 60 by 34: dark at home, filled abroad, dashed for a move not yet made."""

    def paint(layer: Canvas) -> None:
        two_digits = len(str(count)) > 1
        left, right = (-16, 22) if two_digits else (-13, 14)
        tab = f"M{left} -13H{right}a13 13 0 0 1 0 26H{left}Z"
        if ghost:
            body, ink = path(tab, INK, opacity=0.8) + line(tab, LIT, 1.8, dash="5 3"), LIT
        elif foreign:
            body, ink = path(tab, TINT[colour], INK, 1.6), INK
        else:
            body, ink = path(tab, INK, PLAYER[colour], 1.6), TEXT
        layer.shape(body + path(oval(16, 16, left), INK), 0, 0, 38)
        ship(layer, colour, left, 0, 37, alpha=150 if ghost else 255)
        text(layer, str(count), 17 if two_digits else 14, 0, 21, ink, "heading", "centre")

    c.group(("stack", colour, count, foreign, ghost), x, y, FRect(-38, -21, 76, 42), paint)


def upright_stack(c: Canvas, colour: str, count: int, x: float, y: float) -> None:
    """A foreign stack with its count below its ship, 30 by 48, for a crowded planet."""

    def paint(layer: Canvas) -> None:
        tab = path("M-14 -9H14V13a11 11 0 0 1 -11 11H-3a11 11 0 0 1 -11 -11Z", TINT[colour], INK, 1.6)
        layer.shape(tab + path(oval(14.5, 14.5, 0, -10), INK), 0, 0, 28)
        ship(layer, colour, 0, -10, 31)
        text(layer, str(count), 0, 13, 20, INK, "heading", "centre")

    c.group(("upright stack", colour, count), x, y, FRect(-20, -30, 40, 58), paint)
