"""How fast the rules run: `python -m benchmarks.engine`."""

import argparse

from client.cli.batch import Summary, play_all, seeds
from client.cli.game_options import whole_number
from engine.bots.selfplay import BotGame
from engine.encounter.catalog import catalog
from engine.encounter.options import Options


def measure(level: str, check: bool, games: int) -> Summary:
    catalog()  # Importing the aliens is not part of a game.
    options, summary = Options(players=5), Summary()
    levels = dict.fromkeys(options.colours, level)
    for attempt in play_all((BotGame(options, seed, levels, check) for seed in seeds(0, games)), jobs=1):
        if attempt.problem:
            raise SystemExit(f"the game with seed {attempt.game.seed} failed: {attempt.problem}")
        summary.add(attempt)
    return summary


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=whole_number(1), default=100, help="for each row; a tenth with --check")
    games = parser.parse_args().games
    print(f"{'Five players':<22}{'games':>6}{'encounters/CPU-s':>18}{'decisions/CPU-s':>17}")
    for level, check in (("random", False), ("casual", False), ("random", True)):
        summary = measure(level, check, max(1, games // 10) if check else games)
        name, seconds = f"{level} bots{', --check' if check else ''}", max(summary.cpu_seconds, 1e-6)
        print(
            f"{name:<22}{summary.games:>6}{summary.encounters / seconds:>18,.0f}{summary.decisions / seconds:>17,.0f}"
        )


if __name__ == "__main__":
    main()
