"""The settings: as rows for any panel, and as a dialog of their own with the list of keys."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from client.settings import home
from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, QUIET, TEXT, WARNING
from client.ui.art.text import paragraph, text
from client.ui.controls import ENTER, Controls
from client.ui.screens import dialog
from client.ui.screens.help import KEYS, paint_controls
from client.ui.screens.widgets import choice_row

if TYPE_CHECKING:
    from client.ui.app import App

SPEEDS = {0.5: "Slow", 1.0: "Normal", 2.0: "Fast", 4.0: "Fastest"}
MOTIONS = {False: "Full", True: "Reduced"}
VOLUMES = {0.0: "Off", 0.2: "Quiet", 0.45: "Mid", 0.7: "Loud", 1.0: "Full"}
TEXT_SCALES = {1.0: "Normal", 1.25: "Large", 1.5: "Largest"}
DISPLAYS = {False: "Window", True: "Full screen"}
TIPS = {True: "Warn of mistakes", False: "Off"}
ROWS_HEIGHT = 324
_LABEL = 128
_BOX, _KEYS = FRect(174, 110, 720, 860), FRect(918, 110, 828, 860)
_SAMPLE = "The log, chat, warnings and explanations are written at this size."


def preference_rows(c: Canvas, controls: Controls, app: "App", left: float, top: float, width: float) -> None:
    """Each change takes effect and is saved at once."""
    settings = app.settings

    def choose(name: str, value: object) -> None:
        setattr(settings, name, value)
        settings.save()

    def set_volume(volume: float) -> None:
        choose("volume", volume)
        app.sounds.volume = volume
        app.sounds.play("bell")

    def set_full_screen(on: bool) -> None:
        if on != app.full_screen:
            app.toggle_full_screen()

    rows: list[tuple[str, str, Mapping[Any, str], Any, Callable[[Any], None]]] = [
        ("speed", "Speed", SPEEDS, settings.speed, partial(choose, "speed")),
        ("reduced motion", "Motion", MOTIONS, settings.reduced_motion, partial(choose, "reduced_motion")),
        ("volume", "Volume", VOLUMES, settings.volume, set_volume),
        ("text scale", "Text", TEXT_SCALES, settings.text_scale, partial(choose, "text_scale")),
        ("full screen", "Display", DISPLAYS, app.full_screen, set_full_screen),
        ("tips", "Tips", TIPS, settings.tips, partial(choose, "tips")),
    ]
    for index, (id, title, labels, current, pick) in enumerate(rows):
        row = FRect(left + _LABEL, top + index * (ROWS_HEIGHT // len(rows)), width - _LABEL, 48)
        text(c, title.upper(), left, row.centery, 20, BRASS, "heading", max_width=_LABEL - 10)
        choice_row(c, controls, id, row, labels, current, pick, "menu")


class SettingsDialog:
    def __init__(self, app: "App", close: Callable[[], None]) -> None:
        self._app, self._close = app, close

    def paint(self, c: Canvas, controls: Controls) -> None:
        dialog.cover(c, controls, 215)
        chrome.panel(c, _BOX)
        inner = _BOX.inflate(-88, 0)
        text(c, "Settings", inner.left, _BOX.top + 52, 33, BRASS, "heading")
        preference_rows(c, controls, self._app, inner.left, _BOX.top + 104, inner.width)
        sample = FRect(inner.left, _BOX.top + 112 + ROWS_HEIGHT, inner.width, 108)
        chrome.well(c, sample)
        paragraph(c, _SAMPLE, sample.inflate(-40, -24), 18 * c.text_scale, colour=TEXT)
        problem = self._app.settings.problem
        words = problem or f"You can change these during a game too. Saves and settings are kept in {home()}"
        note = FRect(inner.left, sample.bottom + 22, inner.width, 178)
        paragraph(c, words, note, 18, colour=WARNING if problem else QUIET)
        done = FRect(_BOX.centerx - 130, _BOX.bottom - 100, 260, 64)
        keys = (*ENTER, pygame.K_ESCAPE)
        controls.button(c, "back", done, "Done", self._close, "primary", hint="Enter", keys=keys, region="menu")
        paint_controls(c, "Keys", KEYS, _KEYS, 190)
