"""The rows of tags along the foot of the board: what holds for the whole table, and what holds for this encounter."""

from collections import Counter
from typing import NamedTuple

from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import WARNING
from client.ui.art.text import width
from client.ui.controls import Spot, Topic
from client.ui.table.context import Context
from client.ui.table.layout import centred
from client.ui.table.seating import EFFECTS_STRIP, MARKS_STRIP
from client.wording.pieces import in_force, piece_title
from engine.encounter.places import SIDES, as_side
from engine.encounter.requests import open_calls
from engine.encounter.state import Mark
from engine.encounter.view import View

_GAP = 5
_ABOVE_THE_BANNER = FRect(EFFECTS_STRIP.left, EFFECTS_STRIP.top - 34, 186, EFFECTS_STRIP.height)
_LISTS = {"in force": "table effects", "mark": "marks"}


class Chip(NamedTuple):
    label: str
    colour: str
    topic: Topic


def colour_of(mark: Mark, view: View) -> str:
    """That of the side that it helps, or else of its player."""
    return (view.encounter.main(as_side(mark.text)) if mark.text in SIDES else mark.player) or WARNING


def effect_chips(ctx: Context) -> list[Chip]:
    on_the_banner = {rule.key for rule in open_calls(ctx.view)}
    pieces = [piece for piece in in_force(ctx.view) if piece.key not in on_the_banner]
    return [Chip(piece_title(ctx.words, piece), WARNING, Topic("place", piece.id)) for piece in pieces]


def mark_chips(ctx: Context) -> list[Chip]:
    chips, seen = [], Counter[str]()
    for mark in ctx.view.encounter.marks:
        if said := ctx.words.mark(mark):
            name = f"{mark.key}@{seen[mark.key]}" if seen[mark.key] else mark.key
            chips.append(Chip(said[0], colour_of(mark, ctx.view), Topic("mark", name)))
        seen[mark.key] += 1
    return chips


def paint_strips(c: Canvas, ctx: Context) -> None:
    _paint_row(c, ctx, "mark", mark_chips(ctx), MARKS_STRIP, leftward=True)
    strip = _ABOVE_THE_BANNER if open_calls(ctx.view) else EFFECTS_STRIP
    _paint_row(c, ctx, "in force", effect_chips(ctx), strip, leftward=False)


def paint_in_force(c: Canvas, ctx: Context) -> None:
    """Below the panels of a deal."""
    _paint_row(c, ctx, "in force", effect_chips(ctx), EFFECTS_STRIP.move_to(top=782), leftward=False)


def _paint_row(c: Canvas, ctx: Context, name: str, chips: list[Chip], strip: FRect, leftward: bool) -> None:
    """There is no room above the strip, so those that do not fit are counted, and listed when pointed at."""

    def span(chip: Chip) -> float:
        return width(c, chip.label, 15, "heading") + 20 + _GAP

    shown, kept = chips, len(chips)
    while kept and sum(map(span, shown)) > strip.width + _GAP:
        kept -= 1
        shown = [*chips[:kept], Chip(f"+{len(chips) - kept} more", WARNING, Topic(_LISTS[name], ""))]
    used = 0.0
    for index, chip in enumerate(shown):
        across = span(chip) - _GAP
        x = strip.right - used - across / 2 if leftward else strip.left + used + across / 2
        chrome.tag(c, chip.label, x, strip.centery, chip.colour, size=15)
        ctx.controls.add(Spot((name, index), centred((x, strip.centery), (across, strip.height)), topic=chip.topic))
        used += span(chip)
