"""A saved game of Spectrum Cosmos as something to watch. No pygame."""

from pathlib import Path
from typing import cast

from client.saves.journal import damaged
from client.saves.reader import blaming, read
from client.table.connection import Sitter
from client.ui.replay.timeline import ColonyMark, Step, Timeline
from client.wording.spectrum import log_line
from engine.spectrum.events import EVERY_SEAT, Event
from engine.spectrum.setup import SEATS
from engine.spectrum.view import View

_STOPS = ("moved", "declared", "contest", "cancelled", "rested", "scored", "ended")


class SkirmishRecording(Timeline):
    chapter = "Round"
    marks = "A diamond is a score, and a hollow one is a unit lost."

    def __init__(self, path: Path) -> None:
        """Raises BadSave. Of a game that is not over, nothing is kept but what the public saw."""
        super().__init__()
        saved = read(path)
        events = cast(list[Event], [*saved.history, *saved.recent])
        self.sitters = {seat.colour: Sitter(seat.name, seat.bot) for seat in saved.opening.seats}
        self.winners = next((event.players for event in events if event.kind == "ended"), ())
        self.seats = (EVERY_SEAT, *SEATS, None) if self.winners else (None,)
        self.events = events if self.winners else [event.as_seen_by(None) for event in events]
        self.openings = {view.seat: cast(View, view) for view in saved.opening.views if view.seat in self.seats}
        with blaming(path):
            try:
                self._follow()
                self._find_steps()
            except Exception as error:  # Views and wording assume sound events, so broken ones fail in any way at all.
                raise damaged(f"its events cannot be followed: {type(error).__name__}: {str(error)[:200]}") from error

    def _follow(self) -> None:
        for seat in self.seats:
            view = self.openings[seat].as_seen_by(seat)
            for event in self.events:
                view.apply(seen := event.as_seen_by(seat))
                log_line(view, seen, self.sitters, 0)

    def _find_steps(self) -> None:
        """A step runs from one thing that a unit or a player does to the next."""
        round, active = 1, self.openings[None].active
        self.steps, self.turns, self.encounters = [Step(0, round, active)], [0], [0]
        for count, event in enumerate(self.events):
            begins = event.kind == "phase" and event.text in ("beginning", "deployment")
            if (begins or event.kind in _STOPS) and count > 1:
                self.steps.append(Step(count, round, active))
            if begins:
                self.turns += [len(self.steps)] * (event.player != active)
                self.encounters += [len(self.steps)] * (event.count > round)
                round, active = max(1, event.count), event.player
            elif event.kind in ("scored", "removed"):
                self.colonies.append(ColonyMark(len(self.steps), event.player, event.kind == "scored"))
        self.steps.append(Step(len(self.events), round, active))
