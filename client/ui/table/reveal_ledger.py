"""One side's panel at a reveal: its total row by row, and what it stands to gain."""

from typing import NamedTuple

from pygame import FRect

from client.ui.art.canvas import Canvas
from client.ui.art.chrome import icon, panel, rule, well
from client.ui.art.icons import ICONS
from client.ui.art.palette import CARD, INK, QUIET, TEXT, WARNING, solid
from client.ui.art.pieces import ship
from client.ui.art.text import Run, paragraph, text
from client.ui.art.vector import bevelled, oval, path
from client.ui.controls import Spot, Topic
from client.ui.faces import runs
from client.ui.table.context import Context
from client.ui.table.lettering import squeezed
from client.ui.table.verdict import compensation_due, counted, counts_as, does, fleet_of, stakes_of
from client.wording import Span
from engine.encounter.cards import Card, flare
from engine.encounter.places import DEFENSE, OFFENSE, Side
from engine.encounter.state import Line

PANELS = {OFFENSE: FRect(36, 240, 410, 552), DEFENSE: FRect(1474, 240, 410, 552)}
MOST_ROWS = 9
_ROWS_HEIGHT, _NOTE_HEIGHT = 392, 76


class Row(NamedTuple):
    sign: str
    """An icon's name, or the colour whose ship stands for the row."""
    title: str
    detail: str
    amount: str = ""
    topic: Topic | None = None


def signed(number: int, plus: str = "") -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"


def card_behind(line: Line) -> Card:
    """The card that put a row in a total, if one did."""
    kind, _, name = line.why.partition(":")
    cards = {"reinforcement": f"reinforcement {name}", "wild": flare(name), "super": flare(name)}
    return cards.get(kind, "")


def paint_ledger(c: Canvas, ctx: Context, side: Side, shown: bool, rows: int, settled: bool) -> None:
    """`shown` once the cards are over, and `settled` once every row of both totals has counted in."""
    encounter, rect = ctx.view.encounter, PANELS[side]
    colour = encounter.main(side)
    panel(c, rect, colour, colour)
    lines = encounter.totals.get(side, []) if shown else []
    listed = _sum_rows(ctx, side, lines) if lines else _force_rows(ctx, side, shown)
    due = compensation_due(ctx.view, side) if shown else 0
    height = min(68, (_ROWS_HEIGHT - _NOTE_HEIGHT * bool(due)) / max(1, len(listed)))
    for index, row in enumerate(listed[:rows] if lines else listed):
        box = FRect(rect.x + 10, rect.y + 8 + index * height, rect.width - 20, height)
        if index:
            rule(c, box.x + 12, box.right - 12, box.y)
        _paint_row(c, ctx, (side, index), row, box)
    y = rect.y + 10 + _ROWS_HEIGHT
    c.svg(path(f"M0 0H{rect.width - 40}v2H0Z", solid(colour)), FRect(rect.x + 20, y, rect.width - 40, 2))
    if lines:
        text(c, "TOTAL", rect.x + 24, y + 29, 24, face="heading")
        total = sum(line.amount for line in lines[:rows])
        text(c, signed(total), rect.right - 26, y + 29, 44, solid(colour), "heading", "right")
    else:
        text(c, "NO TOTAL" if settled else "TOTAL", rect.x + 24, y + 29, 24, QUIET, "heading")
        text(c, "–" if settled else "?", rect.right - 26, y + 29, 44, QUIET, "heading", "right")
    if settled and due:
        cards = f"up to {counted(due, 'card')} from the winner's hand."
        sentence = [Span("Compensation: "), *does(ctx.view, ctx.words, colour, f"take {cards}", f"takes {cards}")]
        note = FRect(rect.x + 14, y - _NOTE_HEIGHT, rect.width - 28, _NOTE_HEIGHT - 8)
        well(c, note)
        paragraph(c, runs(sentence), note.inflate(-20, -4).move(0, 2), 17, 21)
    if settled or not encounter.leading:
        _paint_stakes(c, ctx, side, FRect(rect.x + 10, y + 58, rect.width - 20, 82))


