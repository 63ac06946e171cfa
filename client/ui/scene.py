"""One screen of the program."""

from typing import TYPE_CHECKING

import pygame

from client.ui.art.canvas import Canvas
from client.ui.controls import Controls

if TYPE_CHECKING:
    from client.ui.app import App


class Scene:
    def __init__(self, app: "App") -> None:
        self.app = app
        self.controls = Controls()
        self.dirty = True
        """It must be drawn again. A still scene is not drawn at all."""

    def handle(self, event: pygame.Event) -> None:
        self.dirty |= self.controls.handle(event, self.app.canvas)

    def update(self, seconds: float) -> None:
        self.dirty |= self.controls.update(seconds)

    def moving(self) -> bool:
        """It changes by itself, so it needs updates at the frame rate rather than a few a second."""
        return self.controls.waiting()

    def draw(self, c: Canvas) -> None:
        self.controls.begin()
        self.paint(c)
        self.controls.draw_focus(c)

    def paint(self, c: Canvas) -> None:
        raise NotImplementedError

    def objects_to_closing(self) -> bool:
        """The window's close button was pressed. A scene that puts up a warning instead returns True."""
        return False

    def leave(self) -> None:
        """Another scene is taking over, or the window is closing."""
