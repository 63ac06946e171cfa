"""Joining a table, and joining it again whenever the connection is lost."""

import asyncio
import os
import socket
from functools import partial
from time import monotonic

from msgspec.structs import replace

from client.net import handshake, wire
from client.net.api import JoinSetup
from client.net.background import Background
from client.net.messages import Bye, Chat, Hello, News, Opening, Ping, Request, Roll, Update
from client.net.room import LinkChanged, RoomCopy
from client.net.text import clean_name, clean_text, code_secret, split_address
from client.net.tickets import Ticket
from client.net.wire import BadMessage, Channel, Refused
from engine.bots.asking import ask, next_prompt
from engine.bots.bot import Bot
from engine.bots.levels import make_bot
from engine.bots.pleas import Plea
from engine.bots.spectrum import selfplay

FIRST_RETRY, LONGEST_RETRY = 0.1, 1.0
CONNECT_SECONDS = 4.0
_NEW_CODE = "The host has opened another table, with a new join code."


class _Dismissed(Exception):
    """The host said goodbye, but not for good."""


class Line:
    """The network thread's side of a guest."""

    def __init__(self, setup: JoinSetup, room: RoomCopy) -> None:
        self._setup, self._room = setup, room
        self._address, self._secret = split_address(setup.address), code_secret(setup.code)
        self._channel: Channel | None = None
        self._ticket: Ticket | None = None
        self._sitting, self._heard, self._seated = "", 0, False
        self._lost_at: float | None = monotonic()
        """None while connected."""
        self._was_in = False

    def send(self, request: Request) -> None:
        if self._channel:
            self._channel.send(request)

    def cut(self) -> None:
        if self._channel:
            self._channel.cut()

    async def run(self) -> None:
        try:
            await self._keep_trying()
        except Refused as refusal:
            # A code that once worked was not mistyped.
            replaced = self._was_in and str(refusal) == handshake.WRONG_CODE
            self._room.deliver(LinkChanged("ended", _NEW_CODE if replaced else str(refusal)))
        finally:
            if self._ticket:
                self._ticket.release()

    async def _keep_trying(self) -> None:
        retry = FIRST_RETRY
        while True:
            try:
                await self._visit()
            except BadMessage as fault:
                raise Refused(f"{self._setup.address} sent {fault}.") from None
            except (*wire.LOST, _Dismissed) as error:
                cause = cause_of(error)
            if self._lost_at is None:
                self._lost_at, retry = monotonic(), FIRST_RETRY
            if monotonic() - self._lost_at >= self._setup.patience:
                failed = "regain the connection" if self._was_in else "connect"
                raise Refused(f"Could not {failed} to {self._setup.address} in {self._setup.patience:g} s. {cause}")
            self._room.deliver(LinkChanged("reconnecting" if self._was_in else "connecting", cause))
            await asyncio.sleep(retry)
            retry = min(LONGEST_RETRY, retry * 1.5)

    async def _visit(self) -> None:
        channel = await dial(self._address)
        pings: asyncio.Task[None] | None = None
        try:
            async with asyncio.timeout(wire.SILENCE_SECONDS):
                ticket = self._ticket_for(await handshake.prove_as_guest(channel, self._secret))
            setup = self._setup
            name, eager = clean_name(setup.name), bool(setup.bot)
            channel.send(Hello(ticket.token, name, setup.watch, eager, self._sitting, self._heard, setup.headless))
            self._channel, pings = channel, asyncio.create_task(keep_pinging(channel))
            while True:
                self._take_in(await channel.receive(News | Bye | Ping), ticket)
        finally:
            self._channel = None
            channel.cut()
            if pings:
                pings.cancel()

    def _ticket_for(self, table: str) -> Ticket:
        if self._ticket and self._ticket.table != table:
            if self._sitting:
                raise Refused("The host has opened another table at that address.")
            self._ticket.release()
            self._ticket = None
        self._ticket = self._ticket or Ticket(table, self._setup)
        return self._ticket

    def _take_in(self, message: News | Bye | Ping, ticket: Ticket) -> None:
        if isinstance(message, Ping):
            return
        if isinstance(message, Bye):
            if not message.final:
                raise _Dismissed(clean_text(message.reason))
            ticket.note(playing=False)
            raise Refused(clean_text(message.reason))
        if isinstance(message, Opening):
            self._sitting, self._heard, self._seated = message.sitting, 0, bool(message.view.seat)
        elif isinstance(message, Roll):
            ticket.note_name(next((member.name for member in message.lobby.members if member.id == message.you), ""))
        elif isinstance(message, Update):
            self._heard += len(message.events)
            if message.standing:
                ticket.note(playing=self._seated and not message.standing.over)
        self._room.deliver(message)
        if isinstance(message, Roll) and self._lost_at is not None:
            self._lost_at, self._was_in = None, True
            self._room.deliver(LinkChanged("connected"))