def _sum_rows(ctx: Context, side: Side, lines: list[Line]) -> list[Row]:
    whole = len(lines) if len(lines) <= MOST_ROWS else MOST_ROWS - 1
    rows = [_sum_row(ctx, side, line) for line in lines[:whole]]
    if rest := lines[whole:]:
        amounts = " ".join(signed(line.amount, "+") for line in rest)
        rows.append(Row("plus", f"{len(rest)} more", amounts, signed(sum(line.amount for line in rest), "+")))
    return rows


def _sum_row(ctx: Context, side: Side, line: Line) -> Row:
    title, detail = ctx.words.line(line, ctx.view)
    amount = signed(line.amount, "+")
    if line.why == "card":
        return Row("cards", title, detail, signed(line.amount), Topic("card", counts_as(ctx.view.encounter, side)))
    if line.why in ("ships", "allies"):
        return Row(line.player, title, detail, amount, Topic("player", line.player))
    kind, _, name = line.why.partition(":")
    if card := card_behind(line):
        return Row("chevrons" if kind == "reinforcement" else "star", title, detail, amount, Topic("card", card))
    if piece := next((piece for piece in ctx.view.pieces.values() if piece.key == line.why), None):
        return Row("star", title, detail, amount, Topic("place", piece.id))
    if kind == "rule":
        return Row(name if name in ICONS else "plus", title, detail, amount)
    return Row("bolt", title, detail, amount, Topic("alien", name) if kind == "power" else None)


def _force_rows(ctx: Context, side: Side, shown: bool) -> list[Row]:
    """What a side has brought, while there is nothing to add up."""
    encounter = ctx.view.encounter
    card = counts_as(encounter, side) if shown else ""
    slot = encounter.slots.get(side)
    if slot and not slot.counts_as and slot.face_up:
        card = slot.card
    if card:
        rows = [Row("cards", ctx.words.card(card), "Encounter card", topic=Topic("card", card))]
    elif slot and slot.claim:
        rows = [Row("cards", f"{ctx.words.card(slot.claim)}?", "Only a claim")]
    else:
        rows = [Row("cards", "Encounter card", "Face down" if slot else "Not played")]
    for colour, count in fleet_of(ctx.view, side).items():
        title, _ = ctx.words.line(
            Line("ships" if colour == encounter.main(side) else "allies", count, colour), ctx.view
        )
        rows.append(Row(colour, title, f"{count} in the fight", topic=Topic("player", colour)))
    return rows


def _paint_row(c: Canvas, ctx: Context, id: tuple[Side, int], row: Row, box: FRect) -> None:
    if row.topic:
        ctx.controls.add(Spot(("row", *id), box, topic=row.topic))
    radius, x, y = min(22, box.height * 0.4), box.x + 34, box.centery
    c.shape(path(oval(radius), INK, "#46527c", 1.2), x, y, radius + 2)
    if row.sign in ctx.view.players:
        ship(c, row.sign, x, y, radius * 1.5)
    else:
        icon(c, row.sign, x, y, radius * 1.1, CARD["reinforcement"] if row.sign == "chevrons" else None)
    tight, left = box.height < 54, box.x + 68
    room = box.right - 24 - left - text(c, row.amount, box.right - 16, y, 26 if tight else 32, TEXT, "heading", "right")
    step = (10 if tight else 12) if row.detail else 0
    squeezed(c, [Run(row.title, TEXT, "heading")], left, y - step, 18 if tight else 21, room)
    squeezed(c, [Run(row.detail, QUIET)], left, y + step, 15 if tight else 16, room)


def _paint_stakes(c: Canvas, ctx: Context, side: Side, box: FRect) -> None:
    stakes = stakes_of(ctx.view, ctx.words, side)
    left, room = box.x + 14, box.width - 28
    if stakes.ends_game:
        c.svg(path(bevelled(0, 0, *box.size, 10), "#3a2408", WARNING, 2), box)
        icon(c, "warning", box.right - 22, box.y + 18, 22)
        heading = Run(f"{stakes.heading}, the game ends", WARNING, "bold")
    else:
        heading = Run(stakes.heading, QUIET)
    squeezed(c, [heading], left, box.y + 16, 16, room - 26)
    for index, sentence in enumerate(stakes.lines):
        squeezed(c, runs(sentence), left, box.y + 41 + index * 24, 18, room)
