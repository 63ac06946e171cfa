"""A real host process on loopback and four guests played by a bot, to be timed, killed and cut off."""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from threading import Event
from typing import Any, Self
from unittest.mock import call, patch

import msgspec

from client.net.api import JoinSetup
from client.net.guest import GuestRoom, join_table
from client.net.remote import RemoteTable
from client.net.room import LinkChanged
from client.saves import journal
from client.saves.reader import result_of
from client.table.connection import Question
from engine.bots.asking import ask, next_prompt
from engine.bots.levels import make_bot

CODE = "TEST"
_ROOT = Path(__file__).parent.parent
_STUCK_SECONDS = 40


def cosmic(*arguments: object) -> "subprocess.Popen[str]":
    command = [sys.executable, "-m", "client", *map(str, arguments)]
    return subprocess.Popen(command, cwd=_ROOT, text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def start_host(*arguments: object) -> tuple["subprocess.Popen[str]", str]:
    """The process, once it is listening, and its address."""
    host = cosmic("host", "--headless", "--fast", "--json", "--bind", "127.0.0.1", *arguments)
    assert host.stderr
    line = host.stderr.readline()
    assert line.startswith("listening on "), line + host.stderr.read()
    return host, line.split()[-1]


class Party:
    def __init__(self, save: Path, seed: int, *flags: object) -> None:
        self.save = save
        self.host, address = start_host(
            "--port", 0, "--code", CODE, "--guests", 4, "--seed", seed, "--save", save, *flags
        )
        self.rooms = [join_table(JoinSetup(address=address, code=CODE, name=f"Guest {n}")) for n in "ABCD"]
        self._bot = make_bot("casual", seed, "")
        self._news = Event()
        for room in self.rooms:
            room.wake = self._news.set

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for room in self.rooms:
            room.close()
        self.kill_host()

    def kill_host(self) -> None:
        self.host.kill()
        self.host.communicate()

    def tables(self) -> list[RemoteTable]:
        return [table for room in self.rooms if (table := room.table())]

    def over(self) -> bool:
        return sum(table.standing.over for table in self.tables()) == len(self.rooms)

    def poll(self) -> None:
        self._news.clear()
        for room in self.rooms:
            room.poll()

    def until(self, done: Callable[[], object], play: bool = False) -> None:
        deadline = time.monotonic() + _STUCK_SECONDS
        self.poll()
        while not done():
            assert time.monotonic() < deadline, f"stuck: {[(room.status, room.problem) for room in self.rooms]}"
            if not (play and self.answer_one()):
                self._news.wait(0.01)
            self.poll()

    def asked(self) -> tuple[GuestRoom, RemoteTable, Question] | None:
        for room in self.rooms:
            table = room.table()
            if table and not table.obstacle and (question := table.open_question()) and next_prompt([question.prompt]):
                return room, table, question
        return None

    def answer_one(self) -> float | None:
        """When the answer was given, on `perf_counter`, if one was due."""
        if not (asked := self.asked()):
            return None
        _, table, question = asked
        answer, began = ask(self._bot, question.prompt, lambda: table.view).answer, time.perf_counter()
        table.answer(question.prompt.player, question.number, answer)
        return began

    def finish(self) -> None:
        self.until(self.over, play=True)
        result = msgspec.json.decode(self.host.communicate()[0])
        assert result == result_of(self.save) and result["winners"]
        assert all(list(table.view.encounter.winners) == result["winners"] for table in self.tables())


def kill_hosts(folder: Path, kills: int, dice: random.Random, *flags: object) -> int:
    """Raises AssertionError if an acknowledged answer is lost; otherwise, how many there were."""
    acknowledged = 0
    for seed in count(dice.randrange(10**6)):
        if not kills:
            break
        with Party(folder / f"kills-{seed}.cosmic", seed, *flags) as party:
            old: list[RemoteTable] = []
            known = 0
            while kills:
                _play_until_killed(party, old, dice.uniform(0, 0.25))
                kills, old = kills - 1, party.tables()
                inputs = _inputs(party.save)
                acknowledged += sum(_check_kept(table, inputs[known:], seed) for table in old)
                known = len(inputs)
                party.host, _ = start_host("--resume", party.save)
                if result_of(party.save)["winners"]:
                    break
            party.finish()
    return acknowledged


def _play_until_killed(party: Party, old: list[RemoteTable], seconds: float) -> None:
    party.until(lambda: sum(table not in old for table in party.tables()) == len(party.rooms))
    moment = time.monotonic() + seconds
    party.until(lambda: time.monotonic() >= moment, play=True)
    party.kill_host()
    party.until(lambda: all(room.status != "connected" for room in party.rooms))


def _inputs(save: Path) -> list[dict[str, Any]]:
    items = [item for payload in journal.split(save.read_bytes())[0] for item in journal.unpack(payload)]
    assert not any(item["type"] == "rewind" for item in items), "a resumed game did not replay as it was saved"
    return [item for item in items if item["type"] == "input"]


def _check_kept(table: RemoteTable, inputs: list[dict[str, Any]], seed: int) -> int:
    saved = ((given["why"], given["answer"]) for given in inputs if given["player"] == table.seat)
    for prompt, answer in table.acknowledged:
        plain = msgspec.msgpack.decode(msgspec.msgpack.encode(answer))
        assert (prompt.why, plain) in saved, f"seed {seed}: {table.seat}'s answer to {prompt.why!r} is lost"
    return len(table.acknowledged)


def cut_guests(folder: Path, games: int, *flags: object) -> set[tuple[str, str]]:
    """Cut a guest off at the first prompt of each kind and reason, and see that it gets that prompt back."""
    cut: set[tuple[str, str]] = set()
    for seed in range(games):
        with Party(folder / f"cuts-{seed}.cosmic", seed, *flags) as party:
            while not party.over():
                party.until(lambda: party.asked() or party.over())
                if asked := party.asked():
                    kind = (type(asked[2].prompt).__name__, asked[2].prompt.why)
                    if kind not in cut:
                        cut.add(kind)
                        _cut(party, *asked)
                    party.answer_one()
            party.finish()
    return cut


def _cut(party: Party, room: GuestRoom, table: RemoteTable, question: Question) -> None:
    # The status can go and come back between two polls, so the return is watched for on its way in.
    with patch.object(room, "deliver", wraps=room.deliver) as deliver:
        room.cut()
        party.until(lambda: call(LinkChanged("connected")) in deliver.call_args_list)
    party.until(lambda: room.status == "connected" and table.open_question())
    assert room.table() is table and table.open_question() == question
