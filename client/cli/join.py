"""`cosmic join`: a place at someone else's table."""

import argparse
from importlib import import_module

from client.cli.headless import add_headless_options, check_headless_options, sit_through, tell_result
from client.net.api import JoinSetup
from client.net.text import code_secret, split_address
from client.ui.library import require_pygame_ce
from engine.bots.levels import DEFAULT_LEVEL, LEVELS
from engine.core.names import BadInput, match_name


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("join", help="join a table on the LAN", description="Join a table on the LAN.")
    parser.add_argument("address", metavar="HOST:PORT", help="as the host's screen shows it")
    parser.add_argument("--code", required=True, help="likewise")
    parser.add_argument("--name", default="Guest", help="give the same again to have your seat back after a restart")
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--bot", action="store_true", help="let a bot play this seat")
    who.add_argument("--watch", action="store_true", help="take no seat, and see only what is public")
    parser.add_argument(
        "--level", default=DEFAULT_LEVEL, help=f"of that bot: {', '.join(LEVELS)} (default %(default)s)"
    )
    add_headless_options(parser)
    parser.set_defaults(run=run)


def read_setup(args: argparse.Namespace) -> JoinSetup:
    check_headless_options(args)
    split_address(args.address)
    code_secret(args.code)
    level = match_name(args.level, LEVELS, "bot level")
    if args.headless and not (args.bot or args.watch):
        raise BadInput("with --headless nobody could answer, so add --bot or --watch")
    return JoinSetup(
        address=args.address,
        code=args.code,
        name=args.name,
        watch=args.watch,
        bot=level * args.bot,
        headless=args.headless,
    )


def run(args: argparse.Namespace) -> int:
    args.setup = read_setup(args)
    if not args.headless:
        require_pygame_ce()
        return int(import_module("client.ui.screens.lan").run_join(args) or 0)
    from client.net.guest import join_table

    room = join_table(args.setup)
    try:
        view = sit_through(room, pace=args.pace)
    finally:
        room.close()
    return tell_result(view, room.problem, args.json)
