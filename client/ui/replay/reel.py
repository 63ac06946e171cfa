"""Where a replay has got to, and every way of moving through it."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable

from client.ui.replay.projector import Projector
from client.ui.replay.recording import Recording, Seat
from client.ui.table.layout import Layout
from client.ui.table.playback import Playback
from client.ui.table.wormholes.moments import LinkedPlayback

SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
_LOUDEST_SPEED = 2.0
"""Any faster, and the sounds would be a din."""
_SHORTEST_STEP = 0.45
_JUST_BEGUN = 3
"""Steps. While playing, going back from here skips the encounter's own start, which would be hard to get past."""


class Reel:
    def __init__(self, recording: Recording, play_sound: Callable[[str], None]) -> None:
        self.recording, self._play_sound = recording, play_sound
        self.seat = recording.seats[0]
        self.last = len(recording.steps) - 1
        self.step = 0
        """The one on show, which may still be in motion."""
        self.playing = self.last > 0
        self.speed = 1.0
        self._shown_for = 0.0
        self._leaving = False
        """The step on show was played up to, and takes the player whose view this is to the other table."""
        self._planets = recording.track(None).view_after(0).planets
        people = (colour for colour, sitter in recording.sitters.items() if not sitter.bot)
        self.layout = Layout(self._planets, next(people, next(iter(recording.sitters))), recording.sitters)
        self._projector, self.playback = self._thread()

    def _thread(self) -> tuple[Projector, Playback]:
        step = self.recording.steps[self.step]
        projector = Projector(self.recording, self.seat, step.events)
        if lineups := self.recording.lineups:
            playback: Playback = LinkedPlayback(projector, self.layout, self._sound, lineups)
        else:
            playback = Playback(projector, self.layout, self._sound)
        playback.logs[self.seat].lines = self.recording.track(self.seat).log_after(step.events)
        playback.dealing = step.dealing
        return projector, playback

    def _sound(self, name: str) -> None:
        if self.speed <= _LOUDEST_SPEED:
            self._play_sound(name)

    def update(self, seconds: float) -> bool:
        """Returns whether the still picture has changed."""
        self._shown_for += seconds * self.speed
        changed = self._animate(seconds)
        if self.playing and not self._leaving and self.playback.caught_up and self._shown_for >= _SHORTEST_STEP:
            self.playing = self.step < self.last
            self._advance()
            return True
        return changed

    def _animate(self, seconds: float) -> bool:
        changed = self.playback.update(seconds, self.speed, self.seat)
        self.playback.peeks[self.seat].clear()  # The log names the cards, and a replay waits for nobody.
        return changed

    def _advance(self) -> None:
        if self.step < self.last:
            self.step, self._shown_for = self.step + 1, 0.0
            self._leaving = self.step in self.recording.crossings.get(self.seat, ())
            self._projector.run_to(self.recording.steps[self.step].events)
            self._animate(0.0)

    def seek(self, step: int) -> None:
        self._cut(self.seat, step)

    def look(self, seat: Seat) -> None:
        """A player's view has their system at the bottom. Raises BadSave, changing nothing."""
        self.recording.track(seat)
        if seat in self.layout.colours[1:] and seat:
            self.layout = Layout(self._planets, seat, self.recording.sitters)
        self._cut(seat, self.step)

    def _cut(self, seat: Seat, step: int) -> None:
        tall = self.playback.logs[self.seat].tall
        self.seat, self.step, self._shown_for = seat, min(self.last, max(0, step)), 0.0
        self._leaving = False
        self._projector, self.playback = self._thread()
        self.playback.logs[seat].tall = tall

    def followed(self) -> "Reel | None":
        """The other table's reel, at the moment when the player whose view this is has just gone there."""
        if not (self._leaving and self.playback.caught_up):
            return None
        self._leaving, other = False, self.recording.other_table()
        number = self.recording.crossings[self.seat].index(self.step)
        arrivals = other.crossings.get(self.seat, []) if other else []
        return self._like_this(other, arrivals[number]) if other and number < len(arrivals) else None

    def across(self) -> "Reel | None":
        """The other table's reel, as many encounters into its game."""
        other = self.recording.other_table()
        if other is None:
            return None
        played = bisect_right(self.recording.encounters, self.step)
        return self._like_this(other, other.encounters[:played][-1])

    def _like_this(self, recording: Recording, step: int) -> "Reel":
        reel = Reel(recording, self._play_sound)
        reel.look(self.seat if self.seat in recording.seats else recording.seats[0])
        reel.seek(step)
        reel.playing, reel.speed = self.playing, self.speed
        return reel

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
        if not self.playback.caught_up:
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
