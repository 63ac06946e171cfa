"""A running game as its host sees it: what each follower is told, and when time may pass. No sockets, no clock."""

import secrets
from dataclasses import dataclass, field
from math import isinf
from typing import Protocol

from msgspec.structs import replace

from client.net.lan_table import LanTable
from client.net.messages import (
    Answer,
    Asked,
    Clock,
    Hold,
    Message,
    Move,
    Opening,
    ReadyCard,
    Receipt,
    Seen,
    SkirmishOpening,
    SkirmishUpdate,
    Standing,
    Update,
)
from client.net.pacing import Screen
from client.table.stepwise import shows
from engine.bots.pleas import Plea
from engine.core.prompts import IllegalAnswer
from engine.encounter.events import Event
from engine.encounter.offers import Negotiate
from engine.encounter.places import Colour

EVENTS_A_MESSAGE = 100
"""Also the most that a guest who comes back is shown one by one, rather than given as history."""
EASY_BACKLOG = 64 << 10
"""Events wait in the shared log, not in a connection's buffer, while that holds more than this."""
MOST_WISHES = 200
ABSENCE_SECONDS, DEALER_ABSENCE_SECONDS = 4.0, 60.0
"""How long the clocks wait for a person who has lost the connection."""


class Peer(Protocol):
    def send(self, message: Message) -> None: ...

    def backlog(self) -> int: ...

    def credit(self, messages: int) -> None:
        """The game has moved on, so this many more messages are no flood."""

    def dismiss(self, reason: str, final: bool = True) -> None: ...


@dataclass
class Follower:
    peer: Peer
    seat: Colour | None
    awaited: bool
    spectator: bool = False
    sent: int = 0
    standing: Standing | None = None
    screen: Screen = field(default_factory=Screen)


