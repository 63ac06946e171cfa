"""A replay of Cosmic Encounter as it runs."""

from bisect import bisect_right
from collections.abc import Callable

from client.ui.replay.projector import Projector
from client.ui.replay.recording import Recording
from client.ui.replay.spool import Spool
from client.ui.replay.timeline import Seat
from client.ui.table.layout import Layout
from client.ui.table.playback import Playback
from client.ui.table.wormholes.moments import LinkedPlayback


class Reel(Spool[Recording]):
    def __init__(self, recording: Recording, play_sound: Callable[[str], None]) -> None:
        super().__init__(recording, play_sound)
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
        playback.proceedings = step.proceedings
        return projector, playback

    def _animate(self, seconds: float) -> bool:
        changed = self.playback.update(seconds, self.speed, self.seat)
        self.playback.peeks[self.seat].clear()  # The log names the cards, and a replay waits for nobody.
        return changed

    def _caught_up(self) -> bool:
        return self.playback.caught_up

    def _may_run_on(self) -> bool:
        return not self._leaving

    def _run_on(self) -> None:
        self._leaving = self.step in self.recording.crossings.get(self.seat, ())
        self._projector.run_to(self.recording.steps[self.step].events)

    def _rewound(self, seat_before: Seat) -> None:
        tall, self._leaving = self.playback.logs[seat_before].tall, False
        self._projector, self.playback = self._thread()
        self.playback.logs[self.seat].tall = tall

    def look(self, seat: Seat) -> None:
        """A player's view has their system at the bottom. Raises BadSave, changing nothing."""
        self.recording.track(seat)
        if seat in self.layout.colours[1:] and seat:
            self.layout = Layout(self._planets, seat, self.recording.sitters)
        super().look(seat)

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
