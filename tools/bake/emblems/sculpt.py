"""A bust is a pile of parts, each an inflated shape laid in front of those before it."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from tools.bake.emblems.fields import Window, inflate, soften
from tools.bake.emblems.materials import INK, Material
from tools.bake.emblems.shapes import Shape
from tools.bake.noise import Array, lerp, per_channel, ramp, rgb

Placement = tuple[float, float, float, float]  # The arguments of `Shape.at`.

SHADOW_MARGIN = 14


class Part:
    """One piece in one material. The methods that work its surface return the part, so they chain."""

    def __init__(self, shape: Shape, material: Material, placements: tuple[Placement, ...], shadow: float) -> None:
        self._placements = placements
        self.material = material
        self.shadow = shadow
        shape = self._placed(shape)
        self.window = Window.around(shape, SHADOW_MARGIN)
        self.covered = self.window.cover(shape)
        self.height = inflate(self.covered)
        y = self.window.coordinates()[1]
        filled = y[self.covered > 0]
        self.colour = ramp((y - filled.min()) / np.ptp(filled), material.colours).astype(np.float32)
        self.glow = np.full_like(self.covered, material.glow)

    def flat(self, bevel: float = 3) -> "Part":
        """Press the balloon into a plate with a rounded edge."""
        self.height = bevel * np.tanh(self.height / (bevel * 2)) + self.height * 0.12
        return self

    def swell(self, shape: Shape, height: float = 4, softness: float = 3) -> "Part":
        self.height += self._cover(shape, softness) * height
        return self

    def dent(self, shape: Shape, depth: float = 5, softness: float = 3) -> "Part":
        covered = self._cover(shape, softness)
        self.height -= covered * depth
        self.colour *= 1 - per_channel(covered) * np.array([0.4, 0.5, 0.4], np.float32)
        return self

    def groove(self, shape: Shape) -> "Part":
        """A wrinkle or a seam."""
        return self.dent(shape, 1.2, 0.6)

    def cut(self, shape: Shape, colour: str = INK) -> "Part":
        """A dark opening with a lip: a mouth, a nostril, a socket."""
        return self.swell(shape, 3, 3).swell(shape, -4, 1).paint(shape, colour)

    def paint(self, shape: Shape, colour: str, softness: float = 0, opacity: float = 1) -> "Part":
        self.colour = lerp(self.colour, rgb(colour), per_channel(self._cover(shape, softness) * opacity))
        return self

    def shine(self, shape: Shape, colour: str, softness: float = 0) -> "Part":
        """Paint that gives its own light."""
        self.glow = np.maximum(self.glow, self._cover(shape, softness))
        return self.paint(shape, colour, softness)

    def _cover(self, shape: Shape, softness: float) -> Array:
        return self.window.cover(self._placed(shape), softness)

    def _placed(self, shape: Shape) -> Shape:
        for placement in reversed(self._placements):
            shape = shape.at(*placement)
        return shape


class Bust:
    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.rim = "#9fd8ff"  # The colour of the light from behind the right shoulder.
        self._placements: tuple[Placement, ...] = ()

    def add(self, shape: Shape, material: Material, shadow: float = 1) -> Part:
        """Lay a part in front of all so far; `shadow` is how strongly it darkens them."""
        self.parts.append(Part(shape, material, self._placements, shadow * (1 - material.glow)))
        return self.parts[-1]

    def haze(self, shape: Shape, colour: str, softness: float = 3, opacity: float = 1) -> None:
        """Glowing vapour with no surface: an aura, a beam, smoke."""
        part = self.add(shape, Material((colour,), gloss=0, glow=1))
        part.covered = soften(part.covered, softness) * opacity
        part.height *= 0

    @contextmanager
    def placed(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Scale, turn and move everything added inside the block."""
        outer = self._placements
        self._placements = (*outer, (x, y, scale, turn))
        yield
        self._placements = outer
