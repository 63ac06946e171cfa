"""The player's saved games: named ones in the saves folder, and autosaves in a folder within it."""

import contextlib
import secrets
from datetime import datetime
from itertools import count
from pathlib import Path, PureWindowsPath

from msgspec import Struct

from client.saves.items import Score, Seat
from client.saves.journal import BadSave
from client.saves.reader import read_standing
from client.saves.writer import write_whole
from client.settings import home
from engine.core.names import BadInput
from engine.encounter.places import Colour
from engine.encounter.view import View

SUFFIX = ".cosmic"
FINISHED_KEPT = 10
LONGEST_NAME = 50
_PUNCTUATION = "-_',.()!"


class SaveInfo(Struct, kw_only=True):
    path: Path
    modified: datetime
    name: str = ""
    """Empty for an autosave."""
    players: dict[Colour, str] = {}
    bots: dict[Colour, str] = {}
    """The level of each seat that a bot has."""
    aliens: dict[Colour, str] = {}
    """Leaves out a seat whose alien is not chosen yet or is face down."""
    scores: dict[Colour, int] = {}
    encounters: int = 0
    variants: tuple[str, ...] = ()
    linked: bool = False
    """It is one table of a wormhole game."""
    visitors: dict[Colour, Seat] = {}
    """Who sits there now, for each of `players` who is at the other table."""
    skirmish: Score | None = None
    """For a game of Spectrum Cosmos, in place of those six."""
    finished: bool = False
    problem: str = ""
    """Why the file cannot be opened, if it cannot. The fields of the game are then empty."""

    @property
    def only_watched(self) -> bool:
        """An autosave of a game between bots, which is kept just long enough to be replayed at its end."""
        return not self.name and bool(self.players) and self.players.keys() == self.bots.keys()


def list_saves() -> list[SaveInfo]:
    """The latest first."""
    return _latest_first([info for info in (*_saves_in(_named()), *_saves_in(_automatic())) if not info.only_watched])


def other_half(path: Path) -> Path:
    """Where the other table's save lies, for a wormhole game that has it."""
    return path.with_name(f"{path.name}.other")


def delete_save(path: Path) -> None:
    """Raises BadInput if it cannot be deleted."""
    try:
        path.unlink(missing_ok=True)
        other_half(path).unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"{path} cannot be deleted ({error.strerror})") from None


def new_autosave_path() -> Path:
    """Where a new game should save itself. Makes room by deleting watched games and the older finished ones."""
    autosaves = _latest_first(_saves_in(_automatic()))
    finished = [info for info in autosaves if info.finished and not info.only_watched]
    for info in (*finished[FINISHED_KEPT:], *(info for info in autosaves if info.only_watched)):
        with contextlib.suppress(BadInput):
            delete_save(info.path)
    return _automatic() / f"{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(3)}{SUFFIX}"


def save_named(name: str, data: bytes) -> Path:
    """A name that is taken gets a number, so no save is overwritten. Raises BadInput if it cannot be saved."""
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadInput(f"a save's name has 1 to {LONGEST_NAME} characters")
    if not name[0].isalnum() or not all(c.isalnum() or c in f" {_PUNCTUATION}" for c in name):
        raise BadInput(f"a save's name starts with a letter or digit, and may also have spaces and {_PUNCTUATION}")
    if PureWindowsPath(name).is_reserved():
        raise BadInput(f"a save cannot be called {name!r}, which Windows keeps for a device")
    paths = (_named() / f"{name if number == 1 else f'{name} ({number})'}{SUFFIX}" for number in count(1))
    try:
        path = next(path for path in paths if not path.exists())
        write_whole(path, data)
    except OSError as error:
        raise BadInput(f"the game cannot be saved in {_named()} ({error.strerror})") from None
    return path


def _named() -> Path:
    return home() / "saves"


def _automatic() -> Path:
    return _named() / "auto"


def _latest_first(saves: list[SaveInfo]) -> list[SaveInfo]:
    return sorted(saves, key=lambda info: (info.modified, info.path), reverse=True)


def _saves_in(folder: Path) -> list[SaveInfo]:
    saves: list[SaveInfo] = []
    with contextlib.suppress(OSError):
        for path in folder.glob(f"*{SUFFIX}"):
            with contextlib.suppress(OSError):
                saves.append(_describe(path, path.stem if folder == _named() else ""))
    return saves


def _describe(path: Path, name: str) -> SaveInfo:
    modified = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        opening, standing = read_standing(path)
    except BadSave as problem:
        return SaveInfo(path=path, modified=modified, name=name, problem=str(problem))
    view = next((view for view in opening.views if isinstance(view, View)), None)
    return SaveInfo(
        path=path,
        modified=modified,
        name=name,
        players={seat.colour: seat.name for seat in opening.seats},
        bots={seat.colour: seat.bot for seat in opening.seats if seat.bot},
        aliens=standing.aliens,
        scores=standing.foreign_colonies,
        encounters=standing.encounters,
        variants=view.options.variants if view else (),
        linked=bool(view and view.encounter.link),
        visitors={seat.colour: seat for seat in standing.visitors},
        skirmish=standing.skirmish,
        finished=bool(standing.winners) and not standing.goes_on,
    )
