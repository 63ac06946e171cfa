"""The brass and glass round the pieces: panels, buttons, tags, tracks, dials, and the marks of what can be chosen."""

import math
from typing import Literal, NamedTuple

from pygame import FRect

from client.ui.art.canvas import Canvas, square
from client.ui.art.icons import icon
from client.ui.art.light import bolt, burst, glow, halo
from client.ui.art.palette import BRASS, GOLD, INK, LIT, QUIET, TEXT, WARNING, WHITE, legible, mix, solid
from client.ui.art.text import Run, rich, text, width, wrap
from client.ui.art.vector import POLISHED_BRASS, arc, around, bevelled, gradient, line, oval, path, placed

__all__ = [
    "bolt",
    "burst",
    "button",
    "clock",
    "focus_ring",
    "glow",
    "icon",
    "lit_frame",
    "lit_ring",
    "panel",
    "phase_tab",
    "pips",
    "round_button",
    "rule",
    "slot",
    "tag",
    "top_bar",
    "well",
]

ButtonKind = Literal["primary", "secondary", "hold", "off"]
PhaseState = Literal["done", "now", "next"]

_GOLD_LIGHT = "#ffc060"
_TRACK = "#2a3458"
_LAST_SECONDS = 10


class _ButtonLook(NamedTuple):
    fill: tuple[str, ...]
    edge: str
    label: str
    hint: str


_BUTTONS = {
    "primary": _ButtonLook(("#ffedb8", GOLD, "#c8963f"), "#fff6d8", INK, "#3a2a08"),
    "secondary": _ButtonLook(("#2f3d6c", "#182042"), "#7f8fc4", TEXT, QUIET),
    "hold": _ButtonLook(("#1f5a72", "#10283f"), "#8fe2f2", TEXT, QUIET),
    "off": _ButtonLook(("#151b33", "#10152a"), "#39425f", "#8791b0", "#8791b0"),
}


def _box(rect: FRect, margin: float = 0) -> FRect:
    """A box the size of `rect`, at the origin, with a margin all round."""
    return FRect((0, 0), rect.size).inflate(margin * 2, margin * 2)


def panel(c: Canvas, rect: FRect, edge: str = BRASS, tint: str | None = None) -> None:
    w, h = rect.size

    def paint(layer: Canvas) -> None:
        cut = min(16 if h > 120 else 12, h / 4)
        outline = bevelled(0, 0, w, h, cut)
        corners = f"M0 {cut + 14}V{cut}L{cut} 0h14M{w} {h - cut - 14}v14L{w - cut} {h}h-14"
        halo(layer, FRect(0, 5, w, h), alpha=150)
        layer.svg(
            gradient("glass", [mix("#1c2544", tint or "#1c2544", 0.16), "#0c1122"], (0, 0), (0, h))
            + gradient("edge", [mix(edge, WHITE, 0.25), mix(edge, INK, 0.55), mix(edge, INK, 0.25)], (0, 0), (0, h))
            + path(outline, "url(#glass)", opacity=0.96)
            + line(outline, "url(#edge)", 1.6)
            + line(bevelled(4, 4, w - 8, h - 8, cut - 2), WHITE, opacity=0.07)
            + line(corners, solid(edge), 3),
            _box(rect),
        )

    c.group(("panel", w, h, edge, tint), rect.x, rect.y, _box(rect, 26), paint)


def well(c: Canvas, rect: FRect) -> None:
    """A dark inset within a panel."""
    outline = bevelled(0, 0, *rect.size, min(10, rect.height / 4))
    c.svg(path(outline, INK, opacity=0.55) + line(outline, "#46527c", opacity=0.4), rect)


def slot(c: Canvas, rect: FRect, lit: bool = False) -> None:
    """The dashed place where a card would lie."""
    outline = bevelled(0, 0, *rect.size, min(12, rect.height / 4))
    edge = line(outline, LIT, 8, 0.14) + line(outline, LIT, 2.2, dash="7 6") if lit else ""
    c.svg(path(outline, INK, opacity=0.6) + (edge or line(outline, QUIET, 1.5, 0.65, "7 6")), rect)


_TWO_LINES = 42
"""A button this high breaks a long label rather than cut it short."""


