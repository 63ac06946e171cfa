"""What is left after an unexpected error: the game's save, and a report from which the error can be had again."""

import contextlib
import logging
import os
import platform
import shlex
import subprocess
import sys
import traceback
from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from client import logs
from client.saves import journal
from client.saves.items import Input
from client.saves.reader import game_only
from client.saves.shelf import SUFFIX
from client.saves.writer import Writer, write_whole

REPORTS_KEPT = 10


class Game(NamedTuple):
    writer: Writer
    linked: bool
    fatal: Input | None = None
    """The answer on which the rules failed. Only the report's copy gets it, so the save itself still opens."""


class Report(NamedTuple):
    error: str
    path: Path | None
    """None if it could not be written."""
    game: Game | None

    def whereabouts(self) -> list[str]:
        """A sentence about the game, if there is one, and one about the report."""
        lines = []
        if self.game and (save := self.game.writer.path):
            safe = self.game.writer.up_to_date()
            lines.append(f"The game is saved in {save}" if safe else f"The latest moves could not be saved in {save}")
        if self.path:
            return [*lines, f"A report that reproduces the error is in {self.path}"]
        return [*lines, f"No report could be written in {logs.folder()}"]

    def __str__(self) -> str:
        return "\n".join([f"unexpected error ({self.error})", *self.whereabouts()])


class Reporter:
    def __init__(self) -> None:
        self.game: Game | None = None
        """The one that this program is keeping, if any."""
        self.arguments: Sequence[str] = ()
        """Those of the command, where running it again would be the way to have an error again."""

    def report(self, error: BaseException, facts: Mapping[str, object] = {}) -> Report:
        """Never raises."""
        logging.getLogger(__name__).error("Unexpected error", exc_info=error)
        game, summary = self.game, logs.without_secrets(f"{type(error).__name__}: {error}")[:200]
        path = logs.folder() / f"report-{datetime.now():%Y-%m-%d-%H%M%S}-{os.getpid()}.txt"
        lines = {
            "Cosmic Table": logs.version() + " (download)" * hasattr(sys, "frozen"),
            "System": f"{platform.platform()}, Python {platform.python_version()}",
            **facts,
        }
        with contextlib.suppress(Exception):  # Whatever is broken may be in the way of saving too.
            lines |= _secure(game, path.with_suffix(SUFFIX)) if game else {"Reproduce": _command(*self.arguments)}
        trace = logs.without_secrets("".join(traceback.format_exception(error)))
        text = "".join(f"{name}: {value}\n" for name, value in lines.items()) + "\n" + trace
        try:
            write_whole(path, text.encode(errors="replace"))
        except OSError:
            if sys.stderr:
                sys.stderr.write(trace)
            return Report(summary, None, game)
        _make_room(path.parent)
        return Report(summary, path, game)


def _secure(game: Game, copy: Path) -> dict[str, object]:
    game.writer.flush()
    write_whole(copy, game_only(game.writer.contents()) + (journal.record([game.fatal]) if game.fatal else b""))
    # Half of a wormhole game cannot be played without the other.
    verb = ("replay",) if game.linked else ("play", "--resume")
    return {"Save": game.writer.path or "none", "Copy": copy, "Reproduce": _command(*verb, str(copy))}


def _command(*arguments: str) -> str:
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)(["cosmic", *arguments])


def _make_room(folder: Path) -> None:
    with contextlib.suppress(OSError):
        for old in sorted(folder.glob("report-*.txt"))[:-REPORTS_KEPT]:
            old.unlink()
            old.with_suffix(SUFFIX).unlink(missing_ok=True)


reporter = Reporter()
"""The one for the whole program."""
