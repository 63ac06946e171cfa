"""`python -m benchmarks.spectrum [GAMES]`: how evenly our two rosters win, and how often the bot beats chance.

In each scenario the rosters change sides from game to game, and the invariants are tested after every answer.
"""

import sys
import time
from collections import Counter

from client.spectrum.library import rosters, scenarios
from engine.bots.spectrum.selfplay import play_game
from engine.spectrum.setup import BLUE, RED, SEATS, Scenario, Setup


def measure(scenario: Scenario, games: int) -> str:
    wins: Counter[str] = Counter()
    for seed in range(games):
        setup = Setup(scenario, rosters(), SEATS[seed % 2])
        winners = play_game(setup, seed, check=True).winners
        wins.update([*winners, "west" * (winners[0] == setup.west)] if len(winners) == 1 else ["draw"])
    contests = games // 3
    for seed in range(contests):
        bot = SEATS[seed // 2 % 2]
        levels = tuple("casual" if seat == bot else "random" for seat in SEATS)
        wins["bot"] += play_game(Setup(scenario, rosters(), SEATS[seed % 2]), seed, levels, True).winners == (bot,)
    shares = " | ".join(f"{wins[who] / games:.0%}" for who in (RED, BLUE, "draw", "west"))
    return f"| {scenario.name} | {games} | {shares} | {wins['bot']} of {contests} |"


def main() -> None:
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 300
    red, blue = (roster.name for roster in rosters())
    print(f"| Scenario | Games | {red} wins | {blue} wins | Drawn | West wins | Bot beats random |\n{'|---' * 7}|")
    for scenario in scenarios().values():
        print(measure(scenario, games), flush=True)
    print(f"\n{time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
