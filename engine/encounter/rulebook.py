"""The effects that can matter in one game, indexed by what they act on."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from msgspec import Struct

from engine.encounter.effects import Alien, Effect, Hook, Source, Variant
from engine.encounter.faces import Face, PieceKind


@dataclass(frozen=True)
class Catalog:
    """Everything that is playable."""

    aliens: dict[str, Alien]
    cards: tuple[Source, ...]
    variants: dict[str, Variant]
    """Those that any table may choose."""
    linked: tuple[Variant, ...] = ()

    def kinds(self, variants: Iterable[str]) -> dict[str, PieceKind]:
        return {name: kind for variant in variants for name, kind in self.variants[variant].kinds.items()}

    @cached_property
    def alien_kinds(self) -> dict[str, PieceKind]:
        """The pieces that aliens put on the table, which may turn up in any game."""
        return {name: kind for alien in self.aliens.values() for name, kind in alien.kinds.items()}

    @cached_property
    def faces(self) -> dict[str, Face]:
        """By key, such as "moon:Hulk Out"."""
        kinds = [kind for variant in self.variants.values() for kind in variant.kinds.values()]
        return {face.key: face for kind in kinds for face in kind.faces.values()}


class Tier(Struct):
    """The hooks and effects of one `order` at one happening. The hooks run first."""

    hooks: list[Hook] = []
    effects: list[Effect] = []
    unrequested: list[Effect] = []
    """Those that are offered to a player who has asked for nothing."""
    has_cards: bool = False

    def add(self, effect: Effect) -> None:
        self.effects.append(effect)
        self.has_cards |= bool(effect.card)
        if not effect.on_request:
            self.unrequested.append(effect)


class Rulebook(dict[type, list[Tier]]):
    def __init__(self) -> None:
        self._sources: list[Source] = []
        self._hooks: dict[type, list[Hook]] = {}
        self._effects: dict[type, list[Effect]] = {}

    def read(self, sources: list[Source]) -> None:
        """Hold these from now on. Mostly one has been added at the end, and little needs indexing again."""
        if sources[: len(self._sources)] != self._sources:
            self._sources, self._hooks, self._effects = [], {}, {}
            self.clear()
        touched: set[type] = set()
        for source in sources[len(self._sources) :]:
            for hook in source.hooks:
                touched.update(hook.on)
                for on in hook.on:
                    self._hooks.setdefault(on, []).append(hook)
            for effect in source.effects:
                touched.update(effect.on)
                for on in effect.on:
                    self._effects.setdefault(on, []).append(effect)
        for outdated in [on for on in self if not touched.isdisjoint(on.__mro__)] if touched else ():
            del self[outdated]
        self._sources = sources

    def __missing__(self, on: type) -> list[Tier]:
        tiers: dict[int, Tier] = defaultdict(Tier)
        for base in on.__mro__:
            for hook in self._hooks.get(base, ()):
                tiers[hook.order].hooks.append(hook)
            for effect in self._effects.get(base, ()):
                tiers[effect.order].add(effect)
        return self.setdefault(on, [tiers[order] for order in sorted(tiers)] if tiers else [])
