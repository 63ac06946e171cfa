"""The table screen during a lesson."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from client.learning.lesson import Lesson, Step, lessons
from client.learning.record import Record
from client.learning.table import LessonTable
from client.ui.controls import Spot
from client.ui.learning.picture import LessonPicture
from client.ui.learning.pointing import Gesture
from client.ui.screens.menu import Entry, MenuScene
from client.ui.screens.pause import PauseMenu
from client.ui.table.choices.choice import Asker, Choice, place_in
from client.ui.table.dialogs import Dialogs
from client.ui.table.playback import Playback
from client.ui.table.scene import TableScene
from client.ui.table.wormholes.choices import AimChoice, JumpChoice
from client.ui.table.wormholes.moments import LinkedPlayback
from engine.core.prompts import PickOption, Prompt
from engine.encounter.prompts import Fleet, PickShips

if TYPE_CHECKING:
    from client.ui.app import App

_LEAVING = "Leave the lesson?", "It is not saved, but you can start it again from Lessons on the menu.", "Leave"
_STRAYING = (
    "Play on without the coach?",
    "Your move is made, and the bots play to win from here. You can start the lesson again from the menu.",
    "Play it my way",
)


class _Detour(NamedTuple):
    reason: str
    answer: Any


class _LessonDialogs(Dialogs):
    def __init__(self, app: "App", table: LessonTable, leave: Callable[[], None]) -> None:
        super().__init__(app, table)
        self._leave = leave

    def pause(self) -> None:
        menu = PauseMenu(self._app, self.close, self.aliens, self._leave)
        menu.warning = _LEAVING
        self._show(lambda c, ctx: menu.paint(c, ctx.controls), menu.handle)


def start_lesson(app: "App", lesson: Lesson) -> None:
    app.go(LessonScene(app, LessonTable(lesson)))


class LessonScene(TableScene):
    def __init__(self, app: "App", table: LessonTable) -> None:
        self.lesson_table = table
        super().__init__(app, table, None, _LessonDialogs(app, table, self.to_lessons))
        self.picture, self._to_record = LessonPicture(self), False
        self.remark: Step | None = None
        """The one on show, once the animations have got to it."""
        self.over = False
        self.detour: _Detour | None = None
        self.gesture: Gesture | None = None
        self._fleet: Fleet | None = None
        """For a wormhole, before it has been asked for."""

    def _new_playback(self) -> Playback:
        table = self.lesson_table
        playback = LinkedPlayback(table, self.layout, self.app.sounds.play, (table.sitters, table.sitters))
        playback.traveller = None if table.stage else table.learner
        return playback

    @property
    def drafting(self) -> Prompt | None:
        """The question whose answer is being put together."""
        return self.choice.prompt if self.choice else self.question.prompt if self.question else None

    @property
    def sequel(self) -> Entry:
        """After the first lesson a real game, and after any other the next one."""
        names = list(lessons())
        later = names[names.index(self.lesson_table.lesson.name) + 1 :]
        if later and len(later) < len(names) - 1:
            return Entry("Next lesson", partial(start_lesson, self.app, lessons()[later[0]]))
        return Entry("Play a real game", lambda: MenuScene(self.app).lay_first_table())

    def spot_of(self, id: Hashable) -> Spot | None:
        """A small piece and its ships are one spot."""
        alike = (spot for spot in self.controls.spots if place_in(spot.id) == place_in(id) in self.view.pieces)
        return self.controls.find(id) or next(alike, None)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        table, ready = self.lesson_table, self.playback.caught_up
        if table.finished and table.leaver:
            self.app.go(LessonScene(self.app, LessonTable(table.lesson, table.stage + 1, table.leaver)))
            return
        remark, over = table.remark if ready else None, table.finished and ready
        if over and not self.over:
            self.app.sounds.play("fanfare")
            Record.load().finish_lesson(table.lesson.name)
        if remark is not self.remark or over != self.over:
            self.remark, self.over = remark, over
            self.ignore_double_click()
            self.repaint()

    def _finish(self) -> None:
        if not self.lesson_table.coached:
            super()._finish()

    def go_on(self) -> None:
        self.lesson_table.go_on()
        self.update(0.0)

    def show_me(self) -> None:
        self.errands.close()
        if self.question:
            self.answer(self.lesson_table.expected(self.question.prompt))

    def _send(self, answer: Any) -> None:
        reason = self.lesson_table.objection(self.question.prompt, answer) if self.question else ""
        self.detour = _Detour(reason, answer) if reason else None
        if reason:
            self.app.sounds.play("tick")
            self.errands.close()
            self.repaint()
        else:
            super()._send(answer)

    def _press_card(self, index: int) -> None:
        if self.lesson_table.coached and not self.negotiating:
            self.refuse("Not yet: the coach will say when it is time for that card.")
        else:
            super()._press_card(index)

    def ask_to_stray(self) -> None:
        self.dialogs.warn(*_STRAYING, self.play_on)

    def play_on(self) -> None:
        self.lesson_table.dismiss_coach()
        if self.detour:
            self._send(self.detour.answer)
        self.repaint()

    def ask_to_leave(self) -> None:
        self.dialogs.warn(*_LEAVING, self.to_lessons)

    def to_lessons(self) -> None:
        menu = MenuScene(self.app)
        self.app.go(menu)
        menu.list_lessons()

    # A jump is drafted as at a linked table.

    def _choice_for(self, prompt: Prompt, asker: Asker) -> Choice[Any]:
        if isinstance(prompt, PickOption) and prompt.why == "wormholes.enter":
            return JumpChoice(prompt, asker, partial(setattr, self, "_fleet"))
        if isinstance(prompt, PickShips) and prompt.why == "wormholes.aim":
            return AimChoice(prompt, asker)
        return super()._choice_for(prompt, asker)

    def _follow_question(self) -> None:
        super()._follow_question()
        if self._fleet and self.question and isinstance(self.question.prompt, PickShips):
            fleet, self._fleet = self._fleet, None
            self.playback.already_shown.update((self.lesson_table.learner, move) for move in fleet.moves)
            self.answer(fleet)
