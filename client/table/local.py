"""A table whose people all sit at this screen."""

from copy import deepcopy

from client.table.plan import GamePlan
from client.table.table import Table
from engine.encounter.events import Event
from engine.encounter.places import Colour
from engine.encounter.view import View


class LocalTable(Table):
    def __init__(self, plan: GamePlan) -> None:
        super().__init__(plan)
        self.local = self.people

    def opening_view(self, seat: Colour | None) -> View:
        if seat is not None and seat not in self.local:
            raise ValueError(f"{seat} does not sit at this screen")
        return deepcopy(self.match.opening_views[seat])

    def take_events(self) -> list[dict[Colour | None, Event]]:
        return [{seat: event.as_seen_by(seat) for seat in (*self.local, None)} for event in self.feed.take()]
