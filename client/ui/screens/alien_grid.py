"""A searchable wall of portraits, beside the sheet of the one that is selected."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial

import pygame
from pygame import FRect

from client.learning.record import Record
from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, LIT, QUIET, TEXT, WARNING
from client.ui.art.text import Run, condensed, text
from client.ui.art.vector import bevelled, path
from client.ui.controls import Controls, Spot
from client.ui.screens.alien_sheet import alien_sheet
from client.ui.screens.text_field import TextField
from client.ui.screens.widgets import ALERT_COLOURS, choice_row
from client.wording import alien_text
from engine.core.names import plain
from engine.encounter.catalog import catalog

_PANEL, _SHEET = FRect(40, 122, 1160, 852), FRect(1220, 122, 660, 852)
_COLUMNS, _ROWS = 9, 6
_FIRST_TILE = FRect(_PANEL.left + 17, _PANEL.top + 88, 125, 126)
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_UP: -_COLUMNS, pygame.K_DOWN: _COLUMNS}
_ALERTS = {"": "All"} | {alert: alert.title() for alert in ALERT_COLOURS}


def search(query: str, names: Sequence[str]) -> list[str]:
    """The aliens whose name or wording holds every word of the query. Matches by name come first."""
    wanted = [word for word in map(plain, query.split()) if word]
    found = [name for name in names if all(word in _searched_text(name) for word in wanted)]
    return sorted(found, key=lambda name: plain(query) not in plain(name))


@cache
def _searched_text(name: str) -> str:
    alien = alien_text(name)
    words = " ".join((name, alien.tagline, alien.role, alien.phases, alien.power, alien.wild, alien.super))
    sets = ["minor"] * catalog().aliens[name].minor + ["expansion"] * catalog().aliens[name].expansion
    return " ".join(map(plain, [*words.split(), *sets]))


class AlienGrid:
    """Typing always goes to the search, and the arrows move the selection unless the focus is on a button."""

    def __init__(self, names: Sequence[str], first: str = "", colour: str | None = None, flares: bool = True) -> None:
        self.names = sorted(names)
        self.shown = self.names
        self.selected = first if first in names else self.names[0]
        """Empty when nothing matches."""
        self.field = TextField(placeholder="Type to search names and powers", icon="search")
        self._colour, self._flares = colour, flares
        self._record = Record.load()
        self._alert = ""
        self._top_row = 0
        self._controls = Controls()
        self._select(self.selected)

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in _STEPS:
            if self._controls.find(self._controls.focused):
                return False
            self._step(_STEPS[event.key])
            return True
        before = self.field.value
        if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and before:
            self.field.clear()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and self._controls.focused:
            self._controls.focused = None
        elif not self.field.handle(event):
            return False
        if self.field.value != before:
            self._filter(self._alert)
        return True

    def paint(
        self, c: Canvas, controls: Controls, banned: Collection[str] = (), click: Callable[[str], None] | None = None
    ) -> None:
        """A click on a portrait selects it, and then calls `click`."""
        self._controls = controls
        chrome.panel(c, _PANEL)
        controls.add(Spot("alien grid", _PANEL, scroll=self._scroll))
        self.field.paint(c, FRect(_PANEL.left + 24, _PANEL.top + 22, 520, 52))
        text(c, "ALERT", _PANEL.right - 508, _PANEL.top + 48, 18, BRASS, "heading", "right")
        alerts = FRect(_PANEL.right - 492, _PANEL.top + 23, 468, 50)
        choice_row(c, controls, "alert", alerts, _ALERTS, self._alert, self._filter, "alerts")
        start = self._top_row * _COLUMNS
        for index, name in enumerate(self.shown[start : start + _COLUMNS * _ROWS]):
            row, column = divmod(index, _COLUMNS)
            tile = _FIRST_TILE.move(column * _FIRST_TILE.width, row * _FIRST_TILE.height)
            hover = controls.add(Spot(("alien", name), tile, partial(self._click, name, click)))
            self._paint_tile(c, name, tile, hover, name in banned)
        if self._hidden_rows():
            share = (_PANEL.height - 110) / (self._hidden_rows() + _ROWS)
            thumb = FRect(_PANEL.right - 14, _FIRST_TILE.top + share * self._top_row, 6, share * _ROWS)
            c.svg(path(bevelled(0, 0, *thumb.size, 2), QUIET), thumb)
        if self.selected:
            alien_sheet(
                c, self.selected, _SHEET, self._colour, record=self._record.summary(self.selected), flares=self._flares
            )
        else:
            text(c, "No alien matches", *_PANEL.center, 30, QUIET, "heading", "centre")
            chrome.panel(c, _SHEET)
            pieces.portrait(c, None, None, *_SHEET.center, 110)

    def _paint_tile(self, c: Canvas, name: str, tile: FRect, hover: bool, banned: bool) -> None:
        selected = name == self.selected
        if selected or hover:
            c.svg(path(bevelled(0, 0, *tile.size, 11), LIT, opacity=0.1), tile)
            chrome.lit_frame(c, tile, chosen=selected)
        pieces.portrait(c, name, ALERT_COLOURS[alien_text(name).alert], tile.centerx, tile.top + 52, 41, off=banned)
        ink = QUIET if banned else LIT if selected else TEXT
        condensed(c, Run(name, ink, "heading"), tile.centerx, tile.bottom - 16, 18, tile.width - 10)
        if banned:
            chrome.tag(c, "BANNED", tile.centerx, tile.top + 76, WARNING, filled=True, size=16)

    def _click(self, name: str, then: Callable[[str], None] | None) -> None:
        self._select(name)
        if then:
            then(name)

    def _filter(self, alert: str) -> None:
        self._alert, self._top_row = alert, 0
        self.shown = [name for name in search(self.field.value, self.names) if alert in ("", alien_text(name).alert)]
        self._select(self.shown[0] if self.shown else "")
        self._controls.focused = None

    def _step(self, by: int) -> None:
        if self.selected and 0 <= (index := self.shown.index(self.selected) + by) < len(self.shown):
            self._select(self.shown[index])

    def _select(self, name: str) -> None:
        self.selected = name
        if name:
            row = self.shown.index(name) // _COLUMNS
            self._top_row = min(row, max(self._top_row, row - _ROWS + 1))

    def _hidden_rows(self) -> int:
        return max(0, math.ceil(len(self.shown) / _COLUMNS) - _ROWS)

    def _scroll(self, up: int) -> None:
        self._top_row = min(self._hidden_rows(), max(0, self._top_row - up))
