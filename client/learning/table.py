"""A real table with a coach beside it, who stops the game to talk and sees that each move is the lesson's."""

from collections import deque
from functools import cached_property, partial
from itertools import islice
from typing import Any

from client.learning.lesson import Lesson, Step, action_named, written_answer
from client.learning.marking import objection
from client.learning.opponent import LEVEL, Opponent
from client.table.bot_seat import BotSeat
from client.table.connection import Question, Sitter
from client.table.local import LocalTable
from client.table.plan import GamePlan
from engine.bots.placement import sensible_fleet
from engine.core.prompts import IllegalAnswer, Prompt
from engine.core.shuffle import Shuffler
from engine.encounter.cards import Card
from engine.encounter.catalog import catalog
from engine.encounter.events import Event
from engine.encounter.game import Game
from engine.encounter.offers import Negotiate
from engine.encounter.outside import OUTSIDE
from engine.encounter.places import GATE, Colour
from engine.encounter.prompts import Act, PickShips
from engine.encounter.state import FarTable
from engine.encounter.variants.wormholes.swap import traveller
from engine.encounter.variants.wormholes.variant import JUMP, Traveller, Word, link_of
from engine.encounter.view import View


class Detour(IllegalAnswer):
    """A legal answer, from which the lesson could not go on."""


