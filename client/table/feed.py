"""Events on their way from the rules, which run ahead, to the seats."""

from collections import deque
from collections.abc import Iterable

from msgspec.structs import replace

from client.table.stepwise import shows
from engine.encounter.events import SYNC, Event


class Feed:
    """A SYNC marks where the rules stopped, perhaps for a secret question, so it rides on the next event if it can."""

    def __init__(self) -> None:
        self.story: list[Event] = []
        """Every event of the game that the rules have reported, withheld or not. The bots remember from it."""
        self._withheld: deque[Event] = deque()
        self._sync: Event | None = None
        self._due: list[Event] = []
        self._published: list[Event] = []

    def add(self, events: Iterable[Event]) -> None:
        for event in events:
            self.story.append(event)
            if sync := self._sync:
                seats = (sync.seats or {}) | (event.seats or {})
                event = replace(event, encounter=event.encounter or sync.encounter, seats=seats or None)
            self._sync = event if event.kind == SYNC else None
            if not self._sync:
                self._withheld.append(event)

    def let_through(self) -> Event | None:
        """The next withheld event, which is now due."""
        if not self._withheld:
            return None
        self._due.append(self._withheld.popleft())
        return self._due[-1]

    def withholds_news(self) -> bool:
        return any(map(shows, self._withheld))

    def has_unpublished(self) -> bool:
        return bool(self._due)

    def publish(self, *, at_rest: bool) -> None:
        """Make what is due ready to take. `at_rest`: the seats know that the rules have stopped here."""
        if at_rest and self._sync:
            self._due.append(self._sync)
            self._sync = None
        self._published += self._due
        self._due = []

    def notify(self, event: Event) -> None:
        """News of the table itself, which waits for no beat."""
        self._published.append(event)

    def take(self) -> list[Event]:
        events, self._published = self._published, []
        return events
