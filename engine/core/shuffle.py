"""A seeded random stream that is one integer of plain data.

Python only promises the sequence of `random.random()`, not of `shuffle`, and a save must deal the same cards
in ten years. This is SplitMix64 with a Fisher-Yates shuffle, pinned by a test.
"""

from collections.abc import Sequence
from hashlib import blake2b
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK = (1 << 64) - 1


class Shuffler(Struct):
    state: int

    @classmethod
    def seeded(cls, seed: int, stream: str = "") -> Self:
        """Streams of one seed are unrelated, so a bot's dice say nothing about the deck."""
        return cls(int.from_bytes(blake2b(f"{seed}/{stream}".encode(), digest_size=8).digest(), "big"))

    def below(self, limit: int) -> int:
        z = self.state = (self.state + 0x9E3779B97F4A7C15) & _MASK
        z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((z ^ (z >> 31)) * limit) >> 64

    def between(self, least: int, most: int) -> int:
        return least + self.below(most - least + 1)

    def chance(self, probability: float) -> bool:
        return self.below(1_000_000) < probability * 1_000_000

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """Up to `count` of the items, in the order drawn."""
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in range(min(count, len(left)))]
