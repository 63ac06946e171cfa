"""The few ways in which a game changes: cards, wounds, morale, casualties and points."""

from engine.spectrum.events import Event
from engine.spectrum.setup import SEATS, Seat, rival
from engine.spectrum.state import State
from engine.spectrum.view import MOST_EDGES, Unit


class Game:
    def __init__(self, state: State) -> None:
        self.state, self.board = state, state.board
        self.events: list[Event] = []

    def tell(self, event: Event) -> None:
        self.board.apply(event)
        self.events.append(event)

    def refill(self, seat: Seat) -> None:
        side, deck = self.board.sides[seat], self.state.decks[seat]
        if side.hand:
            self.tell(Event("discarded", seat, cards=tuple(side.hand)))
        while wanted := self.board.hand_size(seat) - len(side.hand):
            if not deck:
                deck += side.discards
                self.state.shuffler.shuffle(deck)
                self.tell(Event("shuffled", seat))
            self.tell(Event("drew", seat, cards=tuple(deck.pop() for _ in range(min(wanted, len(deck))))))

    def wound(self, unit: Unit, count: int, why: str) -> None:
        self.tell(Event("wounds", unit.owner, unit.id, -min(count, unit.wounds), why))
        if unit.wounds == 0:
            self._remove(unit, "slain")

    def heal(self, unit: Unit, count: int) -> None:
        if count := min(count, self.board.profile(unit).wounds - unit.wounds):
            self.tell(Event("wounds", unit.owner, unit.id, count, "heal"))

    def frighten(self, unit: Unit, count: int) -> None:
        profile = self.board.profile(unit)
        if profile.fearless:
            self.tell(Event("fearless", unit.owner, unit.id))
            return
        self.shift(unit, -count, "fear")
        if unit.setbacks > profile.resolve:
            self._remove(unit, "routed")

    def embolden(self, unit: Unit, count: int) -> None:
        self.shift(unit, min(count, MOST_EDGES - unit.morale), "gain")

    def calm(self, unit: Unit, count: int) -> None:
        self.shift(unit, min(count, unit.setbacks), "calm")

    def shift(self, unit: Unit, by: int, why: str) -> None:
        if by:
            self.tell(Event("morale", unit.owner, unit.id, by, why))

    def score(self, seat: Seat, points: int, why: str) -> None:
        if points:
            self.tell(Event("scored", seat, count=points, text=why))

    def end(self, winners: tuple[Seat, ...], why: str) -> None:
        self.tell(Event("ended", text=why, players=winners))

    def check_wipe_out(self) -> None:
        standing = tuple(seat for seat in SEATS if self.board.force(seat))
        if len(standing) < len(SEATS):
            self.end(standing or SEATS, "wiped out")

    def _remove(self, unit: Unit, why: str) -> None:
        scenario, commander = self.board.setup.scenario, self.board.profile(unit).command
        self.tell(Event("removed", unit.owner, unit.id, text=why))
        self.score(rival(unit.owner), scenario.commander_points if commander else scenario.casualty_points, "casualty")
        if commander:
            self.tell(Event("leaderless", unit.owner))
            for friend in self.board.force(unit.owner):
                self.frighten(friend, 1)
