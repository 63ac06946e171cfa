"""Whole tables of options, one click each."""

from copy import copy
from functools import partial
from typing import NamedTuple

from pygame import FRect

from client.learning.opponent import LEVEL
from client.ui.art.canvas import Canvas
from client.ui.controls import Controls
from client.ui.screens.lineup import Lineup
from client.ui.screens.table_options import OF_THE_BASE_GAME, OptionsPanel
from client.ui.screens.widgets import choice_row
from engine.encounter.catalog import catalog
from engine.encounter.options import ALERTS

FIRST_GAME, CLASSIC, EVERYTHING = "First game", "Classic", "Everything"
_ALTERNATIVES = ("classic moons", "tech")
"""Each cannot be played with another addition that covers the same ground."""
_ROW = FRect(40, 68, 540, 46)


class _Preset(NamedTuple):
    remark: str
    variants: list[str]
    planets: int = 5
    pool: str = "base"
    deal_seconds: int = 60
    alerts: tuple[str, ...] = ALERTS


def _presets() -> dict[str, _Preset]:
    additions = [name for name in catalog().variants if name not in (*OF_THE_BASE_GAME, *_ALTERNATIVES)]
    return {
        FIRST_GAME: _Preset(
            "Simple aliens, no flares, four planets and no deal clock", ["first game"], 4, "base", 0, ("green",)
        ),
        CLASSIC: _Preset("The game as it comes in the box", []),
        EVERYTHING: _Preset("All the aliens, and every addition that can be played together", additions, pool="all"),
    }


def apply_preset(lineup: Lineup, name: str) -> None:
    """The people, the bans and the variants' settings are the table's own, and stay."""
    _set_options(lineup, name)
    for seat in lineup.seats if name == FIRST_GAME else ():
        seat.bot = seat.bot and LEVEL


def _set_options(lineup: Lineup, name: str) -> None:
    preset = _presets()[name]
    lineup.planets, lineup.pool, lineup.deal_seconds = preset.planets, preset.pool, preset.deal_seconds
    lineup.alerts, lineup.variants = set(preset.alerts), set()
    for variant in preset.variants:
        if variant not in lineup.variants:
            lineup.switch(variant)


def preset_of(lineup: Lineup) -> str:
    """Empty for a table of its own."""

    def choices(table: Lineup) -> object:
        return table.planets, table.pool, table.deal_seconds, table.alerts, table.variants

    trial = copy(lineup)
    for name in _presets():
        _set_options(trial, name)
        if choices(trial) == choices(lineup):
            return name
    return ""


def paint_presets(c: Canvas, controls: Controls, lineup: Lineup, panel: OptionsPanel, editable: bool = True) -> None:
    pick = partial(_pick, lineup, panel) if editable else None
    choice_row(c, controls, "preset", _ROW, {name: name for name in _presets()}, preset_of(lineup), pick, "presets")


def _pick(lineup: Lineup, panel: OptionsPanel, name: str) -> None:
    apply_preset(lineup, name)
    panel.remark = _presets()[name].remark
