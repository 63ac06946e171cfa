"""Moons, of Cosmic Odyssey and of the classic game. Importing a module makes its moons. See docs/moons.md."""

from engine.encounter.variants.moons.classic import classic_moons
from engine.encounter.variants.moons.odyssey import moons

__all__ = ["classic_moons", "moons"]
