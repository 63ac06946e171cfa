"""One game, as the world outside the rules holds it: prompts and events come out, answers go in."""

from collections.abc import Callable

from engine.core.driver import Driver
from engine.core.prompts import Steps
from engine.spectrum.events import EVERY_SEAT, Event
from engine.spectrum.game import Game
from engine.spectrum.setup import SEATS, Seat
from engine.spectrum.state import State
from engine.spectrum.turn import step
from engine.spectrum.view import View


class Match(Driver):
    def __init__(self, state: State, before_step: Callable[[State], object] | None = None) -> None:
        """`before_step` is called before each turn, when the state is the whole game, fit to copy or save."""
        self.state = state
        self.game = Game(state)
        self.opening_views = {seat: self.view(seat) for seat in (*SEATS, None, EVERY_SEAT)}
        """Each view before the first event."""
        super().__init__(self._play(before_step))

    def view(self, seat: Seat | None) -> View:
        return self.state.board.as_seen_by(seat)

    def take_events(self) -> list[Event]:
        """What has happened since the last call. Pass each through `as_seen_by` before a seat hears of it."""
        events, self.game.events = self.game.events, []
        return events

    def _play(self, before_step: Callable[[State], object] | None) -> Steps[None]:
        while not self.state.board.winners:
            if before_step:
                before_step(self.state)
            yield from step(self.game)
