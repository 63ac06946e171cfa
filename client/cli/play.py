"""`cosmic` and `cosmic play`: the commands that open a window."""

import argparse
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from client.cli.game_options import add_game_options, read_game_options, whole_number
from client.referee_file import read_referee_file
from client.table.connection import Sitter
from client.table.local import LocalTable, resume
from client.table.plan import GamePlan
from client.ui.library import require_pygame_ce
from engine.core.names import BadInput
from engine.encounter.options import Options
from engine.encounter.referee import position
from engine.encounter.state import State

if TYPE_CHECKING:
    from client.ui.app import App

_SMALLEST, _LARGEST = (1280, 720), (7680, 4320)


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("play", help="go straight into a game", description="Go straight into a game.")
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--humans", type=whole_number(0), metavar="N", help="people who share the screen (default 1)")
    who.add_argument("--watch", action="store_true", help="seat only bots")
    parser.add_argument("--fast", action="store_true", help="drop the pauses")
    parser.add_argument("--quit-at-end", action="store_true", help="close the window when the game is won")
    parser.add_argument("--size", type=window_size, metavar="WxH", help="of the window, such as 1920x1080")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--position", type=Path, metavar="FILE", help="a referee file to play on from, as its offense")
    start.add_argument("--resume", type=Path, metavar="FILE", help="a saved game to go on with, and keep saving to")
    add_game_options(parser)
    parser.set_defaults(run=run)


def window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,6})\s*[x×]\s*(\d{1,6})\s*", text, re.IGNORECASE)
    if not found:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a size such as 1920x1080")
    size = int(found[1]), int(found[2])
    if not all(least <= side <= most for least, side, most in zip(_SMALLEST, size, _LARGEST, strict=True)):
        raise argparse.ArgumentTypeError("must be from {}x{} to {}x{}".format(*_SMALLEST, *_LARGEST))
    return size


def read_plan(args: argparse.Namespace) -> GamePlan:
    """People take the first seats, or in a position the seats from its offense on."""
    humans = 0 if args.watch else 1 if args.humans is None else args.humans
    state = position(read_referee_file(args.position)) if args.position else None
    if state:
        _refuse_table_options(args, state)
        args.players = len(state.players)
    options, seed, levels = read_game_options(args)
    if args.players is None and options.players < humans <= 5:
        args.players = humans
        options, seed, levels = read_game_options(args)
    if humans > options.players:
        raise BadInput(f"--humans {humans} is more than the table's {options.players} seats")
    colours = list(state.players) if state else options.colours
    first = colours.index(state.encounters[-1].offense) if state else 0
    sitters = {
        colour: Sitter(colour.title(), "" if (seat - first) % len(colours) < humans else level)
        for seat, (colour, level) in enumerate(zip(colours, levels.values(), strict=True))
    }
    return GamePlan(state.options if state else options, seed, sitters, position=state)


def _refuse_table_options(args: argparse.Namespace, state: State) -> None:
    seats = len(state.players)
    asked = read_game_options(argparse.Namespace(**vars(args) | {"players": seats}))[0]
    if args.players not in (None, seats) or asked != Options(players=seats):
        raise BadInput("a position has its own players, aliens and variants, so --position takes no options for them")


def _resumed(args: argparse.Namespace) -> LocalTable:
    usual = argparse.ArgumentParser()
    add_game_options(usual)
    changed = any(getattr(args, name) != value for name, value in vars(usual.parse_args([])).items())
    if changed or args.watch or args.humans is not None:
        raise BadInput("a saved game has its own seats and options, so --resume takes no options for them")
    return resume(args.resume)


def run(args: argparse.Namespace) -> int:
    game = _resumed(args) if args.resume else read_plan(args)
    app = open_window(args.size)
    from client.ui.screens.launch import resume_game, start_game

    app.fast, app.quit_at_end = args.fast, args.quit_at_end
    if isinstance(game, GamePlan):
        start_game(app, game)
    else:
        resume_game(app, game)
    app.run()
    return 0


def open_menu() -> int:
    app = open_window(None)
    from client.ui.screens.menu import MenuScene

    app.go(MenuScene(app))
    app.run()
    return 0


def open_window(size: tuple[int, int] | None) -> "App":
    require_pygame_ce()
    from client.ui.app import App

    app = App(size)
    if app.settings.problem:
        print(f"cosmic: {app.settings.problem}", file=sys.stderr)
    return app
