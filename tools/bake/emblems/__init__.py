"""The aliens' portraits: busts on a transparent ground, framed for a round crop."""

from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np

from tools.bake.emblems.lighting import render
from tools.bake.emblems.recipes import RECIPES
from tools.bake.emblems.sculpt import Bust
from tools.bake.noise import ART, per_channel, save

LEVELS = 51  # Steps kept in each channel. More cannot be told apart, and makes far larger files.


def bake(names: Iterable[str] | None = None, folder: Path = ART / "emblems") -> None:
    """Write the portraits of the named aliens, or of all of them."""
    wanted = sorted(RECIPES) if names is None else [name.lower() for name in names]
    if unknown := [name for name in wanted if name not in RECIPES]:
        raise ValueError(f"No portrait recipe for: {', '.join(unknown)}.")
    for name in wanted:
        bake_one(RECIPES[name], folder / f"{name}.png")


def bake_one(recipe: Callable[[Bust], None], path: Path) -> None:
    bust = Bust()
    recipe(bust)
    picture, alpha = (np.rint(layer * LEVELS) / LEVELS for layer in render(bust))
    save(path, picture * per_channel(alpha > 0), alpha)
