"""Opening a table: the thread that runs it, and the host's own place in it."""

import asyncio
import contextlib
import errno
import secrets
import socket
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from math import isinf
from pathlib import Path
from time import monotonic
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from client.net import wire
from client.net.api import DEFAULT_PORT, EVERYWHERE, HostSetup, TableRules
from client.net.background import Background
from client.net.discovery import addresses_of, announced
from client.net.door import Door, listen
from client.net.host import Host
from client.net.lan_table import LanTable
from client.net.lobby_save import SavedLobby, save_lobby, saved_lobby
from client.net.messages import Message, News, Notice, Request
from client.net.room import LinkChanged, RoomCopy
from client.net.roster import ROSTER_MARK, Roster, saved_roster
from client.net.text import code_secret, join_address, new_code
from client.reports import reporter
from client.saves.journal import MOST_BYTES, damaged
from client.saves.reader import blaming
from engine.bots.levels import LEVELS
from engine.core.names import BadInput, match_name
from engine.encounter.new_game import checked
from engine.encounter.options import Options
from engine.encounter.places import Colour
from engine.spectrum.setup import SEATS

T = TypeVar("T", bound=LanTable)
IDLE_SECONDS, BUSY_SECONDS, FAST_SECONDS = 0.25, 0.02, 0.001
"""Between two ticks, when no message comes."""
LONGEST_TICK = 1.0
"""A longer gap means that the computer slept, which no clock should count."""


class OwnScreen:
    """Messages are copied through their bytes, so the host's window shares nothing with the table's thread."""

    def __init__(self, room: RoomCopy) -> None:
        self._room = room

    def send(self, message: Message) -> None:
        self._room.deliver(msgspec.msgpack.decode(wire.encode(message), type=News))

    def backlog(self) -> int:
        return 0

    def credit(self, messages: int) -> None:
        """There is no limit to raise."""

    def dismiss(self, reason: str, final: bool = True) -> None:
        self._room.deliver(LinkChanged("ended", reason))


class HostedRoom(RoomCopy):
    def __init__(self, host: Host, listener: socket.socket) -> None:
        super().__init__(self._ask_as_member)
        self.host = host
        """Belongs to the network's thread."""
        self.code = host.roster.code
        self._bind, self.port = listener.getsockname()[:2]
        self.listening_on = join_address(self._bind, self.port)
        self.addresses = [join_address(address, self.port) for address in addresses_of(self._bind)]
        self._listener = listener
        self._screen = OwnScreen(self)
        self._jobs: deque[Callable[[], None]] = deque()
        self._news = asyncio.Event()
        self._door = Door(host, self._post)
        host.admit_host(self._screen)
        self.deliver(LinkChanged("connected"))
        self.poll()
        self._background = Background(self._run())
        self._background.start()

    def configure(self, rules: TableRules) -> None:
        self._command(self.host.configure, checked_rules(rules))

    def set_bot(self, seat: Colour, level: str) -> None:
        self._command(self.host.set_bot, seat, match_name(level, LEVELS, "bot level"))

    def start(self) -> None:
        self._command(self.host.start)

    def kick(self, member: int) -> None:
        self._command(self.host.kick, member)

    def pause(self, on: bool) -> None:
        self._command(self.host.pause, on)

    def cover(self, seat: Colour, on: bool) -> None:
        self._command(self.host.cover, seat, on)

    def give_seat(self, seat: Colour, member: int) -> None:
        self._command(self.host.give_seat, seat, member)

    def save_copy(self, name: str) -> Path:
        if not self.host.game:
            raise BadInput("The game has not started.")
        return self.host.game.table.save_copy(name)

    def guests_know_the_result(self) -> bool:
        game = self.host.game
        return game is not None and all(s in game.saw_the_end or s in game.table.bots for s in game.table.people)

    def close(self) -> None:
        """Returns once the save is whole and the port is free. The goodbyes go on behind."""
        super().close()
        self._background.close()

    def _ask_as_member(self, request: Request) -> None:
        self._command(self.host.hear, self._screen, request)

    def _command(self, action: Callable[..., None], *arguments: object) -> None:
        self._background.call(partial(self._post, partial(action, *arguments)))

    # On the network's thread

    def _post(self, job: Callable[[], None]) -> None:
        self._jobs.append(job)
        self._news.set()

    async def _run(self) -> None:
        async with contextlib.AsyncExitStack() as last:
            server = None
            try:
                server = await asyncio.start_server(self._door.accept, sock=self._listener)
                await last.enter_async_context(announced(self._bind, self.port))
                await self._play()
            except Exception as error:
                report = reporter.report(error, {"Where": "the host's table"})
                self._screen.dismiss(". ".join([f"The table failed ({report.error})", *report.whereabouts()]))
            finally:
                (server or self._listener).close()
                self.host.close()
                self._background.release()
                await self._door.close()

    async def _play(self) -> None:
        host, then = self.host, monotonic()
        while True:
            self._news.clear()
            now = monotonic()
            host.tick(min(now - then, LONGEST_TICK))
            then = now
            for _ in range(len(self._jobs)):
                try:
                    self._jobs.popleft()()
                except BadInput as refusal:
                    self._screen.send(Notice(str(refusal)))
            if host.game and host.game.table.must_save:
                host.game.table.must_save = False
                await asyncio.to_thread(host.game.table.flush)
            host.publish()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self._nap()):
                    await self._news.wait()

    def _nap(self) -> float:
        table = self.host.game.table if self.host.game else None
        if table is None or table.idle():
            return IDLE_SECONDS
        hurried = isinf(table.speed) and not table.deal_clock() and not table.resting
        return FAST_SECONDS if hurried or table.secretive else BUSY_SECONDS


