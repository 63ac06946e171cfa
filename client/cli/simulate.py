"""`cosmic simulate`: bot games with no window."""

import argparse
import json
import os
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from client.cli.batch import Summary, play_all, seeds, with_progress
from client.cli.game_options import add_game_options, read_game_options, whole_number
from client.cli.win_rates import WinRate, as_chart, as_csv, ranked
from client.saves.writer import write_whole
from engine.bots.selfplay import BotGame
from engine.core.names import BadInput
from engine.encounter.places import Colour


def add_parser(subparsers: Any) -> None:
    about = "play games among bots, with no window"
    parser = subparsers.add_parser("simulate", help=about, description=about)
    parser.add_argument("--games", type=whole_number(1), default=100, metavar="N", help="how many (default 100)")
    parser.add_argument("--check", action="store_true", help="test the invariants after every answer")
    parser.add_argument("--jobs", type=whole_number(1), default=1, metavar="J", help="processes to use (default 1)")
    parser.add_argument("--json", action="store_true", help="print the result as one JSON document")
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also write each alien's win rate there")
    parser.add_argument("--chart", type=Path, metavar="FILE.svg", help="also draw them there")
    add_game_options(parser)
    # A fixed seed, so that the same options give the same result; and the quicker of the bots that play to win.
    parser.set_defaults(run=run, seed=0, bots="casual")


def run(args: argparse.Namespace) -> int:
    options, first_seed, levels = read_game_options(args)
    _check_outputs(args.csv, args.chart)
    games = (BotGame(options, seed, levels, args.check) for seed in seeds(first_seed, args.games))
    summary, failed = Summary(), None
    with closing(with_progress(play_all(games, args.jobs), args.games)) as attempts:
        for attempt in attempts:
            if attempt.problem:
                failed = attempt
                break
            summary.add(attempt)
    if failed:
        seed = failed.game.seed
        again = f"To play it alone, use the same options with --games 1 --seed {seed}"
        print(f"cosmic: the game with seed {seed} failed: {failed.problem}\n{again}", file=sys.stderr)
        return 1
    if summary.bot_failures:
        print(f"cosmic: {summary.bot_failures} bot answers failed and were replaced; try --check", file=sys.stderr)
    rates = ranked([WinRate(alien, summary.wins_by_alien[alien], n) for alien, n in summary.games_by_alien.items()])
    # Printed first, so that a file that cannot be written does not cost the result.
    print(json.dumps(_document(summary, options.colours), indent=2) if args.json else _report(summary, levels, rates))
    if args.csv:
        _write(args.csv, as_csv(rates))
    if args.chart:
        _write(args.chart, as_chart(rates, summary.games))
    return 0


def _check_outputs(table: Path | None, chart: Path | None) -> None:
    """Before the games, which may take hours."""
    if chart and chart.suffix.lower() != ".svg":
        raise BadInput(f"--chart draws SVG, so its file's name must end in .svg, not {chart.name[-40:]!r}")
    if table and table == chart:
        raise BadInput("--csv and --chart name the same file")
    for path in filter(None, (table, chart)):
        if os.path.lexists(path) and not os.path.isfile(path):
            raise BadInput(f"cannot write {path}: it is not an ordinary file")
        if not os.path.isdir(path.parent):
            raise BadInput(f"cannot write {path}: there is no such folder")


def _write(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None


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


def _report(summary: Summary, levels: dict[Colour, str], aliens: list[WinRate]) -> str:
    games = summary.games
    seats = [WinRate(f"{colour} ({level})", summary.wins_by_seat[colour], games) for colour, level in levels.items()]
    lines = [
        f"{summary.finished:,} of {games:,} games ended in a win, after {summary.encounters / games:.1f} encounters"
        " on average.",
        f"{summary.decisions:,} decisions took {summary.cpu_seconds:.1f} CPU seconds;"
        f" {len(summary.used)} different effects were used.",
        "",
        "Wins by seat, with 95% intervals (a shared win counts for each winner)",
        *(row.line() for row in seats),
        "",
        "Wins by starting alien",
        *(row.line() for row in aliens),
    ]
    return "\n".join(lines)
