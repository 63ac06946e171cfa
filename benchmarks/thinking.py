"""How long the expert takes to answer, beside the casual bot at the same table: `python -m benchmarks.thinking`."""

import argparse
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

from benchmarks.strength import SEED, Claim, games
from benchmarks.sweep import EVERYTHING
from client.cli.game_options import whole_number
from engine.bots.bot import Bot
from engine.bots.levels import make_bot
from engine.bots.selfplay import play_with
from engine.core.prompts import Prompt
from engine.encounter.events import Event
from engine.encounter.view import View

SEATS = ("expert", "casual", "expert", "casual", "expert")
TABLES = {"base game": (), "every variant": EVERYTHING}


class Timed(Bot):
    """Notes the CPU seconds of each answer, with those spent on the events since the one before."""

    def __init__(self, bot: Bot, times: list[float]) -> None:
        super().__init__(bot.dice)
        self.remembers, self._bot, self._times, self._spent = bot.remembers, bot, times, 0.0

    def observe(self, event: Event) -> None:
        start = time.process_time()
        self._bot.observe(event)
        self._spent += time.process_time() - start

    def answer(self, prompt: Prompt, look: Callable[[], View]) -> Any:
        start = time.process_time()
        answer = self._bot.answer(prompt, look)
        self._times.append(self._spent + time.process_time() - start)
        self._spent = 0.0
        return answer


def measure(variants: tuple[str, ...], count: int) -> Iterator[str]:
    times: dict[str, list[float]] = defaultdict(list)
    for game in games(Claim(SEATS, "casual", "", variants), SEED, count):
        bots: dict[str, Bot] = {
            c: Timed(make_bot(level, game.seed, c), times[level]) for c, level in game.levels.items()
        }
        if play_with(game, bots).bot_failures:
            raise SystemExit(f"a bot failed in the game with seed {game.seed}")
    slow = {level: statistics.quantiles(taken, n=100)[98] for level, taken in times.items()}
    for level, taken in sorted(times.items()):
        yield (
            f"  {level}: {len(taken):,} answers, median {statistics.median(taken) * 1000:.1f} ms,"
            f" 99th percentile {slow[level] * 1000:.1f} ms, slowest {max(taken) * 1000:.0f} ms"
        )
    yield f"  at the 99th percentile the expert takes {slow['expert'] / slow['casual']:.0f} times as long (under 1 s)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=whole_number(1), default=50, help="at each table (default 50)")
    args = parser.parse_args()
    for name, variants in TABLES.items():
        print(name, *measure(variants, args.games), sep="\n", flush=True)


if __name__ == "__main__":
    main()
