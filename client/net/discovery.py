"""Finding tables. An announcement only says where to ask: a table is listed while it answers a connection there.

mDNS listens on every interface even when told to use one, so a table on loopback does without it: it leaves a note in
the player's folder, which only this computer reads.
"""

import asyncio
import contextlib
import ipaddress
import os
import secrets
from collections.abc import AsyncIterator
from pathlib import Path

import ifaddr
from zeroconf import Error as ZeroconfError
from zeroconf import InterfaceChoice, IPVersion, ServiceInfo, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from client.net import handshake, wire
from client.net.api import EVERYWHERE, FoundTable
from client.net.background import Background
from client.net.messages import Listing
from client.net.text import clean_text, join_address
from client.net.wire import BadMessage, Channel, Refused
from client.settings import home

SERVICE = "_cosmic-table._tcp.local."
LOOK_SECONDS = 1.5
AGAIN_SECONDS = 1.0
MOST_TABLES, MOST_ADDRESSES = 32, 6
_NO_MDNS = (OSError, RuntimeError, ValueError, ZeroconfError)


def is_loopback(address: str) -> bool:
    return ipaddress.ip_address(address).is_loopback


def addresses_of(bind: str) -> list[str]:
    """Where a table bound to `bind` can be reached, with home networks first."""
    if not ipaddress.ip_address(bind).is_unspecified:
        return [bind]
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    outward = [address for address in found if not is_loopback(address)]
    return sorted(outward, key=lambda a: (not a.startswith("192.168."), not a.startswith("10."))) or ["127.0.0.1"]


@contextlib.asynccontextmanager
async def announced(bind: str, port: int) -> AsyncIterator[None]:
    """A table that cannot be announced can still be joined by its address."""
    async with contextlib.AsyncExitStack() as undo:
        with contextlib.suppress(*_NO_MDNS):
            if bind == "127.0.0.1":
                _notes().mkdir(parents=True, exist_ok=True)
                # A table that is still closing must not remove the note of the next one on its port.
                note = _notes() / f"{port}.{secrets.token_hex(4)}"
                note.touch()
                undo.callback(_remove_note, note)
                for stale in set(_notes().glob(f"{port}.*")) - {note}:
                    _remove_note(stale)
            elif not is_loopback(bind):
                zeroconf = await undo.enter_async_context(_zeroconf(bind))
                name = secrets.token_hex(8)
                where = addresses_of(bind)[:MOST_ADDRESSES]
                info = ServiceInfo(SERVICE, f"{name}.{SERVICE}", port, server=f"{name}.local.", parsed_addresses=where)
                # The name is random, so there is no need to spend a second asking whether it is taken.
                await zeroconf.async_register_service(info, cooperating_responders=True)
        yield


def _zeroconf(bind: str) -> AsyncZeroconf:
    everywhere = ipaddress.ip_address(bind).is_unspecified
    return AsyncZeroconf(InterfaceChoice.All if everywhere else [bind], ip_version=IPVersion.V4Only)


def _notes() -> Path:
    return home() / "open-tables"


def _remove_note(note: Path) -> None:
    with contextlib.suppress(OSError):
        note.unlink()


async def look(host: str, port: int) -> FoundTable | None:
    """What the table there says of itself, if there is one."""
    address = join_address(host, port)
    try:
        async with asyncio.timeout(LOOK_SECONDS):
            channel = Channel(*await asyncio.open_connection(host, port), wire.FROM_GUEST)
            try:
                await handshake.knock(channel, handshake.LOOK)
                listing: Listing = await channel.receive(Listing)
            finally:
                channel.cut()
    except Refused as refusal:
        return FoundTable(address=address, title="A table of another version", problem=str(refusal))
    except (*wire.LOST, BadMessage):
        return None
    title = clean_text(listing.title) or "A table"
    return FoundTable(
        address=address,
        title=title,
        players=listing.players,
        free_seats=listing.free_seats,
        started=listing.started,
        link_address=join_address(host, listing.link_port) if listing.link_port else "",
    )


class TableFinder:
    def __init__(self, bind: str) -> None:
        self.problem = ""
        self._bind = bind
        self._names: dict[str, None] = {}
        self._tables: list[FoundTable] = []
        self._background = Background(self._run())
        self._background.start()

    def tables(self) -> list[FoundTable]:
        return self._tables

    def close(self) -> None:
        self._background.stop()

    async def _run(self) -> None:
        async with contextlib.AsyncExitStack() as undo:
            zeroconf = None
            try:
                if not is_loopback(self._bind):
                    zeroconf = await undo.enter_async_context(_zeroconf(self._bind))
                    await undo.enter_async_context(AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, [self._heard]))
            except _NO_MDNS as error:
                self.problem = f"This computer cannot search the network ({error})."
            while True:
                looks = [look("127.0.0.1", port) for port in _noted_ports()]
                looks += [_look_up(zeroconf, name) for name in self._names] if zeroconf else []
                found = {table.address: table for table in await asyncio.gather(*looks) if table}
                self._tables = sorted(found.values(), key=lambda table: (table.started, table.title, table.address))
                await asyncio.sleep(AGAIN_SECONDS if found else AGAIN_SECONDS / 4)

    def _heard(self, name: str, state_change: ServiceStateChange, **_: object) -> None:
        self._names.pop(name, None)
        if state_change is not ServiceStateChange.Removed:
            self._names = dict.fromkeys([*self._names, name][-MOST_TABLES:])


def _noted_ports() -> list[int]:
    try:
        names = [name.partition(".")[0] for name in os.listdir(_notes())]
    except OSError:
        return []
    return [int(name) for name in names if name.isdecimal() and 0 < int(name) < 65536][:MOST_TABLES]


async def _look_up(zeroconf: AsyncZeroconf, name: str) -> FoundTable | None:
    try:
        info = AsyncServiceInfo(SERVICE, name)
        if not await info.async_request(zeroconf.zeroconf, 1000 * LOOK_SECONDS) or not info.port:
            return None
    except _NO_MDNS:
        return None
    addresses = info.parsed_addresses(IPVersion.V4Only)[:MOST_ADDRESSES]
    return next(filter(None, await asyncio.gather(*(look(address, info.port) for address in addresses))), None)


def find_tables(bind: str = EVERYWHERE) -> TableFinder:
    """Search from the interface with that IP address. From loopback, nothing leaves this computer."""
    return TableFinder(bind)
