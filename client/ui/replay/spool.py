"""Where a replay has got to, and every way of moving through it."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import Generic, TypeVar

from client.ui.replay.timeline import Seat, Timeline

T = TypeVar("T", bound=Timeline)
SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
_LOUDEST_SPEED = 2.0
"""Any faster, and the sounds would be a din."""
_SHORTEST_STEP = 0.45
_JUST_BEGUN = 3
"""Steps. While playing, going back from here skips the encounter's own start, which would be hard to get past."""


class Spool(ABC, Generic[T]):
    def __init__(self, recording: T, play_sound: Callable[[str], None]) -> None:
        self.recording, self._play_sound = recording, play_sound
        self.seat = recording.seats[0]
        self.last = len(recording.steps) - 1
        self.step = 0
        """The one on show, which may still be in motion."""
        self.playing = self.last > 0
        self.speed = 1.0
        self._shown_for = 0.0

    @abstractmethod
    def _caught_up(self) -> bool: ...

    @abstractmethod
    def _animate(self, seconds: float) -> bool:
        """Returns whether the still picture has changed."""

    @abstractmethod
    def _run_on(self) -> None:
        """Start showing the events that lead up to `step`."""

    @abstractmethod
    def _rewound(self, seat_before: Seat) -> None:
        """Show `step` through the eyes of `seat`, at once."""

    def _may_run_on(self) -> bool:
        return True

    def _sound(self, name: str) -> None:
        if self.speed <= _LOUDEST_SPEED:
            self._play_sound(name)

    def update(self, seconds: float) -> bool:
        """Returns whether the still picture has changed."""
        self._shown_for += seconds * self.speed
        changed = self._animate(seconds)
        if self.playing and self._may_run_on() and self._caught_up() and self._shown_for >= _SHORTEST_STEP:
            self.playing = self.step < self.last
            self._advance()
            return True
        return changed

    def _advance(self) -> None:
        if self.step < self.last:
            self.step, self._shown_for = self.step + 1, 0.0
            self._run_on()
            self._animate(0.0)

    def seek(self, step: int) -> None:
        self.step, self._shown_for = min(self.last, max(0, step)), 0.0
        self._rewound(self.seat)

    def look(self, seat: Seat) -> None:
        before, self.seat, self._shown_for = self.seat, seat, 0.0
        self._rewound(before)

    def toggle(self) -> None:
        if not self.playing and self.step == self.last:
            self.seek(0)
        self.playing = not self.playing

    def step_by(self, steps: int) -> None:
        """Pauses. One step forward is animated."""
        self.playing = False
        if steps != 1:
            self.seek(self.step + steps)
            return
        if not self._caught_up():
            self.seek(self.step)
        self._advance()

    def next_encounter(self) -> None:
        starts = [*self.recording.encounters, self.last]
        self.seek(starts[bisect_right(self.recording.encounters, self.step)])

    def previous_encounter(self) -> None:
        """To the start of this encounter, or from there to the one before."""
        starts = self.recording.encounters
        self.seek(starts[max(0, bisect_left(starts, self.step - _JUST_BEGUN * self.playing) - 1)])

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[min(len(SPEEDS) - 1, max(0, SPEEDS.index(self.speed) + by))]

    def cycle_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]
