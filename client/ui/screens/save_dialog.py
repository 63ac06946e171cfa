"""Naming a copy of the game as it stands."""

from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import FRect

from client.saves.shelf import LONGEST_NAME
from client.ui.art import chrome
from client.ui.art.canvas import HEIGHT, WIDTH, Canvas
from client.ui.art.palette import QUIET, TEXT, WARNING
from client.ui.art.text import paragraph, text
from client.ui.controls import ENTER, Controls
from client.ui.screens import dialog
from client.ui.screens.text_field import TextField
from client.ui.screens.widgets import sentence
from engine.core.names import BadInput

_BOX = FRect(0, 0, 720, 400).move_to(center=(WIDTH / 2, HEIGHT / 2 - 40))


class SaveDialog:
    def __init__(self, save_copy: Callable[[str], Path], close: Callable[[], None]) -> None:
        self._save_copy, self._on_close = save_copy, close
        self._field = TextField(longest=LONGEST_NAME, placeholder="Type a name for it")
        self._problem = ""
        self._saved: Path | None = None

    def handle(self, event: pygame.Event) -> bool:
        return self._saved is None and self._field.handle(event)

    def paint(self, c: Canvas, controls: Controls) -> None:
        dialog.cover(c, controls)
        chrome.panel(c, _BOX)
        title = "Saved" if self._saved else "Save a copy"
        text(c, title, _BOX.centerx, _BOX.top + 60, 42, TEXT, "heading", "centre")
        line = FRect(_BOX.left + 44, _BOX.top + 116, _BOX.width - 88, 56)
        note = self._problem or "A copy is listed under Continue on the main menu."
        ink = WARNING if self._problem else QUIET
        paragraph(c, note, FRect(line.left, line.bottom + 20, line.width, 96), 19, colour=ink, align="centre")
        left = FRect(line.left, _BOX.bottom - 100, line.width / 2 - 6, 64)
        if self._saved:
            text(c, self._saved.stem, *line.center, 28, TEXT, "heading", "centre", max_width=line.width)
            done, keys = left.move_to(centerx=_BOX.centerx), (*ENTER, pygame.K_ESCAPE)
            controls.button(c, "go on", done, "Done", self._close, "primary", hint="Enter", keys=keys)
            return
        self._field.paint(c, line)
        controls.button(c, "back", left, "Cancel", self._close, hint="Esc", keys=(pygame.K_ESCAPE,))
        save = self._save if self._field.value.strip() else None
        controls.button(c, "go on", left.move_to(right=line.right), "Save", save, "primary", hint="Enter", keys=ENTER)

    def _save(self) -> None:
        try:
            self._saved, self._problem = self._save_copy(self._field.value), ""
            self._field.close()
        except BadInput as problem:
            self._problem = sentence(problem)

    def _close(self) -> None:
        self._field.close()
        self._on_close()
