"""A hosted game whose seats change hands. Each player hears only what the seat saw while it was theirs."""

from collections import Counter
from copy import deepcopy

from msgspec.structs import replace

from client.net.hosted_game import EVENTS_A_MESSAGE, Follower, HostedGame
from client.net.link.table import LinkedTable
from client.net.messages import Move, Opening, Seen, Standing, Update
from client.table.connection import Sitter
from engine.encounter.events import Event
from engine.encounter.places import Colour
from engine.encounter.variants.wormholes.swap import SEAT_CHANGED
from engine.encounter.view import View


class LinkedGame(HostedGame):
    table: LinkedTable

    def __init__(self, table: LinkedTable) -> None:
        super().__init__(table)
        self.swaps = Counter[Colour | None]()
        """As far as the log has come, which may be behind the rules."""
        self._since: dict[Colour | None, int] = {}
        self.saw_the_end_afar: set[Colour] = set()
        self._note_swaps(0)

    def is_swapped(self, seat: Colour | None) -> bool:
        return self.swaps[seat] % 2 == 1

    def follow(self, member: int, follower: Follower, sitting: str = "", heard: int = 0) -> None:
        seat = follower.seat
        start = self._since.get(seat, 0)
        self.followers[member], known = follower, len(self.log) - start
        if sitting == self._sitting(seat) and 0 <= known - heard <= EVENTS_A_MESSAGE:
            follower.sent = start + heard
            return
        follower.sent = start
        # Someone who has only just come is shown the arrival, and not given it as history.
        history = known if known > EVENTS_A_MESSAGE or not start else 0
        views = self._view_at(seat, start), self._view_at(None, start)
        follower.peer.send(Opening(self._sitting(seat), *views, self._sitters_at(start), history))

    def hear(self, member: int, move: Move) -> None:
        follower = self.followers.get(member)
        if follower is None:
            return
        seat = follower.seat
        if isinstance(move, Seen):
            super().hear(member, replace(move, count=move.count + self._since.get(seat, 0)))
        elif seat is None or self.swaps[seat] == self.table.swaps(seat):
            super().hear(member, move)

    def _extend(self, events: list[Event]) -> None:
        start = len(self.log)
        super()._extend(events)
        self._note_swaps(start)

    def _note_swaps(self, start: int) -> None:
        for index, event in enumerate(self.log[start:], start + 1):
            if event.kind == SEAT_CHANGED:
                self.swaps[event.player] += 1
                self._since[event.player] = index
                self._see_off(event.player, index)

    def _see_off(self, seat: Colour, end: int) -> None:
        for member, follower in list(self.followers.items()):
            if follower.seat == seat:
                del self.followers[member]
                for start in range(follower.sent, end, EVENTS_A_MESSAGE):
                    events = self.log[start : min(end, start + EVENTS_A_MESSAGE)]
                    follower.peer.send(Update([event.as_seen_by(seat) for event in events], Standing()))

    def _sitters_at(self, count: int) -> dict[Colour, Sitter]:
        """A screen changes a seat's name when it shows the seat changing hands."""
        record = self.table.record
        later = Counter(event.player for event in self.log[count:] if event.kind == SEAT_CHANGED)
        return {c: (record.home, record.far)[(self.swaps[c] - later[c]) % 2][c] for c in record.home}

    def _view_at(self, seat: Colour | None, count: int) -> View:
        view = deepcopy(self.table.opening_views[seat])
        for event in self.log[:count]:
            view.apply(event.as_seen_by(seat))
        return view

    def _sitting(self, seat: Colour | None) -> str:
        return f"{super()._sitting(seat)}/{self.swaps[seat]}"
