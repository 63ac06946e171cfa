"""Opening a linked table, and keeping its connection to the other: one end listens and the other dials."""

import asyncio
import contextlib
import socket
from collections.abc import Callable
from functools import partial
from math import isinf
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from client.net import handshake, wire
from client.net.api import HostSetup, LinkSetup
from client.net.discovery import addresses_of, look
from client.net.door import Door, Visitor
from client.net.guest import FIRST_RETRY, LONGEST_RETRY, cause_of, dial, keep_pinging
from client.net.host import Host
from client.net.hosted_game import Peer
from client.net.hosting import HostedRoom, OwnScreen, listen_on, listening, resumed
from client.net.link.host import AT_THIS_SCREEN, LinkedHost
from client.net.link.messages import LinkHello, Talk
from client.net.link.table import LinkedTable
from client.net.messages import Bye, Hello, Ping, Request
from client.net.room import LinkChanged, RoomCopy
from client.net.text import clean_text, code_secret, join_address, split_address
from client.net.wire import BadMessage, Channel, Refused
from client.saves.shelf import other_half
from engine.core.names import BadInput

LOOPBACK = "127.0.0.1"
Post = Callable[[Callable[[], None]], None]


class _Objection(Refused):
    """From a host that knows the code, and may yet come to agree."""


async def _converse(host: LinkedHost, post: Post, channel: Channel, hello: LinkHello) -> None:
    """Until the connection ends. Raises Refused if the other host ends it for good."""
    link, pings = Visitor(channel), asyncio.create_task(keep_pinging(channel))
    post(partial(host.link_up, link, hello))
    try:
        while not isinstance(talk := await channel.receive(Talk | Bye | Ping), Bye):
            if not isinstance(talk, Ping):
                post(partial(host.hear_link, link, talk))
        if talk.final:
            raise _Objection(clean_text(talk.reason))
    finally:
        pings.cancel()
        post(partial(host.link_down, link))


class _LinkDoor(Door):
    """The guests' door, with its limits on strangers and on guessing, but for the other host."""

    hellos = LinkHello | Hello
    _host: LinkedHost

    async def _attend(self, channel: Channel, visitor: Visitor, hello: Any) -> None:
        if isinstance(hello, Hello):
            raise Refused("That port is for the other table. Guests join at the table's own.")
        try:
            if problem := self._host.objection(hello):
                raise Refused(problem)
            self._strangers.pop(channel, None)
            channel.limits = wire.FROM_HOST
            channel.send(self._host.hello())
            await _converse(self._host, self._post, channel, hello)
        except Refused as refusal:
            self._post(partial(self._host.link_refused, str(refusal)))
            raise


class _Neighbour(RoomCopy):
    """The place of someone who shares the host's screen."""

    def __init__(self, hear: Callable[[Peer, Request], None]) -> None:
        super().__init__(lambda request: hear(self.screen, request))
        self.screen = OwnScreen(self)
        self.deliver(LinkChanged("connected"))


