"""The main menu."""

import os
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

import pygame
from pygame import FRect

from client.learning.record import Record
from client.referee_file import read_referee_file
from client.reports import reporter
from client.saves.shelf import SUFFIX, list_saves
from client.table.local import resume
from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, INK, TEXT, WARNING, WHITE
from client.ui.art.text import paragraph, text, width
from client.ui.art.vector import polar
from client.ui.controls import ENTER, Controls
from client.ui.learning.shelf import LessonShelf, paint_welcome
from client.ui.replay.opening import open_replay
from client.ui.scene import Scene
from client.ui.screens import dialog, launch, widgets
from client.ui.screens.alien_browser import AlienBrowser
from client.ui.screens.help import HelpPages
from client.ui.screens.lineup import Lineup
from client.ui.screens.new_game import NewGameScene
from client.ui.screens.preferences import SettingsDialog
from client.ui.screens.presets import FIRST_GAME, apply_preset
from client.ui.screens.record_page import RecordPage
from client.ui.screens.rules import RulesScreen
from client.ui.screens.saved_games import SavedGames
from client.wording import rules, spectrum_rules
from engine.core.names import BadInput
from engine.encounter.referee import position

if TYPE_CHECKING:
    from client.ui.app import App

_LEFT, _WIDTH = 130, 520
_COLUMN_TOP, _COLUMN_BOTTOM = 440, 1010
_ARRIVAL_SECONDS = 3.0
_HEADING = 62
_FLEET = (  # Colour, where it comes to rest, and size.
    ("purple", 800, 420, 44),
    ("green", 1090, 560, 50),
    ("blue", 900, 528, 62),
    ("yellow", 960, 356, 60),
    ("red", 1090, 410, 92),
)

ABOUT = {
    "Play alone": "Cosmic Encounter against two to four bots",
    "Continue": "Go back to a game that you left, or watch its replay",
    "Saved games": "Watch the replay of a finished game",
    "Share this screen": "Friends take turns at this computer, each with a hidden hand",
    "Open a position": "Play on from a situation that is written in a referee file",
    "Host": "Open a table for friends on your local network",
    "Join": "Sit down at a table that a friend hosts on your local network",
    "Wormholes": "Two linked tables that players jump between, with friends or bots",
    "Spectrum Cosmos": "A different game: a skirmish between two squads",
    "Lessons": "Short games with a coach",
    "How to play": "The game in a few pictures, and the controls",
    "Rules": "Search every rule, card and variant",
    "Aliens": "Browse the aliens and their powers",
    "Record": "Your wins with each alien",
    "Settings": "Speed, sound, text size and full screen",
}


class Entry(NamedTuple):
    label: str
    open: Callable[[], None]
    beside: bool = False
    """It shares the row of the entry before it."""


class Overlay(Protocol):
    def paint(self, c: Canvas, controls: Controls) -> None: ...


class _Refusal(NamedTuple):
    title: str
    text: str
    close: Callable[[], None]

    def paint(self, c: Canvas, controls: Controls) -> None:
        dialog.message(c, controls, self.title, self.text, self.close)


class MenuScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.overlay: Overlay | None = None
        self._typing: Callable[[pygame.Event], bool] | None = None
        self._column_focus: Hashable = None
        self._arrived = 0.0
        self._folder = Path(os.path.abspath(os.curdir))
        self._picking = False
        self._saves = list_saves()
        record = Record.load()
        self._newcomer = not (self._saves or record.aliens or record.lessons)
        reporter.game = None

    def entries(self) -> list[Entry]:
        """From the top. The first is gold, and the column makes room for however many there are."""
        saves = "Saved games" if all(save.finished for save in self._saves) else "Continue"
        return [
            Entry("Play alone", partial(self._lay_table, shared=False)),
            *([Entry(saves, self._list_saves)] if self._saves else []),
            Entry("Share this screen", partial(self._lay_table, shared=True)),
            Entry("Open a position", self._pick_file, beside=True),
            Entry("Host", self._host),
            Entry("Join", self._join, beside=True),
            Entry("Wormholes", partial(self._host, second_table=True)),
            Entry("Spectrum Cosmos", self._skirmish, beside=True),
            Entry("Lessons", self.list_lessons),
            Entry("How to play", lambda: self._show(HelpPages(self._hide, rules=self._search_rules)), beside=True),
            Entry("Rules", self._search_rules),
            Entry("Aliens", self._browse, beside=True),
            Entry("Record", lambda: self._show(RecordPage(self._hide)), beside=True),
            Entry("Settings", lambda: self._show(SettingsDialog(self.app, self._hide))),
            Entry("Quit", self.app.quit, beside=True),
        ]

    def handle(self, event: pygame.Event) -> None:
        self.dirty |= self._picking
        if event.type == pygame.DROPFILE and event.file.lower().endswith(SUFFIX):
            self.open_save(Path(event.file))
        elif event.type == pygame.DROPFILE:
            self.open_position(Path(event.file))
        elif self._typing and self._typing(event):
            self.dirty = True
        else:
            super().handle(event)

    def update(self, seconds: float) -> None:
        if self.moving():
            self._arrived, self.dirty = min(1, self._arrived + self.app.paced(seconds) / _ARRIVAL_SECONDS), True

    def moving(self) -> bool:
        return self._arrived < 1 and self.overlay is None and not self.app.settings.reduced_motion

    def paint(self, c: Canvas) -> None:
        if not isinstance(self.overlay, AlienBrowser | HelpPages | SavedGames | LessonShelf | RecordPage | RulesScreen):
            self._paint_view(c)
            self._paint_column(c)
            if self._newcomer:
                paint_welcome(c, self.controls, self.app)
            if not self.overlay:
                self._paint_about(c)
        if self.overlay:
            self.overlay.paint(c, self.controls)

    def open_position(self, path: Path) -> None:
        self._hide()
        self._folder = path.parent if os.path.isdir(path.parent) else self._folder
        try:
            state = position(read_referee_file(path))
        except BadInput as problem:
            named = "" if path.name in str(problem) else f"{path.name}\n"
            self._show(_Refusal("That position cannot be opened", named + widgets.sentence(problem), self._hide))
        else:
            self.app.go(NewGameScene(self.app, Lineup(self.app.settings.table, False, state), self._come_back))

    def open_save(self, path: Path) -> None:
        from client.net.hosting import was_hosted
        from client.ui.screens.lan.opening import host_again

        self._hide()
        try:
            if was_hosted(path):
                host_again(self.app, path)
            else:
                launch.resume_game(self.app, resume(path))
        except BadInput as problem:
            self._show(_Refusal("That game cannot be opened", widgets.sentence(problem), self._list_saves))

    def _paint_view(self, c: Canvas) -> None:
        pieces.sky(c)
        pieces.warp(c, 1500, 250, 760)
        pieces.planet(c, "yellow", 1, 1010, 150, 40)
        pieces.menu_planet(c)
        to_go = 0 if c.calm else 1 - widgets.eased(self._arrived)
        for colour, x, y, size in _FLEET:
            across, down = polar(-to_go * size * 5, _HEADING)
            pieces.flyer(c, colour, x + across, y + down, size, _HEADING)
        chrome.glow(c, _LEFT + 280, 230, 560, INK, 0.6, 260)
        widgets.metal_text(c, "COSMIC", _LEFT - 6, 160, 150, (WHITE, "#e6f2ff", "#7f9fd8"))
        used = widgets.metal_text(c, "TABLE", _LEFT - 2, 284, 112, ("#fff6d8", GOLD, "#a8762c"))
        widgets.flourish(c, _LEFT + used + 30, 284, 190)
        text(c, "an unofficial table for Cosmic Encounter", _LEFT, 366, 27, TEXT, shadow=True)
        if problem := self.app.settings.problem:
            note = FRect(980, 920, 900, 124)
            chrome.panel(c, note, WARNING)
            chrome.icon(c, "warning", note.left + 38, note.centery, 28)
            paragraph(c, problem, FRect(note.left + 72, note.top + 12, note.width - 92, 102), 18, colour=WARNING)

    def _paint_column(self, c: Canvas) -> None:
        first, *others = self.entries()
        gold = FRect(_LEFT, _COLUMN_TOP, _WIDTH, 84)
        self.controls.button(c, first.label, gold, first.label, first.open, "primary", keys=ENTER)
        top = gold.bottom + 20
        rows: list[list[Entry]] = []
        for entry in others:
            if not entry.beside:
                rows.append([])
            rows[-1].append(entry)
        step = min(84, (_COLUMN_BOTTOM - top) // len(rows))
        for row, entries in enumerate(rows):
            across = (_WIDTH + 12) / len(entries)
            for column, entry in enumerate(entries):
                box = FRect(_LEFT + column * across, top + row * step, across - 12, step - 14)
                self.controls.button(c, entry.label, box, entry.label, entry.open)

    def _paint_about(self, c: Canvas) -> None:
        for id in (self.controls.focused, self.controls.hovered):
            if isinstance(id, str) and id in ABOUT:
                note = FRect(_LEFT, _COLUMN_BOTTOM, width(c, ABOUT[id], 22) + 48, 50)
                chrome.panel(c, note)
                text(c, ABOUT[id], *note.center, 22, TEXT, align="centre")
                return

    # The network's libraries are slow to import, and a game alone has no need of them.

    def _host(self, second_table: bool = False) -> None:
        from client.ui.screens.lan.opening import host_as_before

        try:
            host_as_before(self.app, second_table)
        except BadInput as problem:
            self._show(_Refusal("A table cannot be opened", widgets.sentence(problem), self._hide))

    def _join(self) -> None:
        from client.ui.screens.lan.join import JoinScene

        self.app.go(JoinScene(self.app))

    def _lay_table(self, shared: bool) -> None:
        self.app.go(NewGameScene(self.app, Lineup(self.app.settings.table, shared), self._come_back))

    def lay_first_table(self) -> None:
        lineup = Lineup(self.app.settings.table, shared=False)
        apply_preset(lineup, FIRST_GAME)
        self.app.go(NewGameScene(self.app, lineup, self._come_back))

    def list_lessons(self) -> None:
        self._show(LessonShelf(self.app, self._hide))

    def _search_rules(self) -> None:
        screen = RulesScreen(self._hide, spectrum_rules.beside(rules.volume()))
        self._show(screen, screen.handle)

    def _skirmish(self) -> None:
        from client.ui.spectrum.opening import SetupScene  # It leads back here.

        self.app.go(SetupScene(self.app))

    def _come_back(self) -> None:
        self.app.go(self)

    def _list_saves(self) -> None:
        replay = partial(open_replay, self.app)
        self._show(SavedGames(self._saves, self.open_save, self._hide, replay) if self._saves else None)

    def _pick_file(self) -> None:
        from client.ui.screens.file_picker import FilePicker  # It imports pygame_gui, which is slow.

        picker = FilePicker(self.open_position, self._hide, self._folder)
        self._show(picker, picker.handle)
        self._picking = True

    def _browse(self) -> None:
        browser = AlienBrowser(self._hide)
        self._show(browser, browser.handle)

    def _show(self, overlay: Overlay | None, typing: Callable[[pygame.Event], bool] | None = None) -> None:
        # The focus waits on the column while an overlay is up, and none is carried from one overlay to the next.
        if self.overlay is None:
            self._column_focus = self.controls.focused
        self.controls.focused = None if overlay else self._column_focus
        self.overlay, self._typing, self._picking, self.dirty = overlay, typing, False, True

    def _hide(self) -> None:
        pygame.key.set_repeat(0)  # A dropped file can close a text field without its knowing.
        self._show(None)
