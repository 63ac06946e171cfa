"""Many bot games, in one process or several, added up into one result."""

import multiprocessing
import os
import sys
import time
import traceback
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from client.table.child import serve_parent
from engine.bots.selfplay import BotGame, Played, play_game
from engine.core.shuffle import Shuffler
from engine.encounter.places import Colour

EFFECT_KINDS = (
    *("power", "wild", "super", "artifact"),
    *("moon", "tech", "station", "advancement", "dreadnaught", "macroscope", "lucre", "kicker"),
)
"""The kinds of effect that `used` reports."""
_BATCH = 2000


class Attempt(NamedTuple):
    game: BotGame
    played: Played | None
    """None if the game broke."""
    cpu_seconds: float
    problem: str = ""


@dataclass
class Summary:
    games: int = 0
    finished: int = 0
    encounters: int = 0
    decisions: int = 0
    cpu_seconds: float = 0
    bot_failures: int = 0
    wins_by_seat: Counter[Colour] = field(default_factory=Counter)
    wins_by_alien: Counter[str] = field(default_factory=Counter)
    games_by_alien: Counter[str] = field(default_factory=Counter)
    used: Counter[str] = field(default_factory=Counter)

    def add(self, attempt: Attempt) -> None:
        self.games += 1
        self.cpu_seconds += attempt.cpu_seconds
        if played := attempt.played:
            self.finished += bool(played.winners)
            self.encounters += played.encounters
            self.decisions += played.decisions
            self.bot_failures += played.bot_failures
            self.wins_by_seat.update(played.winners)
            self.wins_by_alien.update(played.first_aliens[colour] for colour in played.winners)
            self.games_by_alien.update(played.first_aliens.values())
            self.used.update({key: n for key, n in played.used.items() if key.partition(":")[0] in EFFECT_KINDS})


def seeds(first: int, count: int) -> Iterator[int]:
    """`first` itself, so that any game can be played again alone, then seeds that neighbouring runs do not share."""
    stream = Shuffler.seeded(first, "games")
    return (stream.below(10**12) if number else first for number in range(count))


def play_all(games: Iterable[BotGame], jobs: int, play: Callable[[BotGame], Played] = play_game) -> Iterator[Attempt]:
    """Each game's result, in the games' own order however many processes play them."""
    attempt = partial(_attempt, play)
    jobs = min(jobs, os.cpu_count() or 1)
    if jobs == 1:
        yield from map(attempt, games)
        return
    # Spawned on every platform, so that what is tested on one holds on the others.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=serve_parent)
    try:
        waiting = iter(games)
        while batch := list(islice(waiting, _BATCH)):
            yield from pool.map(attempt, batch, chunksize=min(4, 1 + len(batch) // (8 * jobs)))
    finally:
        pool.shutdown(cancel_futures=True)


def with_progress(attempts: Iterable[Attempt], games: int) -> Generator[Attempt, None, None]:
    """The same, with a bar on standard error. Where that is a log, the bar is drawn seldom."""
    from tqdm import tqdm  # Here, so that the commands with no bar start no slower.

    live = sys.stderr is not None and sys.stderr.isatty()
    pause = 0.1 if live else 30
    with tqdm(total=games, unit=" games", leave=not live, mininterval=pause, disable=sys.stderr is None) as bar:
        for attempt in attempts:
            yield attempt
            bar.update()


def _attempt(play: Callable[[BotGame], Played], game: BotGame) -> Attempt:
    start = time.process_time()
    try:
        return Attempt(game, play(game), time.process_time() - start)
    except Exception as error:
        where = traceback.extract_tb((error.__cause__ or error).__traceback__)[-1]
        problem = f"{type(error).__name__}: {error} ({Path(where.filename).name}, line {where.lineno})"
        return Attempt(game, None, time.process_time() - start, problem)
