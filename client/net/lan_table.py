"""A table whose people sit at several screens: it adds receipts, stand-in bots and limits on how long anyone takes."""

from pathlib import Path
from typing import Any

import msgspec

from client.net.api import TableRules
from client.net.messages import Receipt
from client.net.roster import Roster
from client.saves.reader import SavedGame
from client.table.beats import Beats
from client.table.connection import Countdown
from client.table.plan import GamePlan
from client.table.saving import SavingTable
from client.table.wishes import Wishes
from engine.core.prompts import IllegalAnswer, Prompt
from engine.encounter.events import Event
from engine.encounter.offers import Negotiate, WalkAway
from engine.encounter.places import Colour
from engine.encounter.prompts import Act

HOLD_SECONDS = 45.0
"""How long the table waits for someone whom it may not name, since the host could not tell whom to cover."""
_OVERTAKEN = "Something else happened first."


class LanTable(SavingTable):
    def __init__(self, plan: GamePlan, save_to: Path | None = None, *, saved: SavedGame | None = None) -> None:
        self.turn_seconds = 0
        self.pace = 0.0
        self.must_save = True
        """Nothing more may be sent until `flush` has returned."""
        self._levels: dict[Colour, str] = {}
        self._receipts: list[tuple[Colour, Receipt]] = []
        self._owed: dict[Colour, tuple[int, Prompt, Any]] = {}
        """Answers not played yet: one given in a beat waits for its place in the rules' order."""
        self._standing_in: set[Colour] = set()
        """Seats whose bot leaves after one answer."""
        self._ages: dict[Colour, tuple[int, float]] = {}
        """Each open question's number and age."""
        self._stalled = 0.0
        self._rest = 0.0
        self._beat_length = 1.0
        super().__init__(plan, save_to, saved=saved)

    def follow(self, roster: Roster) -> None:
        """Take up the roster's rules and covered seats, and save it."""
        self._levels = {seat: roster.level(seat) for seat in self.people}
        self._apply(roster.rules)
        self._standing_in -= set(roster.covered)
        for seat in self.people:
            self._cover(seat, seat in roster.covered or seat in self._standing_in)
        self._record([roster.to_save()])  # type: ignore[list-item]  # Readers pass over items that are not theirs.
        self.must_save = True
        self._advance()

    def wishes(self, seat: Colour) -> Wishes:
        return self._wishes[seat]

    def forget_wishes(self, seat: Colour) -> None:
        self._wishes[seat] = Wishes()

    @property
    def secretive(self) -> bool:
        """A bot is weighing a chance to interrupt, so anything said now would tell that it has one."""
        return self._thinking_in_secret

    @property
    def discreet(self) -> bool:
        """Whether beats hide who could act."""
        return self._beats is not None

    def mind_spectators(self, any_there: bool) -> None:
        """Even a lone person has a hand to hide from them. The change waits until no interrupt is being decided."""
        if len(self.people) != 1 or any_there == self.discreet or self._beat:
            return
        wishes, question = self._wishes[self.people[0]], self.question(self.people[0])
        if not wishes.decided and not (question and isinstance(question.prompt, Act)):
            self._beats, wishes.stepped_in = Beats(self._beat_length) if any_there else None, None

    @property
    def resting(self) -> bool:
        return self._rest > 0

    @property
    def held(self) -> bool:
        return bool(self._beat) and self._held()

    @property
    def over(self) -> bool:
        return not self.match.pending and not self._beat

    # Answers

    def answer(self, seat: Colour, number: int, answer: Any) -> None:
        question = self.question(seat)
        if question is None or question.number != number:
            raise IllegalAnswer("That question is no longer open.")
        try:
            answer = msgspec.convert(answer, question.prompt.answer_type)
        except msgspec.ValidationError:
            raise IllegalAnswer("That is not an answer to this question.") from None
        answer = WalkAway() if isinstance(answer, WalkAway) else answer  # Only the host says that time ran out.
        question.prompt.check(answer)
        self._lapse(seat)
        self._owed[seat] = (number, question.prompt, answer)
        super().answer(seat, number, answer)

    def take_receipts(self) -> list[tuple[Colour, Receipt]]:
        """To be called after `flush`."""
        receipts, self._receipts = self._receipts, []
        for _, receipt in receipts:
            receipt.saved &= not self._writer.problem
        return receipts

    def _give(self, seat: Colour, answer: Any, notices: list[Event]) -> list[Event]:
        prompt = self.match.pending[seat]
        events = super()._give(seat, answer, notices)
        if seat in self._owed and self._owed[seat][1:] == (prompt, answer):
            self._receipts.append((seat, Receipt(self._owed.pop(seat)[0], saved=True)))
            self.must_save = True
        if seat in self._standing_in:
            self._standing_in.remove(seat)
            self._cover(seat, False)
        if not isinstance(prompt, Act) or answer != prompt.first_legal():
            self._rest += self.pace
        self.must_save |= not self.match.pending
        return events

    def _hear(self, event: Event) -> None:
        super()._hear(event)
        self._stalled = 0.0
        for seat in [seat for seat in self._owed if self._wishes[seat].decided is None]:
            self._lapse(seat)

    def _lapse(self, seat: Colour) -> None:
        if owed := self._owed.pop(seat, None):
            self._receipts.append((seat, Receipt(owed[0], problem=_OVERTAKEN if owed[2] else "")))

    # Time

    def tick(self, seconds: float, caught_up: bool) -> None:
        if self.paused:
            return
        self._rest = max(0.0, self._rest - seconds)
        if caught_up:
            self._age(seconds)
        super().tick(seconds, caught_up)

    def turn_clock(self) -> Countdown | None:
        ages = [self._age_of(seat) for seat in self._on_the_clock()]
        return Countdown(max(0.0, self.turn_seconds - max(ages)), self.turn_seconds) if ages else None

    def _on_the_clock(self) -> list[Colour]:
        if not self.turn_seconds or self.deal_clock():
            return []
        asked = {seat: question.prompt for seat, question in self._questions.items() if not question.soft}
        due = [seat for seat, prompt in asked.items() if not isinstance(prompt, Negotiate) or prompt.my_turn]
        return [seat for seat in due if seat in self.waiting_for() or not self.discreet]

    def _age_of(self, seat: Colour) -> float:
        number, age = self._ages.get(seat, (0, 0.0))
        return age if number == self._questions[seat].number else 0.0

    def _age(self, seconds: float) -> None:
        for seat in self._on_the_clock():
            age = self._age_of(seat) + seconds
            self._ages[seat] = (self._questions[seat].number, age)
            if age >= self.turn_seconds:
                self._standing_in.add(seat)
                self._cover(seat, True)
        unnamed = [seat for seat in self._questions if seat not in self.waiting_for()]
        if self.discreet and (unnamed or self.held):
            self._stalled += seconds
            if self._stalled >= HOLD_SECONDS:
                for seat, wishes in self._wishes.items():
                    wishes.holding = False
                    if seat in unnamed and isinstance(prompt := self._questions[seat].prompt, Act):
                        self._let_go(seat)
                        wishes.decided = (prompt, prompt.first_legal())

    def _has_waited(self, seconds: float) -> bool:
        return not self._rest and super()._has_waited(seconds)

    def _ask(self, seat: Colour, prompt: Prompt, soft: bool = False) -> None:
        if not self._rest or self._beat:
            super()._ask(seat, prompt, soft)

    # Seats

    def _apply(self, rules: TableRules) -> None:
        self.turn_seconds, self._beat_length = rules.turn_seconds, rules.beat_length
        if self._beats:
            self._beats.length = rules.beat_length

    def _cover(self, seat: Colour, on: bool) -> None:
        if on and seat not in self.bots:
            # Dice of its own each time, or a stand-in would always make its first roll.
            seed = self.plan.seed + self._numbers[seat]
            self.bots[seat] = self._seat_bot(self._levels[seat], seed, seat)
            self._questions.pop(seat, None)
            self._wishes[seat].holding, self._wishes[seat].decided = False, None
            self._lapse(seat)
        elif not on and seat in self.bots:
            self.bots.pop(seat).close()
