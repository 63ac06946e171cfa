"""A window on a stepped clock, a mouse to play in it, and the frames that it draws."""

from collections.abc import Callable, Hashable

import pygame
from PIL import Image, ImageDraw
from pygame import Vector2

from client.ui.app import App

SIZE = (1920, 1080)
"""The design size, so a spot's coordinates are pixels."""
FRAMES_A_SECOND = 20
_PATIENCE_SECONDS = 15
_ARROW = ((0, 0), (0, 34), (8, 27), (14, 40), (20, 37), (14, 25), (25, 25))


class Camera:
    def __init__(self, app: App, film_size: tuple[int, int] | None = None) -> None:
        """With a `film_size`, every frame is kept."""
        self.app, self._film_size = app, film_size
        self.frames: list[Image.Image] = []
        self.pointer = Vector2(1150, 640)

    def still(self) -> Image.Image:
        return Image.frombytes("RGB", SIZE, pygame.image.tobytes(self.app.canvas.surface, "RGB"))

    def _step(self) -> None:
        self.app.frame(1 / FRAMES_A_SECOND)
        if self._film_size:
            frame, (x, y) = self.still(), self.pointer
            ImageDraw.Draw(frame).polygon([(x + dx, y + dy) for dx, dy in _ARROW], "white", "black", 2)
            self.frames.append(frame.resize(self._film_size, Image.Resampling.LANCZOS))

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * FRAMES_A_SECOND)):
            self._step()

    def until(self, happened: Callable[[], object], what: str) -> None:
        for _ in range(_PATIENCE_SECONDS * FRAMES_A_SECOND):
            if happened():
                return
            self._step()
        raise SystemExit(f"The game never came to {what}.")

    def glide(self, to: Hashable | Vector2, seconds: float = 0.35) -> None:
        """To a point, or to a spot by its id."""
        if not isinstance(to, Vector2):
            if not (spot := self.app.scene.controls.find(to)):
                raise SystemExit(f"{to} is not on the screen.")
            to = Vector2(spot.rect.center)
        start, steps = self.pointer, round(seconds * FRAMES_A_SECOND)
        for step in range(1, steps + 1):
            self.pointer = start.smoothstep(to, step / steps)
            self._post(pygame.MOUSEMOTION)
            self._step()

    def click(self, spot: Hashable) -> None:
        self.glide(spot)
        self._post(pygame.MOUSEBUTTONDOWN)
        self._post(pygame.MOUSEBUTTONUP)
        self._step()

    def drag(self, source: Hashable, target: Hashable | Vector2, ships: int = 1) -> None:
        self.glide(source, 0.3)
        self._post(pygame.MOUSEBUTTONDOWN)
        self.glide(self.pointer + Vector2(10, -14), 0.05)
        if ships > 1:
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=ships - 1))
        self.glide(target, 0.55)
        self._post(pygame.MOUSEBUTTONUP)
        self._step()

    def _post(self, kind: int) -> None:
        pygame.event.post(pygame.Event(kind, pos=tuple(map(round, self.pointer)), button=pygame.BUTTON_LEFT))
