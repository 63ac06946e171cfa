"""What the table screen is connected to in a replay: events come when they are sent for, and nobody is asked."""

from typing import Any

from client.table.connection import Asking, Countdown, Question
from client.ui.replay.recording import Recording
from client.ui.replay.timeline import Seat
from engine.core.prompts import IllegalAnswer
from engine.encounter.cards import Card
from engine.encounter.events import Event
from engine.encounter.places import Colour
from engine.encounter.view import View


class Projector:
    """A Connection that opens after `start` events of a recording."""

    def __init__(self, recording: Recording, seat: Seat, start: int) -> None:
        self.sitters = recording.sitters_after(start)
        self.local: tuple[Colour, ...] = (seat,) if seat else ()
        self.paused = False
        self.speed = 1.0
        self._tracks = {eyes: recording.track(eyes) for eyes in (seat, None)}
        self._start = self._taken = self._end = start

    def run_to(self, count: int) -> None:
        self._end = count

    def opening_view(self, seat: Seat) -> View:
        return self._tracks[seat].view_after(self._start)

    def history(self) -> list[dict[Seat, Event]]:
        return []

    def take_events(self) -> list[dict[Seat, Event]]:
        due, self._taken = range(self._taken, self._end), self._end
        return [{seat: track.events[index] for seat, track in self._tracks.items()} for index in due]

    def tick(self, seconds: float, caught_up: bool) -> None:
        pass

    def idle(self) -> bool:
        return True

    def question(self, seat: Colour) -> Question | None:
        return None

    def answer(self, seat: Colour, number: int, answer: Any) -> None:
        raise IllegalAnswer("a replay cannot be changed")

    def waiting_for(self) -> tuple[Colour, ...]:
        return ()

    def beat(self) -> Countdown | None:
        return None

    def deal_clock(self) -> Countdown | None:
        return None

    def holding(self, seat: Colour) -> bool:
        return False

    def hold(self, seat: Colour, on: bool) -> None:
        pass

    def readied(self, seat: Colour) -> frozenset[Card]:
        return frozenset()

    def ready(self, seat: Colour, card: Card, on: bool) -> None:
        pass

    def asking(self, seat: Colour, about: str) -> Asking:
        return "never"

    def set_asking(self, seat: Colour, about: str, asking: Asking) -> None:
        pass

    def close(self) -> None:
        pass
