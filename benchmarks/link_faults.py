"""Kill either host, or cut the link, before and after each message of a start and a jump, whichever host sends it.

python -m benchmarks.link_faults [--every N] [--bots LEVEL]
"""

import argparse
import itertools
import tempfile
from functools import partial
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from benchmarks.linked_hosts import FORK, Hosts
from client.cli.game_options import whole_number
from client.net.door import Visitor
from client.net.link.host import LinkedHost
from client.net.link.messages import Step
from client.net.link.record import saved_record
from client.saves.reader import read
from engine.encounter.places import total
from engine.encounter.state import State

MESSAGES = ("Lineup", "Request", "Ready", "Commit", "Ack")
_MOST_GAMES = 20


class Case(NamedTuple):
    message: str
    sender: str
    after: bool
    """It has been taken in. Otherwise it is about to be sent."""
    killed: str
    """Empty cuts the link instead."""

    @property
    def watcher(self) -> str:
        return "AB".replace(self.sender, "") if self.after else self.sender

    def __str__(self) -> str:
        fault = f"{self.killed} killed" if self.killed else "link cut"
        return f"{fault} {'after' if self.after else 'before'} {self.message} from {self.sender}"


CASES = [Case(*parts) for parts in itertools.product(MESSAGES, "AB", (False, True), ("A", "B", ""))]


def _lie_in_wait(case: Case, parent: Connection) -> None:
    """In the host's process: stop at that moment, until the parent has done its worst."""
    send, hear, sprung = Visitor.send, LinkedHost.hear_link, False

    def spring(link: Any, talk: object) -> None:
        nonlocal sprung
        if not sprung and type(talk.message if isinstance(talk, Step) else talk).__name__ == case.message:
            sprung = True
            parent.send(None)
            parent.recv()
            if not case.killed:
                link._channel.cut()

    def before(link: Visitor, talk: Any) -> None:
        spring(link, talk)
        send(link, talk)

    def after(host: LinkedHost, link: Any, talk: Any) -> None:
        hear(host, link, talk)
        spring(link, talk)

    setattr(*((LinkedHost, "hear_link", after) if case.after else (Visitor, "send", before)))


def survives(case: Case, folder: Path, seed: int, bots: str) -> bool:
    """False if the game ended before that message came. Raises AssertionError if anything was lost."""
    ours, theirs = FORK.Pipe()
    with Hosts(folder, "--players", 3, "--bots", bots, "--seed", seed, *["--teams"] * (seed % 2)) as hosts:
        for end in "AB":
            hosts.start(end, partial(_lie_in_wait, case, theirs) if end == case.watcher else lambda: None)
        if ours not in wait([ours, hosts.processes[case.watcher].sentinel], 120):
            hosts.result(case.watcher)
            return False
        if case.killed:
            hosts.kill(case.killed)
            hosts.start(case.killed)
        ours.send(None)
        _check([hosts.result(end) for end in "AB"], [hosts.save(end) for end in "AB"])
    return True


def _check(results: list[dict[str, Any]], saves: list[Path]) -> None:
    a, b = results
    assert a["winners"] and b["winners"], "a table did not finish"
    assert a["cards"] + b["cards"] == a["cards_at_start"] + b["cards_at_start"], "cards were lost or made"
    states = [msgspec.convert(read(save).snapshot, State) for save in saves]
    for colour in states[0].players:
        assert sum(total(state.ships[colour]) for state in states) == 40, f"{colour} has not 40 ships"
    records = [record for save in saves if (record := saved_record(save))]
    here, there = ([(j.origin, j.number, j.colour, j.ships) for j in record.ledger.jumps] for record in records)
    assert here == there, "the tables made different jumps"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=whole_number(1), default=1, metavar="N", help="only each Nth case")
    parser.add_argument("--bots", choices=("random", "casual"), default="random", help="casual games are shorter")
    args = parser.parse_args()
    cases, seeds = CASES[::-1][:: args.every], itertools.count(1)
    with tempfile.TemporaryDirectory() as folder:
        for case in cases:
            games = itertools.islice(seeds, _MOST_GAMES)
            tried = (survives(case, Path(folder, str(seed)), seed, args.bots) for seed in games)
            assert any(tried), f"{case}: that message never came"
            print(f"{case}: finished and balanced", flush=True)
    print(f"{len(cases)} of {len(cases)} faults survived")


if __name__ == "__main__":
    main()
