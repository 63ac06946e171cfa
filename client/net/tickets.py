"""What lets a guest who has restarted have the same seat again: a secret token, kept on its own computer."""

import contextlib
import secrets
import time
from hashlib import sha256
from pathlib import Path

import msgspec
from filelock import BaseFileLock, FileLock, Timeout
from msgspec import Struct

from client.net.api import JoinSetup
from client.net.messages import Key
from client.saves.writer import write_whole
from client.settings import home

KEPT_SECONDS = 60 * 86400
OFFERED_SECONDS = 7 * 86400
_MOST_NAMESAKES = 32


class _Stub(Struct):
    token: Key
    address: str
    code: str
    name: str
    playing: bool = False
    known_as: tuple[str, str] | None = None
    """The table, and the name that it shows: one changed in the lobby, or numbered, opens the seat too."""


class Ticket:
    """One for each table and name. It is locked while in use, so two windows of one name get two seats."""

    def __init__(self, table: str, setup: JoinSetup) -> None:
        """Never raises: with nowhere to keep it, the token lasts for as long as the program."""
        self.table = table
        self._path: Path | None = None
        self._lock: BaseFileLock | None = None
        with contextlib.suppress(OSError):
            self._claim(setup)
        kept = self._path and _read(self._path)
        self.token = kept.token if kept else secrets.token_bytes(32)
        self._stub = _Stub(self.token, setup.address, setup.code, setup.name)
        if kept:
            self._stub.playing, self._stub.known_as = kept.playing, kept.known_as
        self._write()

    def note_name(self, name: str) -> None:
        if (self.table, name) != self._stub.known_as:
            self._stub.known_as = (self.table, name)
            self._write()

    def note(self, playing: bool) -> None:
        if playing != self._stub.playing:
            self._stub.playing = playing
            self._write()

    def release(self) -> None:
        if self._lock:
            self._lock.release()

    def _claim(self, setup: JoinSetup) -> None:
        _folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        seats = []
        for old in _folder().glob("*.json"):
            if time.time() - old.stat().st_mtime > KEPT_SECONDS:
                old.unlink(missing_ok=True)
                old.with_suffix(".lock").unlink(missing_ok=True)
            elif (
                not setup.watch and (stub := _read(old)) and stub.playing and stub.known_as == (self.table, setup.name)
            ):
                seats.append(old)
        stem = sha256(ascii((self.table, setup.name, setup.watch)).encode()).hexdigest()[:24]
        for path in (*seats, *(_folder() / f"{stem}-{number}.json" for number in range(_MOST_NAMESAKES))):
            lock = FileLock(path.with_suffix(".lock"), thread_local=False)
            with contextlib.suppress(Timeout):
                lock.acquire(blocking=False)
                self._path, self._lock = path, lock
                return

    def _write(self) -> None:
        if self._path:
            with contextlib.suppress(OSError, UnicodeError):
                write_whole(self._path, msgspec.json.encode(self._stub))


def last_table() -> JoinSetup | None:
    """The latest unfinished game in which this computer has a seat."""
    with contextlib.suppress(OSError):
        for changed, path in sorted(((path.stat().st_mtime, path) for path in _folder().glob("*.json")), reverse=True):
            if time.time() - changed < OFFERED_SECONDS and (stub := _read(path)) and stub.playing:
                return JoinSetup(address=stub.address, code=stub.code, name=stub.name)
    return None


def _folder() -> Path:
    return home() / "seats"


def _read(path: Path) -> _Stub | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=_Stub)
    except (OSError, msgspec.DecodeError, UnicodeError, RecursionError):
        return None
