"""A LAN table that is half of a wormhole game: it saves the link with its inputs, and follows who sits where."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from client.net.lan_table import LanTable
from client.net.link.record import TAG, LinkRecord
from client.net.roster import Roster
from client.saves.items import Item
from client.saves.journal import damaged
from client.saves.reader import SavedGame, latest
from client.table.bot_seat import BotSeat
from client.table.connection import Sitter
from client.table.matters import Judge
from client.table.plan import GamePlan, options_of
from client.table.saving import SavingTable
from engine.bots.levels import DEFAULT_LEVEL, LEVELS, make_bot
from engine.encounter.events import Event
from engine.encounter.link.coordinator import Coordinator
from engine.encounter.link.tables import linked_state, seed_at
from engine.encounter.outside import HALT, OUTSIDE
from engine.encounter.piles import ADDED_CARDS
from engine.encounter.places import Colour, total


def linked_plan(plan: GamePlan, record: LinkRecord) -> GamePlan:
    """A seat that a person could ever come to is a person's from the start, which a bot covers meanwhile."""
    seed = seed_at(record.ledger.end, plan.seed)
    sitters = {c: home if record.far[c].bot else Sitter(home.name) for c, home in record.home.items()}
    position = plan.position or linked_state(options_of(replace(plan, sitters=sitters)), seed, record.teams)
    return replace(plan, seed=seed, sitters=sitters, position=position)


