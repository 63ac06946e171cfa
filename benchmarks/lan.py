"""How quick and how hard to lose a LAN game is, on loopback: `python -m benchmarks.lan [--kills 100]`."""

import argparse
import os
import random
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from typing import Any
from unittest.mock import patch

from benchmarks.lan_party import Party, cut_guests, kill_hosts
from client.cli.game_options import whole_number
from client.net.messages import Update
from client.table.connection import Sitter
from client.table.local import LocalTable
from client.table.plan import GamePlan
from engine.encounter.options import Options

_PATIENCE = 0.1
"""An answer that some guest has not heard of by then was a secret one."""


def latency(folder: Path, games: int) -> None:
    """One answer at a time, from the call until the last of four guests has decoded its update."""
    delays: list[float] = []
    polls: list[float] = []
    for seed in range(games):
        with Party(folder / f"latency-{seed}.cosmic", seed) as party:
            heard: dict[int, float] = {}
            for number, room in enumerate(party.rooms):

                def deliver(news: Any, n: int = number, usual: Any = room.deliver, at: Any = heard) -> None:
                    if isinstance(news, Update):
                        at.setdefault(n, time.perf_counter())
                    usual(news)

                room.deliver = deliver  # type: ignore[method-assign]
            while not party.over():
                party.until(lambda: party.asked() or party.over())
                time.sleep(0.003)
                heard.clear()
                if began := party.answer_one():
                    while len(heard) < len(party.rooms) and time.perf_counter() < began + _PATIENCE:
                        time.sleep(0.002)
                    delays += [max(heard.values()) - began] if len(heard) == len(party.rooms) else []
                    before = time.thread_time()
                    party.rooms[0].poll()
                    polls.append(time.thread_time() - before)
    print(f"Answer to every guest's update, saving included ({len(delays)} answers):")
    print(f"  median {1000 * median(delays):.1f} ms, 95th percentile {1000 * quantiles(delays, n=20)[-1]:.1f} ms")
    print(
        f"CPU time that a frame gives to the news: median {1000 * median(polls):.2f}, most {1000 * max(polls):.2f} ms"
    )


def saving(folder: Path) -> None:
    options, path = Options(), folder / "long.cosmic"
    costs: dict[int, list[tuple[float, int]]] = {30: [], 300: []}
    with patch("engine.encounter.phases.ending._goal", lambda _: 99):  # So that nobody wins.
        table = LocalTable(GamePlan(options, 0, {colour: Sitter(colour) for colour in options.colours}), path)
        table.speed = float("inf")
        table.flush()
        while (played := table.match.state.encounters_played) <= 310:
            assert not table.match.state.winners, "the game ended too soon to measure"
            table.tick(0.1, caught_up=True)
            for seat in table.local:
                if question := table.question(seat):
                    size, began = path.stat().st_size, time.process_time()
                    table.answer(seat, question.number, question.prompt.first_legal())
                    table.flush()
                    for near in costs:
                        if abs(played - near) <= 10:
                            costs[near].append((time.process_time() - began, path.stat().st_size - size))
        table.close()
    for near, samples in costs.items():
        seconds, sizes = zip(*samples, strict=True)
        print(f"Saving near encounter {near}: {1000 * median(seconds):.2f} ms of CPU, {median(sizes):.0f} B")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=whole_number(1), default=3, help="to time, or to cut guests in")
    parser.add_argument(
        "--kills", type=whole_number(1), help="in place of timing: kill the host so often, and cut guests"
    )
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder, os.environ["COSMIC_HOME"] = Path(name), name
        if not args.kills:
            latency(folder, args.games)
            saving(folder)
            return
        acknowledged = kill_hosts(folder, args.kills, random.Random())
        print(f"{args.kills} kills of the host lost none of {acknowledged} acknowledged answers.")
        cut = cut_guests(folder, args.games)
        print(f"Guests came back to {len(cut)} different prompts: {', '.join(sorted({kind for kind, _ in cut}))}.")


if __name__ == "__main__":
    main()