class LinkedRoom(HostedRoom):
    host: LinkedHost

    def __init__(self, host: LinkedHost, listener: socket.socket, link: socket.socket | tuple[str, int]) -> None:
        self._link = link
        self.link_address = ""
        """What the other host types, if this one listens."""
        self.neighbours: list[RoomCopy] = []
        self.second: LinkedRoom | None = None
        """The other table, if it runs here."""
        if isinstance(link, socket.socket):
            bind, port = link.getsockname()[:2]
            self.link_address = join_address(addresses_of(bind)[0], port)
            host.record.setup = host.link_setup = replace(host.link_setup, port=port)
        if host.link_setup.second_table:
            host.lobby_closed = partial(self._open_second, host)
            if host.game and host.save_path and not host.record.ledger.severed:
                self._open_second(host, host.save_path)
        for person in host.roster.people:
            if person.key == AT_THIS_SCREEN:
                host.readmit_neighbour(person, self._make_room())
        super().__init__(host, listener)

    def add_neighbour(self, name: str) -> None:
        self._command(self.host.seat_neighbour, name, self._make_room())

    def set_teams(self, teams: bool, show_hands: bool) -> None:
        self._command(self.host.set_teams, teams, show_hands)

    def sever(self) -> None:
        self._command(self.host.sever)

    def may_close(self) -> bool:
        return self.host.may_close()

    def tally(self) -> dict[str, int]:
        """Once it is closed."""
        return self.host.game.table.tally() if self.host.game else {}

    def close(self) -> None:
        super().close()
        if self.second:
            self.second.close()

    def _make_room(self) -> Peer:
        neighbour = _Neighbour(lambda peer, request: self._command(self.host.hear, peer, request))
        self.neighbours.append(neighbour)
        return neighbour.screen

    def _open_second(self, first: LinkedHost, beside: Path) -> None:
        """If its save is gone or damaged, the first table goes on as after any lost link."""
        roster, save = first.roster, other_half(beside)
        setup = HostSetup(
            name="The second host",
            rules=replace(roster.rules, options=replace(roster.rules.options, aliens=())),
            bots=dict(roster.bots),
            seed=first.setup.seed,
            bind=LOOPBACK,
            port=0,
            code=roster.code,
            guests=0,
            seated=False,
            fast=first.setup.fast,
            save_to=None if first.game else save,
            resume=save if first.game else None,
        )
        link = replace(first.link_setup, port=None, address=self.link_address, second_table=False)
        try:
            self.second = open_linked_table(setup, link, is_second=True)
        except BadInput as problem:
            first.link_refused(f"The second table cannot be opened: {problem}")
        else:
            self.second.wake = self.second.forget_news

    def forget_news(self) -> None:
        """For a table that no screen shows."""
        self._inbox.clear()

    async def _play(self) -> None:
        link = self._link
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._listen(link) if isinstance(link, socket.socket) else self._keep_dialling(link))
            await super()._play()

    async def _listen(self, listener: socket.socket) -> None:
        server = await asyncio.start_server(_LinkDoor(self.host, self._post).accept, sock=listener)
        with contextlib.closing(server):
            await asyncio.Event().wait()

    async def _keep_dialling(self, address: tuple[str, int]) -> None:
        host, retry = self.host, FIRST_RETRY
        while not host.record.ledger.severed:
            try:
                address = await self._visit(address)
            except (Refused, BadMessage) as refusal:
                problem = str(refusal) if isinstance(refusal, Refused) else f"The other host sent {refusal}."
                stays_open = isinf(host.link_setup.patience) or (host.game and host.link_setup.sever)
                self._post(partial(host.link_refused if stays_open else host.give_up, problem))
                # Rules can be changed and a save opened meanwhile. A wrong code stays wrong.
                if not stays_open or not (host.game or isinstance(refusal, _Objection)):
                    return
                retry = LONGEST_RETRY
            except wire.LOST as error:
                host.link_problem = cause_of(error)
            await asyncio.sleep(retry)
            retry = min(LONGEST_RETRY, retry * 1.5)

    async def _visit(self, address: tuple[str, int]) -> tuple[str, int]:
        """Returns where to dial next time."""
        host, channel = self.host, await dial(address)
        try:
            async with asyncio.timeout(wire.SILENCE_SECONDS):
                await handshake.prove_as_guest(channel, code_secret(host.link_setup.code or host.roster.code))
            channel.send(host.hello())
            hello: LinkHello | Bye = await channel.receive(LinkHello | Bye)
            if isinstance(hello, Bye):
                if hello.final:
                    raise _Objection(clean_text(hello.reason))
                return await self._link_port_of(address)
            if problem := host.objection(hello):
                channel.send(Bye(problem))
                raise _Objection(problem)
            await _converse(host, self._post, channel, hello)
            return address
        finally:
            channel.writer.close()  # Not cut, so that a last word still arrives.

    async def _link_port_of(self, guests: tuple[str, int]) -> tuple[str, int]:
        """The address that guests type leads to the link too, while one is offered."""
        found = await look(*guests)
        if not (found and found.link_address):
            raise _Objection("That table is not offering a link.")
        host = self.host
        host.record.setup = host.link_setup = replace(host.link_setup, address=found.link_address)
        return split_address(found.link_address)


def open_linked_table(setup: HostSetup, link: LinkSetup, is_second: bool = False) -> LinkedRoom:
    """As `open_table`. The game starts once both tables have their guests."""
    with listening(setup) as (setup, roster, listener), contextlib.ExitStack() as undo:
        end = _link_end(link, roster.bind, undo)
        table = resumed(LinkedTable, setup.resume, roster) if setup.resume else None
        host = LinkedHost(setup, link, roster, table)
        host.beside_the_other |= is_second
        room = LinkedRoom(host, listener, end)
        undo.pop_all()
        return room


def relink(room: HostedRoom, link: LinkSetup | None) -> HostedRoom:
    """The same lobby with another link, or none. Its guests come back by themselves.

    Raises BadInput, leaving the room as it is, for a link that cannot be tried.
    """
    setup, roster = room.host.setup, room.host.roster
    with contextlib.ExitStack() as undo:
        end = _link_end(link, roster.bind, undo) if link else None
        room.host.opens_again = True
        room.close()
        listener = listen_on(roster.bind, roster.port)
        undo.pop_all()
    roster.people = [person for person in roster.people if link or person.key != AT_THIS_SCREEN]
    for person in roster.people:
        person.ready = False
    if link and end:
        return LinkedRoom(LinkedHost(setup, link, roster), listener, end)
    return HostedRoom(Host(setup, roster), listener)


def _link_end(link: LinkSetup, bind: str, undo: contextlib.ExitStack) -> socket.socket | tuple[str, int]:
    if link.address is None:
        where = (LOOPBACK, 0) if link.second_table else (bind, link.port or 0)
        return undo.enter_context(listen_on(*where))
    if link.code is not None:
        code_secret(link.code)
    return split_address(link.address)
