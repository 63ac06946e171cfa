"""`cosmic referee`: plays one encounter from a written position, and explains it."""

import argparse
import io
import json
import sys
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any

from client.referee_file import read_referee_file
from client.wording import LogLine, Words, plain
from engine.encounter.places import SIDES
from engine.encounter.referee import Ruling, referee
from engine.encounter.view import View

_VERDICTS = {
    "offense": "the offense wins",
    "defense": "the defense wins",
    "both lose": "both sides lose",
    "deal": "a deal is made",
    "failed deal": "the deal fails",
    "recolonised": "the offense recolonises a home planet",
    "conceded": "the defense concedes",
    "aborted": "the encounter is called off",
    "": "play stopped before an outcome",
}


def add_parser(subparsers: Any) -> None:
    about = "play one encounter from a position written in TOML, and explain each step"
    parser = subparsers.add_parser("referee", help=about, description=f"{about}; docs/referee.md describes the file")
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="the position and the players' choices; - reads standard input"
    )
    parser.add_argument("--json", action="store_true", help="print only the result, as one JSON document")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    ruling = referee(read_referee_file(args.file))
    for note in ruling.notes:
        print(f"Note: {note}.", file=sys.stderr)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console can print a multiplication sign.
    print(json.dumps(ruling.as_json(), indent=2) if args.json else "\n".join(explain(ruling)))
    return 0


def explain(ruling: Ruling) -> Iterator[str]:
    words = Words({}, None)
    yield from _story(ruling, words)
    yield f"\nResult: {_VERDICTS[ruling.encounter.result]}."
    if ruling.winners:
        yield f"The game is won by {' and '.join(map(words.name, ruling.winners))}."
    for colour, player in ruling.players.items():
        counts = {"in the warp": player.warp, "removed": player.removed, "tokens": player.tokens}
        facts = [f"colonies: {player.home_colonies} home, {player.foreign_colonies} foreign"]
        facts += [f"{what}: {count}" for what, count in counts.items() if count]
        aliens = f" ({', '.join(player.aliens)})" if player.aliens else ""
        yield f"  {words.name(colour)}{aliens}"
        yield f"    {'; '.join(facts).capitalize()}"
        yield f"    Hand: {', '.join(map(words.card, player.hand)) or 'empty'}"
        if player.hoard:
            yield f"    Hoard: {', '.join(map(words.card, player.hoard))}"
    if ruling.unused:
        yield f"Not used, as the moment never came: {'; '.join(ruling.unused)}"
    if ruling.unused_answers:
        yield f"Answers that fitted no question: {'; '.join(ruling.unused_answers)}"


def _story(ruling: Ruling, words: Words) -> list[str]:
    """The log under a heading for each phase, with the totals just before the outcome that they decide."""
    view = deepcopy(ruling.opening)
    lines: list[str] = []
    phase = ""
    last: LogLine | None = None
    for event in ruling.events:
        view.apply(event)
        line = words.log(event, view)
        if not line:
            continue
        if view.encounter.phase != phase:
            phase, last = view.encounter.phase, None
            lines.append(phase.capitalize())
        if event.kind == "outcome" and view.encounter.totals:
            lines += _totals(view, words)
        if last and (merged := last.merged(line)):
            lines.pop()
            line = merged
        lines.append(f"  {plain(line.sentence)}")
        last = line
    return lines


def _totals(view: View, words: Words) -> Iterator[str]:
    for side in SIDES:
        yield f"  {side.capitalize()} total: {view.encounter.total(side)}"
        for line in view.encounter.totals[side]:
            title, detail = words.line(line, view)
            yield f"    {line.amount:>+5}  {title}" + (f" ({detail})" if detail else "")