class HostedGame:
    def __init__(self, table: LanTable) -> None:
        self.table = table
        self.log = list(table.earlier)
        """Every event that has been let through, unfiltered."""
        self.followers: dict[int, Follower] = {}
        """By member."""
        self.saw_the_end: set[Colour | None] = set()
        self._opening_kind: type[Opening] = SkirmishOpening if table.plan.skirmish else Opening
        self._update_kind: type[Update] = SkirmishUpdate if table.plan.skirmish else Update
        self._run = secrets.token_hex(8)
        self._absent = dict.fromkeys(table.people, 0.0)

    def follow(self, member: int, follower: Follower, sitting: str = "", heard: int = 0) -> None:
        """Go on from the `heard` events of an earlier connection, or else start from the beginning."""
        self.followers[member] = follower
        seat, views = follower.seat, self.table.opening_views
        if sitting == self._sitting(seat) and 0 <= len(self.log) - heard <= EVENTS_A_MESSAGE:
            follower.sent = heard
        else:
            follower.peer.send(
                self._opening_kind(self._sitting(seat), views[seat], views[None], self.table.sitters, len(self.log))
            )

    def hear(self, member: int, move: Move) -> None:
        follower, table = self.followers[member], self.table
        seat = follower.seat
        if isinstance(move, Seen):
            follower.screen.seen(move.count, move.away)
        elif isinstance(move, Answer):
            self._answer(follower, move)
        elif seat is None or seat in table.bots or table.paused:
            follower.standing = None  # The guest has assumed that it worked.
        elif isinstance(move, Hold):
            table.hold(seat, move.on)
        elif isinstance(move, ReadyCard):
            if not move.on or len(table.readied(seat)) < MOST_WISHES:
                table.ready(seat, move.card, move.on)
        elif move.about in table.wishes(seat).asking or len(table.wishes(seat).asking) < MOST_WISHES:
            table.set_asking(seat, move.about, move.asking)

    def _answer(self, follower: Follower, move: Answer) -> None:
        try:
            if follower.seat is None or move.sitting != self._sitting(follower.seat):
                raise IllegalAnswer("That question is no longer open.")
            if self.table.paused:
                raise IllegalAnswer("The host has paused the game.")
            self.table.answer(follower.seat, move.number, move.answer)
        except IllegalAnswer as refusal:
            follower.peer.send(Receipt(move.number, problem=str(refusal)))

    def plead(self, speaker: Colour, phrase: str, to: Colour | None) -> None:
        for seat, bot in self.table.bots.items():
            if seat != speaker and to in (None, seat) and not self.table.plan.skirmish:
                bot.hear(Plea(speaker, phrase, self.table.match.state.encounters_played))

    def tick(self, seconds: float) -> None:
        self.table.mind_spectators(any(follower.spectator for follower in self.followers.values()))
        self.table.tick(seconds, self._everyone_has_seen())
        here = {follower.seat for follower in self.followers.values()}
        self._absent = {seat: self._absent.get(seat, 0) + seconds for seat in self.table.people if seat not in here}
        for follower in self.followers.values():
            follower.screen.elapse(seconds)

    def publish(self) -> None:
        """Tell every follower what is new to it. The table must have been flushed, if it `must_save`."""
        table = self.table
        for seat, receipt in table.take_receipts():
            for follower in self.followers.values():
                if follower.seat == seat:
                    follower.peer.credit(1)
                    follower.peer.send(receipt)
        if table.secretive:
            return
        if events := table.feed.take():
            self._extend(events)
        public = self._public_standing()
        for follower in self.followers.values():
            self._update(follower, self._standing(follower.seat, public))

    def _extend(self, events: list[Event]) -> None:
        self.log += events
        for follower in self.followers.values():
            if follower.awaited:
                follower.screen.sent(len(self.log), sum(map(shows, events)))

    def _update(self, follower: Follower, standing: Standing) -> None:
        peer = follower.peer
        while peer.backlog() <= EASY_BACKLOG and (follower.sent < len(self.log) or _news(follower.standing, standing)):
            events = self.log[follower.sent : follower.sent + EVENTS_A_MESSAGE]
            follower.sent += len(events)
            follower.standing = standing if follower.sent == len(self.log) else None
            peer.credit(bool(events))
            peer.send(self._update_kind([event.as_seen_by(follower.seat) for event in events], follower.standing))
        if follower.standing and follower.standing.over:
            self.saw_the_end.add(follower.seat)

    def _everyone_has_seen(self) -> bool:
        table = self.table
        for seat, seconds in self._absent.items():
            dealing = isinstance(table.match.pending.get(seat), Negotiate)
            patience = DEALER_ABSENCE_SECONDS if dealing else 0 if isinf(table.speed) else ABSENCE_SECONDS
            if seat not in table.bots and seconds < patience:
                return False
        return isinf(table.speed) or not any(follower.screen.behind for follower in self.followers.values())

    def _public_standing(self) -> Standing:
        table = self.table
        running = self._everyone_has_seen() and not table.paused
        countdowns = {"beat": table.beat(), "deal": table.deal_clock(), "turn": table.turn_clock()}
        clocks = {
            name: Clock(round(clock.left, 2), clock.total, running and not table.held)
            for name, clock in countdowns.items()
            if clock
        }
        return Standing(waiting_for=table.waiting_for(), clocks=clocks, over=table.over)

    def _standing(self, seat: Colour | None, public: Standing) -> Standing:
        if seat is None:
            if self.table.discreet:
                return public
            # Until beats begin, a lone player's other clocks run only when they could act.
            return replace(public, clocks={name: clock for name, clock in public.clocks.items() if name == "deal"})
        question, wishes = self.table.question(seat), self.table.wishes(seat)
        return replace(
            public,
            question=question and Asked(question.number, question.prompt, question.soft),  # type: ignore[arg-type]
            holding=wishes.holding,
            readied=tuple(sorted(wishes.readied)),
            asking=dict(wishes.asking),
        )

    def _sitting(self, seat: Colour | None) -> str:
        return f"{self._run}/{seat or ''}"


def _news(told: Standing | None, now: Standing) -> bool:
    """Whether it differs by more than the running down of clocks, which a guest works out for itself."""
    if told is None or told.clocks.keys() != now.clocks.keys() or replace(now, clocks=told.clocks) != told:
        return True
    pairs = ((told.clocks[name], clock) for name, clock in now.clocks.items())
    return any(new.left > old.left or replace(new, left=old.left) != old for old, new in pairs)