def button(
    c: Canvas,
    rect: FRect,
    label: str,
    kind: ButtonKind = "secondary",
    key: str | None = None,
    hover: bool = False,
    chosen: bool = False,
) -> None:
    """A button. Its `key` hint goes under the label, or beside it when the button is under 46 high."""
    look, (w, h) = _BUTTONS[kind], rect.size
    lift = 0 if kind == "off" else 0.14 * hover + 0.1 * chosen

    def paint(layer: Canvas) -> None:
        cut = min(10, h / 4)
        outline = bevelled(0, 0, w, h, cut)
        if kind == "primary" or chosen:
            halo(layer, _box(rect), LIT if chosen else _GOLD_LIGHT, 190 if hover else 130, spread=10)
        layer.svg(
            gradient("face", [mix(colour, LIT, lift) for colour in look.fill], (0, 0), (0, h))
            + path(bevelled(0, 3, w, h, cut), "#03040a")
            + path(outline, "url(#face)", LIT if chosen else mix(look.edge, LIT, lift * 4), 3 if chosen else 1.4)
            + line(f"M{cut + 1} 3H{w - cut - 1}", WHITE, opacity=0.08 if kind == "off" else 0.3),
            _box(rect),
        )
        size, room, middle = min(26, max(17, h * 0.41)), w - 14, h / 2
        if key and h >= 46:
            text(layer, key, w / 2, middle + size * 0.62, 14, look.hint, align="centre", max_width=room)
            middle -= 9
        elif key:
            room -= text(layer, key, w - 12, middle, 14, look.hint, align="right") + 10
        elif h >= _TWO_LINES and len(lines := wrap(layer, [Run(label, look.label, "heading")], size, room)) == 2:
            for index, words in enumerate(lines):
                rich(layer, words, w / 2, middle + (index - 0.5) * (size + 1), size, "centre")
            return
        text(layer, label, 7 + room / 2, middle, size, look.label, "heading", "centre", max_width=room)

    c.group(("button", w, h, label, kind, key, hover, chosen), rect.x, rect.y, _box(rect, 20), paint)


def round_button(c: Canvas, x: float, y: float, icon_name: str, hover: bool = False) -> None:
    """A button of radius 18 that shows an icon."""
    fill, edge = ("#34427a", LIT) if hover else ("#1c2544", mix(BRASS, INK, 0.3))
    c.shape(path(oval(18), fill, edge, 1.4), x, y, 20)
    icon(c, icon_name, x, y, 20, TEXT)


def tag(c: Canvas, s: str, x: float, y: float, colour: str = BRASS, filled: bool = False, size: float = 14) -> float:
    """A short label on a plaque, centred. Returns the plaque's width."""
    ink, w, h = legible(colour), width(c, s, size, "heading") + 20, max(24, size + 9)
    plaque = path(bevelled(0, 0, w, h, 6), ink if filled else INK, ink, 1.2, 0.96)
    c.svg(plaque, FRect(x - w / 2, y - h / 2, w, h))
    text(c, s, x, y, size, INK if filled else ink, "heading", "centre")
    return w


def rule(c: Canvas, x1: float, x2: float, y: float) -> None:
    """A faint brass line, one pixel thick or more."""
    c.svg(path(f"M0 0H{x2 - x1}v{c.snap(1)}H0Z", BRASS, opacity=0.3), FRect(x1, y, x2 - x1, 1))


def top_bar(c: Canvas) -> None:
    """The bar across the window: 48 high, and 56 between x 440 and 1480, where the phases go."""
    left, top, right = c.bounds.left - 2, c.bounds.top - 2, c.bounds.right + 2
    edge = f"M{left} 48H430L440 56H1480L1490 48H{right}"

    def body() -> str:
        glass = gradient("glass", [("#0b1022", 0.97), ("#0b1022", 0.85)], (0, 0), (0, 52))
        return glass + path(f"{edge}V{top}H{left}Z", "url(#glass)") + line(edge, BRASS, 1.3, 0.7)

    c.figure("top bar", 0, 0, FRect(left, top, right - left, 58 - top), body)


def phase_tab(c: Canvas, rect: FRect, label: str, state: PhaseState = "next") -> None:
    """One arrow of the phase track. Its point reaches the right of `rect`, so tabs nest when they overlap by 2 to 9."""
    w, h = rect.size
    now, done = state == "now", state == "done"

    def paint(layer: Canvas) -> None:
        outline = f"M0 0H{w - 12}L{w} {h / 2}L{w - 12} {h}H0L12 {h / 2}Z"
        if now:
            halo(layer, _box(rect), _GOLD_LIGHT, 120, spread=10)
            body = gradient("gold", ["#ffedb8", "#d8ac58"], (0, 0), (0, h)) + path(outline, "url(#gold)", "#fff6d8")
        else:
            body = path(outline, "#222c50" if done else "#11172c", "#39446c")
        layer.svg(body, _box(rect))
        words, indent = label.upper() if now else label, 18 * done
        x, ink = (w + indent) / 2 + 2, INK if now else QUIET
        used = text(layer, words, x, h / 2, 18 + now, ink, "heading", "centre", max_width=w - 26 - indent)
        if done:
            icon(layer, "tick", x - used / 2 - 11, h / 2, 15)

    c.group(("phase", w, h, label, state), rect.x, rect.y, _box(rect, 20), paint)


