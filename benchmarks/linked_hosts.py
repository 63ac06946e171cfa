"""Two real hosts on loopback, each a process that can be watched from within and killed from without."""

import contextlib
import json
import multiprocessing
import os
import socket
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Any, Self

from client.cli.main import main
from engine.encounter.catalog import catalog

CODE = "BENCH"
FORK = multiprocessing.get_context("fork")
"""Starting Python anew would take longer than a game."""


def _free_ports(count: int) -> list[int]:
    with contextlib.ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


class Hosts:
    def __init__(self, folder: Path, *flags: object) -> None:
        catalog()
        folder.mkdir()
        self._folder, self._flags = folder, flags
        a, b, link = _free_ports(3)
        self.ports = {"A": a, "B": b}
        self._links = {"A": ("--link-port", link), "B": ("--link", f"127.0.0.1:{link}")}
        self.processes: dict[str, BaseProcess] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for end in self.processes:
            self.kill(end)

    def save(self, end: str) -> Path:
        return self._folder / f"{end}.cosmic"

    def start(self, end: str, prepare: Callable[[], None] = lambda: None) -> None:
        """Resuming, if it has run before. `prepare` runs in the new process."""
        saving = "--resume" if end in self.processes else "--save"
        where = ("--bind", "127.0.0.1", "--port", self.ports[end], "--code", CODE, saving, self.save(end))
        words = ["host", "--headless", "--fast", "--json", *map(str, (*where, *self._links[end], *self._flags))]
        self.processes[end] = FORK.Process(target=self._run, args=(end, words, prepare))
        self.processes[end].start()

    def kill(self, end: str) -> None:
        self.processes[end].kill()
        self.processes[end].join()

    def result(self, end: str) -> dict[str, Any]:
        self.processes[end].join(120)
        if self.processes[end].exitcode != 0:
            raise AssertionError(f"host {end} did not finish: {(self._folder / f'{end}.log').read_text()[-2000:]}")
        return dict(json.loads((self._folder / f"{end}.json").read_text()))

    def _run(self, end: str, words: list[str], prepare: Callable[[], None]) -> None:
        os.environ["COSMIC_HOME"] = str(self._folder / "home")
        prepare()
        with (
            (self._folder / f"{end}.json").open("w") as out,
            (self._folder / f"{end}.log").open("a") as log,
            contextlib.redirect_stdout(out),
            contextlib.redirect_stderr(log),
        ):
            status = main(words)
        raise SystemExit(status)
