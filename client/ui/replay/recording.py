"""A saved game as something to watch: its steps, its landmarks, and any seat's view at any moment. No pygame."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from client.net.link.record import TAG, LinkRecord
from client.net.link.status import exchange
from client.saves.journal import BadSave, damaged
from client.saves.reader import blaming, latest, read
from client.saves.shelf import other_half
from client.table.connection import Sitter
from client.ui.replay.timeline import ColonyMark, Seat, Step, Timeline
from client.ui.table.proceedings import Proceedings
from client.wording import LogLine, Words
from engine.encounter.events import Event
from engine.encounter.places import COLOURS, Colour
from engine.encounter.variants.wormholes.swap import SEAT_CHANGED
from engine.encounter.view import EVERY_SEAT, View

_CHECKPOINT_EVENTS = 64


def _copy(view: View) -> View:
    """Statuses are frozen, so only the containers need copying."""
    ships = {colour: dict(places) for colour, places in view.ships.items()}
    cards = {zone: pile[:] for zone, pile in view.cards.items()}
    pieces, planets = dict(view.pieces), dict(view.planets)
    return replace(view, players=dict(view.players), ships=ships, cards=cards, pieces=pieces, planets=planets)


class Track:
    """The game through one pair of eyes. Checkpoints make any moment as quick to reach as the first."""

    def __init__(self, opening: View, events: list[Event], words: Words, after: Callable[[Event], None]) -> None:
        self.events = events
        self._checkpoints: list[View] = []
        self._lines: list[LogLine] = []
        self._log_ends: list[tuple[int, LogLine | None]] = [(0, None)]
        """After each event: the log's length, and its last line, which later moves may be merged into."""
        view = _copy(opening)
        for index, event in enumerate(events):
            if index % _CHECKPOINT_EVENTS == 0:
                self._checkpoints.append(_copy(view))
            view.apply(event)
            if line := words.log(event, view):
                if self._lines and (both := self._lines[-1].merged(line)):
                    self._lines[-1] = both
                else:
                    self._lines.append(line)
            after(event)
            self._log_ends.append((len(self._lines), self._lines[-1] if self._lines else None))
        self._checkpoints.append(view)

    def view_after(self, count: int) -> View:
        checkpoint = count // _CHECKPOINT_EVENTS
        view = _copy(self._checkpoints[checkpoint])
        for event in self.events[checkpoint * _CHECKPOINT_EVENTS : count]:
            view.apply(event)
        return view

    def log_after(self, count: int) -> list[LogLine]:
        length, last = self._log_ends[count]
        return [*self._lines[: length - 1], last] if last else []

    def line_ends(self) -> list[int]:
        """For each line of the log, how many events have happened once it is complete."""
        ends: dict[int, int] = {}
        for count in range(1, len(self._log_ends)):
            length, last = self._log_ends[count]
            if last is not self._log_ends[count - 1][1]:
                ends[length] = count
        return list(ends.values())


