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
from client.ui.table.fixtures import TAG_GAP, effect_rows_of, table_effects_of
from client.ui.table.layout import centred
from client.ui.table.seating import EFFECTS_STRIP, MARKS_STRIP
from client.wording.pieces import piece_title
from engine.encounter.piece import Piece
from engine.encounter.places import SIDES, as_side
from engine.encounter.requests import open_calls
from engine.encounter.state import Mark
from engine.encounter.view import View

_SIZE = 15
_ALONG_THE_DOCK = [
    FRect(left, 784, across, EFFECTS_STRIP.height) for left, across in ((16, 416), (490, 750), (1484, 296))
]
"""Between the buttons that stand on it."""
_ABOVE_THOSE = FRect(490, 756, 750, EFFECTS_STRIP.height)
_MARK_ROWS = [MARKS_STRIP.move(0, -row * MARKS_STRIP.height) for row in range(5)]
_FOR_MARKS = MARKS_STRIP.unionall(_MARK_ROWS)


class Chip(NamedTuple):
    label: str
    colour: str
    topic: Topic


def colour_of(mark: Mark, view: View) -> str:
    """That of the side that it helps, or else of its player."""
    return (view.encounter.main(as_side(mark.text)) if mark.text in SIDES else mark.player) or WARNING


def _chip(ctx: Context, piece: Piece) -> Chip:
    return Chip(piece_title(ctx.words, piece), WARNING, Topic("place", piece.id))


def effect_chips(ctx: Context) -> list[Chip]:
    return [_chip(ctx, piece) for piece in table_effects_of(ctx.view)]


def mark_chips(ctx: Context) -> list[Chip]:
    chips, seen = [], Counter[str]()
    for mark in ctx.view.encounter.marks:
        if said := ctx.words.mark(mark):
            name = f"{mark.key}@{seen[mark.key]}" if seen[mark.key] else mark.key
            chips.append(Chip(said[0], colour_of(mark, ctx.view), Topic("mark", name)))
        seen[mark.key] += 1
    return chips


def paint_strips(c: Canvas, ctx: Context, taken: list[FRect]) -> None:
    in_the_way = (rect for rect in taken if rect != MARKS_STRIP and rect.colliderect(_FOR_MARKS))
    # A mark above a piece would be cut off from the rest, and seem to be about that piece.
    _paint_marks(c, ctx, [FRect(rect.left, 0, rect.width, rect.bottom) for rect in in_the_way])
    count = 0
    for strip, pieces in effect_rows_of(ctx.view):
        _paint_row(c, ctx, "in force", [_chip(ctx, piece) for piece in pieces], strip.left, strip.centery, count)
        count += len(pieces)


def paint_in_force(c: Canvas, ctx: Context) -> None:
    """Below the panels of a deal. The banner of a rule that people judge has the first strip."""
    chips, count = effect_chips(ctx), 0
    for strip in [*_ALONG_THE_DOCK[bool(open_calls(ctx.view)) :], _ABOVE_THOSE]:
        row = _that_fit(c, chips[count:], strip.width)
        _paint_row(c, ctx, "in force", row, strip.left, strip.centery, count)
        count += len(row)


def paint_over_planet(c: Canvas, ctx: Context, area: FRect) -> None:
    """All that is bending the rules in an encounter, in centred rows."""
    y = area.top
    for name, chips in (("in force", effect_chips(ctx)), ("mark", mark_chips(ctx))):
        count = 0
        while count < len(chips) and (name == "in force" or y < area.bottom):
            row = _that_fit(c, chips[count:], area.width) or [chips[count]]
            _paint_row(c, ctx, name, row, area.centerx - _span(c, row) / 2, y, count)
            count, y = count + len(row), y + EFFECTS_STRIP.height + 2


def _span(c: Canvas, chips: list[Chip]) -> float:
    return sum(width(c, chip.label, _SIZE, "heading") + 20 + TAG_GAP for chip in chips) - TAG_GAP


def _that_fit(c: Canvas, chips: list[Chip], room: float) -> list[Chip]:
    return next(chips[:count] for count in range(len(chips), -1, -1) if _span(c, chips[:count]) <= room)


def _paint_marks(c: Canvas, ctx: Context, taken: list[FRect]) -> None:
    """They come and go within an encounter, so no piece makes way: those that find no room are counted."""
    shown = chips = mark_chips(ctx)
    kept = len(chips)
    while len(boxes := _flow(c, shown, taken)) < len(shown) and kept:
        kept -= 1
        shown = [*chips[:kept], Chip(f"+{len(chips) - kept} more", WARNING, Topic("marks", ""))]
    for index, (chip, box) in enumerate(zip(shown, boxes, strict=False)):
        _paint_row(c, ctx, "mark", [chip], box.left, box.centery, index)


def _flow(c: Canvas, chips: list[Chip], taken: list[FRect]) -> list[FRect]:
    """From the corner, leftward and then up, round whatever lies there. It stops at the first that has no room."""
    boxes: list[FRect] = []
    for chip in chips:
        across = _span(c, [chip])
        if not (box := next(filter(None, (_gap_in(row, across, taken + boxes) for row in _MARK_ROWS)), None)):
            break
        boxes.append(box)
    return boxes


def _gap_in(row: FRect, across: float, taken: list[FRect]) -> FRect | None:
    box = FRect(row.right - across, row.top, across, row.height)
    while (index := box.collidelist(taken)) >= 0:
        box.right = taken[index].left - TAG_GAP
    return box if box.left >= row.left else None


def _paint_row(c: Canvas, ctx: Context, name: str, chips: list[Chip], left: float, y: float, first: int = 0) -> None:
    for index, chip in enumerate(chips, first):
        box = centred((0, y), (_span(c, [chip]), EFFECTS_STRIP.height)).move_to(left=left)
        chrome.tag(c, chip.label, *box.center, chip.colour, size=_SIZE)
        ctx.controls.add(Spot((name, index), box, topic=chip.topic))
        left = box.right + TAG_GAP
