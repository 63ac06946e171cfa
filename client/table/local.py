"""A table whose people all sit at this screen."""

from copy import deepcopy
from pathlib import Path

from client.saves.reader import SavedGame
from client.table.plan import GamePlan
from client.table.saving import SavingTable
from engine.encounter.events import Event
from engine.encounter.places import Colour
from engine.encounter.view import View


class LocalTable(SavingTable):
    def __init__(self, plan: GamePlan, save_to: Path | None = None, *, saved: SavedGame | None = None) -> None:
        super().__init__(plan, save_to, saved=saved)
        self.local = self.people

    def opening_view(self, seat: Colour | None) -> View:
        if seat is not None and seat not in self.local:
            raise ValueError(f"{seat} does not sit at this screen")
        return deepcopy(self.opening_views[seat])

    def history(self) -> list[dict[Colour | None, Event]]:
        """The events between the opening view and the first of `take_events`: none, unless the game was resumed."""
        return self._as_seen_here(self.earlier)

    def take_events(self) -> list[dict[Colour | None, Event]]:
        return self._as_seen_here(self.feed.take())

    def _as_seen_here(self, events: list[Event]) -> list[dict[Colour | None, Event]]:
        return [{seat: event.as_seen_by(seat) for seat in (*self.local, None)} for event in events]


def resume(path: Path) -> LocalTable:
    """Go on from a save, and keep saving there. Raises BadSave, which is a BadInput, leaving the file as it is."""
    return LocalTable.resume(path)
