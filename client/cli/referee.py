"""`cosmic referee`: plays one encounter from a written position, and explains it."""

import argparse
import codecs
import io
import json
import sys
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from client.wording import LogLine, Words, plain
from engine.core.names import BadInput
from engine.encounter.places import SIDES
from engine.encounter.referee import Ruling, referee
from engine.encounter.referee.document import MOST_CHARACTERS
from engine.encounter.view import View

_MOST_BYTES = 4 * (MOST_CHARACTERS + 1)
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16's mark, with which it starts.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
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
    parser.add_argument("file", metavar="FILE", help="the position and the players' choices; - reads standard input")
    parser.add_argument("--json", action="store_true", help="print only the result, as one JSON document")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    ruling = referee(read_text(args.file))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console can print a multiplication sign.
    print(json.dumps(ruling.as_json(), indent=2) if args.json else "\n".join(explain(ruling)))
    return 0


def read_text(path: str) -> str:
    """A referee file's text, however an editor saved it."""
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path!r}: {error.strerror or error}") from None
    if len(data) > _MOST_BYTES:
        raise BadInput(f"{path!r} is longer than {MOST_CHARACTERS:,} characters")
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise BadInput(f"{path!r} is not a text file; save it as plain text in UTF-8")


def _encodings(data: bytes) -> list[str]:
    if marked := [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)]:
        return marked[:1]
    # With no mark, UTF-16 shows in the zero byte beside each plain letter.
    if data.count(0) * 3 > len(data):
        return ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    return ["utf-8", "cp1252"]


def explain(ruling: Ruling) -> Iterator[str]:
    words = Words({}, None)
    yield from _story(ruling, words)
    yield f"\nResult: {_VERDICTS[ruling.encounter.result]}."
    for colour, player in ruling.players.items():
        counts = {"in the warp": player.warp, "removed": player.removed, "tokens": player.tokens}
        facts = [f"{player.home_colonies} home and {player.foreign_colonies} foreign colonies"]
        facts += [f"{count} {what}" for what, count in counts.items() if count]
        aliens = f" ({', '.join(player.aliens)})" if player.aliens else ""
        yield f"  {words.name(colour)}{aliens}: {', '.join(facts)}"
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
