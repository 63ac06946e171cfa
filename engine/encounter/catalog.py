"""Everything that is playable, found by importing each file under aliens/ and variants/."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import TypeVar

from engine.encounter.artifacts import CARDS
from engine.encounter.effects import Alien, Source, Variant
from engine.encounter.rulebook import Catalog

S = TypeVar("S", bound=Source)


def _gather(package: str, kind: type[S]) -> dict[str, S]:
    modules = [
        import_module(f"{package}.{found.name}") for found in pkgutil.iter_modules(import_module(package).__path__)
    ]
    sources = {value.name: value for module in modules for value in vars(module).values() if isinstance(value, kind)}
    return dict(sorted(sources.items()))


@cache
def catalog() -> Catalog:
    variants = _gather("engine.encounter.variants", Variant)
    offered = {name: variant for name, variant in variants.items() if not variant.linked}
    linked = tuple(variant for variant in variants.values() if variant.linked)
    return Catalog(_gather("engine.encounter.aliens", Alien), CARDS, offered, linked)