def _lit_line(outline: str, chosen: bool) -> str:
    return line(outline, LIT, 10 if chosen else 8, 0.16) + line(outline, LIT, 3.5 if chosen else 2.4)


def lit_ring(c: Canvas, x: float, y: float, r: float, chosen: bool = False) -> None:
    """Brackets round something that may be chosen, or a solid ring round what has been."""

    def body() -> str:
        if chosen:
            return _lit_line(oval(r), chosen) + around(path(f"M0 {-r - 1}l7 -12h-14Z", LIT), 2, 90)
        return line(oval(r), LIT, 9, 0.14) + around(line(arc(r, 16, 74), LIT, 2.4), 4)

    c.figure(("lit ring", round(r * c.scale), chosen), x, y, square(r + 15), body)


def lit_frame(c: Canvas, rect: FRect, chosen: bool = False) -> None:
    """Like `lit_ring`, for a box."""
    w, h = rect.size
    cut = min(11, w / 4, h / 4)
    arm = min(14, min(w, h) / 2 - cut - 3)
    corners = ((0, 0, 1, 1), (w, 0, -1, 1), (0, h, 1, -1), (w, h, -1, -1))
    brackets = "".join(
        f"M{x} {y + down * (cut + arm)}v{-down * arm}l{across * cut} {-down * cut}h{across * arm}"
        for x, y, across, down in corners
    )
    c.svg(_lit_line(bevelled(0, 0, w, h, cut) if chosen else brackets, chosen), rect)


def focus_ring(c: Canvas, rect: FRect) -> None:
    """Where the keyboard is: a white dashed line on a dark one just outside `rect`, which shows on any ground."""
    outer = rect.inflate(10, 10)
    outline = bevelled(0, 0, *outer.size, min(12, outer.height / 4))
    c.svg(line(outline, INK, 6.5) + line(outline, WHITE, 3, dash="9 4"), outer)


def clock(c: Canvas, x: float, y: float, seconds_left: float, seconds_total: float) -> None:
    """The deal's dial, of radius 130, with the time in it and room for a caption at y + 44."""
    seconds = max(0, math.ceil(seconds_left))
    late = seconds <= _LAST_SECONDS
    remaining = min(60, math.ceil(60 * seconds / seconds_total)) if seconds_total > 0 else 0

    def dial() -> str:
        metal = gradient("brass", POLISHED_BRASS, (-120, -120), (120, 120))
        inks = [WARNING if late else "#6ff0dc"] * remaining + [_TRACK] * (60 - remaining)
        marks = (placed(path("M-3 -117h6l-.5 18h-5Z", ink), angle=step * 6 + 3) for step, ink in enumerate(inks))
        return metal + path(oval(128), "#0b1022", "url(#brass)", 4) + "".join(marks) + line(oval(90), BRASS, 1, 0.4)

    c.figure(("clock", remaining, late), x, y, square(132), dial)
    time = f"{seconds // 60}:{seconds % 60:02}"
    text(c, time, x, y - 6, 68, WARNING if late else TEXT, "heading", "centre", max_width=160)


def pips(c: Canvas, colour: str, count: int, goal: int, x: float, y: float, spacing: float = 20) -> None:
    """A row of `goal` diamonds, `count` of them filled. The first is centred on the point."""

    def body() -> str:
        diamond = "M0 -9L8 0L0 9L-8 0Z"
        won = path(diamond, solid(colour), mix(colour, WHITE, 0.4), 1.3) + path("M0 -9L8 0L0 0Z", WHITE, opacity=0.45)
        empty = path(diamond, INK, "#66729a", 1.3)
        return "".join(placed(won if pip < count else empty, pip * spacing, 0, spacing / 20) for pip in range(goal))

    box = FRect(-spacing / 2, -spacing * 0.55, spacing * goal, spacing * 1.1)
    c.figure(("pips", colour, count, goal, spacing), x, y, box, body)