def checked_rules(rules: TableRules) -> TableRules:
    try:
        msgspec.convert(msgspec.to_builtins(rules), TableRules)
    except msgspec.ValidationError as error:
        raise BadInput(f"the table cannot have those rules: {error}") from None
    return replace(rules, options=Options(players=len(SEATS)) if rules.skirmish else checked(rules.options))


def open_table(setup: HostSetup) -> HostedRoom:
    """Returns once it is listening. Raises BadInput if it cannot, or for a save or rules that cannot be played."""
    with listening(setup) as (setup, roster, listener):
        table = resumed(LanTable, setup.resume, roster) if setup.resume else None
        return HostedRoom(Host(setup, roster, table), listener)


@contextlib.contextmanager
def listening(setup: HostSetup) -> Iterator[tuple[HostSetup, Roster, socket.socket]]:
    """Gives the setup too, which a saved lobby changes. The socket is closed again if the block fails."""
    kept = None
    if setup.resume and (lobby := saved_lobby(setup.resume)):
        kept, setup = lobby.roster, _as_it_was_laid(setup, lobby)
    elif setup.resume:
        kept = saved_roster(setup.resume)
    roster = kept or Roster(
        table=secrets.token_hex(16), code=new_code(), bind=EVERYWHERE, port=0, rules=setup.rules, bots=dict(setup.bots)
    )
    roster.code = roster.code if setup.code is None else setup.code
    code_secret(roster.code)
    roster.rules = checked_rules(roster.rules)
    roster.bind = roster.bind if setup.bind is None else setup.bind
    # Listen before the save is opened, so that a second host on the same port and file changes nothing.
    listener = listen_on(roster.bind, kept.port if kept and setup.port is None else setup.port)
    try:
        roster.port = listener.getsockname()[1]
        if setup.save_to and not setup.resume:
            save_lobby(setup.save_to, setup, roster)
        yield setup, roster, listener
    except BaseException:
        listener.close()
        raise


def was_hosted(path: Path) -> bool:
    """Whether a save is of a LAN table, without decoding it. False for a file that cannot be read."""
    try:
        return path.is_file() and path.stat().st_size <= MOST_BYTES and ROSTER_MARK in path.read_bytes()
    except OSError:
        return False


def _as_it_was_laid(setup: HostSetup, lobby: SavedLobby) -> HostSetup:
    """A table that never started is opened anew, and saved where it was."""
    guests = lobby.guests if setup.guests is None else setup.guests
    if not setup.seated and guests is None:
        guests = 1
    free = lobby.roster.rules.options.players - setup.seated
    if guests and guests > free:
        raise BadInput(f"{guests} guests are more than the table's {free} free seats")
    seed = None if lobby.seed is None else int(lobby.seed)
    return replace(setup, resume=None, save_to=setup.resume, seed=seed, guests=guests)


def resumed(kind: type[T], path: Path, roster: Roster) -> T:
    table = kind.resume(path)
    seats = [person.seat for person in roster.people]
    if not {*seats, *roster.covered} <= set(table.people) or len(set(seats)) < len(seats):
        with blaming(path):
            raise damaged("its list of guests does not fit its seats")
    roster.rules = replace(roster.rules, options=table.plan.options, deal_seconds=table.plan.deal_seconds)
    roster.rules = replace(roster.rules, skirmish=table.plan.skirmish.board.setup if table.plan.skirmish else None)
    roster.bots |= {seat: sitter.bot for seat, sitter in table.sitters.items() if sitter.bot}
    return table


def listen_on(bind: str, port: int | None) -> socket.socket:
    if not 0 <= (port or 0) < 65536:
        raise BadInput(f"a port is from 0 to 65535, not {port}")
    try:
        return listen(bind, DEFAULT_PORT if port is None else port)
    except (socket.gaierror, ValueError):
        raise BadInput(f"{bind[:60]!r} is not an address of this computer") from None
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return listen_on(bind, 0)
        raise BadInput(f"cannot listen on {join_address(bind, port or DEFAULT_PORT)} ({error.strerror})") from None
