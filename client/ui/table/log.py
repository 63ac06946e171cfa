"""The log in the corner of the table, which scrolls and can be pulled up into a tall panel."""

import re
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, INK, QUIET, TEXT, mix
from client.ui.art.ships import ship
from client.ui.art.text import Run, rich, text, wrap
from client.ui.art.vector import bevelled, oval, path
from client.ui.controls import Spot, Topic
from client.ui.faces import runs
from client.ui.table.context import Context
from client.wording import LogLine

AREA = FRect(1506, 812, 398, 254)
TALL_AREA = FRect(1506, 66, 398, 1000)

_HEADER, _FOOT = 46, 10
_SIZE, _ROW, _GAP = 16, 21, 4
_TEXT_LEFT, _TEXT_WIDTH = AREA.left + 44, 330
_LINES_A_NOTCH = 2
_NUMERAL = re.compile(r" (?=[IV]+$)")
_TOPIC = Topic("term", "log")


class _Entry(NamedTuple):
    number: int
    rows: list[list[Run]]

    @property
    def height(self) -> float:
        return len(self.rows) * _ROW + _GAP


def _lettered(line: LogLine) -> list[Run]:
    """Names and cards stand out from the quiet words between them."""
    if line.divider:
        return [Run(run.text.upper(), run.colour, "heading") for run in runs(line.sentence)]
    # A planet's numeral stays on the same row as its colour.
    spans = [span._replace(text=_NUMERAL.sub("\N{NO-BREAK SPACE}", span.text)) for span in line.sentence]
    return [run if run.face == "bold" else run._replace(colour=QUIET) for run in runs(spans)]


class LogPanel:
    def __init__(self) -> None:
        self.lines: list[LogLine] = []
        self.tall = False
        self._back = 0
        """How many of the newest lines are scrolled out of sight."""

    def add(self, line: LogLine) -> None:
        if self.lines and (both := self.lines[-1].merged(line)):
            self.lines[-1] = both
            return
        self.lines.append(line)
        if self._back:
            self._back += 1  # What is being read stays put.

    def paint(self, c: Canvas, ctx: Context) -> None:
        area = TALL_AREA if self.tall else AREA
        body = FRect(area.left + 8, area.top + _HEADER, area.width - 16, area.height - _HEADER - _FOOT)
        if self.tall:
            c.svg(path(bevelled(0, 0, *area.size, 16), INK), area)  # The board must not show through the words.
        chrome.panel(c, area)
        ctx.controls.add(Spot("log", area, scroll=lambda notches: self._scroll(notches * _LINES_A_NOTCH)))

        first_page = self._fitting(c, range(len(self.lines)), body.height)
        self._back = min(self._back, len(self.lines) - len(first_page))
        shown = self._fitting(c, reversed(range(len(self.lines) - self._back)), body.height)
        y = body.top
        if len(shown) < len(self.lines):
            y = body.bottom - sum(entry.height for entry in shown)
            self._paint_scroll_bar(c, ctx, FRect(area.right - 24, body.top, 24, body.height), len(shown))
        for entry in reversed(shown):
            self._paint_entry(c, ctx, entry, FRect(body.left, y, body.width - 16, entry.height))
            y += entry.height
        self._paint_header(c, ctx, area)

    def _scroll(self, lines: int) -> None:
        self._back = max(0, min(len(self.lines), self._back + lines))

    def _toggle(self) -> None:
        self.tall = not self.tall

    def _fitting(self, c: Canvas, numbers: Iterable[int], room: float) -> list[_Entry]:
        """Only these lines are ever wrapped, so a long game's log costs no more than a short one's."""
        entries: list[_Entry] = []
        for number in numbers:
            entry = _Entry(number, wrap(c, _lettered(self.lines[number]), _SIZE, _TEXT_WIDTH))
            if entry.height > room:
                return entries or [entry._replace(rows=entry.rows[: int((room - _GAP) / _ROW)])]
            entries.append(entry)
            room -= entry.height
        return entries

    def _paint_entry(self, c: Canvas, ctx: Context, entry: _Entry, rect: FRect) -> None:
        line, middle = self.lines[entry.number], rect.top + (_ROW + _GAP) / 2
        pointed_at = line.topic and ctx.controls.add(Spot(("log", entry.number), rect, topic=Topic(*line.topic)))
        if line.divider or pointed_at:
            band = mix(line.player or BRASS, INK, 0.72) if line.divider else "#222c50"
            c.svg(path(bevelled(0, 1, rect.width, rect.height - 2, 5), band), rect)
        if line.player:
            ship(c, line.player, rect.left + 17, middle, 20)
        else:
            c.shape(path(oval(3), BRASS), rect.left + 17, middle, 5)
        for index, row in enumerate(entry.rows):
            rich(c, row, _TEXT_LEFT, middle + index * _ROW, _SIZE)

    def _paint_scroll_bar(self, c: Canvas, ctx: Context, rect: FRect, shown: int) -> None:
        length = round(max(24, rect.height * shown / len(self.lines)))
        top = rect.top + (rect.height - length) * (1 - self._back / (len(self.lines) - shown))
        c.svg(path(f"M0 0h4v{rect.height}h-4Z", "#2a3458"), FRect(rect.left + 9, rect.top, 4, rect.height))
        c.svg(path(f"M0 0h4v{length}h-4Z", QUIET), FRect(rect.left + 9, top, 4, length))
        above = FRect(rect.topleft, (rect.width, top + length / 2 - rect.top))
        below = FRect(above.bottomleft, (rect.width, rect.height - above.height))
        ctx.controls.add(Spot("log older", above, partial(self._scroll, shown), keys=(pygame.K_PAGEUP,)))
        ctx.controls.add(Spot("log newer", below, partial(self._scroll, -shown), keys=(pygame.K_PAGEDOWN,)))

    def _paint_header(self, c: Canvas, ctx: Context, area: FRect) -> None:
        text(c, "Log", area.left + 24, area.top + 24, 20, TEXT, "heading")
        chrome.rule(c, area.left + 16, area.right - 16, area.top + _HEADER - 3)
        button = FRect(area.right - 134, area.top + 7, 118, 30)
        label = "Shrink" if self.tall else "Expand"
        ctx.controls.button(
            c, "log size", button, label, self._toggle, hint="L", keys=(pygame.K_l,), region="log", topic=_TOPIC
        )
        if self._back:
            newest = partial(self._scroll, -len(self.lines))
            ctx.controls.button(c, "log newest", button.move(-126, 0), "Newest", newest, region="log")