async def dial(address: tuple[str, int]) -> Channel:
    async with asyncio.timeout(CONNECT_SECONDS):
        channel = Channel(*await asyncio.open_connection(*address), wire.FROM_HOST)
    if channel.writer.get_extra_info("sockname") == channel.writer.get_extra_info("peername"):
        channel.cut()
        raise ConnectionRefusedError  # With nobody listening, the system can lend us that very port.
    return channel


async def keep_pinging(channel: Channel) -> None:
    while True:
        await asyncio.sleep(wire.PING_SECONDS)
        channel.send(Ping())


def cause_of(error: Exception) -> str:
    if isinstance(error, _Dismissed):
        return str(error)
    if isinstance(error, ConnectionRefusedError):
        return "No table is open there."
    if isinstance(error, TimeoutError):
        return "Nothing answers. Is the host on this network, and does its firewall let Cosmic Table in?"
    if isinstance(error, socket.gaierror):
        return "No computer of that name was found."
    if type(error) is OSError and error.errno:
        return f"{os.strerror(error.errno)}."
    return "The connection broke."


class GuestRoom(RoomCopy):
    def __init__(self, setup: JoinSetup) -> None:
        super().__init__(lambda request: self._background.call(partial(self._line.send, request)))
        self._setup = setup
        self._line = Line(setup, self)
        self._bot: Bot | None = None
        self._bots_table: object = None
        self._background = Background(self._line.run())
        self._background.start()

    def poll(self) -> bool:
        news = super().poll()
        if self._setup.bot and self.status == "connected":
            self._play()
        return news

    def cut(self) -> None:
        """Drop the connection as a failing network would. It comes back by itself."""
        self._background.call(self._line.cut)

    def close(self) -> None:
        super().close()
        self._background.close()

    @property
    def _skirmish(self) -> bool:
        return bool(self.lobby and self.lobby.rules.skirmish)

    def _hear(self, chat: Chat) -> None:
        super()._hear(chat)
        for line in () if chat.afresh else chat.lines:
            if self._bot and (table := self.table()) and line.phrase and line.seat and not self._skirmish:
                self._bot.hear(Plea(line.seat, line.phrase, table.view.encounter.played))

    def _play(self) -> None:
        if self.me and not self.me.ready and self.lobby and not self.lobby.started:
            self.me = replace(self.me, ready=True)
            self.set_ready(True)
        table = self.table()
        if table is None or table.seat is None:
            return
        table.automatic = True
        question = table.open_question()
        if question and not table.obstacle and next_prompt([question.prompt]):
            if self._bot is None or table is not self._bots_table:  # A new table tells its history from the start.
                make = selfplay.make_bot if self._skirmish else make_bot
                self._bot, self._bots_table = make(self._setup.bot, 0, table.seat), table
            for event in table.unread():
                self._bot.observe(event)
            table.answer(table.seat, question.number, ask(self._bot, question.prompt, lambda: table.view).answer)


def join_table(setup: JoinSetup) -> GuestRoom:
    """Returns at once, connecting. Raises BadInput for a malformed address or code."""
    return GuestRoom(setup)
