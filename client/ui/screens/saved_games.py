"""The games that can be continued."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from client.saves.shelf import SaveInfo
from client.ui.art import chrome, pieces
from client.ui.art.canvas import WIDTH, Canvas
from client.ui.art.palette import BRASS, QUIET, TEXT, WARNING
from client.ui.art.text import paragraph, text
from client.ui.controls import Controls, Spot
from client.ui.screens import widgets

_ROWS = 6
_FIRST_ROW = FRect(120, 130, WIDTH - 240, 126)
_SEATS_LEFT, _SEAT_WIDTH = 380, 258


class SavedGames:
    """The whole screen. `saves` come latest first, and there is at least one."""

    def __init__(self, saves: Sequence[SaveInfo], open_save: Callable[[Path], None], close: Callable[[], None]) -> None:
        self._saves, self._open, self._close = saves, open_save, close
        self._page, self._pages = 0, math.ceil(len(saves) / _ROWS)

    def paint(self, c: Canvas, controls: Controls) -> None:
        widgets.page(c, controls, "Continue", "Every game saves itself as you play")
        for row, save in enumerate(self._saves[self._page * _ROWS :][:_ROWS]):
            box = _FIRST_ROW.move(0, row * (_FIRST_ROW.height + 16))
            spot = Spot(("save", row), box, partial(self._open, save.path), region="saves", scroll=self._turn_back)
            _paint_save(c, save, box, controls.add(spot))
        widgets.back_button(c, controls, self._close)
        if self._pages > 1:
            middle = widgets.BACK.move_to(centerx=WIDTH / 2)
            text(c, f"{self._page + 1} of {self._pages}", *middle.center, 22, QUIET, "heading", "centre")
            for label, by, key in (("Newer", 1, pygame.K_PAGEUP), ("Older", -1, pygame.K_PAGEDOWN)):
                turn = partial(self._turn_back, by) if 0 <= self._page - by < self._pages else None
                controls.button(c, label, middle.move(-190 * by, 0), label, turn, keys=(key,))
        latest = next((partial(self._open, save.path) for save in self._saves if not save.problem), None)
        widgets.go_on_button(c, controls, "Continue the latest", latest)

    def _turn_back(self, by: int) -> None:
        self._page = min(self._pages - 1, max(0, self._page - by))


def _paint_save(c: Canvas, save: SaveInfo, box: FRect, lit: bool) -> None:
    chrome.panel(c, box, WARNING if save.problem else BRASS)
    if lit:
        chrome.lit_frame(c, box.inflate(8, 8))
    when = f"{save.modified.day} {save.modified:%B %Y, %H:%M}"
    progress = f"Encounter {save.encounters}" if save.encounters else "Just begun"
    title = save.name or (save.path.stem if save.problem else progress)
    text(c, title, box.left + 30, box.centery - 18, 28, TEXT, "heading", max_width=_SEATS_LEFT - 50)
    text(c, when, box.left + 30, box.centery + 22, 19, QUIET)
    if save.problem:
        note = FRect(box.left + _SEATS_LEFT, box.top + 24, box.width - _SEATS_LEFT - 30, 84)
        paragraph(c, widgets.sentence(save.problem), note, 20, colour=WARNING)
    for seat, (colour, name) in enumerate(save.players.items()):
        x, score = box.left + _SEATS_LEFT + seat * _SEAT_WIDTH, save.scores.get(colour, 0)
        pieces.portrait(c, save.aliens.get(colour), colour, x + 38, box.centery, 38)
        text(c, name, x + 92, box.centery - 28, 22, colour, "heading", max_width=_SEAT_WIDTH - 100)
        text(c, "Bot" if colour in save.bots else "Person", x + 92, box.centery, 18, QUIET)
        text(c, f"{score} {'colony' if score == 1 else 'colonies'}", x + 92, box.centery + 27, 18, TEXT)
