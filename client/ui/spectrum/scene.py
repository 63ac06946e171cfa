"""The table screen: it follows the game, puts its questions to the person looking, and sends their answers."""

from collections.abc import Callable, Hashable
from functools import partial
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import pygame
from pygame import Vector2

from client.table.connection import Connection, Question
from client.table.saving import SavingTable
from client.ui.art.canvas import Canvas
from client.ui.controls import ENTER
from client.ui.replay.opening import open_replay
from client.ui.screens import widgets
from client.ui.screens.help import HelpPages
from client.ui.screens.menu import MenuScene
from client.ui.screens.pause import PauseMenu
from client.ui.spectrum import art, furniture
from client.ui.spectrum.drafts import Deploying, Desk, Draft, Moving, Revealing
from client.ui.spectrum.ground import on_table
from client.ui.spectrum.manual import MANUAL
from client.ui.spectrum.picture import Tableau
from client.ui.spectrum.playback import Playback, Seen
from client.ui.spectrum.plays import Activating, Reacting
from client.ui.spectrum.stage import Stage
from client.ui.table import dock
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.curtain import curtain
from client.ui.table.scene import DOUBLE_CLICK_SECONDS
from client.ui.table.turns import Turns
from client.wording import Span
from client.wording.leads import Subject
from client.wording.spectrum_rules import lead
from engine.core.names import BadInput
from engine.core.prompts import IllegalAnswer, PickOption
from engine.spectrum.cards import Suit
from engine.spectrum.prompts import Activate, Deploy, MoveUnit, React
from engine.spectrum.view import View

if TYPE_CHECKING:
    from client.ui.app import App

_TOAST_SECONDS = 3.0
_DRAG_PIXELS = 6
_NUDGES = {pygame.K_w: (0, -0.5), pygame.K_a: (-0.5, 0), pygame.K_s: (0, 0.5), pygame.K_d: (0.5, 0)}
_DRAFTS: dict[type, Callable[[Any, Desk], Draft]] = {
    Deploy: Deploying,
    Activate: Activating,
    React: Reacting,
    MoveUnit: Moving,
    PickOption: Revealing,
}
_CURTAIN_REASONS = {"react": "One of your units has been targeted.", "deploy": "Deploy your force."}


