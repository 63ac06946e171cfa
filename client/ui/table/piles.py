"""A dialog that lays out a pile of cards to be looked through."""

import math
from collections.abc import Callable

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import HEIGHT, WIDTH, Canvas
from client.ui.art.cards import ASPECT, card
from client.ui.art.palette import QUIET, TEXT
from client.ui.art.text import text
from client.ui.controls import ENTER, Spot, Topic
from client.ui.faces import face_of
from client.ui.screens.dialog import cover
from client.ui.table.context import Context
from client.wording.sentence import counted
from engine.encounter.cards import Card

_ROOM = FRect(0, 0, 1720, 880)
_HEADER, _MARGIN, _GAP, _NARROWEST = 104, 32, 10, 760
_CARD_WIDTHS = (170, 150, 126, 112, 96, 80, 64)


def _grid(count: int) -> tuple[int, int, int]:
    """The widest cards that all fit, with the columns and rows that they take."""
    for width in _CARD_WIDTHS:
        columns = int((_ROOM.width + _GAP) / (width + _GAP))
        rows = max(1, math.ceil(count / columns))
        if rows * (width * ASPECT + _GAP) - _GAP <= _ROOM.height:
            break
    return width, max(1, math.ceil(count / rows)), rows


class PileBrowser:
    def __init__(self, title: str, cards: list[Card], close: Callable[[], None], a_pile: bool = True) -> None:
        """`cards` are in the engine's order, with a pile's newest last."""
        self.title = title
        self.cards = cards[::-1] if a_pile else cards
        self._a_pile = a_pile
        self._close = close

    def paint(self, c: Canvas, ctx: Context) -> None:
        width, columns, rows = _grid(len(self.cards))
        across, down = width + _GAP, width * ASPECT + _GAP
        size = max(_NARROWEST, columns * across - _GAP + 2 * _MARGIN), _HEADER + rows * down - _GAP + _MARGIN
        box = FRect((0, 0), size).move_to(center=(WIDTH / 2, HEIGHT / 2))
        cover(c, ctx.controls)
        ctx.controls.add(Spot("pile outside", c.bounds, self._close))
        ctx.controls.add(Spot("pile dialog", box))
        chrome.panel(c, box)
        self._paint_header(c, ctx, box)
        if not self.cards:
            nothing = "There are no cards here yet." if self._a_pile else "There are none."
            text(c, nothing, box.centerx, box.top + _HEADER + down / 2, 22, QUIET, align="centre")
        left = box.centerx - (columns * across - _GAP) / 2
        for index, name in enumerate(self.cards):
            row, column = divmod(index, columns)
            rect = FRect(left + column * across, box.top + _HEADER + row * down, width, width * ASPECT)
            pointed_at = ctx.controls.add(Spot(("pile card", index), rect, topic=Topic("card", name), region="pile"))
            card(c, face_of(name, ctx.view), *rect.center, width, lit=pointed_at, brief=c.small or width < 126)

    def _paint_header(self, c: Canvas, ctx: Context, box: FRect) -> None:
        left, room = box.left + _MARGIN, box.width - 2 * _MARGIN - 170
        order = ", newest first" if self._a_pile and len(self.cards) > 1 else ""
        text(c, self.title, left, box.top + 36, 30, TEXT, "heading", max_width=room)
        text(c, counted(len(self.cards), "card") + order, left, box.top + 68, 16, QUIET)
        chrome.rule(c, left, box.right - _MARGIN, box.top + 88)
        button = FRect(box.right - _MARGIN - 150, box.top + 20, 150, 54)
        keys = (*ENTER, pygame.K_ESCAPE)
        ctx.controls.button(c, "pile close", button, "Close", self._close, "primary", hint="Esc", keys=keys)
