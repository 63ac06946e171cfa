"""The settings: as rows for any panel, and as a dialog of their own."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import HEIGHT, WIDTH, Canvas
from client.ui.art.palette import QUIET, TEXT, WARNING
from client.ui.art.text import paragraph, text
from client.ui.controls import ENTER, Controls
from client.ui.screens import dialog
from client.ui.screens.widgets import caption, choice_row

if TYPE_CHECKING:
    from client.ui.app import App

SPEEDS = {0.5: "Slow", 1.0: "Normal", 2.0: "Fast", 4.0: "Fastest"}
VOLUMES = {0.0: "Off", 0.2: "Quiet", 0.45: "Medium", 0.7: "Loud", 1.0: "Full"}
ROWS_HEIGHT = 312
_ROW = ROWS_HEIGHT / 3


def preference_rows(c: Canvas, controls: Controls, app: "App", left: float, top: float, width: float) -> None:
    """Each change takes effect and is saved at once."""
    settings = app.settings

    def set_speed(speed: float) -> None:
        settings.speed = speed
        settings.save()

    def set_volume(volume: float) -> None:
        settings.volume = app.sounds.volume = volume
        app.sounds.play("bell")
        settings.save()

    def set_full_screen(on: bool) -> None:
        if on != app.full_screen:
            app.toggle_full_screen()

    def row(index: int, title: str) -> FRect:
        caption(c, title, left, left + width, top + index * _ROW + 12)
        return FRect(left, top + index * _ROW + 34, width, 52)

    choice_row(c, controls, "speed", row(0, "Animation speed"), SPEEDS, settings.speed, set_speed, "menu")
    choice_row(c, controls, "volume", row(1, "Volume"), VOLUMES, settings.volume, set_volume, "menu")
    displays = {False: "Window", True: "Full screen"}
    choice_row(c, controls, "full screen", row(2, "Display · F11"), displays, app.full_screen, set_full_screen, "menu")


class SettingsDialog:
    def __init__(self, app: "App", close: Callable[[], None]) -> None:
        self._app, self._close = app, close

    def paint(self, c: Canvas, controls: Controls) -> None:
        dialog.cover(c, controls)
        problem = self._app.settings.problem
        note_height = 170 if problem else 30
        box = FRect(0, 0, 720, ROWS_HEIGHT + note_height + 250).move_to(center=(WIDTH / 2, HEIGHT / 2))
        chrome.panel(c, box)
        text(c, "Settings", box.centerx, box.top + 60, 42, TEXT, "heading", "centre")
        preference_rows(c, controls, self._app, box.left + 44, box.top + 112, box.width - 88)
        note = FRect(box.left + 44, box.top + 120 + ROWS_HEIGHT, box.width - 88, note_height)
        words = problem or "You can change these during a game too."
        paragraph(c, words, note, 18, colour=WARNING if problem else QUIET, align="centre")
        done = FRect(box.centerx - 130, box.bottom - 100, 260, 64)
        keys = (*ENTER, pygame.K_ESCAPE)
        controls.button(c, "back", done, "Done", self._close, "primary", hint="Enter", keys=keys, region="menu")
