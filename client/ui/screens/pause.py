"""The menu over a paused game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import HEIGHT, WIDTH, Canvas
from client.ui.art.palette import TEXT
from client.ui.art.text import text
from client.ui.controls import ENTER, Controls
from client.ui.screens import dialog
from client.ui.screens.help import HelpPages, Manual
from client.ui.screens.preferences import ROWS_HEIGHT, preference_rows
from client.ui.screens.save_dialog import SaveDialog

if TYPE_CHECKING:
    from client.ui.app import App

_Showing = Literal["menu", "help", "warning"]
_SAVED = "The game saves itself as you play. To come back to it, choose Continue on the main menu."
_BOX = FRect(0, 0, 720, 724).move_to(center=(WIDTH / 2, HEIGHT / 2))


class PauseMenu:
    def __init__(
        self,
        app: "App",
        resume: Callable[[], None],
        browse_aliens: Callable[[], None] | None,
        leave: Callable[[], None],
        save_copy: Callable[[str], Path] | None = None,
        manual: Manual | None = None,
    ) -> None:
        self._app, self._resume, self._browse_aliens, self._leave = app, resume, browse_aliens, leave
        self.box, self.title, self.resume_label = _BOX, "Paused", "Resume"
        self.warning = "Leave this game?", _SAVED, "Leave"
        """Before leaving: the title, the words and the button."""
        self._showing: _Showing = "menu"
        self._help = HelpPages(partial(self._show, "menu"), manual)
        self._save_copy = save_copy
        self._saving: SaveDialog | None = None

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event went into the name of a save."""
        return bool(self._saving and self._saving.handle(event))

    def paint(self, c: Canvas, controls: Controls) -> None:
        if self._saving:
            self._saving.paint(c, controls)
        elif self._showing == "help":
            self._help.paint(c, controls)
        elif self._showing == "warning":
            dialog.confirm(c, controls, *self.warning, self._leave, partial(self._show, "menu"))
        else:
            self._paint_menu(c, controls)

    def _paint_menu(self, c: Canvas, controls: Controls) -> None:
        dialog.cover(c, controls)
        chrome.panel(c, self.box)
        text(c, self.title, self.box.centerx, self.box.top + 60, 42, TEXT, "heading", "centre")
        row = FRect(self.box.left + 44, self.box.top + 108, self.box.width - 88, 70)
        keys = (*ENTER, pygame.K_ESCAPE)
        controls.button(
            c, "resume", row, self.resume_label, self._resume, "primary", hint="Esc", keys=keys, region="menu"
        )
        preference_rows(c, controls, self._app, row.left, row.bottom + 28, row.width)
        top = row.bottom + ROWS_HEIGHT + 36
        chrome.rule(c, row.left, row.right, top)
        half = FRect(row.left, top + 24, row.width / 2 - 6, 58)
        if self._browse_aliens:
            controls.button(c, "aliens", half, "Aliens", self._browse_aliens, region="menu")
        half = half.move_to(right=row.right)
        wide = half if self._browse_aliens else row.move_to(top=half.top, height=half.height)
        controls.button(c, "help", wide, "How to play", partial(self._show, "help"), region="menu")
        last = FRect(row.left, half.bottom + 14, row.width, 58)
        if self._save_copy:
            ask_name = partial(self._ask_name, self._save_copy)
            controls.button(c, "save", last.move_to(width=half.width), "Save a copy", ask_name, region="menu")
            last = half.move_to(top=last.top)
        controls.button(c, "leave", last, "Leave the game", partial(self._show, "warning"), region="menu")

    def _show(self, showing: _Showing) -> None:
        self._showing, self._saving = showing, None

    def _ask_name(self, save_copy: Callable[[str], Path]) -> None:
        self._saving = SaveDialog(save_copy, partial(self._show, "menu"))
