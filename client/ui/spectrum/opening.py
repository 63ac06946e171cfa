"""The screen before a game, and the ways from a plan or a save to the table."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace
from pygame import FRect

from client.saves.shelf import new_autosave_path
from client.spectrum.library import usual_setup
from client.table.connection import Sitter
from client.table.local import LocalTable
from client.table.plan import skirmish_plan
from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import QUIET
from client.ui.art.pieces import ship
from client.ui.art.text import paragraph, text
from client.ui.scene import Scene
from client.ui.screens import widgets
from client.ui.screens.help import HelpPages
from client.ui.screens.launch import fresh_seed
from client.ui.screens.menu import MenuScene
from client.ui.screens.rules import RulesScreen
from client.ui.spectrum.choices import MIDDLE, SIDES, Choices
from client.ui.spectrum.look_up import rules_screen
from client.ui.spectrum.manual import MANUAL
from client.ui.spectrum.scene import SkirmishScene
from engine.core.names import BadInput
from engine.spectrum.setup import BLUE, RED, Seat, Setup, rival
from engine.spectrum.state import new_state

if TYPE_CHECKING:
    from client.ui.app import App

_SITTERS = {"": "Person", "casual": "Bot", "random": "Random bot"}


def start_skirmish(app: "App", setup: Setup, sitters: dict[Seat, Sitter], seed: int | None = None) -> None:
    seed = fresh_seed() if seed is None else seed
    sit_down(app, LocalTable(skirmish_plan(new_state(setup, seed), seed, sitters), new_autosave_path()))


def sit_down(app: "App", table: LocalTable) -> None:
    """In a rematch the players change sides."""
    assert table.plan.skirmish
    setup = table.plan.skirmish.board.setup
    app.go(
        SkirmishScene(app, table, partial(start_skirmish, app, replace(setup, west=rival(setup.west)), table.sitters))
    )


class SetupScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.choices = Choices(usual_setup(), lambda setup: None)
        self.bots = {RED: "casual", BLUE: ""}
        self._help: HelpPages | RulesScreen | None = None
        self._problem = ""

    def handle(self, event: pygame.Event) -> None:
        self.dirty |= self.choices.busy
        typed = isinstance(self._help, RulesScreen) and self._help.handle(event)
        if typed or self.choices.handle(event, self.controls.pointer.x):
            self.dirty = True
        else:
            super().handle(event)

    def paint(self, c: Canvas) -> None:
        controls = self.controls
        if self._help:
            self._help.paint(c, controls)
            return
        widgets.page(c, controls, "Spectrum Cosmos", "A skirmish for two, with cards in place of dice")
        self.choices.paint(c, controls)
        for seat, box in SIDES.items():
            ship(c, seat, box.left + 46, box.top + 42, 44)
            text(c, seat.title(), box.left + 82, box.top + 42, 32, seat, "heading")
            row, pick = FRect(box.right - 474, box.top + 17, 450, 50), partial(self.bots.__setitem__, seat)
            widgets.choice_row(c, controls, seat, row, _SITTERS, self.bots[seat], pick, seat)
        chrome.panel(c, MIDDLE)
        row = FRect(MIDDLE.left + 24, MIDDLE.top + 54, MIDDLE.width - 48, 52)
        self.choices.paint_first(c, controls, row)
        note = "To play a friend, make both sides Person and share this screen, or host a table."
        paragraph(c, note, FRect(row.left, row.bottom + 22, row.width, 110), 20, 27, QUIET)
        controls.button(c, "host", row.move_to(top=MIDDLE.bottom - 142), "Host on the LAN", self._host, region="middle")
        controls.button(c, "learn", row.move_to(top=MIDDLE.bottom - 76), "How to play", self._learn, region="middle")
        widgets.back_button(c, controls, lambda: self.app.go(MenuScene(self.app)))
        widgets.foot_note(c, "Click a unit to read its profile", self._problem)
        widgets.go_on_button(c, controls, "Start the game", self._start)
        self.choices.paint_over(c, controls)

    def _learn(self) -> None:
        self._help = HelpPages(partial(setattr, self, "_help", None), MANUAL, self._search_rules)

    def _search_rules(self) -> None:
        self._help = rules_screen(partial(setattr, self, "_help", None))

    def _start(self) -> None:
        start_skirmish(
            self.app, self.choices.setup, {seat: Sitter(seat.title(), bot) for seat, bot in self.bots.items()}
        )

    def _host(self) -> None:
        from client.ui.spectrum.lan import host_skirmish  # The network's libraries are slow to import.

        try:
            host_skirmish(self.app, self.choices.setup)
        except BadInput as problem:
            self._problem = widgets.sentence(problem)
