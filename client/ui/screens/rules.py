"""The rules: a list to search, beside the entry that is selected."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import LIT, QUIET, TEXT
from client.ui.art.text import Run, rich, text
from client.ui.art.vector import bevelled, path
from client.ui.controls import Controls, Spot
from client.ui.screens import widgets
from client.ui.screens.rules_entry import EntryPanel
from client.ui.screens.text_field import TextField
from client.wording import rules
from client.wording.leads import Subject

_LIST, _ENTRY = FRect(40, 122, 760, 852), FRect(820, 122, 1060, 852)
_FIRST_ROW, _ROWS = FRect(_LIST.left + 20, _LIST.top + 152, _LIST.width - 48, 49), 14
_INDENT = 28
_STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1}


class RulesScreen:
    """The whole screen. Offer it each event before the controls get it. A search looks on every shelf."""

    def __init__(self, close: Callable[[], None], volume: rules.Volume, first: Subject | None = None) -> None:
        self._on_close = close
        self._entries, self._shelves, self._note = volume.entries, volume.shelves, volume.note
        self.field = TextField(placeholder="Type to search all the rules", icon="search")
        self.shown: list[rules.Entry] = []
        self.selected: rules.Entry | None = None
        self._shelf, self._top = "", 0
        self._panel = EntryPanel(_ENTRY, self._entries, self.turn_to)
        self._controls = Controls()
        self.turn_to(first if first and first in self._entries else next(iter(self._entries)))

    def turn_to(self, subject: Subject) -> None:
        self._open_shelf(self._entries[subject].shelf)
        self._select(self._entries[subject])

    def handle(self, event: pygame.Event) -> bool:
        key, before = event.key if event.type == pygame.KEYDOWN else None, self.field.value
        if key in _STEPS and not self._controls.find(self._controls.focused):
            index = self.shown.index(self.selected) + _STEPS[key] if self.selected else -1
            self._select(self.shown[index] if 0 <= index < len(self.shown) else self.selected)
        elif key == pygame.K_ESCAPE and before:
            self._open_shelf(self._shelf)
        elif (
            key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN)
            or (key and self._moves_the_focus(key))
            or not self.field.handle(event)
        ):
            return False
        elif self.field.value != before:
            self._list()
        return True

    def _moves_the_focus(self, key: int) -> bool:
        return key in (pygame.K_LEFT, pygame.K_RIGHT) and self._controls.find(self._controls.focused) is not None

    def paint(self, c: Canvas, controls: Controls) -> None:
        self._controls = controls
        widgets.page(
            c, controls, "The rules", "At the table, click any ? or line of the log to come straight to its rule"
        )
        chrome.panel(c, _LIST)
        controls.add(Spot("rules list", _LIST, scroll=self._scroll))
        self.field.paint(c, FRect(_LIST.left + 24, _LIST.top + 22, _LIST.width - 48, 52))
        tabs, shelves = FRect(_LIST.left + 24, _LIST.top + 88, _LIST.width - 48, 50), self._shelves
        current = "" if self.field.value else self._shelf
        widgets.choice_row(c, controls, "shelf", tabs, {s: s for s in shelves}, current, self._open_shelf, "shelves")
        for row, entry in enumerate(self.shown[self._top : self._top + _ROWS]):
            self._paint_row(c, controls, entry, _FIRST_ROW.move(0, row * _FIRST_ROW.height))
        if len(self.shown) > _ROWS:
            share = _ROWS * _FIRST_ROW.height / len(self.shown)
            thumb = FRect(_LIST.right - 18, _FIRST_ROW.top + share * self._top, 6, round(share * _ROWS))
            c.svg(path(bevelled(0, 0, *thumb.size, 2), QUIET), thumb)
        if not self.shown:
            text(c, "No rule matches", *_LIST.center, 30, QUIET, "heading", "centre")
        self._panel.paint(c, controls, self.selected)
        widgets.back_button(c, controls, self._close, "Close")
        if self.selected and self.selected.shelf not in (rules.BASICS, rules.CARDS, rules.ALIENS):
            widgets.foot_note(c, self._note)

    def _paint_row(self, c: Canvas, controls: Controls, entry: rules.Entry, row: FRect) -> None:
        selected = entry is self.selected
        if controls.add(Spot(("rule", entry.subject), row, partial(self._select, entry))) or selected:
            c.svg(path(bevelled(0, 0, *row.size, 9), LIT, opacity=0.1), row)
            chrome.lit_frame(c, row, chosen=selected)
        note, indent = entry.subtitle.partition(" · ")[0] or entry.shelf, 0
        if variant := self._variant_of(entry):  # A search parts the two, so there it has to be named.
            note, indent = (f"In {variant.title}", 0) if self.field.value else ("", _INDENT)
        title = Run(entry.title, LIT if selected else TEXT, "body" if indent else "heading")
        used = indent + rich(c, [title], row.left + 16 + indent, row.centery, 20 if indent else 22)
        text(c, note, row.right - 16, row.centery, 18, QUIET, align="right", max_width=row.width - used - 48)

    def _variant_of(self, entry: rules.Entry) -> rules.Entry | None:
        """The variant that has this among its terms."""
        terms_of = entry.related if (entry.shelf, entry.subject[0]) == (rules.VARIANTS, "term") else []
        return next((self._entries[subject] for subject in terms_of), None)

    def _open_shelf(self, shelf: str) -> None:
        self._shelf = shelf
        self.field.clear()
        self._list()

    def _list(self) -> None:
        query = self.field.value
        self.shown = rules.search(query, [e for e in self._entries.values() if query or e.shelf == self._shelf])
        self._top = 0
        self._select(next(iter(self.shown), None))
        if query:
            self._controls.focused = None

    def _select(self, entry: rules.Entry | None) -> None:
        self.selected = entry
        if entry:
            row = self.shown.index(entry)
            self._top = min(row, max(self._top, row - _ROWS + 1))

    def _scroll(self, up: int) -> None:
        self._top = max(0, min(len(self.shown) - _ROWS, self._top - 3 * up))

    def _close(self) -> None:
        self.field.close()
        self._on_close()
