"""One game, as the world outside the rules holds it: prompts and events come out, answers go in."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.core.driver import Driver
from engine.core.prompts import IllegalAnswer, Prompt
from engine.encounter.catalog import catalog
from engine.encounter.chronicle import Chronicle, view_of
from engine.encounter.events import Event
from engine.encounter.game import Game
from engine.encounter.outside import HALT
from engine.encounter.phases.ending import win
from engine.encounter.phases.turn import play
from engine.encounter.places import Colour
from engine.encounter.state import State
from engine.encounter.view import EVERY_SEAT, View


class Match(Driver):
    def __init__(
        self,
        state: State,
        *,
        events: bool = True,
        bare: bool = False,
        before_step: Callable[[State], bool] | None = None,
    ) -> None:
        """Play from `state`, which must be between two steps, up to the first question.

        `before_step` is called whenever the state is the whole game, fit to copy or save; False stops the match there.
        Without `events` nothing is recorded, which is several times quicker; or with `bare` the events alone,
        without the status that a view would need to follow them.
        """
        self.state = state
        self.game = Game(state, catalog())
        self._chronicle = Chronicle(self.game) if events else None
        self._bare: list[Event] = []
        if bare and not events:
            self.game.listener = self._bare.append
        self.opening_views = {seat: self.view(seat) for seat in (*state.players, None, EVERY_SEAT) if events}
        """Each view before the first event."""
        super().__init__(play(self.game, partial(before_step, state) if before_step else lambda: True))

    def answer(self, player: str, answer: Any, number: int | None = None) -> None:
        if player != HALT:
            super().answer(player, answer, number)
        elif not self.pending or not answer or not all(colour in self.state.players for colour in answer):
            raise IllegalAnswer("The game cannot end that way.")
        else:
            self._rules.close()
            self.pending.clear()
            self.game.cause = ""
            win(self.game, list(answer))

    def view(self, seat: Colour | None) -> View:
        return view_of(self.game, seat)

    def take_events(self) -> list[Event]:
        """What has happened since the last call. Pass each through `as_seen_by` before a seat hears of it."""
        if self._chronicle:
            return self._chronicle.take()
        events = self._bare[:]
        self._bare.clear()
        return events

    def _opened(self, prompt: Prompt) -> None:
        prompt.cause = self.game.cause
        self.game.unasked = 0
