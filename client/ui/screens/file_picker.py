"""Choosing a file, with pygame_gui's file list inside the table's own frame."""

import locale
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame_gui
from pygame import FRect
from pygame_gui.windows import UIFileDialog

from client.ui.art import chrome
from client.ui.art.canvas import HEIGHT, WIDTH, Canvas
from client.ui.art.palette import QUIET, TEXT
from client.ui.art.text import text
from client.ui.controls import ENTER, Controls
from client.ui.screens import dialog, themed

_BOX = FRect(0, 0, 1100, 900).move_to(center=(WIDTH / 2, HEIGHT / 2))
_FILES = FRect(_BOX.left + 40, _BOX.top + 130, _BOX.width - 80, _BOX.height - 250)
_PATH_HEIGHT = 52
DOUBLE_CLICK_SECONDS = 0.5
_MOST_LISTED = 2000


class Wanted(NamedTuple):
    title: str = "Open a position"
    noun: str = "referee file"
    suffix: str = ".toml"


class _FileList(UIFileDialog):
    """Only the path and the list. The stock buttons do not scale, and one of them deletes files."""

    def __init__(self, c: Canvas, folder: Path, suffix: str) -> None:
        self._suffix = suffix
        try:
            locale.setlocale(locale.LC_ALL, "")
        except locale.Error:
            os.environ["LC_ALL"] = "C"  # The dialog makes the same call, and would raise.
        super().__init__(
            c.to_pixels(_FILES), themed.manager_for(c), initial_file_path=str(folder), allow_existing_files_only=True
        )
        self.resizable = self.draggable = False
        unwanted = (self.home_button, self.delete_button, self.parent_directory_button, self.refresh_button)
        for button in (*unwanted, self.ok_button, self.cancel_button):
            button.hide()  # type: ignore[no-untyped-call]
        line_height, gap = round(_PATH_HEIGHT * c.scale), round(12 * c.scale)
        self.file_path_text_line.set_relative_position((0, 0))
        self.file_path_text_line.set_dimensions((self.rect.width, line_height))
        self.file_selection_list.set_relative_position((0, line_height + gap))
        self.file_selection_list.set_dimensions((self.rect.width, self.rect.height - line_height - gap))
        self.show_folder(folder)

    def show_folder(self, folder: Path) -> None:
        self.current_directory_path = str(folder)
        self.update_current_file_list()
        self.file_selection_list.set_item_list(self.current_file_list)
        self.show_path(os.path.join(self.current_directory_path, ""))

    def show_path(self, path: str) -> None:
        line = self.file_path_text_line
        line.set_text(themed.drawable(path))
        line.edit_position, line.cursor_has_moved_recently = len(line.get_text()), True
        self.ui_manager.set_focus_set(line)
        line.focus()  # type: ignore[no-untyped-call]

    def update_current_file_list(self, should_try_again: bool = True) -> None:
        """Folders and the wanted files, without hidden ones or names that cannot be drawn."""
        folder = self.current_directory_path
        try:
            names = sorted(os.listdir(folder), key=str.casefold)
        except OSError:
            names = []
        names = [name for name in names if name[0] != "." and themed.drawable(name) == name]
        folders = [(f"{name}{os.sep}", "#directory_list_item") for name in names if os.path.isdir(Path(folder, name))]
        files = [(name, "#file_list_item") for name in names if name.lower().endswith(self._suffix)]
        self.current_file_list = [*(files + folders)[:_MOST_LISTED]]

    def process_event(self, event: pygame.Event) -> bool:
        return False  # FilePicker answers the list and the path, since the stock answers raise on some paths.


class FilePicker:
    """Click a file or a folder; or type a path, with Up and Down to fill it from the list, and press Enter."""

    def __init__(
        self, pick: Callable[[Path], None], close: Callable[[], None], folder: Path, wanted: Wanted | None = None
    ) -> None:
        self._wanted = wanted or Wanted()
        self._pick, self._on_close, self.folder = pick, close, folder
        self._files: _FileList | None = None
        self._row = -1
        self._last_press = pygame.Vector2(), 0.0
        self._controls = Controls()

    def paint(self, c: Canvas, controls: Controls) -> None:
        self._controls = controls
        dialog.cover(c, controls)
        chrome.panel(c, _BOX)
        text(c, self._wanted.title, _BOX.centerx, _BOX.top + 52, 42, TEXT, "heading", "centre")
        hint = f"Pick a {self._wanted.noun} ({self._wanted.suffix}), type its path, or drop it on this window"
        text(c, hint, _BOX.centerx, _BOX.top + 98, 20, QUIET, align="centre")
        if self._files is None or self._files.ui_manager.window_resolution != c.surface.size:
            self._files = _FileList(c, self.folder, self._wanted.suffix)
        themed.draw(c, self._files.file_path_text_line)
        if not self._files.current_file_list:
            text(c, f"No {self._wanted.noun}s or folders here", *_FILES.center, 22, QUIET, align="centre")
        button = FRect(_FILES.left, _BOX.bottom - 98, 200, 64)
        controls.button(c, "up", button, "Up a folder", lambda: self._enter(self.folder.parent))
        controls.button(c, "home", button.move(216, 0), "Home", lambda: self._enter(Path(os.path.expanduser("~"))))
        button.right = _FILES.right
        controls.button(c, "back", button.move(-216, 0), "Cancel", self.close, hint="Esc", keys=(pygame.K_ESCAPE,))
        controls.button(c, "go on", button, "Open", self._open_typed, "primary", hint="Enter", keys=ENTER)

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event was used up. Draw again after every event, for the list has its own hover."""
        files = self._files
        if files is None:
            return False
        if event.type == pygame.MOUSEBUTTONDOWN and self._is_second_click(event):
            return True
        if event.type == pygame_gui.UI_SELECTION_LIST_NEW_SELECTION:
            self._open(self.folder / event.text)
        elif event.type != pygame.KEYDOWN:
            files.ui_manager.process_events(themed.made_safe(event))
            return False
        elif event.key in (*ENTER, pygame.K_ESCAPE, pygame.K_TAB) or self._controls.find(self._controls.focused):
            return False
        elif event.key in (pygame.K_UP, pygame.K_DOWN):
            self._step(files, 1 if event.key == pygame.K_DOWN else -1)
        else:
            files.file_path_text_line.process_event(themed.made_safe(event))
        return True

    def close(self) -> None:
        pygame.key.set_repeat(0)
        self._on_close()

    def _is_second_click(self, press: pygame.Event) -> bool:
        """One click opens a folder, so the rest of a double click would open whatever then lies under the pointer."""
        (place, moment), self._last_press = self._last_press, (pygame.Vector2(press.pos), time.monotonic())
        in_list = self._files is not None and self._files.file_selection_list.rect.collidepoint(press.pos)
        return bool(in_list) and place.distance_to(press.pos) < 6 and time.monotonic() - moment < DOUBLE_CLICK_SECONDS

    def _step(self, files: _FileList, by: int) -> None:
        if names := [item[0] for item in files.current_file_list]:
            self._row = min(len(names) - 1, max(0, self._row + by))
            files.show_path(os.path.join(self.folder, names[self._row]))

    def _open_typed(self) -> None:
        if self._files:
            self._open(self.folder / os.path.expanduser(self._files.file_path_text_line.get_text().strip()))

    def _open(self, path: Path) -> None:
        if os.path.isdir(path):
            self._enter(path)
        else:
            self.close()
            self._pick(path)

    def _enter(self, folder: Path) -> None:
        self.folder, self._row = Path(os.path.abspath(folder)), -1
        if self._files:
            self._files.show_folder(self.folder)
