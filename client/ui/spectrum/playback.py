"""Shows a game's events one after another, and keeps each local seat's view and log in step with the picture."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from math import dist, isinf
from typing import TypeAlias

from client.table.connection import Sitter
from client.ui.table.log import LogPanel
from client.wording.spectrum import NOTICES, log_line
from engine.spectrum.events import Event
from engine.spectrum.setup import Seat
from engine.spectrum.view import View

Seen: TypeAlias = Mapping[Seat | None, Event]
"""One event, as each seat at this screen and the public see it."""

CONTEST_SECONDS = 3.2
_SECONDS = {
    "declared": 0.55,
    "answered": 0.35,
    "cancelled": 0.6,
    "wounds": 0.6,
    "morale": 0.4,
    "removed": 0.8,
    "scored": 1.0,
    "fearless": 0.5,
    "unhurt": 0.5,
    "deployed": 0.08,
    "ended": 0.6,
}
_SOUNDS = {
    "moved": "whoosh",
    "pushed": "thud",
    "declared": "card",
    "drew": "card",
    "wounds": "hit",
    "morale": "clink2",
    "removed": "fall",
    "scored": "bell",
    "ended": "fanfare",
}


def explained(event: Event) -> bool:
    """Whether it is a contest worth a sheet. A Simple action that just works is not."""
    order, verdict = event.order, event.verdict
    return bool(order and verdict and (order.target or order.action.card or not verdict.winner))


def _length(event: Event) -> float:
    if event.kind in ("moved", "pushed"):
        return 0.25 + 0.05 * sum(dist(*leg) for leg in pairwise(event.path))
    if event.kind == "phase":
        return 1.0 * (event.text == "beginning")
    if event.kind == "declared" and event.order and not (event.order.target or event.order.action.card):
        return 0.0
    if event.verdict:
        return CONTEST_SECONDS if explained(event) else 0.4
    return 0.15 if event.text in ("spent", "calm") else _SECONDS.get(event.kind, 0.0)


class Playback:
    def __init__(
        self,
        views: dict[Seat | None, View],
        history: Iterable[Seen],
        sitters: Mapping[Seat, Sitter],
        play_sound: Callable[[str], None],
    ) -> None:
        self.views, self._sitters, self._play_sound = views, sitters, play_sound
        self.logs = {seat: LogPanel() for seat in views}
        self.contests: list[Event] = []
        self.contest: Event | None = None
        """The latest, while it is on show."""
        self.ending: Event | None = None
        self.notices: list[str] = []
        self.showing: Event | None = None
        """In motion, as the public sees it. The views already hold its result."""
        self.progress = 0.0
        self.made_by_hand = ""
        """A unit whose next move was dragged at this screen, and so is not shown again."""
        self._waiting: deque[Seen] = deque()
        for seen in history:
            self._apply(seen)
        self.contest = None

    @property
    def caught_up(self) -> bool:
        return not (self.showing or self._waiting)

    def add(self, events: Iterable[Seen]) -> None:
        self._waiting.extend(events)

    def skip(self) -> None:
        self.progress = 1.0

    def update(self, seconds: float, speed: float) -> bool:
        """Returns whether the picture has changed."""
        changed = not self.caught_up
        if self.showing:
            self.progress += 1 if isinf(speed) else seconds * speed / _length(self.showing)
            self.showing = self.showing if self.progress < 1 else None
        while self._waiting and not self.showing:
            seen = self._waiting.popleft()
            self._apply(seen)
            event = seen[None]
            if event.kind in NOTICES:
                self.notices.append(NOTICES[event.kind].format(text=event.text))
            if event.kind == "moved" and event.unit == self.made_by_hand:
                self.made_by_hand = ""
            elif not isinf(speed):
                self.showing, self.progress = event if _length(event) else None, 0.0
                if sound := "zap" if explained(event) else _SOUNDS.get(event.kind):
                    self._play_sound(sound)
        return changed

    def _apply(self, seen: Seen) -> None:
        for seat, view in self.views.items():
            view.apply(seen[seat])
            if line := log_line(view, seen[seat], self._sitters, len(self.contests)):
                self.logs[seat].add(line)
        event = seen[None]
        if event.verdict:
            self.contests.append(event)
        if explained(event):
            self.contest = event
        elif event.kind == "ended":
            self.ending = event
