"""The page on which one variant's prices and choices are set."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, QUIET, TEXT
from client.ui.art.text import Run, paragraph, text
from client.ui.controls import Controls, Spot
from client.ui.screens.lineup import Lineup
from client.ui.screens.variant_emblems import paint_emblem
from client.ui.screens.widgets import choice_row
from client.ui.table.lettering import squeezed
from client.wording import variant_text
from client.wording.book import TermEntry, book
from client.wording.sentence import capitalised
from engine.encounter.catalog import catalog
from engine.encounter.settings import Choice, Number, Setting

_REGION = "options"
_ROWS = 8
_ROW_HEIGHT = 76


def setting_text(name: str) -> TermEntry:
    return book().tables.terms.get(f"setting.{name}") or TermEntry(capitalised(name), "")


def value_text(value: int | str) -> str:
    return book().tables.options.get(str(value), capitalised(str(value)))


class SettingsPage:
    def __init__(self, variant: str, close: Callable[[], None]) -> None:
        self.variant, self._close = variant, close
        self._settings = list(catalog().variants[variant].settings.values())
        self._first = 0

    def paint(self, c: Canvas, controls: Controls, box: FRect, lineup: Lineup, editable: bool) -> None:
        paint_emblem(c, self.variant, box.left + 40, box.top + 38)
        text(c, variant_text(self.variant).name, box.left + 92, box.top + 38, 28, TEXT, "heading")
        for index, setting in enumerate(self._in_force(lineup)[self._first : self._first + _ROWS]):
            row = FRect(box.left, box.top + 84 + index * _ROW_HEIGHT, box.width, _ROW_HEIGHT)
            chrome.rule(c, row.left, row.right, row.top)
            _paint_setting(c, controls, row, setting, lineup, editable)
        foot = FRect(box.left, box.bottom - 50, (box.width - 16) / 3, 50)
        if editable:
            changed = any(lineup.value_of(setting) != setting.default for setting in self._settings)
            reset = partial(self._reset, lineup) if changed else None
            controls.button(c, "usual settings", foot, "Usual values", reset, region=_REGION)
        if len(self._settings) > _ROWS:
            controls.button(c, "more settings", foot.move_to(centerx=box.centerx), "More", self._turn, region=_REGION)
        controls.button(c, "settings done", foot.move_to(right=box.right), "Done", self._close, region=_REGION)

    def _in_force(self, lineup: Lineup) -> list[Setting]:
        chosen = {setting.name: lineup.value_of(setting) for setting in self._settings}
        return [each for each in self._settings if setting_text(each.name).only_with.items() <= chosen.items()]

    def _turn(self) -> None:
        self._first = self._first + _ROWS if self._first + _ROWS < len(self._settings) else 0

    def _reset(self, lineup: Lineup) -> None:
        for setting in self._settings:
            lineup.settings.pop(setting.name, None)


def _paint_setting(c: Canvas, controls: Controls, row: FRect, setting: Setting, lineup: Lineup, editable: bool) -> None:
    words, value = setting_text(setting.name), lineup.value_of(setting)
    across = min(330, 124 * len(setting.among)) if isinstance(setting, Choice) else 160
    editor = FRect(row.right - across, row.centery - 24, across, 48)
    room = editor.left - row.left - 12
    squeezed(c, [Run(words.title, TEXT, "heading")], row.left, row.top + (17 if words.text else 38), 20, room)
    paragraph(c, words.text, FRect(row.left, row.top + 30, room, 44), 17, 21, QUIET)
    if isinstance(setting, Choice):
        pick = partial(lineup.settings.__setitem__, setting.name) if editable else None
        labels = {choice: value_text(choice) for choice in setting.among}
        choice_row(c, controls, setting.name, editor, labels, str(value), pick, _REGION)
        return
    text(c, str(value), *editor.center, 26, TEXT if value == setting.default else GOLD, "heading", "centre")
    if editable:
        _paint_stepper(c, controls, editor, setting, lineup)


def _paint_stepper(c: Canvas, controls: Controls, box: FRect, setting: Number, lineup: Lineup) -> None:
    value = int(lineup.value_of(setting))

    def step(by: int) -> None:
        lineup.settings[setting.name] = max(setting.least, min(setting.most, int(lineup.value_of(setting)) + by))

    controls.add(Spot((setting.name, "wheel"), box, scroll=step))
    for by, sign, left in ((-1, "minus", box.left), (1, "plus", box.right - 48)):
        possible, button = setting.least <= value + by <= setting.most, FRect(left, box.top, 48, 48)
        controls.button(c, (setting.name, by), button, "", partial(step, by) if possible else None, region=_REGION)
        chrome.icon(c, sign, *button.center, 22, TEXT if possible else QUIET)