class SkirmishScene(Tableau):
    def __init__(self, app: "App", table: Connection, rematch: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self.table, self.turns, self._rematch = table, Turns(table), rematch
        # A connection is typed for Cosmic Encounter, and carries this game's views and events just the same.
        views = {seat: cast(View, table.opening_view(seat)) for seat in (*table.local, None)}
        self.playback = Playback(views, cast(list[Seen], table.history()), table.sitters, app.sounds.play)
        self.question: Question | None = None
        self.draft: Draft | None = None
        self.toast = ""
        self.deaf_for = 0.0
        self.result_put_away = False
        self._toast_left = 0.0
        self._grip: Vector2 | None = None
        """Where the button went down on the unit that is being drafted."""
        self._waiting_for: tuple[str, ...] = ()

    @property
    def view(self) -> View:
        return self.playback.views[self.turns.looking]

    @property
    def over(self) -> bool:
        return self.playback.ending is not None and self.playback.caught_up

    def stage(self) -> Stage:
        draft = self.draft
        lit, chosen = (frozenset(draft.lit()), frozenset(draft.chosen())) if draft else (frozenset(), frozenset())
        view = draft.view if draft else self.view
        return Stage(view, self.controls, self.table.sitters, self.playback, self.press, draft, lit, chosen)

    # Following the game

    def pauses(self) -> bool:
        return self.overlay is not None

    def update(self, seconds: float) -> None:
        table, playback = self.table, self.playback
        table.speed, table.paused = inf if self.app.fast else self.app.settings.speed, self.pauses()
        self.deaf_for, self._toast_left = self.deaf_for - seconds, self._toast_left - seconds
        if not table.paused:
            table.tick(seconds, playback.caught_up and not self.turns.curtain)
            playback.add(cast(list[Seen], table.take_events()))
            self.dirty |= playback.update(seconds, table.speed)
        if self.turns.update(playback.caught_up, None):
            self.toast, self.inspected, self.dirty = "", "", True
        while playback.notices:
            self.refuse(playback.notices.pop())
        self._follow_question()
        if self.toast and self._toast_left <= 0:
            self.toast, self.dirty = "", True
        self.dirty |= self.controls.update(seconds) or table.waiting_for() != self._waiting_for
        self._waiting_for = table.waiting_for()
        if self.over and self.app.quit_at_end:
            self.app.quit()

    def _follow_question(self) -> None:
        question = self.turns.question() if self.playback.caught_up else None
        if question != self.question:
            self.question, self.draft, self._grip, self.dragging, self.dirty = question, None, None, False, True
            if question:
                self.draft = _DRAFTS[type(question.prompt)](question.prompt, Desk(self.view, self.send, self.refuse))
                self.inspected = ""
                if isinstance(question.prompt, React) or not any(u.activated for u in self.view.units.values()):
                    self.app.sounds.play("prompt")

    def moving(self) -> bool:
        waits = self.pauses() or self.turns.curtain
        running = not waits and not (self.playback.caught_up and self.table.idle())
        return running or self.deaf_for > 0 or super().moving()

    def leave(self) -> None:
        self.table.close()

    # Acting

    def send(self, answer: Any) -> None:
        if self.turns.looking is None or self.question is None:
            return
        try:
            self.table.answer(self.turns.looking, self.question.number, answer)
        except IllegalAnswer as refusal:
            self.refuse(str(refusal))
            return
        self.controls.focused, self.toast, self.deaf_for = None, "", DOUBLE_CLICK_SECONDS
        self.playback.made_by_hand = self.draft.unit if self.draft and self.draft.tape and self.draft.tape.path else ""
        self.update(0.0)

    def refuse(self, reason: str) -> None:
        self.app.sounds.play("thud")
        self.toast, self._toast_left, self.dirty = reason, _TOAST_SECONDS, True

    def press(self, id: Hashable) -> None:
        draft, self.toast = self.draft, ""
        match id:
            case ("unit" | "listed", str(unit)) if draft and draft.view.units[unit].present:
                draft.press_unit(draft.view.units[unit])
                self.inspected = "" if unit in (draft.unit, draft.opponent, self.inspected) else unit
            case ("line", str(unit), str(suit), bool(acting)) if draft:
                draft.press_line(unit, cast(Suit, suit), acting)
            case ("hand", int(index)) if draft:
                draft.press_card(index)
            case ("order", str(actor)) if draft:
                draft.press_order(actor)
            case "ground" if draft and draft.unit:
                draft.begin_move(onward=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
                draft.move_to(on_table(*self.controls.pointer))
            case _:
                super().press(id)

    def handle(self, event: pygame.Event) -> None:
        confirms = event.type == pygame.KEYDOWN and event.key in ENTER
        if event.type == pygame.MOUSEBUTTONDOWN:
            under = self.controls.at(Vector2(self.app.canvas.to_design(event.pos)))
            confirms = under is not None and under.region == "buttons"
        if confirms and self.deaf_for > 0:
            return  # A double click must not answer the next question.
        typed = isinstance(self.overlay, PauseMenu) and self.overlay.handle(event)
        if typed or (self.draft and not self.overlay and self._move_by_hand(event, self.draft)):
            self.dirty = True
        else:
            super().handle(event)
        if self.dirty and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP) and self.app.scene is self:
            self.draw(self.app.canvas)  # So that the next event, even in this frame, meets today's spots.

    def _move_by_hand(self, event: pygame.Event, draft: Draft) -> bool:
        """Returns whether the event moved a unit, and so is not a click."""
        if event.type == pygame.KEYDOWN:
            return self._move_by_key(event.key, draft)
        if event.type == pygame.WINDOWFOCUSLOST:
            self._grip, self.dragging = None, False
        if event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            return False
        at = Vector2(self.app.canvas.to_design(event.pos))
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._grip = at
        elif event.type == pygame.MOUSEMOTION and self._grip is not None:
            if not self.dragging and at.distance_to(self._grip) > _DRAG_PIXELS:
                self._pick_up(draft, self._grip)
            if self.dragging:
                draft.move_to(on_table(at.x, at.y))
            return self.dragging
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            dropped, self._grip, self.dragging = self.dragging, None, False
            if dropped:
                draft.move_to(on_table(at.x, at.y))
                self.app.sounds.play("clink1")
            return dropped
        return False

    def _pick_up(self, draft: Draft, grip: Vector2) -> None:
        spot = self.controls.at(grip)
        match spot.id if spot else None:
            case ("unit", str(id)) if draft.view.units[id].owner == self.turns.looking:
                draft.press_unit(draft.view.units[id])
                self.dragging = draft.unit == id and (draft.tape is not None or isinstance(draft, Deploying))
        if self.dragging:
            self.controls.forget_press()
            draft.begin_move(onward=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        else:
            self._grip = None

    def _move_by_key(self, key: int, draft: Draft) -> bool:
        if key == pygame.K_ESCAPE and self.dragging:
            self._grip, self.dragging = None, False
            draft.put_back()
            return True
        if key == pygame.K_ESCAPE and self.controls.find(self.controls.focused) and not self.controls.pinned:
            self.controls.focused = None  # Before Esc opens the menu, it gives Enter back to the gold button.
            return True
        if key not in _NUDGES or not draft.unit:
            return False
        (x, y), (across, down) = draft.view.units[draft.unit].at, _NUDGES[key]
        draft.begin_move(onward=False)
        for stride in range(1, 6):  # A longer stride steps over a friend or a Barricade.
            draft.move_to((x + across * stride, y + down * stride))
            moved = Vector2(draft.view.units[draft.unit].at) - (x, y)
            if moved.dot((across, down)) > 0.05:
                break
        return True

    def open_help(self) -> None:
        self.show(HelpPages(self.show, MANUAL, self.open_rules))

    def asked(self) -> Subject | None:
        return None if self.turns.curtain else lead(self.question.prompt.why if self.question else "phase")

    def open_menu(self) -> None:
        save_copy = self.table.save_copy if isinstance(self.table, SavingTable) else None
        self.show(PauseMenu(self.app, self.show, None, self.go_to_menu, save_copy, MANUAL))

    def go_to_menu(self) -> None:
        self.app.go(MenuScene(self.app))

    # The picture

    def paint(self, c: Canvas) -> None:
        super().paint(c)
        if self.over and self.playback.ending and not (self.result_put_away or self.overlay):
            see = BarButton("see table", "See the table", partial(setattr, self, "result_put_away", True))
            furniture.paint_result(c, self.stage(), self.playback.ending, [see, *self._parting()])
            if self.toast:
                widgets.foot_note(c, "", self.toast)

    def paint_dock(self, c: Canvas, stage: Stage) -> None:
        view, looking = stage.view, self.turns.looking
        if seat := self.turns.curtain:
            question, leader = self.table.question(seat), art.picture_of(view.setup.roster(seat).profiles[0], 0)
            reason = _CURTAIN_REASONS.get(question.prompt.why if question else "", "It is your move.")
            curtain(c, self.controls, seat, stage.sitters[seat].name, leader, reason, self._lift_curtain)
            return
        dock.paint_bar(c, stage, self.bar(), self.draft is not None)
        empty = (
            "No cards left until your next turn." if view.round else "You draw a hand once both sides have deployed."
        )
        nobody = empty if looking else "" if self.table.local else "You are watching."
        furniture.paint_hand(c, stage, view.sides[looking].hand if looking else [], nobody)
        if self.toast:
            dock.paint_toast(c, self.toast, self.controls)

    def _lift_curtain(self) -> None:
        self.turns.lift_curtain()
        self.deaf_for = DOUBLE_CLICK_SECONDS

    def bar(self) -> Bar:
        if self.draft:
            return self.draft.bar()
        if self.over:
            return Bar([Span("The game is over")], [], self._parting())
        if not self.playback.caught_up:
            seat, hint = self.view.active, "Click the table to hurry this along."
            whose = "Your" if seat == self.view.seat else f"{self.table.sitters[seat].name}’s"
            return Bar([Span(whose, seat), Span(" turn")], [Span(hint)])
        seat = next(iter(self._waiting_for), self.view.active)
        hint = "Point at a unit for its profile, or at a contest in the log to see it again."
        return Bar([Span("Waiting for "), Span(self.table.sitters[seat].name, seat)], [Span(hint)])

    def saved_at(self) -> Path | None:
        return self.table.save_path if isinstance(self.table, SavingTable) else None

    def _parting(self) -> list[BarButton]:
        save = self.saved_at()
        return [
            BarButton("leave", "Main menu", self.go_to_menu),
            *([BarButton("replay", "Replay", partial(self._replay, save))] if save else []),
            *([BarButton("rematch", "Rematch", self._rematch, True, "Enter", ENTER)] if self._rematch else []),
        ]

    def _replay(self, save: Path) -> None:
        if isinstance(self.table, SavingTable):
            self.table.flush()
        try:
            open_replay(self.app, save)
        except BadInput as problem:
            self.refuse(widgets.sentence(problem))
