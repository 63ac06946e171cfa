"""Where the words are in a picture, so that the coach's marks can keep off them."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from pygame import FRect, Rect, Surface

from client.ui.art.cache import Sprite
from client.ui.art.canvas import Canvas

_SOLID = 200
_words_in: WeakKeyDictionary[Surface, list[Rect]] = WeakKeyDictionary()
"""For each sprite, in its own pixels, for as long as a cache keeps it."""


class NotingCanvas(Canvas):
    """Paints as another canvas does. A sprite counts as lettering unless it is a figure or was composed here."""

    def __init__(self, c: Canvas) -> None:
        vars(self).update(vars(c))
        self._noted: list[Rect] = []

    @property
    def words(self) -> list[FRect]:
        return [FRect(self.to_design(r.topleft), (r.width / self.scale, r.height / self.scale)) for r in self._noted]

    def note(self, area: FRect) -> None:
        """Words that were painted by other means."""
        self._noted.append(self.to_pixels(area))

    def on(self, surface: Surface) -> "NotingCanvas":
        other = NotingCanvas(super().on(surface))
        other._noted = _words_in[surface] = []
        return other

    def figure(
        self, key: Hashable, x: float, y: float, box: FRect, body: Callable[[], str], alpha: float = 255
    ) -> None:
        super().place(self.cached(key, lambda: self.rasterise(body(), box)), x, y, alpha)

    def cached(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        """A sprite that another canvas made has no notes. The sky needs none, and is too large to keep twice."""
        return super().cached(key if key == "sky" else ("noted", key), make)

    def place(self, sprite: Sprite, x: float, y: float, alpha: float = 255) -> None:
        super().place(sprite, x, y, alpha)
        if sprite.image not in _words_in:
            _words_in[sprite.image] = [sprite.image.get_bounding_rect(_SOLID)]
        left, top = self.to_pixel(x, y)
        self._noted += [rect.move(left + sprite.left, top + sprite.top) for rect in _words_in[sprite.image] if rect]

    @contextmanager
    def behind_words(self) -> Iterator[None]:
        """Whatever is painted in the block passes behind the words that are there already."""
        areas = [self.to_pixels(word.inflate(4, 4)).clip(self.surface.get_rect()) for word in self.words]
        kept = [(self.surface.subsurface(area).copy(), area) for area in areas if area]
        yield
        self.surface.blits(kept, doreturn=False)
