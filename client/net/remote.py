"""A Connection to a table that runs on the other side of a link. It follows what the host says, and runs no rules."""

from collections.abc import Callable
from copy import deepcopy
from time import monotonic
from typing import Any

import msgspec
from msgspec.structs import replace

from client.net.messages import Answer, Hold, Move, Opening, ReadyCard, Receipt, Seen, SetAsking, Standing, Update
from client.table.connection import Asking, Countdown, Question
from engine.core.prompts import IllegalAnswer, Prompt
from engine.encounter.cards import Card
from engine.encounter.events import Event
from engine.encounter.places import Colour
from engine.encounter.view import View


class RemoteTable:
    def __init__(self, opening: Opening, send: Callable[[Move], None], poll: Callable[[], object]) -> None:
        self.sitters = opening.sitters
        self.seat = opening.view.seat
        self.local: tuple[Colour, ...] = (self.seat,) if self.seat else ()
        self.speed = 1.0
        self.view = deepcopy(opening.view)
        """After every event that has arrived, shown or not."""
        self.standing = Standing()
        self.whole = False
        """Whether all the history has arrived."""
        self.obstacle = ""
        """Why no answer can be given now."""
        self.automatic = False
        """A bot here answers, so the screen is asked nothing."""
        self.acknowledged: list[tuple[Prompt, Any]] = []
        """The answers that the host has said are on its disk."""
        self._opening, self._send, self._poll = opening, send, poll
        self._events: list[Event] = []
        self._taken = opening.history
        self._read = 0
        self._told_at = monotonic()
        self._unacknowledged: dict[int, tuple[Prompt, Any]] = {}
        self._answered = 0
        self._seen: Seen | None = None
        self._paused = False

    # From the host

    def update(self, update: Update) -> None:
        for event in update.events:
            self.view.apply(event)
        self._events += update.events
        self.standing, self._told_at = update.standing or Standing(), monotonic()
        self.whole |= update.standing is not None

    def receive(self, receipt: Receipt) -> None:
        given = self._unacknowledged.pop(receipt.number, None)
        if given and receipt.saved:
            self.acknowledged.append(given)
        if receipt.problem and receipt.number == self._answered:
            self._answered = 0

    def start_over(self) -> None:
        """The connection was lost: what was sent may not have arrived, and the host will say how things stand."""
        self._answered, self._seen, self.standing = 0, None, Standing(over=self.standing.over)

    # For the screen

    @property
    def paused(self) -> bool:
        """A dialog covers this screen. The table plays on, and stops waiting for it."""
        return self._paused

    @paused.setter
    def paused(self, on: bool) -> None:
        self._paused = on
        if on or (self._seen and self._seen.away):
            self._report(Seen(0, away=on))

    def opening_view(self, seat: Colour | None) -> View:
        if seat is not None and seat not in self.local:
            raise ValueError(f"{seat} does not sit at this screen")
        return deepcopy(self._opening.view if seat else self._opening.public)

    def history(self) -> list[dict[Colour | None, Event]]:
        return self._as_seen_here(self._events[: self._opening.history])

    def take_events(self) -> list[dict[Colour | None, Event]]:
        events, self._taken = self._events[self._taken :], max(self._taken, len(self._events))
        return self._as_seen_here(events)

    def unread(self) -> list[Event]:
        """For a bot at this seat: the events, history included, that it has not been given yet."""
        events, self._read = self._events[self._read :], len(self._events)
        return events

    def tick(self, seconds: float, caught_up: bool) -> None:
        if caught_up:
            self._report(Seen(self._taken))
        self._poll()

    def idle(self) -> bool:
        """News from the host can still come at any time; `Room.wake` tells of it."""
        reported = self._seen == Seen(len(self._events))
        return reported and not any(clock.running for clock in self.standing.clocks.values())

    def question(self, seat: Colour) -> Question | None:
        return self.open_question() if seat == self.seat and not self.automatic else None

    def open_question(self) -> Question | None:
        asked = self.standing.question
        return Question(asked.number, asked.prompt, asked.soft) if asked and asked.number != self._answered else None

    def answer(self, seat: Colour, number: int, answer: Any) -> None:
        question = self.open_question()
        if self.obstacle or question is None or (seat, number) != (self.seat, question.number):
            raise IllegalAnswer(self.obstacle or "That question is no longer open.")
        try:
            answer = msgspec.convert(msgspec.to_builtins(answer), question.prompt.answer_type)
        except (msgspec.ValidationError, TypeError) as error:
            raise IllegalAnswer(f"That is not an answer to this question: {error}.") from None
        question.prompt.check(answer)
        self._answered = number
        self._unacknowledged[number] = (question.prompt, answer)
        self._send(Answer(self._opening.sitting, number, answer))

    def waiting_for(self) -> tuple[Colour, ...]:
        return self.standing.waiting_for

    def beat(self) -> Countdown | None:
        return self.clock("beat")

    def deal_clock(self) -> Countdown | None:
        return self.clock("deal")

    def clock(self, name: str) -> Countdown | None:
        clock = self.standing.clocks.get(name)
        if clock is None:
            return None
        return Countdown(max(0.0, clock.left - clock.running * (monotonic() - self._told_at)), clock.total)

    def holding(self, seat: Colour) -> bool:
        return self.standing.holding

    def hold(self, seat: Colour, on: bool) -> None:
        self._wish(Hold(on), holding=on)

    def readied(self, seat: Colour) -> frozenset[Card]:
        return frozenset(self.standing.readied)

    def ready(self, seat: Colour, card: Card, on: bool) -> None:
        cards = self.readied(seat) | {card} if on else self.readied(seat) - {card}
        self._wish(ReadyCard(card, on), readied=tuple(sorted(cards)))

    def asking(self, seat: Colour, about: str) -> Asking:
        return self.standing.asking.get(about, "when it matters")

    def set_asking(self, seat: Colour, about: str, asking: Asking) -> None:
        self._wish(SetAsking(about, asking), asking=self.standing.asking | {about: asking})

    def close(self) -> None:
        self.paused = True

    def _wish(self, move: Move, **granted: Any) -> None:
        """Shown at once. The host's next word replaces it."""
        if not self.obstacle:
            self.standing = replace(self.standing, **granted)
            self._send(move)

    def _report(self, seen: Seen) -> None:
        if seen != self._seen:
            self._seen = seen
            self._send(seen)

    def _as_seen_here(self, events: list[Event]) -> list[dict[Colour | None, Event]]:
        return [{self.seat: event, None: event.as_seen_by(None)} for event in events]
