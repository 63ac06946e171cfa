"""How quick a jump is on loopback, and whether the bots' jumps pay: `python -m benchmarks.wormholes`."""

import argparse
import contextlib
import os
import tempfile
import time
from functools import partial
from math import sqrt
from multiprocessing.queues import SimpleQueue
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.linked_hosts import CODE, FORK, Hosts
from client.cli.game_options import whole_number
from client.net.api import JoinSetup
from client.net.guest import GuestRoom, join_table
from engine.bots.linked_play import ENDS, BotTable, play_out
from engine.bots.selfplay import BotGame
from engine.core.prompts import Prompt
from engine.encounter.link.coordinator import Coordinator
from engine.encounter.link.messages import Ready
from engine.encounter.link.tables import linked_state, seed_at
from engine.encounter.options import Options
from engine.encounter.places import Colour
from engine.encounter.variants.wormholes.leaving import ENTER, STAY


def _note_safe_points(stops: "SimpleQueue[tuple[Colour, float]]") -> None:
    """In a host's process."""
    usual = Coordinator._pass

    def watched(link: Coordinator, asked: Any) -> bool:
        before, began = link.ledger.ready, time.monotonic()
        goes_on = usual(link, asked)
        if isinstance(ready := link.ledger.ready, Ready) and not before:
            stops.put((ready.displaced.colour, began))
        return goes_on

    Coordinator._pass = watched  # type: ignore[method-assign,assignment]


def _jump_times(folder: Path, seed: int) -> list[float]:
    """From the destination's safe point until both players have all of their new table. Every seat is a guest's."""
    stops: SimpleQueue[tuple[Colour, float]] = FORK.SimpleQueue()
    with Hosts(folder, "--players", 3, "--guests", 3, "--seed", seed) as hosts, contextlib.ExitStack() as undo:
        for end in ENDS:
            hosts.start(end, partial(_note_safe_points, stops))
        rooms: list[GuestRoom] = []
        for port, name in ((port, f"{end}{n}") for end, port in hosts.ports.items() for n in range(3)):
            rooms.append(join_table(JoinSetup(address=f"127.0.0.1:{port}", code=CODE, name=name, bot="random")))
            undo.callback(rooms[-1].close)
        tables: dict[GuestRoom, object] = {}
        arrivals: dict[Colour, list[float]] = {}
        while any(process.is_alive() for process in hosts.processes.values()):
            for room in rooms:
                room.poll()
                if (table := room.table()) and table.seat and tables.setdefault(room, table) is not table:
                    tables[room] = table
                    arrivals.setdefault(table.seat, []).append(time.monotonic())
            time.sleep(0.001)
    times = []
    while not stops.empty():
        colour, began = stops.get()
        if len(both := [at for at in arrivals.get(colour, []) if at > began][:2]) == 2:
            times.append(both[1] - began)
    return times


def speed(jumps: int) -> None:
    times: list[float] = []
    with tempfile.TemporaryDirectory() as folder:
        os.environ["COSMIC_HOME"] = folder
        for seed in range(jumps):
            times += _jump_times(Path(folder, str(seed)), seed) if len(times) < jumps else []
    print(f"Safe point to both players at their new tables, saving included ({len(times)} jumps):")
    print(f"  median {1000 * median(times):.0f} ms, slowest {1000 * max(times):.0f} ms")


class _Rivals(BotTable):
    """Half of the players give one answer to every wormhole, and keep to it wherever they sit."""

    fixed = STAY
    chances = taken = 0
    parity = 0

    def judges(self, seat: Colour) -> bool:
        began_at_a = (self.link.ledger.end == "A") != self.link.ledger.is_swapped(seat)
        return (list(self.match.state.players).index(seat) + began_at_a) % 2 == self.parity

    def give(self, prompt: Prompt, answer: Any) -> None:
        if prompt.why == "wormholes.enter" and self.judges(prompt.player):
            self.chances, self.taken = self.chances + 1, self.taken + (answer == ENTER)
        elif prompt.why == "wormholes.enter":
            answer = self.fixed
        super().give(prompt, answer)


def judgement(games: int) -> None:
    options = Options()
    print(f"Casual bots against the same bots with a fixed habit, four of each, {games} linked games a row:")
    for habit, fixed in (("never", STAY), ("always", ENTER)):
        wins: list[bool] = []
        chances = taken = 0
        for seed in range(games):
            game = BotGame(options, seed, dict.fromkeys(options.colours, "casual"))
            tables = [_Rivals(end, linked_state(options, seed_at(end, seed)), game) for end in ENDS]
            for table in tables:
                table.fixed, table.parity = fixed, seed % 2
            play_out([*tables], game, teams=False)
            wins += [table.judges(seat) for table in tables for seat in table.match.state.winners]
            chances, taken = chances + sum(t.chances for t in tables), taken + sum(t.taken for t in tables)
        share, error = sum(wins) / len(wins), 1 / sqrt(len(wins))
        print(f"  {habit} jumping: {share:.0%} ± {error:.0%} of {len(wins)} wins, taking {taken} of {chances} chances")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jumps", type=whole_number(0), default=30, metavar="N", help="to time")
    parser.add_argument("--games", type=whole_number(0), default=200, metavar="N", help="for each habit")
    args = parser.parse_args()
    if args.jumps:
        speed(args.jumps)
    if args.games:
        judgement(args.games)


if __name__ == "__main__":
    main()
