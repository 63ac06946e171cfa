"""Small symbols. Each is drawn round the origin, about 20 units across."""

from collections.abc import Callable

from client.ui.art.canvas import Canvas, square
from client.ui.art.palette import BRASS, INK, QUIET, TEXT, WARNING, legible, mix
from client.ui.art.vector import arc, around, bevelled, line, oval, path, placed, star

BOLT = "M2 -9L-6 2H-1L-2 9L6 -2H1Z"
HEXAGON = "M0 -10L8.7 -5V5L0 10L-8.7 5V-5Z"
SHIELD = "M0 -9L8 -6V0C8 5 4 8 0 10C-4 8 -8 5 -8 0V-6Z"


def _cards(colour: str) -> str:
    card = bevelled(-6, -8, 12, 16, 2)
    return placed(path(card, "#28345e", QUIET, 1.2), -3, angle=-14) + placed(path(card, colour, INK), 3, angle=10)


def _tokens(colour: str) -> str:
    rim = mix(colour, INK, 0.55)
    return path(oval(8.5), colour, "#fff0c4") + line(oval(6), rim, 0.7) + path(star(4, 5, 2), rim)


def _stroked(outline: str, width: float = 2.4) -> Callable[[str], str]:
    return lambda colour: line(outline, colour, width)


def _filled(outline: str) -> Callable[[str], str]:
    return lambda colour: path(outline, colour)


# Each icon's usual colour, and how to draw it in any colour.
ICONS: dict[str, tuple[str, Callable[[str], str]]] = {
    "cards": ("#dfe4f4", _cards),
    "bolt": (BRASS, _filled(BOLT)),
    "bolt_off": (WARNING, lambda colour: line(BOLT, colour, 1.2) + line("M-8 -8L8 8", colour, 2)),
    "tick": (BRASS, _stroked("M-7 0L-2 5L8 -6", 2.8)),
    "cross": (TEXT, _stroked("M-6 -6L6 6M6 -6L-6 6", 2.6)),
    "tokens": ("#d8ae62", _tokens),
    "lucre": ("#e9bf6a", lambda colour: path(HEXAGON, colour) + line("M-2.5 -4.5V4H3.5", INK, 2)),
    "atom": ("#bcd8ff", lambda colour: around(line(oval(10, 3.8), colour, 0.9), 3) + path(oval(1.9), colour)),
    "chevrons": (BRASS, _filled("M0 -10L8 -4V1L0 -4L-8 1V-4ZM0 -2L8 4V9L0 4L-8 9V4Z")),
    "pause": (TEXT, _filled("M-6 -7H-2V7H-6ZM2 -7H6V7H2Z")),
    "play": (TEXT, _filled("M-5 -8L8 0L-5 8Z")),
    "menu": (TEXT, _stroked("M-7.5 -6H7.5M-7.5 0H7.5M-7.5 6H7.5", 2)),
    "help": (TEXT, _stroked("M-4.5 -4.5C-4.5 -10 5 -10 5 -4.5C5 -1 0 -1 0 3M0 7.6V8", 2.6)),
    "swap": (BRASS, _stroked("M-9 -3H9L4 -8M9 3H-9L-4 8", 1.8)),
    "plus": (TEXT, _stroked("M-7 0H7M0 -7V7", 2.6)),
    "minus": (TEXT, _stroked("M-7 0H7", 2.6)),
    "eye": (TEXT, lambda colour: line("M-10 0Q0 -12 10 0Q0 12 -10 0Z", colour, 1.7) + path(oval(3.2), colour)),
    "shield": (BRASS, lambda colour: path(SHIELD, colour) + path("M0 -9L8 -6V0C8 5 4 8 0 10Z", INK, opacity=0.28)),
    "star": (BRASS, _filled(star(5, 10, 4.3))),
    "destiny": (
        BRASS,
        lambda colour: around(line(arc(7.5, 20, 70), colour, 1.4), 4) + path(star(4, 10.5, 3), colour),
    ),
    "warning": (
        WARNING,
        lambda colour: path("M0 -8L9 8H-9Z", colour, colour, 2) + line("M0 -3V2M0 5.6V5.8", INK, 2.2),
    ),
    "search": (QUIET, _stroked(oval(6, 6, -2, -2) + "M2.6 2.6L8 8", 2)),
    "pencil": (QUIET, _stroked("M-8 8L-7 3L4 -8L8 -4L-3 7ZM1 -5L5 -1", 1.7)),
    "undo": (TEXT, _stroked("M-8 -3H3C10 -3 10 8 3 8H-3M-3 -8L-8 -3L-3 2", 2.1)),
}


def drawing(name: str, colour: str | None = None) -> str:
    """An icon as SVG elements."""
    if name not in ICONS:
        raise ValueError(f"There is no icon called {name!r}. The icons are {', '.join(ICONS)}.")
    usual, draw = ICONS[name]
    return draw(legible(colour or usual))


def icon(c: Canvas, name: str, x: float, y: float, size: float = 20, colour: str | None = None) -> None:
    """An icon `size` across, centred."""
    key = ("icon", name, size, colour)
    c.figure(key, x, y, square(size * 0.65), lambda: placed(drawing(name, colour), scale=size / 20))
