"""A cache of sprites that holds no more than a given number of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import Surface

MEGABYTE = 2**20
_OVERHEAD = 1024  # A rough cost for each entry's key and objects, so that tiny sprites are bounded too.


class Sprite(NamedTuple):
    """An image, where its corner lies from its anchor in pixels, and any text in it that did not fit."""

    image: Surface
    left: int = 0
    top: int = 0
    clipped: tuple[str, ...] = ()

    @property
    def cost(self) -> int:
        return self.image.width * self.image.height * 4 + _OVERHEAD


class SpriteCache:
    """Forgets whichever sprite has gone unused for longest."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.used = 0
        self.misses = 0
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Sprite]) -> Sprite:
        if key in self._sprites:
            self._sprites.move_to_end(key)
            return self._sprites[key]
        self.misses += 1
        sprite = self._sprites[key] = make()
        self.used += sprite.cost
        while self.used > self.budget and len(self._sprites) > 1:
            self.used -= self._sprites.popitem(last=False)[1].cost
        return sprite
