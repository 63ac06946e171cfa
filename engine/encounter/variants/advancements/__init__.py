"""Bludgeon's Advancements, and the base game's Technology. They share the tech cards, and never meet in one game."""

from engine.encounter.variants.advancements import (
    battle_techs,
    investing,
    marker,
    official,
    regroup_techs,
    sheet,
    stations,
    token_techs,
)
from engine.encounter.variants.advancements.variant import advancements, research, technology

for _variant in (advancements, technology):
    _variant.effects += research.effects
    _variant.hooks += research.hooks
del research  # It is a part of both, and no variant to choose.

__all__ = [
    "advancements",
    "battle_techs",
    "investing",
    "marker",
    "official",
    "regroup_techs",
    "sheet",
    "stations",
    "technology",
    "token_techs",
]
