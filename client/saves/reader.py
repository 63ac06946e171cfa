"""Reading a save. Nothing here runs the rules or changes the file."""

import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar, get_args

import msgspec
from msgspec import Struct

from client.saves import journal
from client.saves.items import (
    GAME,
    LOBBY,
    SKIRMISH,
    Events,
    Input,
    Item,
    Opening,
    Readied,
    Rewind,
    SkirmishEvents,
    SkirmishOpening,
    Snapshot,
    Standing,
)
from client.saves.journal import BadSave, damaged
from engine.encounter.events import Event
from engine.encounter.places import Colour

T = TypeVar("T")
_KINDS = {kind.__struct_config__.tag: kind for kind in get_args(Item)}
_GAMES = {GAME: _KINDS, SKIRMISH: _KINDS | {"opening": SkirmishOpening, "events": SkirmishEvents}}


class SavedGame(Struct, kw_only=True):
    opening: Opening
    history: list[Event] = []
    """The events before `snapshot`."""
    snapshot: Any = None
    inputs: list[Input] = []
    """Since `snapshot`, and likewise `recent`."""
    recent: list[Event] = []
    dice: dict[Colour, int] = {}
    readied: dict[Colour, list[str]] = {}
    data: bytes
    """The file up to the end of its last whole record."""
    size: int
    """Of the file, an unfinished record included."""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn what goes wrong with a save into one message that names the file."""
    try:
        yield
    except BadSave as problem:
        raise BadSave(f"{path} {problem}") from problem.__cause__
    except FileNotFoundError:
        raise BadSave(f"there is no file {path}") from None
    except OSError as error:
        raise BadSave(f"{path} cannot be read ({error.strerror})") from None


def read(path: Path) -> SavedGame:
    with blaming(path):
        data = _load(path)
        payloads, end = journal.split(data)
        saved = SavedGame(opening=_opening(payloads), data=data[:end], size=len(data))
        for payload in payloads:
            for item in _items(payload, saved.opening.game):
                _take_in(saved, item)
        if saved.snapshot is None:
            raise damaged("it holds no position")
        return saved


def read_standing(path: Path) -> tuple[Opening, Standing]:
    """Who is playing and how they stand. Every checksum is tested, but only two records are decoded."""
    with blaming(path):
        payloads, _ = journal.split(_load(path))
        opening = _opening(payloads)
        return opening, _find(Standing, payloads[-1], opening.game)


def result_of(path: Path) -> dict[str, Any]:
    _, standing = read_standing(path)
    if score := standing.skirmish:
        return score.result(standing.winners)
    return {
        "winners": standing.winners,
        "encounters": standing.encounters,
        "foreign_colonies": standing.foreign_colonies,
        **standing.tally,
    }


def first_item(path: Path) -> dict[str, Any]:
    """As plain data, whatever its kind. Empty if there is none."""
    with blaming(path):
        return _first_item(journal.split(_load(path))[0])


def _first_item(payloads: list[memoryview]) -> dict[str, Any]:
    match journal.unpack(payloads[0]) if payloads else None:
        case [dict() as item, *_]:
            return item
    return {}


def game_only(data: bytes) -> bytes:
    """The same save without what a LAN table or a link has added to it: join codes, tokens and addresses."""
    records = ([item for item in journal.unpack(p) if item["type"] in _KINDS] for p in journal.split(data)[0])
    return journal.head() + b"".join(map(journal.record, records))


def latest(data: bytes, tag: str, kind: type[T], what: str) -> T | None:
    """The last item of a kind that `read` passes over, from data that it has read. Raises BadSave."""
    for payload in reversed(journal.split(data)[0]):
        for item in journal.unpack(payload):
            if item["type"] == tag:
                try:
                    return msgspec.convert(item, kind)
                except msgspec.ValidationError as error:
                    raise damaged(f"its {what} is malformed: {str(error)[:200]}") from None
    return None


def _load(path: Path) -> bytes:
    found = path.stat()
    if not stat.S_ISREG(found.st_mode):
        raise BadSave("is a folder, not a saved game" if path.is_dir() else "is not an ordinary file")
    with path.open("rb") as file:
        if found.st_size > journal.MOST_BYTES:
            journal.split(file.read(len(journal.head())))  # Being no save at all is the better explanation.
            raise BadSave(f"is larger than a saved game may be ({journal.MOST_BYTES >> 20} MiB)")
        return file.read(found.st_size)


def _opening(payloads: list[memoryview]) -> Opening:
    if not payloads:
        raise damaged("it ends before the game begins")
    if len(payloads) == 1 and _first_item(payloads).get("type") == LOBBY:
        raise BadSave("holds a LAN table whose game has not started (cosmic host --resume opens it)")
    return _find(Opening, payloads[0])


def _find(kind: type[T], payload: memoryview, game: str = GAME) -> T:
    for item in _items(payload, game):
        if isinstance(item, kind):
            return item
    raise damaged(f"its {kind.__name__.lower()} is missing")


def _items(payload: memoryview, game: str) -> Iterator[Item]:
    """Kinds of item that this version does not know are passed over."""
    try:
        for fields in msgspec.convert(journal.unpack(payload), list[dict[str, Any]]):
            tag = msgspec.convert(fields.get("type"), str)
            if tag == "opening" and (game := msgspec.convert(fields.get("game"), str)) not in _GAMES:
                raise BadSave(f"holds a game that this version cannot play ({game[:40]!r})")
            if kind := _GAMES[game].get(tag):
                yield msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise damaged(f"a record is malformed: {str(error)[:200]}") from None


def _take_in(saved: SavedGame, item: Item) -> None:
    if isinstance(item, Events):
        saved.recent += item.events
    elif isinstance(item, Input):
        saved.inputs.append(item)
        if item.dice is not None:
            saved.dice[item.player] = item.dice
    elif isinstance(item, Snapshot):
        saved.history += saved.recent
        saved.snapshot, saved.inputs, saved.recent = item.state, [], []
    elif isinstance(item, Readied):
        saved.readied = item.by_seat
    elif isinstance(item, Rewind):
        saved.inputs, saved.recent = [], []
