"""`cosmic simulate`: bot games with no window."""

import argparse
import json
import sys
from typing import Any

from client.cli.batch import Summary, play_all, seeds
from client.cli.game_options import add_game_options, read_game_options, whole_number
from engine.bots.selfplay import BotGame
from engine.encounter.places import Colour

_LISTED = 10


def add_parser(subparsers: Any) -> None:
    about = "play games among bots, with no window"
    parser = subparsers.add_parser("simulate", help=about, description=about)
    parser.add_argument("--games", type=whole_number(1), default=100, metavar="N", help="how many (default 100)")
    parser.add_argument("--check", action="store_true", help="test the invariants after every answer")
    parser.add_argument("--jobs", type=whole_number(1), default=1, metavar="J", help="processes to use (default 1)")
    parser.add_argument("--json", action="store_true", help="print the result as one JSON document")
    add_game_options(parser)
    parser.set_defaults(run=run, seed=0)  # A fixed seed, so that the same options give the same result.


def run(args: argparse.Namespace) -> int:
    options, first_seed, levels = read_game_options(args)
    games = (BotGame(options, seed, levels, args.check) for seed in seeds(first_seed, args.games))
    summary = Summary()
    for attempt in play_all(games, args.jobs):
        if attempt.problem:
            seed = attempt.game.seed
            again = f"To play it alone, use the same options with --games 1 --seed {seed}"
            print(f"cosmic: the game with seed {seed} failed: {attempt.problem}\n{again}", file=sys.stderr)
            return 1
        summary.add(attempt)
    if summary.bot_failures:
        print(f"cosmic: {summary.bot_failures} bot answers failed and were replaced; try --check", file=sys.stderr)
    print(json.dumps(_document(summary, options.colours), indent=2) if args.json else _report(summary, levels))
    return 0


def _document(summary: Summary, seats: list[Colour]) -> dict[str, object]:
    aliens = sorted(summary.games_by_alien)
    return {
        "games": summary.games,
        "finished": summary.finished,
        "encounters": summary.encounters,
        "decisions": summary.decisions,
        "cpu_seconds": round(summary.cpu_seconds, 4),
        "wins_by_seat": [summary.wins_by_seat[colour] for colour in seats],
        "wins_by_alien": {alien: summary.wins_by_alien[alien] for alien in aliens},
        "games_by_alien": {alien: summary.games_by_alien[alien] for alien in aliens},
        "used": dict(sorted(summary.used.items())),
    }


def _report(summary: Summary, levels: dict[Colour, str]) -> str:
    games, wins, played = summary.games, summary.wins_by_alien, summary.games_by_alien
    aliens = sorted(played, key=lambda alien: (-wins[alien] / played[alien], -played[alien], alien))
    lines = [
        f"{summary.finished:,} of {games:,} games ended in a win, after {summary.encounters / games:.1f} encounters"
        " on average.",
        f"{summary.decisions:,} decisions took {summary.cpu_seconds:.1f} CPU seconds;"
        f" {len(summary.used)} different effects were used.",
        "",
        "Wins by seat (a shared win counts for each winner)",
        *(_row(f"{colour} ({level})", summary.wins_by_seat[colour], games) for colour, level in levels.items()),
        "",
        "Wins by starting alien" + (f" (the best {_LISTED} of {len(aliens)})" if len(aliens) > _LISTED else ""),
        *(_row(alien, wins[alien], played[alien]) for alien in aliens[:_LISTED]),
    ]
    return "\n".join(lines)


def _row(name: str, wins: int, games: int) -> str:
    return f"  {name:<18}{wins / games:>5.0%}  {wins:,} of {games:,}"
