"""The host's listening socket: who gets in, and what a connection may do once it has."""

import asyncio
import os
import socket
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from client.net import handshake, wire
from client.net.guards import Allowance, Guesses
from client.net.host import Host
from client.net.messages import Bye, Hello, Message, Ping, Request
from client.net.text import code_secret
from client.net.wire import BadMessage, Channel, Refused

MOST_STRANGERS = 32
"""Connections that have not proved the code. One more ends the oldest from the address that has most."""
MOST_CONNECTIONS = 32
"""Of those that have."""
HANDSHAKE_SECONDS = 15.0
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 30, 200
KNOCKS_A_SECOND, KNOCKS_AT_ONCE = 10, 40
"""Key exchanges begun, from all addresses together; each costs the host some 15 ms."""
LINGER_SECONDS = 2.0
"""After a goodbye. Closing at once could destroy what the guest has not read yet."""


class Visitor:
    """A guest's connection, as the host holds it."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._dismissed = False
        self.allowance = Allowance(MESSAGES_A_SECOND, MESSAGES_AT_ONCE)

    def send(self, message: Message) -> None:
        if not self._dismissed:
            self._channel.send(message)

    def backlog(self) -> int:
        return self._channel.backlog()

    def credit(self, messages: int) -> None:
        self.allowance.add(messages)

    def dismiss(self, reason: str, final: bool = True) -> None:
        self.send(Bye(reason, final))
        self._dismissed = True
        asyncio.get_running_loop().call_later(LINGER_SECONDS, self._channel.cut)


def listen(bind: str, port: int) -> socket.socket:
    """Raises OSError. The port can be taken again at once after a crash."""
    family, _, _, _, address = socket.getaddrinfo(bind, port, type=socket.SOCK_STREAM)[0]
    listener = socket.socket(
        family, socket.SOCK_STREAM, socket.IPPROTO_TCP
    )  # asyncio sets NODELAY only if it says TCP.
    try:
        if os.name != "nt":  # There it would let two tables share a port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


class Door:
    hellos: Any = Hello
    """What may be said first, once the code is proved."""

    def __init__(self, host: Host, post: Callable[[Callable[[], None]], None]) -> None:
        """Whatever changes `host` is given to `post`, which runs it between two ticks."""
        self._host, self._post = host, post
        self._certificate = handshake.Certificate()
        self._secret = code_secret(host.roster.code)
        self._guesses = Guesses()
        self._knocks = Allowance(KNOCKS_A_SECOND, KNOCKS_AT_ONCE)
        self._strangers: dict[Channel, str] = {}
        self._guests: set[Channel] = set()
        self._tasks: dict[Channel, asyncio.Task[None]] = {}

    def accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if len(self._strangers) >= MOST_STRANGERS:
            busiest = Counter(self._strangers.values()).most_common(1)[0][0]
            oldest = next(channel for channel, address in self._strangers.items() if address == busiest)
            del self._strangers[oldest]
            self._tasks[oldest].cancel()
        channel = Channel(reader, writer, wire.FROM_GUEST)
        address = self._strangers[channel] = (writer.get_extra_info("peername") or ("",))[0]
        self._tasks[channel] = asyncio.create_task(self._serve(channel, address))
        self._tasks[channel].add_done_callback(partial(self._forget, channel))

    async def close(self) -> None:
        """Give the guests a moment to read their goodbye."""
        for channel in self._strangers:
            self._tasks[channel].cancel()
        if self._tasks:
            await asyncio.wait(self._tasks.values(), timeout=LINGER_SECONDS)

    def _forget(self, channel: Channel, _: object) -> None:
        channel.cut()
        self._strangers.pop(channel, None)
        self._guests.discard(channel)
        del self._tasks[channel]

    async def _serve(self, channel: Channel, address: str) -> None:
        visitor = Visitor(channel)
        try:
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                hello = await self._let_in(channel, address) and await channel.receive(self.hellos)
            if hello:
                await self._attend(channel, visitor, hello)
        except wire.LOST:
            return
        except Refused as refusal:
            visitor.dismiss(str(refusal))
        except BadMessage as fault:
            visitor.dismiss(f"The host cut the connection after {fault}.", final=False)
        await asyncio.sleep(LINGER_SECONDS / 4)

    async def _let_in(self, channel: Channel, address: str) -> bool:
        version, purpose = await handshake.hear_greeting(channel)
        joining = version == wire.VERSION and purpose == handshake.JOIN
        while joining and not self._knocks.spend():
            await asyncio.sleep(1 / KNOCKS_A_SECOND)
        handshake.greet(channel, handshake.HOST)
        if not joining:
            if version == wire.VERSION:
                channel.send(self._host.listing())
            return False
        verdict = partial(self._slow_down, address)
        await handshake.prove_as_host(channel, self._certificate, self._secret, self._host.roster.table, verdict)
        return True

    async def _slow_down(self, address: str, right: bool) -> None:
        while seconds := self._guesses.wait(address):
            await asyncio.sleep(seconds)
        if not right:
            self._guesses.was_wrong(address)

    async def _attend(self, channel: Channel, visitor: Visitor, hello: Hello) -> None:
        if len(self._guests) >= MOST_CONNECTIONS:
            visitor.dismiss("The host has too many connections.", final=False)
            return
        self._strangers.pop(channel, None)
        self._guests.add(channel)
        self._post(partial(self._host.admit, visitor, hello))
        try:
            while True:
                message = await channel.receive(Request | Ping)
                if not visitor.allowance.spend():
                    raise BadMessage("too many messages")
                if isinstance(message, Ping):
                    visitor.send(message)
                else:
                    self._post(partial(self._host.hear, visitor, message))
        finally:
            self._post(partial(self._host.lose, visitor))
