"""One function an alien, named after it, that piles up its bust from back to front."""

import inspect
from collections.abc import Callable

from tools.bake.emblems.recipes import (
    beasts,
    constructs,
    crawlers,
    drifters,
    fighters,
    mystics,
    officers,
    pests,
    rogues,
    ruffians,
)
from tools.bake.emblems.sculpt import Bust

RECIPES: dict[str, Callable[[Bust], None]] = {
    name.replace("_", "-"): recipe
    for family in (beasts, constructs, crawlers, drifters, fighters, mystics, officers, pests, rogues, ruffians)
    for name, recipe in inspect.getmembers(family, inspect.isfunction)
    if recipe.__module__ == family.__name__ and not name.startswith("_")
}
