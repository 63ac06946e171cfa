"""What the table shows that only events tell, and no view holds. No pygame."""

from typing import NamedTuple

from engine.encounter.events import Event
from engine.encounter.places import Colour


class Proceedings(NamedTuple):
    """A replay keeps one for each step, since it can begin anywhere."""

    dealing: bool = False
    refusals: frozenset[tuple[int, Colour]] = frozenset()
    """Who stayed out, with the encounter's number, since a jumper's may interrupt another."""

    def after(self, event: Event, encounter: int) -> "Proceedings":
        if event.kind in ("must deal", "deal", "failed deal"):
            return self._replace(dealing=event.kind == "must deal")
        if event.kind == "stay out":
            return self._replace(refusals=self.refusals | {(encounter, event.player)})
        if event.kind == "invite":  # Invitations that are made again are answered again.
            return self._replace(refusals=self.refusals - {(encounter, colour) for colour in event.players})
        return self

    def stayed_out(self, encounter: int) -> frozenset[Colour]:
        return frozenset(colour for number, colour in self.refusals if number == encounter)