class LessonTable(LocalTable):
    """It is not saved. With the coach gone, it is an ordinary game against casual bots."""

    def __init__(self, lesson: Lesson, stage: int = 0, jumper: Traveller | None = None) -> None:
        self.lesson, self.stage, self.learner = lesson, stage, lesson.learner
        self.coached = True
        self.leaver: Traveller | None = None
        """The learner, once through a wormhole."""
        self._jumper = jumper
        self._chapters = lesson.stages[stage].chapters
        self._steps = deque((number, step) for number, chapter in enumerate(self._chapters) for step in chapter.steps)
        self._cued = False
        """The event that the present remark waits for has been let through."""
        self._withheld: deque[dict[Colour | None, Event]] = deque()
        state = lesson.stages[stage].state()
        self._first = max(1, state.encounters_played) + bool(jumper)
        sitters = {c: Sitter(c.title(), "" if c == self.learner else LEVEL) for c in state.players}
        super().__init__(GamePlan(state.options, 0, sitters, deal_seconds=0, position=state))

    # The coach

    @property
    def step(self) -> Step | None:
        return self._steps[0][1] if self._steps and self.coached else None

    @property
    def steps_done(self) -> int:
        stages = self.lesson.stages[: self.stage + 1]
        return sum(len(chapter.steps) for stage in stages for chapter in stage.chapters) - len(self._steps)

    @property
    def remark(self) -> Step | None:
        step = self.step
        return step if step and not step.ask and (self._cued or not step.after) else None

    @property
    def finished(self) -> bool:
        return self.coached and not self._steps

    @property
    def stopped(self) -> bool:
        return self.finished or self.remark is not None

    def task(self, prompt: Prompt) -> Step | None:
        """The present step, if it is about that question."""
        return self.step if self._steps and self._fits(*self._steps[0], prompt) else None

    def task_ahead(self, prompt: Prompt) -> Step | None:
        """The same, or else the next step: a screen may draft the answer to a question that is still to come."""
        return next((step for chapter, step in islice(self._steps, 2) if self._fits(chapter, step, prompt)), None)

    def expected(self, prompt: Prompt) -> Any:
        if (step := self.task_ahead(prompt)) and step.answer is not None:
            return written_answer(prompt, step.answer)
        if isinstance(prompt, PickShips):
            return sensible_fleet(prompt, self.match.view(self.learner), max(prompt.least, min(1, prompt.most)))
        return prompt.first_legal()

    def objection(self, prompt: Prompt, answer: Any) -> str:
        step = self.task_ahead(prompt) if self.coached else None
        return objection(step, prompt, answer, self.match.view(self.learner)) if step else ""

    def go_on(self) -> None:
        self._steps.popleft()
        self._cued = False

    def dismiss_coach(self) -> None:
        self.coached = False
        self._advance()

    def _chapter(self, encounters_begun: int) -> int:
        return max(0, encounters_begun - self._first)

    def _fits(self, chapter: int, step: Step, prompt: Prompt) -> bool:
        if step.ask != prompt.why or chapter != self._chapter(self.match.state.encounters_played):
            return False
        return not isinstance(prompt, Act) or action_named(prompt, step.answer) is not None

    def _lines(self, seat: Colour, view: View) -> dict[str, Any] | None:
        number = self._chapter(view.encounter.played)
        return self._chapters[number].bots.get(seat, {}) if self.coached and number < len(self._chapters) else None

    # What the screen sees

    def take_events(self) -> list[dict[Colour | None, Event]]:
        self._withheld.extend(super().take_events())
        shown = []
        while self._withheld and not self.stopped:
            shown.append(self._withheld.popleft())
            event = shown[-1][None]
            # Whatever the game has passed by is dropped, so the coach can never be left waiting.
            while self.step and self._is_past(*self._steps[0], event):
                self.go_on()
            self._cued |= self.step is not None and event.kind == self.step.after
        return shown

    def _is_past(self, chapter: int, step: Step, event: Event) -> bool:
        if event.kind == "victory":
            return step.after != event.kind
        return event.encounter is not None and chapter < self._chapter(event.encounter.played)

    def question(self, seat: Colour) -> Question | None:
        question = None if self.stopped or self._withheld else super().question(seat)
        # Talks stay open to both sides, and one more word after the lesson's offer could end them.
        spoken = question and self.coached and isinstance(question.prompt, Negotiate) and not question.prompt.my_turn
        return None if spoken else question

    def waiting_for(self) -> tuple[Colour, ...]:
        return () if self.stopped else tuple(seat for seat in super().waiting_for() if seat != OUTSIDE)

    def tick(self, seconds: float, caught_up: bool) -> None:
        super().tick(seconds, caught_up and not self.stopped and not self._withheld)

    def idle(self) -> bool:
        return self.stopped or (not self._withheld and super().idle())

    def answer(self, seat: Colour, number: int, answer: Any) -> None:
        """Raises Detour, changing nothing, at an answer that would leave the lesson."""
        question = self.question(seat)
        if question and question.number == number and self.task(question.prompt):
            question.prompt.check(answer)
            if reason := self.objection(question.prompt, answer):
                raise Detour(reason)
            self.go_on()
        super().answer(seat, number, answer)

    def hold(self, seat: Colour, on: bool) -> None:
        super().hold(seat, on and not self.coached)

    def ready(self, seat: Colour, card: Card, on: bool) -> None:
        super().ready(seat, card, on and not self.coached)

    # The other seats

    def _seat_bot(self, level: str, seed: int, seat: Colour) -> BotSeat:
        return BotSeat(partial(Opponent, Shuffler.seeded(seed, f"bot {seat}"), partial(self._lines, seat)))

    def _offer_freely(self, seat: Colour, prompt: Act) -> bool:
        if not self.coached:
            return super()._offer_freely(seat, prompt)
        task = next(((chapter, step) for chapter, step in self._steps if step.ask), None)
        if task and self._fits(*task, prompt):
            self._ask(seat, prompt)
            return False
        if passes := self._has_waited(0):
            self._play(seat, prompt.first_legal())
        return passes

    def _move(self, deadline: float) -> bool:
        if prompt := self.match.pending.get(OUTSIDE):
            self._play(OUTSIDE, self._word(prompt))
            return True
        return super()._move(deadline)

    @cached_property
    def _other_table(self) -> Game:
        return Game(self.lesson.stages[1 - self.stage].state(), catalog())

    def _word(self, prompt: Prompt) -> Word:
        """The link's answer. The other table of a lesson is its other stage, and is not being played meanwhile."""
        if not self.coached:
            return Word(FarTable("finished"))
        there = self._other_table
        colonies = {colour: there.foreign_colonies(colour) for colour in there.colours}
        far = FarTable("up", colonies, len(link_of(there).markers))
        if prompt.why == JUMP:
            game = self.match.game
            self.leaver = traveller(game, self.learner, game.count(self.learner, GATE))
            return Word(far, displaced=traveller(there, self.learner))
        jumper, self._jumper = self._jumper, None
        return Word(far, jumper=jumper)
