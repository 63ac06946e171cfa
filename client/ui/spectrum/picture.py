"""The whole table screen, whether its game is being played or replayed."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from client.ui.art import pieces
from client.ui.art.canvas import WIDTH, Canvas
from client.ui.scene import Scene
from client.ui.screens.rules import RulesScreen
from client.ui.spectrum import furniture
from client.ui.spectrum.board import paint_board
from client.ui.spectrum.contest_sheet import paint_contest
from client.ui.spectrum.ground import BOARD, paint_ground
from client.ui.spectrum.look_up import paint_look_up, rules_screen
from client.ui.spectrum.profile_card import SIZE, paint_force, paint_unit_card
from client.ui.spectrum.stage import Stage
from client.wording.leads import Subject
from client.wording.spectrum_rules import OVERVIEW
from engine.spectrum.events import Event, UnitId
from engine.spectrum.setup import Seat, rival
from engine.spectrum.view import Unit

if TYPE_CHECKING:
    from client.ui.app import App
    from client.ui.screens.menu import Overlay

_COLUMNS = (FRect((9, BOARD.top), SIZE), FRect((WIDTH - 9 - SIZE[0], BOARD.top), SIZE))


class Tableau(Scene):
    """Each force has the column on its own side of the table, which shows whatever of it is being looked at."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.overlay: Overlay | None = None
        self.inspected: UnitId = ""
        self.dragging = False

    def stage(self) -> Stage:
        raise NotImplementedError

    def paint_dock(self, c: Canvas, stage: Stage) -> None:
        raise NotImplementedError

    def open_menu(self) -> None:
        raise NotImplementedError

    def open_help(self) -> None:
        self.open_menu()

    def asked(self) -> Subject | None:
        """The rule behind the bar, if there is a bar."""
        return None

    def open_rules(self, subject: Subject = OVERVIEW) -> None:
        self.controls.hush()
        self.show(rules_screen(self.show, subject))

    def handle(self, event: pygame.Event) -> None:
        if isinstance(self.overlay, RulesScreen) and self.overlay.handle(event):
            self.dirty = True
        else:
            super().handle(event)

    def show(self, overlay: "Overlay | None" = None) -> None:
        self.overlay, self.controls.focused, self.dragging, self.dirty = overlay, None, False, True

    def press(self, id: Hashable) -> None:
        stage = self.stage()
        match id:
            case "help":
                self.open_help()
            case "menu":
                self.open_menu()
            case ("discards", str(seat)):
                self.show(furniture.Discards(stage.sitters[seat].name, stage.view.sides[seat].discards, self.show))
            case ("unit" | "listed", str(unit)):
                self.inspected = "" if unit == self.inspected else unit
                stage.playback.contest = None
            case _ if not stage.playback.caught_up:
                stage.playback.skip()
            case _:
                self.inspected, stage.playback.contest = "", None

    def paint(self, c: Canvas) -> None:
        stage = self.stage()
        setup = stage.view.setup
        pieces.sky(c)
        paint_ground(c, setup.scenario, BOARD, setup.west)
        paint_board(c, stage, self.dragging)
        furniture.paint_top_bar(c, stage)
        for seat, area in zip((setup.west, rival(setup.west)), _COLUMNS, strict=True):
            self._paint_column(c, stage, seat, area)
        furniture.paint_score(c, stage)
        self.paint_dock(c, stage)
        stage.playback.logs[stage.view.seat].paint(c, stage)
        paint_look_up(c, self.controls, self.asked(), self.open_rules)
        if self.overlay:
            self.overlay.paint(c, self.controls)

    def _paint_column(self, c: Canvas, stage: Stage, seat: Seat, area: FRect) -> None:
        view, playback, draft = stage.view, stage.playback, stage.draft
        far = seat == rival(view.seat if view.seat in view.sides else view.setup.west)
        counting = playback.contest is not None and playback.showing is playback.contest
        drafted = (view.units.get(draft.unit), view.units.get(draft.opponent)) if draft else ()
        # Pointing at a friend must not take away the lines that are being chosen from.
        looked_at = (
            *drafted[:1],
            None if self.dragging else stage.pointed_at,
            *drafted[1:],
            view.units.get(self.inspected),
        )
        unit: Unit | None = next((unit for unit in looked_at if unit and unit.owner == seat), None)
        contest = self._recalled(stage) or (playback.contest if counting or not unit else None)
        if far and contest:
            stage.spot("contest", area)
            paint_contest(c, view, contest, area, playback.progress if playback.showing is contest else 1)
        elif unit:
            paint_unit_card(c, stage, unit, area)
        else:
            paint_force(c, stage, seat, area)

    def _recalled(self, stage: Stage) -> Event | None:
        """The contest whose line in the log is pointed at."""
        topic = self.controls.explained.topic if self.controls.explained else None
        known = stage.playback.contests
        return known[int(topic.name)] if topic and topic.kind == "contest" and int(topic.name) < len(known) else None
