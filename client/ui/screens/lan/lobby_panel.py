"""The lobby's side panel: the pace of the game, who is watching, and the chat."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from msgspec.structs import replace
from pygame import FRect

from client.net.api import Member, TableRules
from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, QUIET, TEXT
from client.ui.art.text import Run, paragraph, text
from client.ui.controls import Controls, Spot
from client.ui.screens.lan.visit import Visit
from client.ui.screens.table_options import PANEL
from client.ui.screens.widgets import caption, choice_row
from client.ui.table.chat import Chat
from client.ui.table.lettering import squeezed
from client.wording import variant_text
from engine.encounter.catalog import catalog
from engine.encounter.new_game import settings_of
from engine.encounter.options import ALERTS, Options

T = TypeVar("T")

BEATS = {0.6: "Brisk", 1.0: "Normal", 2.0: "Relaxed", 3.0: "Slow"}
TURN_TIMERS = {0: "None", 30: "30 s", 60: "1 min", 120: "2 min"}
_SPECTATORS = {True: "Welcome", False: "Not allowed"}
_INNER = PANEL.inflate(-48, -36)
_MOST_CHIPS = 6


def paint_company(
    c: Canvas,
    controls: Controls,
    visit: Visit,
    rules: TableRules,
    configure: Callable[[TableRules], None],
    kick: Callable[[Member], None],
    chat: Chat,
) -> None:
    def row(index: int, field: str, label: str, note: str, labels: Mapping[T, str], current: T) -> None:
        top = _INNER.top + 4 + index * 88
        used = text(c, label.upper(), _INNER.left, top + 12, 18, BRASS, "heading")
        text(c, note, _INNER.right, top + 12, 18, QUIET, align="right", max_width=_INNER.width - used - 16)
        box = FRect(_INNER.left, top + 30, _INNER.width, 46)
        shown = labels if current in labels else {**labels, current: f"{current:g}"}
        pick = (lambda value: configure(replace(rules, **{field: value}))) if visit.host else None
        choice_row(c, controls, field, box, shown, current, pick, "options")

    chrome.panel(c, PANEL)
    row(0, "beat_length", "Beats", "The short waits in which anyone may react", BEATS, rules.beat_length)
    row(1, "turn_seconds", "Turn timer", "When it runs out, a bot makes that choice", TURN_TIMERS, rules.turn_seconds)
    row(2, "spectators", "Spectators", "They see the table, but nobody's hand", _SPECTATORS, rules.spectators)
    top = _paint_spectators(c, controls, visit, kick, _INNER.top + 270)
    caption(c, "Rules", _INNER.left, _INNER.right, top + 12)
    top += 30 + paragraph(c, _summary(rules.options), FRect(_INNER.left, top + 30, _INNER.width, 130), 19, 26)
    caption(c, "Chat", _INNER.left, _INNER.right, top + 24)
    chat.talk.paint_lines(c, controls, FRect(_INNER.left - 8, top + 44, _INNER.width + 16, _INNER.bottom - top - 104))
    chat.paint_entry(c, controls, FRect(_INNER.left, _INNER.bottom - 52, _INNER.width, 48))


def _summary(options: Options) -> str:
    parts = ["Four planets"] * (options.planets == 4) + [variant_text(name).name for name in options.variants]
    settings = settings_of(set(options.variants) & set(catalog().variants))
    if any(setting.of(options) != setting.default for setting in settings.values()):
        parts.append("House settings")
    if options.pool == "all":
        parts.append("All aliens")
    if set(options.alerts) != set(ALERTS):
        parts.append(f"Only {' and '.join(options.alerts)} aliens")
    if any(options.aliens):
        parts.append("Aliens set by the host")
    if options.banned:
        parts.append(f"{len(options.banned)} banned")
    return " · ".join(parts) or "The standard game"


def _paint_spectators(c: Canvas, controls: Controls, visit: Visit, kick: Callable[[Member], None], top: float) -> float:
    """Returns where the next thing can start."""
    watching = [member for member in visit.lobby.members if not member.seat]
    shown = watching if len(watching) <= _MOST_CHIPS else watching[1 - _MOST_CHIPS :]
    step = (_INNER.width + 8) / 3

    def chip(index: int) -> FRect:
        return FRect(_INNER.left + index % 3 * step, top + index // 3 * 54, step - 8, 48)

    for index, member in enumerate(shown):
        box, removable = chip(index), visit.host is not None and not member.host
        chrome.well(c, box)
        chrome.icon(c, "eye", box.left + 20, box.centery, 20, BRASS)
        squeezed(c, [Run(member.name, TEXT)], box.left + 38, box.centery, 19, box.width - (82 if removable else 46))
        if removable:
            button = FRect(box.right - 48, box.top, 48, 48)
            hover = controls.add(Spot(("kick", member.id), button, partial(kick, member), region="options"))
            chrome.round_button(c, *button.center, "cross", hover)
    if len(shown) < len(watching):
        text(c, f"and {len(watching) - len(shown)} more", *chip(len(shown)).center, 19, QUIET, align="centre")
    return chip(len(shown) - 1).bottom + 12 if shown else top