class Recording(Timeline):
    def __init__(self, path: Path) -> None:
        """Raises BadSave. Of a game that is not over, nothing is kept but what the public saw."""
        super().__init__()
        self._path = path
        saved = read(path)
        with blaming(path):
            self._link = latest(saved.data, TAG, LinkRecord, "link")
        self.lineups = (self._link.home, self._link.far) if self._link else None
        """Who began here and at the other table, in a wormhole game."""
        self._other: Recording | None = None
        events = [*saved.history, *saved.recent]
        self.sitters = {seat.colour: Sitter(seat.name, seat.bot) for seat in saved.opening.seats}
        self.sitters |= self._link.home if self._link else {}
        self.winners = next((event.encounter.winners for event in reversed(events) if event.encounter), ())
        self.seats = (EVERY_SEAT, *self.sitters, None) if self.winners else (None,)
        self._events = events if self.winners else [event.as_seen_by(None) for event in events]
        self._openings = {view.seat: view for view in saved.opening.views if view.seat in self.seats}
        self._tracks: dict[Seat, Track] = {}
        self.crossings: dict[Seat, list[int]] = {}
        """The steps at which each seat's player leaves for the other table."""
        self.track(self.seats[0])
        public = self.track(None)
        with self._checking():
            self._check_seats()
            self._find_steps(public)
            self._find_landmarks(public)

    def track(self, seat: Seat) -> Track:
        """Made when first asked for, so it too may raise BadSave."""
        if seat not in self.seats:
            raise ValueError(f"{seat}'s view is not on offer")
        if seat not in self._tracks:
            with self._checking():
                seen = self._events if seat == EVERY_SEAT else [event.as_seen_by(seat) for event in self._events]
                sitters = dict(self.sitters)
                rename = partial(self._rename, sitters)
                self._tracks[seat] = Track(self._openings[seat], seen, Words(sitters, seat), rename)
        return self._tracks[seat]

    def sitters_after(self, count: int) -> dict[Colour, Sitter]:
        sitters = dict(self.sitters)
        for event in self._events[:count] if self.lineups else ():
            self._rename(sitters, event)
        return sitters

    def _rename(self, sitters: dict[Colour, Sitter], event: Event) -> None:
        if event.kind == SEAT_CHANGED and self.lineups:
            exchange(sitters, event.player, self.lineups)

    def other_table(self) -> "Recording | None":
        """None unless its save lies beside this one, is sound, and is of the same game."""
        if self._link and not self._other:
            with suppress(BadSave):
                other = Recording(other_half(self._path))
                if (
                    other._link
                    and other._link.game == self._link.partner
                    and other.sitters.keys() == self.sitters.keys()
                ):
                    self._other, other._other = other, self
        return self._other

    @contextmanager
    def _checking(self) -> Iterator[None]:
        with blaming(self._path):
            try:
                yield
            except Exception as error:  # Views and wording assume sound events, so broken ones fail in any way at all.
                raise damaged(f"its events cannot be followed: {type(error).__name__}: {str(error)[:200]}") from error

    def _check_seats(self) -> None:
        colours = set(self.sitters)
        for view in self._openings.values():
            seated = colours == set(view.players) == set(view.planets.values())
            if not seated or len(colours) < 3 or not colours <= set(COLOURS):
                raise ValueError("the seats do not match the board")

    def _find_steps(self, public: Track) -> None:
        """The first step is the table as it is laid, with the aliens chosen and the hands dealt."""
        kinds = [event.kind for event in public.events]
        view = public.view_after(0)
        laid = kinds.index("encounter") + 1 if "encounter" in kinds else len(kinds)
        first = laid if view.encounter.phase == "setup" else 0
        done, proceedings = 0, Proceedings()
        for count in sorted({first, len(kinds), *(end for end in public.line_ends() if end > first)}):
            for event in public.events[done:count]:
                view.apply(event)
                proceedings = proceedings.after(event, view.encounter.played)
            self.steps.append(Step(count, view.encounter.played, view.encounter.offense, proceedings))
            done = count

    def _find_landmarks(self, public: Track) -> None:
        ends = [step.events for step in self.steps]
        scores = {colour: status.foreign_colonies for colour, status in public.view_after(0).players.items()}
        turns, encounters = {0}, {0}
        for index, event in enumerate(public.events):
            step = bisect_right(ends, index)
            if event.kind == SEAT_CHANGED:
                self.crossings.setdefault(event.player, []).append(step)
            if event.kind == "encounter":
                encounters.add(step)
                if event.count == 1:
                    turns.add(step)
            for colour, status in (event.seats or {}).items():
                if change := status.foreign_colonies - scores[colour]:
                    self.colonies.append(ColonyMark(step, colour, change > 0))
                    scores[colour] = status.foreign_colonies
        self.turns, self.encounters = sorted(turns), sorted(encounters)
