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
from client.ui.controls import Controls, Spot, Topic
from client.ui.faces import runs
from client.ui.table.context import Pointing
from client.wording import LogLine

AREA = FRect(1506, 812, 398, 254)
TALL_AREA = FRect(1506, 66, 398, 1000)

_HEADER, _FOOT = 46, 10
_SIZE, _LEADING, _GAP = 16, 5, 4
_INDENT, _GUTTER = 36, 16
_LINES_A_NOTCH = 2
_NUMERAL = re.compile(r" (?=([IV]+|[+×−]?\d+)$)")
_TOPIC = Topic("term", "log")


class Remark(LogLine):
    """Something that a person said."""


class _Entry(NamedTuple):
    number: int
    rows: list[list[Run]]
    row_height: float

    @property
    def height(self) -> float:
        return len(self.rows) * self.row_height + _GAP


def _lettered(line: LogLine) -> list[Run]:
    """Names and cards stand out from the quiet words between them."""
    if line.divider:
        return [Run(run.text.upper(), run.colour, "heading") for run in runs(line.sentence)]
    if isinstance(line, Remark):
        return runs(line.sentence)
    # A numeral stays on the same row as the planet, piece or card that it belongs to.
    spans = [span._replace(text=_NUMERAL.sub("\N{NO-BREAK SPACE}", span.text)) for span in line.sentence]
    return [run if run.face == "bold" else run._replace(colour=QUIET) for run in runs(spans)]


class LogLines:
    """Lines that scroll, the newest at the foot."""

    def __init__(self, size: float = _SIZE) -> None:
        self.lines: list[LogLine] = []
        self._size = size
        self._back = 0
        """How many of the newest lines are scrolled out of sight."""

    def add(self, line: LogLine) -> None:
        if self.lines and (both := self.lines[-1].merged(line)):
            self.lines[-1] = both
            return
        self.lines.append(line)
        if self._back:
            self._back += 1  # What is being read stays put.

    @property
    def scrolled(self) -> bool:
        return self._back > 0

    def show_newest(self) -> None:
        self._back = 0

    def paint_lines(self, c: Canvas, controls: Controls, body: FRect) -> None:
        controls.add(Spot("log lines", body, scroll=lambda notches: self._scroll(notches * _LINES_A_NOTCH)))
        first_page = self._fitting(c, range(len(self.lines)), body)
        self._back = min(self._back, len(self.lines) - len(first_page))
        shown = self._fitting(c, reversed(range(len(self.lines) - self._back)), body)
        y = body.top
        if len(shown) < len(self.lines):
            y = body.bottom - sum(entry.height for entry in shown)
            self._paint_scroll_bar(c, controls, FRect(body.right - _GUTTER, body.top, 24, body.height), len(shown))
        for entry in reversed(shown):
            self._paint_entry(c, controls, entry, FRect(body.left, y, body.width - _GUTTER, entry.height))
            y += entry.height

    def _scroll(self, lines: int) -> None:
        self._back = max(0, min(len(self.lines), self._back + lines))

    def _fitting(self, c: Canvas, numbers: Iterable[int], body: FRect) -> list[_Entry]:
        """Only these lines are ever wrapped, so a long game's log costs no more than a short one's."""
        entries: list[_Entry] = []
        room, size = body.height, self._size * c.text_scale
        for number in numbers:
            rows = wrap(c, _lettered(self.lines[number]), size, body.width - _INDENT - _GUTTER)
            entry = _Entry(number, rows, size + _LEADING)
            if entry.height > room:
                return entries or [entry._replace(rows=entry.rows[: int((room - _GAP) / entry.row_height)])]
            entries.append(entry)
            room -= entry.height
        return entries

    def _paint_entry(self, c: Canvas, controls: Controls, entry: _Entry, rect: FRect) -> None:
        line, middle = self.lines[entry.number], rect.top + (entry.row_height + _GAP) / 2
        pointed_at = line.topic and controls.add(Spot(("log", entry.number), rect, topic=Topic(*line.topic)))
        if line.divider or pointed_at or isinstance(line, Remark):
            band = "#222c50" if pointed_at else mix(line.player or BRASS, INK, 0.72 if line.divider else 0.84)
            c.svg(path(bevelled(0, 1, rect.width, rect.height - 2, 5), band), rect)
        if line.player:
            ship(c, line.player, rect.left + 17, middle, 20)
        else:
            c.shape(path(oval(3), BRASS), rect.left + 17, middle, 5)
        for index, row in enumerate(entry.rows):
            rich(c, row, rect.left + _INDENT, middle + index * entry.row_height, self._size * c.text_scale)

    def _paint_scroll_bar(self, c: Canvas, controls: Controls, rect: FRect, shown: int) -> None:
        length = round(max(24, rect.height * shown / len(self.lines)))
        top = rect.top + (rect.height - length) * (1 - self._back / (len(self.lines) - shown))
        c.svg(path(f"M0 0h4v{rect.height}h-4Z", "#2a3458"), FRect(rect.left + 9, rect.top, 4, rect.height))
        c.svg(path(f"M0 0h4v{length}h-4Z", QUIET), FRect(rect.left + 9, top, 4, length))
        above = FRect(rect.topleft, (rect.width, top + length / 2 - rect.top))
        below = FRect(above.bottomleft, (rect.width, rect.height - above.height))
        controls.add(Spot("log older", above, partial(self._scroll, shown), keys=(pygame.K_PAGEUP,)))
        controls.add(Spot("log newer", below, partial(self._scroll, -shown), keys=(pygame.K_PAGEDOWN,)))


class LogPanel(LogLines):
    def __init__(self) -> None:
        super().__init__()
        self.tall = False

    def paint(self, c: Canvas, ctx: Pointing) -> None:
        area = self.paint_frame(c, ctx.controls)
        self.paint_lines(c, ctx.controls, self.body_of(area))
        text(c, "Log", area.left + 24, area.top + 24, 20, TEXT, "heading")
        self.paint_buttons(c, ctx.controls, area, self)

    def paint_frame(self, c: Canvas, controls: Controls) -> FRect:
        area = TALL_AREA if self.tall else AREA
        if self.tall:
            c.svg(path(bevelled(0, 0, *area.size, 16), INK), area)  # The board must not show through the words.
        chrome.panel(c, area)
        chrome.rule(c, area.left + 16, area.right - 16, area.top + _HEADER - 3)
        controls.add(Spot("log", area))
        return area

    def body_of(self, area: FRect) -> FRect:
        return FRect(area.left + 8, area.top + _HEADER, area.width - 16, area.height - _HEADER - _FOOT)

    def paint_buttons(self, c: Canvas, controls: Controls, area: FRect, shown: LogLines) -> None:
        button = FRect(area.right - 134, area.top + 7, 118, 30)
        label, toggle = "Shrink" if self.tall else "Expand", partial(setattr, self, "tall", not self.tall)
        controls.button(
            c, "log size", button, label, toggle, hint="L", keys=(pygame.K_l,), region="log", topic=_TOPIC, padded=True
        )
        if shown.scrolled:
            newest = FRect(button.left - 48, button.top, 42, button.height)
            controls.button(
                c, "log newest", newest, "↓", shown.show_newest, keys=(pygame.K_END,), region="log", padded=True
            )
