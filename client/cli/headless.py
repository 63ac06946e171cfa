"""What `host` and `join` share: their flags for scripts, and what they do in place of a window."""

import argparse
import json
import sys
import time
from collections.abc import Callable
from threading import Event
from typing import TYPE_CHECKING

from client.cli.play import window_size
from client.saves.items import Score
from client.table.saving import INPUTS_DROPPED, SAVE_FAILED
from engine.core.names import BadInput
from engine.encounter.view import View
from engine.spectrum.view import View as SkirmishView

if TYPE_CHECKING:
    from client.net.room import RoomCopy

NO_CONNECTION = 1
_WARNINGS = {
    SAVE_FAILED: "the game cannot be saved ({text}); play goes on",
    INPUTS_DROPPED: "the rules have been corrected since this game was saved, so it goes on from a little earlier",
}


def add_headless_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=window_size, metavar="WxH", help="of the window, such as 1920x1080")
    group = parser.add_argument_group("for scripts")
    group.add_argument("--quit-at-end", action="store_true", help="close the window when the game is won")
    group.add_argument("--headless", action="store_true", help="no window; exit at the game's end with its result")
    group.add_argument("--fast", action="store_true", help="drop the pauses")
    group.add_argument("--json", action="store_true", help="print the result as one JSON document")
    group.add_argument(
        "--pace", type=number_between(0, 3600), default=0.0, metavar="SECONDS", help="at most one answer in that time"
    )


def check_headless_options(args: argparse.Namespace) -> None:
    if args.json and not args.headless:
        raise BadInput("--json needs --headless")


def number_between(least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            if least <= float(text) <= most:
                return float(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a number from {least} to {most}")

    return read


def sit_through(
    room: "RoomCopy", pace: float = 0, settled: Callable[[], bool] = lambda: True, last_call: float = 0
) -> View | None:
    """The view at the game's end, once `settled` or `last_call` seconds after it; None if the room ends first."""
    news, lines, problem, over_at = Event(), 0, "", None
    room.wake = news.set
    while True:
        news.clear()
        room.poll()
        table = room.table()
        if table:
            for seen in table.take_events():
                if warning := _WARNINGS.get(seen[None].kind):
                    _note(warning.format(text=seen[None].text))
            table.tick(0, caught_up=True)
        for line in room.chat[max(0, len(room.chat) - (room.lines_heard - lines)) :]:
            _note(f"{line.name}: {line.text}" if line.name else line.text)
        lines = room.lines_heard
        room.take_notices()
        if table and table.standing.over:
            over_at = over_at or time.monotonic()
            if settled() or time.monotonic() - over_at >= last_call:
                return table.view
        elif room.status == "ended":
            return None
        elif room.problem and room.problem != problem:
            _note(f"{room.problem} Trying again.")
        problem = room.problem
        if table and table.standing.question and not table.open_question():
            time.sleep(pace)
        news.wait(0.25)


def tell_result(
    view: View | SkirmishView | None, problem: str, as_json: bool, tally: dict[str, int] | None = None
) -> int:
    """The exit status."""
    if view is None:
        _note(f"cosmic: {problem}")
        return NO_CONNECTION
    if isinstance(view, SkirmishView):
        won = f"{view.winners[0].title()} won" if len(view.winners) == 1 else "A draw"
        print(json.dumps(Score.of(view).result(list(view.winners))) if as_json else f"{won} in round {view.round}.")
        return 0
    winners, encounters = list(view.encounter.winners), view.encounter.played
    colonies = {colour: status.foreign_colonies for colour, status in view.players.items()}
    if as_json:
        print(json.dumps({"winners": winners, "encounters": encounters, "foreign_colonies": colonies} | (tally or {})))
    else:
        print(f"{' and '.join(colour.title() for colour in winners)} won in encounter {encounters}.")
    return 0


def _note(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
