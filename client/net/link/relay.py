"""Seats that are played through the link: this host's people over there, and the other host's over here."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from client.net.hosted_game import Follower, Peer
from client.net.link.game import LinkedGame
from client.net.link.messages import Away, Relayed, Travellers
from client.net.messages import Message, Move, Opening, Receipt, Update
from engine.encounter.places import COLOURS, Colour


@dataclass
class _Tunnel:
    """A visitor's connection, as this table holds it."""

    link: Peer
    seat: Colour
    call: str

    def send(self, message: Message) -> None:
        if isinstance(message, Opening | Update | Receipt):
            self.link.send(Relayed(self.seat, self.call, message))

    def backlog(self) -> int:
        return self.link.backlog()

    def credit(self, messages: int) -> None:
        """The visitor's own host keeps its allowance."""

    def dismiss(self, reason: str, final: bool = True) -> None:
        """Only its own host can."""


@dataclass
class _Call:
    peer: Peer
    swaps: int
    eager: bool
    name: str


class Relay:
    """Lasts for one connection of the link. On the next, every relayed seat starts a new sitting."""

    def __init__(self, game: LinkedGame, link: Peer) -> None:
        self._game, self._link = game, link
        self._calls: dict[Colour, _Call] = {}
        self._told = self._visitors = Travellers()

    def hear(self, message: Travellers | Relayed) -> None:
        table = self._game.table
        if isinstance(message, Travellers):
            self._visitors = message
            table.tell_link(partial(table.cover_visitors, [c for c, away in message.seats.items() if away.covered]))
        elif isinstance(message.message, Opening | Update | Receipt):
            self._pass_on(message.seat, message.call, message.message)
        elif (tunnel := self._tunnel(message.seat)) and tunnel.call == message.call:
            self._game.hear(_member(message.seat), message.message)

    def forward(self, seat: Colour, move: Move) -> None:
        if call := self._calls.get(seat):
            self._link.send(Relayed(seat, call.name, move))

    def update(self, peers: dict[Colour, Peer], eager: Callable[[Colour], bool], covered: list[Colour]) -> None:
        """`peers` are the connections of this host's own people, wherever they sit."""
        game, seats, calls = self._game, {}, {}
        for seat in filter(game.is_swapped, game.table.people):
            swaps, call = game.swaps[seat], self._calls.get(seat)
            if peer := peers.get(seat):
                same = call and call.peer is peer and call.swaps == swaps
                calls[seat] = call if call and same else _Call(peer, swaps, eager(seat), secrets.token_hex(8))
            name = calls[seat].name if peer else ""
            seats[seat] = Away(
                swaps, name, bool(peer) and calls[seat].eager, seat in covered, seat in game.table.record.sharing
            )
            self._seat_visitor(seat)
        self._calls = calls
        if self._told.seats != seats:
            self._told = Travellers(seats)
            self._link.send(self._told)

    def willing_visitors(self) -> list[Colour]:
        return [seat for seat, away in self._visitors.seats.items() if away.sharing]

    def close(self) -> None:
        for seat in self._game.table.people:
            self._game.followers.pop(_member(seat), None)

    def _pass_on(self, seat: Colour, name: str, news: Opening | Update | Receipt) -> None:
        call = self._calls.get(seat)
        if call and call.name == name:
            call.peer.credit(1)
            call.peer.send(news)
            if isinstance(news, Update) and news.standing and news.standing.over:
                self._game.saw_the_end_afar.add(seat)

    def _seat_visitor(self, seat: Colour) -> None:
        game, away, tunnel = self._game, self._visitors.seats.get(seat), self._tunnel(seat)
        if not away or not away.call or away.swaps != game.swaps[seat] or game.table.record.far[seat].bot:
            game.followers.pop(_member(seat), None)
        elif not tunnel or tunnel.call != away.call:
            game.table.wishes(seat).usual = "always" if away.eager else "when it matters"
            game.follow(_member(seat), Follower(_Tunnel(self._link, seat, away.call), seat, awaited=True))

    def _tunnel(self, seat: Colour) -> _Tunnel | None:
        follower = self._game.followers.get(_member(seat)) if seat in COLOURS else None
        return follower.peer if follower and isinstance(follower.peer, _Tunnel) else None


def _member(seat: Colour) -> int:
    """Visitors are not on the roster, whose numbers are never negative."""
    return -1 - COLOURS.index(seat)
