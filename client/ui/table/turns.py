"""Whose hand the screen shows. On a shared screen a curtain covers each hand-over."""

from client.table.connection import Connection, Question
from engine.core.prompts import FOR_PEOPLE
from engine.encounter.offers import Negotiate
from engine.encounter.places import Colour


class Turns:
    def __init__(self, table: Connection) -> None:
        self._table = table
        self.shared = len(table.local) > 1
        self.looking: Colour | None = table.local[0] if len(table.local) == 1 else None
        self.curtain: Colour | None = None
        """Who the screen is to be passed to."""
        self.stepped_in: Colour | None = None
        self.looked_last: Colour | None = None

    def question(self) -> Question | None:
        return self._table.question(self.looking) if self.looking else None

    def update(self, caught_up: bool, shown_cards: Colour | None) -> bool:
        """`shown_cards` is a seat with cards to look at. Returns whether the screen changed hands."""
        if not self.shared:
            return False
        before = self.looking, self.curtain
        # A hold stops the table, so whoever holds must be given the screen.
        self.stepped_in = self.stepped_in or next(filter(self._table.holding, self._table.local), None)
        wanted = self.stepped_in or shown_cards or self._asked()
        if wanted != self.looking:
            self.looking = None
        self.curtain = wanted if wanted != self.looking and (caught_up or self.stepped_in) else None
        return before != (self.looking, self.curtain)

    def _asked(self) -> Colour | None:
        firm = {seat: q.prompt for seat in self._table.local if (q := self._table.question(seat)) and not q.soft}
        firm = {seat: prompt for seat, prompt in firm.items() if FOR_PEOPLE not in prompt.about}  # See party.py.

        def urgency(seat: Colour) -> tuple[bool, bool]:
            prompt = firm[seat]
            return not isinstance(prompt, Negotiate) or prompt.my_turn, seat == self.looking

        return max(firm, key=urgency, default=None)

    def lift_curtain(self) -> None:
        self.looking = self.looked_last = self.curtain
        self.curtain = None

    def step_in(self, seat: Colour) -> None:
        if self.shared and seat in self._table.local and seat != self.looking:
            self.step_out()
            self.stepped_in = seat
            self._table.hold(seat, True)

    def step_out(self) -> None:
        if self.stepped_in:
            self._table.hold(self.stepped_in, False)
        self.stepped_in = None
