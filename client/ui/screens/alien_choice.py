"""Picking an alien from those on offer."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from client.learning.record import Record
from client.ui.art import chrome
from client.ui.art.canvas import WIDTH, Canvas
from client.ui.controls import ENTER, Controls, Spot
from client.ui.screens import widgets
from client.ui.screens.alien_grid import AlienGrid
from client.ui.screens.alien_sheet import alien_sheet
from client.wording import Words
from engine.core.prompts import PickOption

_MOST_SIDE_BY_SIDE = 3
_GAP = 28


class AlienChoice:
    """The whole screen. Every alien has a spot ("alien", name) that selects it, and "go on" takes the selected one.

    Side by side, none is selected at first, so that a click or key meant for the screen before takes nothing.
    """

    def __init__(
        self, prompt: PickOption, words: Words, choose: Callable[[str], None], flares: bool = True, extra: bool = False
    ) -> None:
        """An `extra` alien comes on top of the player's own."""
        self._prompt, self._words, self._choose, self._flares = prompt, words, choose, flares
        self._extra = extra
        many = len(prompt.among) > _MOST_SIDE_BY_SIDE
        self._grid = AlienGrid(prompt.among, colour=prompt.player, flares=flares) if many else None
        self._selected = ""
        self._record = Record.load()

    @property
    def selected(self) -> str:
        return self._grid.selected if self._grid else self._selected

    @property
    def searchable(self) -> bool:
        """Letters go to its search."""
        return self._grid is not None

    @property
    def heading(self) -> tuple[str, str]:
        name = self._words.name(self._prompt.player)
        if current := self._prompt.about.get("current"):
            return f"{name}, stay {current} or change?", "A new alien is on offer. The one that you leave is discarded"
        if self._extra:
            return f"{name}, gain another alien", "You keep your own, and use both powers"
        return f"{name}, choose your alien", "Its power lets you break one rule of the game"

    def handle(self, event: pygame.Event) -> bool:
        return bool(self._grid and self._grid.handle(event))

    def paint(self, c: Canvas, controls: Controls) -> None:
        widgets.page(c, controls, *self.heading)
        if self._grid:
            self._grid.paint(c, controls)
            button = widgets.GO_ON
        else:
            self._paint_sheets(c, controls)
            button = widgets.GO_ON.inflate(80, 0).move_to(centerx=WIDTH / 2)
        if self.selected:
            verb = "Stay" if self.selected == self._prompt.about.get("current") else "Play as"
            verb = "Gain" if self._extra else verb
            controls.button(
                c, "go on", button, f"{verb} {self.selected}", self._take, "primary", hint="Enter", keys=ENTER
            )
        else:
            controls.button(c, "go on", button, "Pick an alien", None, hint="Click one, or use the arrow keys")

    def _paint_sheets(self, c: Canvas, controls: Controls) -> None:
        among = self._prompt.among
        width = min(880, (WIDTH - 60 + _GAP) / len(among) - _GAP)
        left = (WIDTH + _GAP - len(among) * (width + _GAP)) / 2
        for index, name in enumerate(among):
            rect = FRect(left + index * (width + _GAP), 128, width, 840)
            hover = controls.add(Spot(("alien", name), rect, partial(self._select, name), keys=(pygame.K_1 + index,)))
            alien_sheet(
                c, name, rect, self._prompt.player, name == self._selected, self._record.summary(name), self._flares
            )
            if hover and name != self._selected:
                chrome.lit_frame(c, rect.inflate(10, 10))
        for key, by in ((pygame.K_LEFT, -1), (pygame.K_RIGHT, 1)):
            controls.add(Spot(("step", by), FRect(), partial(self._step, by), keys=(key,)))

    def _select(self, name: str) -> None:
        self._selected = name

    def _step(self, by: int) -> None:
        among = self._prompt.among
        if self._selected:
            self._selected = among[min(len(among) - 1, max(0, among.index(self._selected) + by))]
        else:
            self._selected = among[0 if by < 0 else -1]

    def _take(self) -> None:
        if self._grid:
            self._grid.field.close()
        self._choose(self.selected)
