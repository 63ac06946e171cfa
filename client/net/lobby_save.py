"""What a named save holds until its game starts, so that a host killed in the lobby can be resumed like any other."""

import contextlib
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from client.net.api import HostSetup
from client.net.roster import Roster
from client.saves import journal
from client.saves.items import LOBBY, Seed
from client.saves.reader import blaming, first_item, read_standing
from client.saves.shelf import new_autosave_path
from client.saves.writer import write_whole


class SavedLobby(Struct, tag=LOBBY):
    roster: Roster
    """With nobody in it: guests come back as newcomers, since no seat holds a secret yet."""
    seed: Seed | None
    guests: Annotated[int, Meta(ge=0)] | None

    def result(self) -> dict[str, Any]:
        colours = self.roster.rules.options.colours
        return {"winners": [], "encounters": 0, "foreign_colonies": dict.fromkeys(colours, 0)}


def saved_lobby(path: Path) -> SavedLobby | None:
    """None if the save has gone past its lobby. Raises BadSave."""
    item = first_item(path)
    if item.get("type") != LOBBY:
        return None
    with blaming(path):
        try:
            return msgspec.convert(item, SavedLobby)
        except msgspec.ValidationError as error:
            raise journal.damaged(f"its lobby is malformed: {str(error)[:200]}") from None


def save_lobby(path: Path, setup: HostSetup, roster: Roster) -> None:
    """Raises BadSave for a file that is something else, which is then left alone.

    Trouble with the disk is told by the game, at its first write.
    """
    lobby = SavedLobby(roster, None if setup.seed is None else str(setup.seed), setup.guests)
    with contextlib.suppress(OSError):
        # Repeating a command line in place of resuming must not cost a game, so an unfinished one joins the autosaves.
        if path.exists() and path.stat().st_size and not saved_lobby(path) and not read_standing(path)[1].winners:
            write_whole(new_autosave_path(), path.read_bytes())
        write_whole(path, journal.head() + journal.record([lobby]))
