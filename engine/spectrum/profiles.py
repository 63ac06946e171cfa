"""What a roster says: profiles, their lines, and the lines' effects."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from engine.spectrum.cards import Suit

EffectKind: TypeAlias = Literal[
    "damage", "fear", "push", "move", "retreat", "gain", "calm", "heal", "recoil", "self fear"
]
Amount: TypeAlias = Annotated[int, Meta(ge=0, le=48)]
Stat: TypeAlias = Annotated[int, Meta(ge=1, le=9)]

HOSTILE = ("damage", "fear", "push")
"""The effects that the opponent receives."""
MOST_MODELS = 8
LEADERLESS_HAND = 5


class Effect(Struct, frozen=True, array_like=True):
    kind: EffectKind
    amount: Amount
    allies: Amount = 0
    """If set, the other friends within this distance receive it."""


class Line(Struct, frozen=True, omit_defaults=True):
    """One action or reaction."""

    name: str
    skill: Amount
    range: Amount = 0
    """0 is unlimited."""
    melee: bool = False
    simple: bool = False
    attack: bool = False
    default: bool = False
    indirect: bool = False
    pierce: bool = False
    only: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    on_failure: tuple[Effect, ...] = ()

    @property
    def aimed(self) -> bool:
        """As a reaction, it is tested for sight, keywords and range."""
        hostile = any(effect.kind in HOSTILE for effect in (*self.effects, *self.on_failure))
        return bool(self.range or self.attack or self.only or hostile)

    @property
    def shot(self) -> bool:
        """A ranged Attack."""
        return self.attack and not self.melee


class Profile(Struct, frozen=True, omit_defaults=True, kw_only=True):
    name: str
    speed: Amount
    resolve: Stat
    armour: Amount
    wounds: Stat
    actions: dict[Suit, Line]
    """A suit that is left out is a Wild slot; likewise in `reactions`."""
    reactions: dict[Suit, Line]
    keywords: tuple[str, ...] = ()
    fly: bool = False
    fearless: bool = False
    count: Stat = 1
    command: Amount = 0


class Roster(Struct, frozen=True):
    name: str
    profiles: Annotated[tuple[Profile, ...], Meta(min_length=1, max_length=MOST_MODELS)]

    @property
    def models(self) -> int:
        return sum(profile.count for profile in self.profiles)

    @property
    def hand_size(self) -> int:
        return max(LEADERLESS_HAND, *(profile.command for profile in self.profiles))
