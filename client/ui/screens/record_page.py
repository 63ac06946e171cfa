"""The player's record, alien by alien."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from client.learning.record import Record, Tally
from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, GOLD, QUIET, TEXT, WARNING
from client.ui.art.text import paragraph, text
from client.ui.art.vector import bevelled, path
from client.ui.controls import Controls, Spot
from client.ui.screens import widgets
from engine.encounter.catalog import catalog

_TOTALS, _PANEL = FRect(40, 122, 1840, 130), FRect(40, 270, 1840, 704)
_COLUMNS, _ROWS = 4, 6
_TILE = FRect(_PANEL.left + 24, _PANEL.top + 22, 448, 110)


class RecordPage:
    """The whole screen."""

    def __init__(self, close: Callable[[], None]) -> None:
        self._close, self._record = close, Record.load()
        played = [(name, t) for name, t in self._record.aliens.items() if t.played and name in catalog().aliens]
        self.rows = sorted(played, key=lambda row: (-row[1].played, -row[1].won, row[0]))
        self._page = 0

    def paint(self, c: Canvas, controls: Controls) -> None:
        widgets.page(c, controls, "Your record", "Whole games that you finished as the only person at this screen")
        self._paint_totals(c)
        chrome.panel(c, _PANEL)
        controls.add(Spot("record", _PANEL, scroll=lambda up: self._turn(-up)))
        size = _COLUMNS * _ROWS
        for index, (name, tally) in enumerate(self.rows[self._page * size :][:size]):
            row, column = divmod(index, _COLUMNS)
            _paint_alien(c, name, tally, _TILE.move(column * _TILE.width, row * _TILE.height))
        if problem := self._record.problem:
            paragraph(c, problem, _PANEL.inflate(-400, -440), 25, colour=WARNING, align="centre")
        elif not self.rows:
            pieces.portrait(c, None, None, _PANEL.centerx, _PANEL.centery - 60, 110)
            text(c, "Finish a game, and its alien appears here", 960, _PANEL.centery + 110, 30, QUIET, align="centre")
        widgets.back_button(c, controls, self._close)
        for by, label, key, left in ((-1, "Previous", pygame.K_LEFT, 1424), (1, "Next", pygame.K_RIGHT, 1660)):
            if 0 <= self._page + by < self._pages:
                box = widgets.BACK.move_to(left=left)
                controls.button(c, ("turn", by), box, label, partial(self._turn, by), keys=(key,))

    @property
    def _pages(self) -> int:
        return math.ceil(len(self.rows) / (_COLUMNS * _ROWS))

    def _turn(self, by: int) -> None:
        self._page = max(0, min(self._pages - 1, self._page + by))

    def _paint_totals(self, c: Canvas) -> None:
        total, aliens = self._record.total, len(catalog().aliens)
        figures = {
            "Game" + "s" * (total.played != 1): str(total.played),
            "Win" + "s" * (total.won != 1): f"{total.won} ({total.won / total.played:.0%})" if total.played else "0",
            "Aliens played": f"{len(self.rows)} of {aliens}",
            "Aliens won with": f"{sum(bool(tally.won) for _, tally in self.rows)} of {aliens}",
        }
        chrome.panel(c, _TOTALS)
        for index, (label, figure) in enumerate(figures.items()):
            x = _TOTALS.left + (index + 0.5) * _TOTALS.width / len(figures)
            text(c, figure, x, _TOTALS.top + 50, 46, TEXT, "heading", "centre", max_width=420)
            text(c, label.upper(), x, _TOTALS.top + 98, 18, BRASS, "heading", "centre")


def _paint_alien(c: Canvas, name: str, tally: Tally, tile: FRect) -> None:
    pieces.portrait(c, name, GOLD if tally.won else QUIET, tile.left + 54, tile.centery, 44)
    left, room = tile.left + 116, tile.width - 140
    text(c, name, left, tile.top + 28, 26, TEXT, "heading", max_width=room)
    text(c, f"Won {tally.won} of {tally.played}", left, tile.top + 60, 20, QUIET, max_width=room)
    bar, won = FRect(left, tile.top + 80, room, 8), round(room * tally.won / tally.played)
    c.svg(path(bevelled(0, 0, room, 8, 3), "#2a3458") + path(bevelled(0, 0, won, 8, 3), GOLD) * bool(won), bar)
