"""Opening a linked table, and keeping its connection to the other: one end listens and the other dials."""

import asyncio
import contextlib
import socket
from collections.abc import Callable
from functools import partial
from typing import Any

from client.net import handshake, wire
from client.net.api import HostSetup, LinkSetup
from client.net.discovery import addresses_of
from client.net.door import Door, Visitor
from client.net.guest import FIRST_RETRY, LONGEST_RETRY, cause_of, dial, keep_pinging
from client.net.hosting import HostedRoom, listen_on, listening, resumed
from client.net.link.host import LinkedHost
from client.net.link.messages import LinkHello, Talk
from client.net.link.table import LinkedTable
from client.net.messages import Bye, Hello, Ping
from client.net.text import clean_text, code_secret, join_address, split_address
from client.net.wire import BadMessage, Channel, Refused

Post = Callable[[Callable[[], None]], None]


async def _converse(host: LinkedHost, post: Post, channel: Channel, hello: LinkHello) -> None:
    """Until the connection ends. Raises Refused if the other host ends it for good."""
    link, pings = Visitor(channel), asyncio.create_task(keep_pinging(channel))
    post(partial(host.link_up, link, hello))
    try:
        while not isinstance(talk := await channel.receive(Talk | Bye | Ping), Bye):
            if not isinstance(talk, Ping):
                post(partial(host.hear_link, link, talk))
        if talk.final:
            raise Refused(clean_text(talk.reason))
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


class LinkedRoom(HostedRoom):
    host: LinkedHost

    def __init__(self, host: LinkedHost, listener: socket.socket, link: socket.socket | tuple[str, int]) -> None:
        self._link = link
        self.link_address = ""
        """What the other host types, if this one listens."""
        if isinstance(link, socket.socket):
            bind, port = link.getsockname()[:2]
            self.link_address = join_address(addresses_of(bind)[0], port)
        super().__init__(host, listener)

    def may_close(self) -> bool:
        return self.host.may_close()

    def tally(self) -> dict[str, int]:
        """Once it is closed."""
        return self.host.game.table.tally() if self.host.game else {}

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
                await self._visit(address)
            except (Refused, BadMessage) as refusal:
                problem = str(refusal) if isinstance(refusal, Refused) else f"The other host sent {refusal}."
                if not (host.game and host.may_sever_later):
                    self._post(partial(host.give_up, problem))
                    return
                self._post(partial(host.link_refused, problem))
            except wire.LOST as error:
                host.link_problem = cause_of(error)
            await asyncio.sleep(retry)
            retry = min(LONGEST_RETRY, retry * 1.5)

    async def _visit(self, address: tuple[str, int]) -> None:
        host, channel = self.host, await dial(address)
        try:
            async with asyncio.timeout(wire.SILENCE_SECONDS):
                await handshake.prove_as_guest(channel, code_secret(host.roster.code))
            channel.send(host.hello())
            hello: LinkHello | Bye = await channel.receive(LinkHello | Bye)
            if isinstance(hello, Bye):
                raise Refused(clean_text(hello.reason) if hello.final else "That port is for guests, not for a link.")
            if problem := host.objection(hello):
                channel.send(Bye(problem))
                raise Refused(problem)
            await _converse(host, self._post, channel, hello)
        finally:
            channel.writer.close()  # Not cut, so that a last word still arrives.


def open_linked_table(setup: HostSetup, link: LinkSetup) -> LinkedRoom:
    """As `open_table`. The game starts once both tables have their guests."""
    with listening(setup) as (setup, roster, listener), contextlib.ExitStack() as undo:
        end: socket.socket | tuple[str, int]
        if link.address is None:
            end = undo.enter_context(listen_on(roster.bind, link.port or 0))
        else:
            end = split_address(link.address)
        table = resumed(LinkedTable, setup.resume, roster) if setup.resume else None
        room = LinkedRoom(LinkedHost(setup, link, roster, table), listener, end)
        undo.pop_all()
        return room
