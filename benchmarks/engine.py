"""How fast the rules run, beside Catanatron if it is installed: `python -m benchmarks.engine`.

Every figure is a ratio within one run. The contestants take short turns, so a busy machine slows them all alike.
"""

import argparse
import gc
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import islice

from client.cli.batch import Summary, play_all, seeds
from client.cli.game_options import whole_number
from engine.bots.levels import make_bot
from engine.bots.selfplay import BotGame, play_game, play_out
from engine.encounter.catalog import catalog
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.state import State

BASE = Options(players=5)
EVERY_VARIANT = Options(
    players=5, pool="all", variants=("moons", "dreadnaughts", "lucre", "macroscope", "kickers", "advancements")
)
GAMES_A_ROUND = 5
COPIES = 200
MIDGAME_ENCOUNTER, MIDGAME_PLY = 10, 500


@dataclass
class Work:
    seconds: float = 0
    units: int = 0
    """Encounters, plies or copies."""
    choices: int = 0
    """The answers that had more than one legal option."""

    @property
    def each(self) -> float:
        return self.seconds / self.units

    @property
    def choices_a_second(self) -> float:
        return self.choices / self.seconds

    def time(self, job: Callable[[], tuple[int, int]]) -> None:
        start = time.process_time()
        units, choices = job()
        self.seconds += time.process_time() - start
        self.units += units
        self.choices += choices


def bot_game(options: Options, seed: int, level: str = "random", check: bool = False) -> BotGame:
    return BotGame(options, seed, dict.fromkeys(options.colours, level), check)


def play(game: BotGame) -> Callable[[], tuple[int, int]]:
    def job() -> tuple[int, int]:
        played = play_game(game)
        if played.bot_failures:  # Their stand-in answers would make another, cheaper game.
            raise SystemExit(f"a bot failed in the game with seed {game.seed}")
        return played.encounters, played.decisions

    return job


def copying(copy: Callable[[], object]) -> Callable[[], tuple[int, int]]:
    def job() -> tuple[int, int]:
        for _ in range(COPIES):
            copy()
        return COPIES, 0

    return job


def midgame(seed: int) -> State:
    def go_on(state: State) -> bool:
        return state.encounters_played < MIDGAME_ENCOUNTER or state.encounters[-1].phase != "reveal"

    match = Match(new_state(BASE, seed), events=False, before_step=go_on)
    play_out(match, {colour: make_bot("random", seed, colour) for colour in BASE.colours})
    return match.state


def catanatron_round(works: dict[str, Work], seed: int) -> None:
    """One game of four random players, and some copies of another that is half played."""
    import catanatron

    choices = 0

    def choose(player: catanatron.Player, game: catanatron.Game, actions: list[object]) -> object:
        nonlocal choices
        choices += len(actions) > 1
        return player.decide(game, actions)

    def new_game() -> catanatron.Game:
        return catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color], seed=seed + 1)

    def whole_game() -> tuple[int, int]:
        game = new_game()
        game.play(decide_fn=choose)
        return len(game.state.actions), choices

    works["catanatron"].time(whole_game)
    game = new_game()
    while len(game.state.actions) < MIDGAME_PLY and game.winning_color() is None:
        game.play_tick()
    works["catanatron's copy"].time(copying(game.state.copy))


def race(rounds: int, with_catanatron: bool) -> dict[str, Work]:
    works: dict[str, Work] = defaultdict(Work)
    for number, seed in enumerate(seeds(0, rounds * GAMES_A_ROUND)):
        works["base"].time(play(bot_game(BASE, seed)))
        works["copy"].time(copying(midgame(seed).copy))
        if with_catanatron:
            catanatron_round(works, seed)
        if number % GAMES_A_ROUND == 0:
            works["every variant"].time(play(bot_game(EVERY_VARIANT, seed)))
            works["base, --check"].time(play(bot_game(BASE, seed, check=True)))
            works["base, casual bots"].time(play(bot_game(BASE, seed, "casual")))
    return works


def verdict(what: str, ratio: float, *, least: float = 0, most: float = 0) -> str:
    target, met = (f"at least {least}", ratio >= least) if least else (f"at most {most}", ratio <= most)
    return f"{what:<52}{ratio:>7.2f}  {target:<14}{'met' if met else 'MISSED'}"


def speed(rounds: int) -> Iterator[str]:
    works = race(rounds, with_catanatron=find_spec("catanatron") is not None)
    yield f"{'':<20}{'count':>10}{'CPU us each':>13}{'real choices/CPU-s':>20}  (of encounters, plies or copies)"
    for name, work in sorted(works.items()):
        choices = f"{work.choices_a_second:,.0f}" if work.choices else ""
        yield f"{name:<20}{work.units:>10,}{work.each * 1e6:>13,.1f}{choices:>20}".rstrip()
    yield ""
    base = works["base"]
    if theirs := works.get("catanatron"):
        choices_ratio = base.choices_a_second / theirs.choices_a_second
        yield verdict("Real choices a second, over Catanatron's", choices_ratio, least=1.5)
        yield verdict("An encounter, in Catanatron's plies", base.each / theirs.each, most=20)
        yield verdict(
            "Copying a state, over Catanatron's", works["copy"].each / works["catanatron's copy"].each, most=1
        )
    else:
        yield "To compare with Catanatron: pip install catanatron==3.2.1"
    yield verdict("An encounter with every variant, over a base one", works["every variant"].each / base.each, most=2.5)


def memory(games: int) -> Iterator[str]:
    """Python's live blocks are counted, since a process keeps memory that it has freed."""
    attempts = play_all((bot_game(BASE, seed) for seed in seeds(0, games)), jobs=1)
    summary, blocks = Summary(), []
    for tenth in range(1, 11):
        for attempt in islice(attempts, games * tenth // 10 - summary.games):
            if attempt.problem:
                raise SystemExit(f"the game with seed {attempt.game.seed} failed: {attempt.problem}")
            summary.add(attempt)
        gc.collect()
        blocks.append(sys.getallocatedblocks())
        yield f"After {summary.games:>7,} games: {blocks[-1]:,} blocks"
    yield verdict("Memory at the end, over that after a tenth", blocks[-1] / blocks[0], most=1.02)


def jobs(games: int) -> Iterator[str]:
    """By the clock on the wall, so it needs two idle cores."""
    seconds, results = [], []
    for processes in (1, 2):
        start = time.perf_counter()
        attempts = play_all((bot_game(BASE, seed) for seed in seeds(0, games)), processes)
        results.append([attempt.played for attempt in attempts])
        seconds.append(time.perf_counter() - start)
        yield f"--jobs {processes}: {games:,} games in {seconds[-1]:.1f} s"
    if results[0] != results[1] or None in results[0]:
        raise SystemExit("a game failed, or two processes gave other results than one")
    yield verdict("Games a second with --jobs 2, over --jobs 1", seconds[0] / seconds[1], least=1.7)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rounds", type=whole_number(0), default=20, help=f"of {GAMES_A_ROUND} base games (default 20)"
    )
    parser.add_argument("--memory", type=whole_number(10), metavar="GAMES", help="also watch memory over that many")
    parser.add_argument("--jobs", type=whole_number(1), metavar="GAMES", help="also play that many on 1 and 2 cores")
    args = parser.parse_args()
    catalog()  # Importing the aliens is not part of a game.
    for measure, size in ((speed, args.rounds), (memory, args.memory), (jobs, args.jobs)):
        for line in measure(size) if size else ():
            print(line, flush=True)


if __name__ == "__main__":
    main()
