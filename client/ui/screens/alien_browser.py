"""Reading about every alien, and striking some from a game."""

from collections.abc import Callable

import pygame
from pygame import FRect

from client.ui.art.canvas import Canvas
from client.ui.controls import Controls
from client.ui.screens import widgets
from client.ui.screens.alien_grid import AlienGrid
from engine.encounter.catalog import catalog


class AlienBrowser:
    """The whole screen. Offer it each event before the controls get it."""

    def __init__(self, close: Callable[[], None], first: str = "") -> None:
        self.grid = AlienGrid(list(catalog().aliens), first)
        self._on_close = close

    def handle(self, event: pygame.Event) -> bool:
        return self.grid.handle(event)

    def paint(self, c: Canvas, controls: Controls) -> None:
        widgets.page(c, controls, "The aliens", f"{len(self.grid.names)} species, and each breaks one rule of the game")
        self.grid.paint(c, controls)
        widgets.back_button(c, controls, self._close)

    def _close(self) -> None:
        self.grid.field.close()
        self._on_close()


class BanList(AlienBrowser):
    """Changes `banned` in place."""

    def __init__(self, close: Callable[[], None], banned: set[str]) -> None:
        super().__init__(close)
        self.banned = banned

    def paint(self, c: Canvas, controls: Controls) -> None:
        subtitle = f"Click an alien to keep it out of the game, or to let it back in · {len(self.banned)} banned"
        widgets.page(c, controls, "Ban aliens", subtitle)
        self.grid.paint(c, controls, self.banned, self._toggle)
        widgets.back_button(c, controls, self._close, "Done")
        clear = FRect(widgets.BACK).move(widgets.BACK.width + 16, 0)
        controls.button(c, "allow all", clear, "Allow all", self.banned.clear if self.banned else None)
        if name := self.grid.selected:
            label = f"Allow {name}" if name in self.banned else f"Ban {name}"
            widgets.go_on_button(c, controls, label, lambda: self._toggle(name))

    def _toggle(self, name: str) -> None:
        self.banned ^= {name}
