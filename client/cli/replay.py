"""`cosmic replay`: the result so far of a saved game."""

import argparse
import json
from pathlib import Path

from client.saves.reader import read_standing, result_of


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("replay", help="print a saved game's result so far")
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    parser.add_argument("--json", action="store_true", help="print one JSON document")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    print(json.dumps(result_of(args.file)) if args.json else _summary(args.file))
    return 0


def _summary(path: Path) -> str:
    _, standing = read_standing(path)
    winners = " and ".join(colour.title() for colour in standing.winners)
    if winners:
        lines = [f"{winners} won in encounter {standing.encounters}."]
    else:
        lines = [f"Unfinished, in encounter {standing.encounters}." if standing.encounters else "Not started yet."]
    lines.append(f"{'Seat':8}{'Alien':16}Foreign colonies")
    for colour, colonies in standing.foreign_colonies.items():
        lines.append(f"{colour.title():8}{standing.aliens.get(colour, '-'):16}{colonies}")
    return "\n".join(lines)