class LinkedTable(LanTable):
    linked = True

    def __init__(
        self,
        plan: GamePlan,
        save_to: Path | None = None,
        *,
        saved: SavedGame | None = None,
        record: LinkRecord | None = None,
    ) -> None:
        record = record or (latest(saved.data, TAG, LinkRecord, "link") if saved else None)
        if record is None or not record.home.keys() == record.far.keys() == plan.sitters.keys():
            raise damaged("its link is missing")
        self.record = record
        self._recorded = b""
        self._covered_at_home: list[Colour] = []
        self._covered_afar: list[Colour] = []
        self._seated: dict[Colour, tuple[int, bool]] = {}
        self._wishers = {seat: self._tenure(seat) for seat in plan.sitters}
        """Whose each seat's wishes are. They end with that player's time in the seat."""
        super().__init__(plan, save_to, saved=saved)

    def swaps(self, seat: Colour) -> int:
        return sum(jump.colour == seat for jump in self.record.ledger.jumps)

    def occupant(self, seat: Colour) -> Sitter:
        record = self.record
        if not record.ledger.is_swapped(seat):
            return record.home[seat]
        sitter = record.far[seat]
        plays_itself = not sitter.bot and not record.ledger.severed
        return sitter if plays_itself or sitter.bot in LEVELS else Sitter(sitter.name, DEFAULT_LEVEL)

    def _tenure(self, seat: Colour) -> tuple[int, bool]:
        return self.swaps(seat), bool(self.occupant(seat).bot)

    def needs_the_link(self) -> bool:
        """Whether the table is stopped for the other one, or for a person who is connected through it."""
        visitors = [seat for seat in self.people if self.record.ledger.is_swapped(seat) and seat not in self.bots]
        return self.link.is_waiting() or any(map(self.question, visitors))

    def tell_link(self, news: Callable[[], object]) -> None:
        """Do something to the coordinator or the record, then save and play whatever follows from it."""
        news()
        self._catch_up()
        self._advance()

    def cover_visitors(self, covered: list[Colour]) -> None:
        self._covered_afar = covered
        for seat in self.people:
            self._cover(seat, seat in self._covered_at_home or seat in self._standing_in)

    def follow(self, roster: Roster) -> None:
        self._covered_at_home = roster.covered[:]
        self.record.home |= {person.seat: Sitter(person.name) for person in roster.people if person.seat}
        self.sitters = {seat: self.occupant(seat) for seat in self.sitters}
        super().follow(roster)

    def only_bots_here(self) -> bool:
        """While people play at the other table."""
        record, here = self.record, [self.occupant(seat) for seat in self.sitters]
        return all(s.bot for s in here) and not all(s.bot for s in (*record.home.values(), *record.far.values()))

    def contents(self) -> bytes:
        return self._writer.contents()

    def goes_on(self) -> bool:
        ledger = self.record.ledger
        return not (ledger.theirs.finished or ledger.severed) and any(map(ledger.is_swapped, self.people))

    def visitors(self) -> dict[Colour, Sitter]:
        return {seat: self.occupant(seat) for seat in self.record.home if self.record.ledger.is_swapped(seat)}

    def tally(self) -> dict[str, int]:
        ledger, (ships, cards) = self.record.ledger, self._count()
        ships_at_start, cards_at_start = self.record.at_start or (ships, cards)
        more_ships, more_cards = self._added()  # They count as having been there from the start.
        return {
            "jumps_out": ledger.count(out=True),
            "jumps_in": ledger.count(out=False),
            "ships": ships + more_ships,
            "cards": cards + more_cards,
            "ships_at_start": ships_at_start + more_ships,
            "cards_at_start": cards_at_start + more_cards,
        }

    def waiting_for(self) -> tuple[Colour, ...]:
        return tuple(seat for seat in super().waiting_for() if seat != OUTSIDE)

    def idle(self) -> bool:
        return (self.link.is_waiting() and not self._beat) or super().idle()

    def _count(self) -> tuple[int, int]:
        state, (more_ships, more_cards) = self.match.state, self._added()
        return sum(map(total, state.ships.values())) - more_ships, sum(map(len, state.cards.values())) - more_cards

    def _added(self) -> tuple[int, int]:
        """The ships and cards that effects have brought out of the box."""
        return sum(self.match.state.ships_added.values()), len(self.match.state.stocks.get(ADDED_CARDS, ()))

    def _open(self) -> None:
        super()._open()
        self.link = Coordinator(self.record.ledger, self.match, self._hand_in)
        self.link.awaits_link = True
        self._levels = dict.fromkeys(self.people, DEFAULT_LEVEL)
        self._catch_up()

    def _move(self, deadline: float) -> bool:
        return not self.link.is_waiting() and super()._move(deadline)

    def _play(self, seat: Colour, answer: Any, bot_failed: bool = False) -> None:
        super()._play(seat, answer, bot_failed)
        self.link.poll()
        self._catch_up()

    def _hand_in(self, giver: str, word: Any) -> None:
        self.record.at_start = self.record.at_start or self._count()
        super()._play(giver, word)

    def _give(self, seat: Colour, answer: Any, notices: list[Event]) -> list[Event]:
        if seat in (OUTSIDE, HALT):  # Nobody is owed a receipt or a pause for these.
            return SavingTable._give(self, seat, answer, notices)
        return super()._give(seat, answer, notices)

    def _record(self, items: list[Item]) -> None:
        # In the same record as the input, so that a crash keeps both or neither.
        record = msgspec.msgpack.encode(self.record)
        changed: list[Any] = [msgspec.Raw(record)] if record != self._recorded else []
        self._recorded = record
        self.must_save |= bool(changed)
        super()._record([*items, *changed])

    def _readied_now(self) -> dict[Colour, list[str]]:
        # The record of a jump drops the leaver's, so that no crash can hand them to the newcomer.
        return {c: readied for c, readied in super()._readied_now().items() if self._wishers[c] == self._tenure(c)}

    def _catch_up(self) -> None:
        if msgspec.msgpack.encode(self.record) != self._recorded:
            self._record([])
        for seat in self.sitters:
            if (tenure := self._tenure(seat)) != self._seated.get(seat):
                self._seated[seat] = tenure
                self._reseat(seat)

    def _reseat(self, seat: Colour) -> None:
        sitter = self.sitters[seat] = self.occupant(seat)
        leaver = self.bots.pop(seat, None)
        if seat in self.people:
            if self._wishers[seat] != self._tenure(seat):
                self._wishers[seat] = self._tenure(seat)
                self.forget_wishes(seat)
            self._standing_in.discard(seat)
            self._judge = self._judge and Judge(seat)
            self._cover(seat, seat in self._covered_at_home)
        else:
            self.bots[seat] = BotSeat(partial(make_bot, sitter.bot, self.plan.seed, seat))
        if leaver:
            leaver.close()
            if seat in self.bots:
                self.bots[seat].bot.dice.state = leaver.bot.dice.state

    def _cover(self, seat: Colour, on: bool) -> None:
        if level := self.occupant(seat).bot:
            self._levels[seat], on = level, True
        elif self.record.ledger.is_swapped(seat):
            on = seat in self._covered_afar or seat in self._standing_in
        super()._cover(seat, on)
