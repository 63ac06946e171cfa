"""Laying the table: who plays, and under which options."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from client.ui.art.canvas import Canvas
from client.ui.scene import Scene
from client.ui.screens import launch, widgets
from client.ui.screens.alien_browser import BanList
from client.ui.screens.lineup import Lineup
from client.ui.screens.presets import paint_presets
from client.ui.screens.seat_ring import SeatRing
from client.ui.screens.table_options import OptionsPanel
from engine.core.names import BadInput

if TYPE_CHECKING:
    from client.ui.app import App


class NewGameScene(Scene):
    def __init__(self, app: "App", lineup: Lineup, back: Callable[[], None]) -> None:
        super().__init__(app)
        self.lineup = lineup
        self._back = back
        self._seats = SeatRing(lineup)
        self._options = OptionsPanel()
        self._bans: BanList | None = None

    def handle(self, event: pygame.Event) -> None:
        if (self._bans or self._seats).handle(event):
            self.dirty = True
        else:
            super().handle(event)

    def leave(self) -> None:
        self._seats.stop_naming()
        settings = self.app.settings
        settings.table = self.lineup.to_remember(settings.table)
        settings.save()

    def problem(self) -> str:
        """Why the game cannot start as things stand, if it cannot."""
        try:
            self.lineup.plan(seed=0)
        except BadInput as problem:
            return widgets.sentence(problem)
        return ""

    def paint(self, c: Canvas) -> None:
        if self._bans:
            self._bans.paint(c, self.controls)
            return
        goal = self.lineup.options().goal
        title = "Play on from a position" if self.lineup.position else "Lay the table"
        widgets.page(c, self.controls, title, f"The first to hold {goal} foreign colonies wins")
        self._seats.paint(c, self.controls)
        self._options.paint(c, self.controls, self.lineup, self._open_bans)
        if not self.lineup.position:
            paint_presets(c, self.controls, self.lineup, self._options)
        widgets.back_button(c, self.controls, self._back)
        problem = self.problem()
        widgets.foot_note(c, self._options.remark or self._company(), problem)
        label = "Start the game" if self.lineup.people else "Watch the bots"
        widgets.go_on_button(c, self.controls, label, None if problem else self._start)

    def _company(self) -> str:
        people = self.lineup.people
        if people > 1:
            return f"{people} people take turns at this screen, and a curtain hides each hand"
        return f"You against {len(self.lineup.seats) - 1} bots" if people else "Only bots are playing"

    def _open_bans(self) -> None:
        self._bans = BanList(self._close_bans, self.lineup.banned)

    def _close_bans(self) -> None:
        self._bans = None

    def _start(self) -> None:
        # A name that this very click finished has not been checked yet.
        if not self.problem():
            launch.start_game(self.app, self.lineup.plan(launch.fresh_seed()))
