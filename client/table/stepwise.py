"""A match that can be rebuilt at any moment, from the snapshot before its step and the answers since."""

from collections.abc import Callable
from typing import Any

import msgspec

from engine.core.prompts import LACKING, Prompt
from engine.encounter.events import SYNC, WINDOW, Event
from engine.encounter.match import Match
from engine.encounter.places import Colour
from engine.encounter.prompts import Act
from engine.encounter.state import State
from engine.spectrum import match as spectrum
from engine.spectrum.state import State as SkirmishState


def shows(event: Event) -> bool:
    """Whether the event is something that people see happen."""
    return event.kind not in (WINDOW, SYNC)


class _Snapshots:
    snapshot: bytes
    take_events: Callable[..., list[Any]]
    _earlier: list[Any] | None = None

    def take_progress(self) -> tuple[list[Event] | None, list[Event]]:
        """The new events up to `snapshot`, or None if that is not new; and the new events after it."""
        earlier, self._earlier = self._earlier, None
        return earlier, self.take_events()

    def _take_snapshot(self, state: object) -> None:
        self._earlier = [*(self._earlier or ()), *self.take_events()]
        self.snapshot = msgspec.msgpack.encode(state)


class StepwiseMatch(_Snapshots, Match):
    def __init__(self, snapshot: bytes) -> None:
        """`snapshot` is a State as MessagePack."""
        self.snapshot = snapshot
        self.answers: list[tuple[Colour, Any]] = []
        super().__init__(msgspec.msgpack.decode(snapshot, type=State), before_step=self._before_step)

    def answer(self, player: str, answer: Any, number: int | None = None) -> None:
        answers = self.answers  # If this answer ends the step, it belongs to the old list.
        super().answer(player, answer, number)
        answers.append((player, answer))

    def chance_ahead(self, seat: Colour) -> Act | None:
        """What `seat` would be offered if those before it passed, with nothing to be seen meanwhile."""
        trial = StepwiseMatch(self.snapshot)
        for player, answer in self.answers:
            trial.answer(player, answer)
        trial.take_progress()
        while isinstance(prompt := next(iter(trial.pending.values()), None), Act):
            if prompt.player == seat:
                return prompt
            trial.answer(prompt.player, prompt.first_legal())
            earlier, later = trial.take_progress()
            if any(map(shows, (*(earlier or ()), *later))):
                break
        return None

    def _open(self, prompt: Prompt) -> bool:
        """Someone whose cards leave no choice is asked all the same, or the others would learn that from the skip."""
        if super()._open(prompt):
            return True
        if LACKING not in prompt.about:
            return False
        self.pending[prompt.player] = prompt
        self.numbers[prompt.player] = self.numbers.get(prompt.player, 0) + 1
        self._opened(prompt)
        return True

    def _before_step(self, state: State) -> bool:
        self._take_snapshot(state)
        self.answers = []
        return True


class StepwiseSkirmish(_Snapshots, spectrum.Match):
    def __init__(self, snapshot: bytes) -> None:
        self.snapshot = snapshot
        super().__init__(msgspec.msgpack.decode(snapshot, type=SkirmishState), self._take_snapshot)
