"""`cosmic spectrum`: the skirmish game, in a window or among bots."""

import argparse
import json
import sys
import time
from collections import Counter
from typing import Any

from client.cli.batch import seeds
from client.cli.game_options import whole_number
from client.cli.play import open_window, window_size
from client.spectrum.library import roster_called, rosters, scenario_called, usual_setup
from client.table.connection import Sitter
from engine.bots.spectrum.selfplay import LEVELS, play_game
from engine.core.names import BadInput, match_name
from engine.spectrum.cards import SUITS
from engine.spectrum.invariants import BrokenInvariant
from engine.spectrum.notation import written
from engine.spectrum.setup import RED, SEATS, Setup


def add_parser(subparsers: Any) -> None:
    about = "Spectrum Cosmos, the skirmish game for two"
    parser = subparsers.add_parser("spectrum", help=about, description=about)
    commands = parser.add_subparsers(dest="spectrum", metavar="COMMAND", required=True)
    play = commands.add_parser("play", help="go straight into a game")
    who = play.add_mutually_exclusive_group()
    who.add_argument("--humans", type=int, choices=(0, 1, 2), default=1, help="people at this screen (default 1)")
    who.add_argument("--watch", action="store_true", help="seat only bots")
    play.add_argument("--fast", action="store_true", help="drop the pauses")
    play.add_argument("--quit-at-end", action="store_true", help="close the window when the game is over")
    play.add_argument("--size", type=window_size, metavar="WxH", help="of the window, such as 1920x1080")
    _add_game_options(play)
    play.set_defaults(run=_play)
    simulate = commands.add_parser("simulate", help="play games between bots, with no window")
    simulate.add_argument("--games", type=whole_number(1), default=100, metavar="N", help="how many (default 100)")
    simulate.add_argument("--check", action="store_true", help="test the invariants after every answer")
    simulate.add_argument("--json", action="store_true", help="print the result as one JSON document")
    _add_game_options(simulate)
    simulate.set_defaults(run=_simulate, seed=0)
    roster = commands.add_parser("roster", help="check a roster and print it as it was understood")
    roster.add_argument("roster", metavar="FILE", help="or aurora or cinder, to start your own from")
    roster.set_defaults(run=_print_roster)


def _add_game_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("game options")
    group.add_argument("--seed", type=whole_number(), metavar="S", help="the same seed gives the same game")
    group.add_argument("--scenario", metavar="NAME", help="glass-flats, three-beacons (default) or observatory")
    group.add_argument("--roster", metavar="FILE", help="the first player's: a file, aurora or cinder (default)")
    group.add_argument("--rival", metavar="FILE", help="the second player's roster (default: the other of those two)")
    group.add_argument("--bots", default="casual", metavar="LEVEL,...", help="random or casual: one, or one a seat")


def _read_setup(args: argparse.Namespace) -> Setup:
    cinder, aurora = rosters()
    first, second = (None if typed is None else roster_called(typed) for typed in (args.roster, args.rival))
    first = first or (aurora if second == cinder else cinder)
    second = second or (cinder if first == aurora else aurora)
    scenario = usual_setup().scenario if args.scenario is None else scenario_called(args.scenario)
    return Setup(scenario, (first, second), west=RED)


def _read_levels(args: argparse.Namespace) -> tuple[str, ...]:
    levels = tuple(match_name(level, LEVELS, "bot level") for level in args.bots.split(","))
    if len(levels) > len(SEATS):
        raise BadInput(f"--bots takes one level, or one for each of the 2 seats, not {len(levels)}")
    return (levels * 2)[:2]


def _play(args: argparse.Namespace) -> int:
    setup, humans = _read_setup(args), 0 if args.watch else args.humans
    seats = enumerate(zip(SEATS, _read_levels(args), strict=True))
    sitters = {seat: Sitter(seat.title(), level * (index >= humans)) for index, (seat, level) in seats}
    app = open_window(args.size)
    from client.ui.spectrum.opening import start_skirmish

    app.fast, app.quit_at_end = args.fast, args.quit_at_end
    start_skirmish(app, setup, sitters, args.seed)
    app.run()
    return 0


def _simulate(args: argparse.Namespace) -> int:
    setup, levels, start = _read_setup(args), _read_levels(args), time.process_time()
    results: Counter[tuple[str, ...]] = Counter()
    for seed in seeds(args.seed, args.games):
        try:
            results[play_game(setup, seed, levels, args.check).winners] += 1
        except BrokenInvariant as problem:
            print(f"cosmic: the game with seed {seed} failed: {problem}", file=sys.stderr)
            return 1
    wins, draws = [results[seat,] for seat in SEATS], results[SEATS]
    if args.json:
        document = {"games": args.games, "finished": sum(wins) + draws, "wins_by_seat": wins, "draws": draws}
        named = {"scenario": setup.scenario.name, "rosters": [roster.name for roster in setup.rosters]}
        print(json.dumps(document | named | {"cpu_seconds": round(time.process_time() - start, 4)}, indent=2))
        return 0
    print(f"{args.games:,} games of {setup.scenario.name}, {draws:,} of them drawn.")
    for side, roster, level, won in zip(("West", "East"), setup.rosters, levels, wins, strict=True):
        print(f"  {f'{side}: {roster.name} ({level})':<40}{won / args.games:>5.0%}  {won:,}")
    return 0


def _print_roster(args: argparse.Namespace) -> int:
    roster = roster_called(args.roster)
    rows = [f"Roster: {roster.name}"]
    for unit in roster.profiles:
        qualities = ", ".join(["Fly"] * unit.fly + ["Fearless"] * unit.fearless)
        optional = {"Keywords": ", ".join(unit.keywords), "Qualities": qualities, "Command": unit.command}
        stats = {"Count": unit.count, "Speed": unit.speed, "Resolve": unit.resolve, "Armour": unit.armour}
        entries = {name: value for name, value in optional.items() if value} | stats | {"Wounds": unit.wounds}
        for suit in SUITS:
            for side, lines in (("action", unit.actions), ("reaction", unit.reactions)):
                entries[f"{suit.title()} {side}"] = written(lines.get(suit)).replace(" – ", " - ")
        rows += ["", f"Unit Name: {unit.name}", *(f"{name}: {value}" for name, value in entries.items())]
    encoding = sys.stdout.encoding or "utf-8"
    print("\n".join(rows).encode(encoding, "replace").decode(encoding))
    return 0
