"""Hiding the hand, or the whole table, from those who must not see what a player is doing."""

from math import ceil

from pygame import FRect

from client.ui.art.canvas import Canvas
from client.ui.art.chrome import panel
from client.ui.art.palette import INK, QUIET, TEXT
from client.ui.art.pieces import portrait
from client.ui.art.text import text
from client.ui.controls import Spot
from client.ui.table.bar_spec import BarButton
from client.ui.table.context import Context
from client.ui.table.dock import paint_button
from client.ui.table.layout import BOARD, HAND
from client.wording.book import book
from engine.encounter.state import Mark
from engine.encounter.view import EVERY_SEAT, View

VEIL_SECONDS = {"hand": 3.0, "table": 1.4}
"""How long each veil stays at least: time to study the table, and time for the eye to lose it."""
_MOST_ABREAST = 5


def veil_of(view: View) -> tuple[str, Mark | None]:
    """What is hidden from the view's seat, and by which mark. The mark's own player sees the table, but no hand."""
    for mark in view.encounter.marks:
        entry = book().tables.marks.get(mark.key)
        if entry and entry.veil and view.seat != EVERY_SEAT and (view.seat != mark.player or entry.veil == "hand"):
            return entry.veil, mark
    return "", None


def paint_darkness(c: Canvas, ctx: Context, mark: Mark) -> None:
    """In place of the board. The dock still goes over it, with its curtain and its news of the connection."""
    c.surface.fill(INK)
    portrait(c, mark.cause.partition(":")[2], mark.player, BOARD.centerx, 330, 130)
    _caption(c, ctx, mark, 540)


def paint_covered_hand(c: Canvas, ctx: Context, veil: str, mark: Mark, buttons: list[BarButton]) -> None:
    if veil == "hand":
        panel(c, HAND, mark.player)
        ctx.controls.add(Spot("veil", HAND))
        rows = ceil(len(buttons) / _MOST_ABREAST)
        _caption(c, ctx, mark, HAND.top + 30 if buttons else HAND.centery - 22, explained=rows < 2)
        for index, button in enumerate(buttons):
            abreast = ceil(len(buttons) / rows)
            step, (row, column) = (HAND.width - 30) / abreast, divmod(index, abreast)
            box = FRect(HAND.left + 20 + column * step, HAND.bottom - 6 - (rows - row) * 58, step - 10, 52)
            paint_button(c, ctx, button, box, "tray")


def _caption(c: Canvas, ctx: Context, mark: Mark, y: float, explained: bool = True) -> None:
    label, about = ctx.words.mark(mark) or ("", "")
    text(c, label, BOARD.centerx, y, 40, TEXT, "heading", "centre")
    if explained:
        text(c, about, BOARD.centerx, y + 50, 21, QUIET, align="centre")
