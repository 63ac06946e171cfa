"""`cosmic host`: a LAN table, with a window or without."""

import argparse
import os
import sys
from importlib import import_module
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from client.cli.game_options import add_game_options, read_game_options, whole_number
from client.cli.headless import add_headless_options, check_headless_options, number_between, sit_through, tell_result
from client.net.api import DEFAULT_PORT, HostSetup, LinkSetup, TableRules
from client.net.text import split_address
from client.spectrum.library import scenario_called, usual_setup
from client.ui.library import require_pygame_ce
from engine.core.names import BadInput
from engine.encounter.options import Options
from engine.encounter.places import COLOURS

if TYPE_CHECKING:
    from client.net.hosting import HostedRoom

LAST_CALL_SECONDS = 5.0
"""How long a finished table stays open for a guest who has not heard the result."""


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("host", help="open a table on the LAN", description="Open a table on the LAN.")
    parser.add_argument("--bind", metavar="ADDRESS", help="listen only there (default everywhere)")
    parser.add_argument("--port", type=whole_number(0), metavar="P", help=f"default {DEFAULT_PORT}; 0 is any free one")
    parser.add_argument("--code", help="what guests must type (default a fresh one)")
    parser.add_argument("--name", default="Host", help="the host's own")
    parser.add_argument(
        "--guests", type=whole_number(0), metavar="N", help="start once N are seated (--headless: 1, or 0 if linked)"
    )
    parser.add_argument("--save", type=Path, metavar="FILE", help="save there, in place of an autosave")
    parser.add_argument("--resume", type=Path, metavar="FILE", help="go on with a saved game, and keep saving there")
    add_headless_options(parser)
    _add_link_options(parser)
    _add_rules(parser)
    parser.set_defaults(run=run)


def _add_link_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("wormholes")
    end = group.add_mutually_exclusive_group()
    end.add_argument("--link-port", type=whole_number(0), metavar="P", help="wait there for a second table")
    end.add_argument("--link", metavar="HOST:PORT", help="link to a table that waits there, with the same --code")
    group.add_argument("--teams", action="store_true", help="each colour is a team, and needs 8 colonies in all")
    group.add_argument("--secret-hands", action="store_true", help="teammates may not show each other their hands")
    group.add_argument(
        "--jump-seconds",
        type=number_between(1, 3600),
        default=LinkSetup().jump_seconds,
        metavar="S",
        help="call a jump off if the other table has not stopped by then (default 300)",
    )
    group.add_argument("--sever", action="store_true", help="play on alone once the link has been down for two minutes")


def read_link(args: argparse.Namespace) -> LinkSetup | None:
    if args.secret_hands and not args.teams:
        raise BadInput("--secret-hands needs --teams")
    if args.link is None and args.link_port is None:
        if args.teams or args.sever:
            raise BadInput(f"{'--teams' if args.teams else '--sever'} needs --link or --link-port")
        return None
    if args.link is not None:
        split_address(args.link)
        if args.code is None and not args.resume:
            raise BadInput("--link needs the other table's --code")
    link = LinkSetup(
        port=args.link_port,
        address=args.link,
        teams=args.teams,
        sever=args.sever,
        show_hands=not args.secret_hands,
        jump_seconds=args.jump_seconds,
    )
    # Someone who is at the window can decide for themselves when to stop waiting.
    return link if args.headless or args.quit_at_end else replace(link, patience=inf)


def _add_rules(parser: argparse.ArgumentParser) -> None:
    usual, group = TableRules(), parser.add_argument_group("table options")
    for flag, seconds in (("deal", usual.deal_seconds), ("turn", usual.turn_seconds)):
        text = f"the {flag} clock; 0 is none (default {seconds})"
        group.add_argument(f"--{flag}-seconds", type=whole_number(0), default=seconds, metavar="S", help=text)
    group.add_argument(
        "--beats", type=number_between(0.25, 4), default=1.0, metavar="X", help="times the usual wait for interrupts"
    )
    group.add_argument("--no-spectators", action="store_true")
    group.add_argument("--spectrum", metavar="SCENARIO", help="play Spectrum Cosmos, in that scenario")
    add_game_options(parser)


def read_setup(args: argparse.Namespace) -> HostSetup:
    """With --resume the save's own options hold, so a script may repeat its first command line."""
    check_headless_options(args)
    guests = (0 if read_link(args) else 1) if args.guests is None and args.headless and not args.resume else args.guests
    people = (guests or 0) + (not args.headless)
    options, _, levels = read_game_options(args)
    skirmish = None if args.spectrum is None else replace(usual_setup(), scenario=scenario_called(args.spectrum))
    if skirmish and (read_link(args) or args.players or args.aliens or args.variants):
        raise BadInput("Spectrum Cosmos is for two, and has no aliens, variants or second table")
    if skirmish:
        options = Options(players=len(skirmish.rosters))
    elif args.players is None and options.players < people <= len(COLOURS):
        options, _, levels = read_game_options(argparse.Namespace(**vars(args) | {"players": people}))
    if people > options.players and not args.resume:
        free = options.players - (not args.headless)
        raise BadInput(f"--guests {guests} is more than the table's {free} free seats")
    if args.save and args.resume and os.path.realpath(args.save) != os.path.realpath(args.resume):
        raise BadInput(f"--resume keeps saving to {args.resume}, so --save cannot name another file")
    if args.save and os.path.isdir(args.save):
        raise BadInput(f"--save needs a file, and {args.save} is a folder")
    for flag, seconds in (("--deal-seconds", args.deal_seconds), ("--turn-seconds", args.turn_seconds)):
        if seconds > 3600:
            raise BadInput(f"{flag} is at most 3600, not {seconds}")
    rules = TableRules(
        options=options,
        deal_seconds=args.deal_seconds,
        turn_seconds=args.turn_seconds,
        beat_length=args.beats,
        spectators=not args.no_spectators,
        skirmish=skirmish,
    )
    return HostSetup(
        name=args.name,
        rules=rules,
        bots=levels,
        seed=args.seed,
        bind=args.bind,
        port=args.port,
        code=args.code,
        guests=guests,
        seated=not args.headless,
        save_to=args.save,
        resume=args.resume,
        fast=args.fast,
        pace=args.pace,
    )


def run(args: argparse.Namespace) -> int:
    args.setup = read_setup(args)
    link = args.link_setup = read_link(args)
    if link and args.headless:
        return _run_linked(args, link)
    if not args.headless:
        require_pygame_ce()
        return int(import_module("client.ui.screens.lan").run_host(args) or 0)
    from client.net.hosting import open_table

    room = open_table(args.setup)
    try:
        _tell_where(room)
        view = sit_through(room, settled=room.guests_know_the_result, last_call=LAST_CALL_SECONDS)
    finally:
        room.close()
    return tell_result(view, room.problem, args.json)


def _run_linked(args: argparse.Namespace, link: LinkSetup) -> int:
    from client.net.link.room import open_linked_table

    room = open_linked_table(args.setup, link)
    try:
        _tell_where(room)
        if room.link_address:
            command = f"cosmic host --headless --link {room.link_address} --code {room.code}"
            print(f"the other table types: {command}", file=sys.stderr, flush=True)
        view = sit_through(room, settled=room.may_close, last_call=inf)
    finally:
        room.close()
    return tell_result(view, room.problem, args.json, room.tally())


def _tell_where(room: "HostedRoom") -> None:
    print(f"listening on {room.listening_on}", file=sys.stderr)
    print(f"guests type: cosmic join {room.addresses[0]} --code {room.code}", file=sys.stderr, flush=True)
