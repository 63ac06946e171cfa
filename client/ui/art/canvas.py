"""The surface being painted, the mapping from design coordinates to its pixels, and its caches."""

import copy
import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager

import pygame
from pygame import FRect, Rect, Surface

from client.ui.art import images
from client.ui.art.cache import MEGABYTE, Sprite, SpriteCache
from client.ui.art.palette import INK

WIDTH, HEIGHT = 1920, 1080
SMALL_WINDOW = 1500
SMALLEST_TEXT = 12
"""In pixels, from a window of 1280x720 up."""
_ROOM_FOR_TEXT = 18
"""That is this size in design coordinates, so every layout has room for it."""
_OVERHANG = 8
_MOST_CLIPPED = 200


def square(reach: float) -> FRect:
    """The box that reaches this far from the origin each way."""
    return FRect(-reach, -reach, reach * 2, reach * 2)


class Canvas:
    """Paints in design coordinates, centred in a surface of any size.

    Sprites are made for one size, so make a new Canvas when the window is resized.
    """

    def __init__(self, surface: Surface, text_scale: float = 1, calm: bool = False) -> None:
        width, height = max(1, surface.width), max(1, surface.height)
        self.surface = surface
        self.scale = min(width / WIDTH, height / HEIGHT)
        self.density = 1.0
        """Pixels to each of the window system's points."""
        self.text_scale = text_scale
        """For text that can take more room: the log, explanations and dialogs."""
        self.calm = calm
        """The player wants reduced motion: nothing may travel, spin or flash."""
        self.small = WIDTH * self.scale < SMALL_WINDOW or text_scale > 1
        self.smallest_text = max(1, min(SMALLEST_TEXT, int(_ROOM_FOR_TEXT * self.scale + 0.01)))
        self.least_size = _ROOM_FOR_TEXT if text_scale > 1 else 0
        """Smaller text is enlarged to this, unless it then has to shrink to fit."""
        self.clipped: list[str] = []
        self._left = round((width - WIDTH * self.scale) / 2)
        self._top = round((height - HEIGHT * self.scale) / 2)
        # A screenful of glows, panels and sky comes to about four times the window's own pixels.
        self.sprites = SpriteCache(max(24 * MEGABYTE, 7 * width * height * 4))
        self._parts = SpriteCache(6 * MEGABYTE)

    @property
    def bounds(self) -> FRect:
        """The whole window in design coordinates, which is more than 1920x1080 unless the window is 16:9."""
        return FRect(self.to_design((0, 0)), (self.surface.width / self.scale, self.surface.height / self.scale))

    def to_design(self, pixel_pos: tuple[float, float]) -> tuple[float, float]:
        return (pixel_pos[0] - self._left) / self.scale, (pixel_pos[1] - self._top) / self.scale

    def to_pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self.scale) + self._left, round(y * self.scale) + self._top

    def to_pixels(self, rect: FRect) -> Rect:
        (left, top), (right, bottom) = self.to_pixel(*rect.topleft), self.to_pixel(*rect.bottomright)
        return Rect(left, top, right - left, bottom - top)

    def snap(self, length: float) -> float:
        """The nearest length that is a whole number of pixels, and at least one."""
        return max(1, round(length * self.scale)) / self.scale

    def on(self, surface: Surface) -> "Canvas":
        """A canvas for another surface of the same size, sharing this one's caches and `clipped`."""
        other = copy.copy(self)
        other.surface = surface
        return other

    def note_clipped(self, string: str) -> None:
        if string not in self.clipped:
            self.clipped.append(string)
            del self.clipped[:-_MOST_CLIPPED]

    @contextmanager
    def clip(self, rect: FRect) -> Iterator[None]:
        """Keep everything painted in the block inside `rect`."""
        before = self.surface.get_clip()
        self.surface.set_clip(self.to_pixels(rect).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def dim(self, alpha: float) -> None:
        """Darken the whole window, from 0 (not at all) to 255."""

        def make() -> Sprite:
            strip = images.blank(self.surface.width, 64)
            strip.fill(INK)
            return Sprite(strip)

        veil = self.cached("veil", make).image
        for top in range(0, self.surface.height, veil.height):
            self._blit_at(veil, 0, top, alpha)

    def blit(self, sprite: Surface, x: float, y: float, alpha: float = 255) -> None:
        """Paint a surface, pixel for pixel, centred on a point."""
        left, top = self.to_pixel(x, y)
        self._blit_at(sprite, left - sprite.width // 2, top - sprite.height // 2, alpha)

    def svg(self, body: str, rect: FRect, alpha: float = 255) -> None:
        """Paint SVG elements whose (0, 0) is the top left of `rect`. Strokes may overhang it by 8."""
        box = FRect((0, 0), rect.size).inflate(_OVERHANG * 2, _OVERHANG * 2)
        self.figure((body, rect.size), rect.x, rect.y, box, lambda: body, alpha)

    def shape(self, body: str, x: float, y: float, reach: float, alpha: float = 255) -> None:
        """Paint SVG elements whose (0, 0) is at the point, and which stay within `reach` of it."""
        self.figure((body, reach), x, y, square(reach), lambda: body, alpha)

    def picture(self, name: str, x: float, y: float, height: float, width: float = 0, alpha: float = 255) -> None:
        """Paint a baked picture, centred. It keeps its proportions unless given a width."""

        def make() -> Sprite:
            source = images.load(name)
            across = width or height * source.width / source.height
            return Sprite(images.resized(source, across * self.scale, height * self.scale))

        key = (name, round(width * self.scale), round(height * self.scale))
        self.blit(self.cached(key, make).image, x, y, alpha)

    def figure(
        self, key: Hashable, x: float, y: float, box: FRect, body: Callable[[], str], alpha: float = 255
    ) -> None:
        """Like `svg`, but `body` is called only when `key` is new. `box` bounds the drawing round the point."""
        self.place(self.cached(key, lambda: self.rasterise(body(), box)), x, y, alpha)

    def group(
        self, key: Hashable, x: float, y: float, box: FRect, paint: Callable[["Canvas"], object], alpha: float = 255
    ) -> None:
        """Keep whatever `paint` draws inside `box`, round (0, 0), as one sprite, and paint that at the point."""
        self.place(self.cached(key, lambda: self.compose(box, paint)), x, y, alpha)

    def cached(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        return self.sprites.get((key, self.scale), make)

    def place(self, sprite: Sprite, x: float, y: float, alpha: float = 255) -> None:
        """Paint a sprite with its anchor at the point."""
        left, top = self.to_pixel(x, y)
        self._blit_at(sprite.image, left + sprite.left, top + sprite.top, alpha)
        for string in sprite.clipped:
            self.note_clipped(string)

    def rasterise(self, body: str, box: FRect) -> Sprite:
        pixels = _covering(box, self.scale)
        view = " ".join(f"{edge / self.scale:.4f}" for edge in pixels)
        document = f'<svg width="{pixels.width}" height="{pixels.height}" viewBox="{view}">{body}</svg>'
        return Sprite(images.decode(document.encode(), "figure.svg"), pixels.x, pixels.y)

    def compose(self, box: FRect, paint: Callable[["Canvas"], object], zoom: float = 1) -> Sprite:
        """What `paint` draws on a transparent canvas that covers `box`, magnified by `zoom`."""
        pixels = _covering(box, self.scale * zoom)
        layer = self.on(images.blank(*pixels.size))
        layer.scale = self.scale * zoom
        layer._left, layer._top = -pixels.x, -pixels.y
        layer.sprites = self._parts  # Ingredients are seldom needed twice, and must not push out finished sprites.
        layer.clipped = []
        paint(layer)
        return Sprite(layer.surface, pixels.x, pixels.y, tuple(layer.clipped))

    def cut_to(self, body: str) -> None:
        """Erase everything outside these white SVG shapes. For use inside `group` or `compose`."""
        mask = self.rasterise(body, self.bounds.inflate(2, 2))
        corner = (mask.left + self._left, mask.top + self._top)
        self.surface.blit(mask.image, corner, special_flags=pygame.BLEND_RGBA_MULT)

    def _blit_at(self, image: Surface, left: int, top: int, alpha: float) -> None:
        if alpha >= 255:
            self.surface.blit(image, (left, top))
        elif alpha >= 1:
            before = image.get_alpha()
            image.set_alpha(int(alpha))
            self.surface.blit(image, (left, top))
            image.set_alpha(before)


def _covering(box: FRect, scale: float) -> Rect:
    """The whole pixels that a box touches, ignoring rounding error."""
    left, top = (math.floor(edge * scale + 0.01) for edge in box.topleft)
    right, bottom = (math.ceil(edge * scale - 0.01) for edge in box.bottomright)
    return Rect(left, top, max(1, right - left), max(1, bottom - top))
