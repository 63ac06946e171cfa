"""The reveal, which takes the board's place: two cards and two fleets over the planet, and who is winning."""

import math

from pygame import FRect

from client.ui.art.canvas import Canvas, square
from client.ui.art.cards import ASPECT, card
from client.ui.art.chrome import burst, glow, slot, tag
from client.ui.art.palette import BRASS, GOLD, QUIET, TEXT, WARNING, solid
from client.ui.art.pieces import flyer, gate_side, planet, stack
from client.ui.art.text import Run, text, width
from client.ui.art.vector import line
from client.ui.controls import Spot, Topic
from client.ui.faces import face_of
from client.ui.table.context import Context
from client.ui.table.effects_strip import paint_over_planet
from client.ui.table.lettering import squeezed
from client.ui.table.piece_art import paint_piece
from client.ui.table.plates import paint_header
from client.ui.table.reveal_ledger import card_behind, paint_ledger, signed
from client.ui.table.verdict import Verdict, fleet_of, kicker_of, verdict_of
from engine.encounter.cards import HIDDEN, MORPH, Card
from engine.encounter.places import DEFENSE, OFFENSE, SIDES, Place, Side
from engine.encounter.status import SlotStatus
from engine.encounter.view import View

MIDDLE = 960
_OUTWARD = {OFFENSE: -1, DEFENSE: 1}
_PLANET_Y, _PLANET_RADIUS = 530, 180
_CARD_WIDTH, _CARD_Y = 236, 432
_MOST_FLYERS = 12
_RULES_BENT = FRect(MIDDLE - 210, 328, 420, 360)


def paint_reveal(c: Canvas, ctx: Context, flip: float, rows: int) -> None:
    """`flip` turns the cards over from 0 to 1, and `rows` is how many rows of each total have counted in."""
    encounter = ctx.view.encounter
    shown = flip >= 1
    counted_in = all(rows >= len(lines) for lines in encounter.totals.values())
    verdict = verdict_of(encounter) if shown and counted_in else None
    sides = [side for side in SIDES if encounter.main(side)]
    for side in sides:
        glow(c, MIDDLE + _OUTWARD[side] * 440, 430, 640, encounter.main(side), 0.24, 400)
    if encounter.planet in ctx.view.planets or encounter.planet in ctx.view.pieces:
        _paint_planet(c, ctx, encounter.planet)
    gate_side(c, 500, 704)
    for side in sides:
        _paint_fleet(c, ctx.view, side)
        _paint_card(c, ctx, side, flip, winning=bool(verdict and encounter.result == side))
        paint_header(c, ctx, side)
        paint_ledger(c, ctx, side, shown, rows, settled=verdict is not None)
        if shown:
            _paint_reinforcements(c, ctx, side, rows)
        _paint_kicker(c, ctx, side, shown)
    if verdict and verdict.headline:
        squeezed(c, [Run(verdict.headline, GOLD, "heading")], MIDDLE, 160, 92, 560, "centre", shadow=True)
    else:
        _paint_totals(c, ctx.view, rows if shown else 0)
    if verdict:
        _paint_verdict(c, ctx.view, verdict)
    paint_over_planet(c, ctx, _RULES_BENT)


def planet_art(c: Canvas, view: View, place: Place, x: float, y: float, radius: float) -> None:
    """A planet, or a piece that is fought over like one."""
    if piece := view.pieces.get(place):
        paint_piece(c, piece, view, FRect(0, 0, radius * 2.2, radius * 1.7).move_to(center=(x, y)))
    else:
        born_in, _, number = place.partition(" ")
        planet(c, born_in, int(number) - 1, x, y, radius)


def _paint_planet(c: Canvas, ctx: Context, place: Place) -> None:
    view = ctx.view
    burst(c, MIDDLE, _PLANET_Y, 800, solid(view.planets.get(place) or view.pieces[place].system or BRASS), 110)
    planet_art(c, view, place, MIDDLE, _PLANET_Y, _PLANET_RADIUS)
    area = square(_PLANET_RADIUS * 0.8).move(MIDDLE, _PLANET_Y)
    ctx.controls.add(Spot("contested planet", area, topic=Topic("place", place)))
    tag(c, ctx.words.place(place).upper(), MIDDLE, _PLANET_Y + _PLANET_RADIUS + 8, TEXT, size=18)
    others = {colour: count for colour, count in view.at(place).items() if colour != view.encounter.defense}
    if others and not view.encounter.result:
        label = "Not in the fight"
        left = MIDDLE - (width(c, label, 16) + 8 + 66 * len(others)) / 2
        left += text(c, label, left, 776, 16, QUIET, shadow=True) + 44
        for index, (colour, count) in enumerate(others.items()):
            stack(c, colour, count, left + 66 * index, 776, foreign=colour != view.planets.get(place))


def _paint_fleet(c: Canvas, view: View, side: Side) -> None:
    """Ranks of three, the main player's in front. A fleet too large for that flies one ship a colour, with a count."""
    fleet, out = fleet_of(view, side), _OUTWARD[side]
    front = MIDDLE + out * 205
    if sum(fleet.values()) > _MOST_FLYERS:
        for index, (colour, count) in enumerate(fleet.items()):
            x, y = front + out * (index * 62 - 6), 668 + index % 2 * 30
            flyer(c, colour, x, y, 56, -out * 80)
            stack(c, colour, count, x, y + 48)
        return
    colours = [colour for colour, count in fleet.items() for _ in range(count)]
    size = 56 if len(colours) <= 6 else 46
    for index, colour in reversed(list(enumerate(colours))):
        rank, file = divmod(index, 3)
        x = front + out * (rank * (size * 2 - 34) + (0, 30, 22)[file])
        flyer(c, colour, x, 700 + (0, -48, 48)[file] + rank % 2 * 8, size, -out * 80)


def _paint_card(c: Canvas, ctx: Context, side: Side, flip: float, winning: bool) -> None:
    """The large card is what counts. When that is not the card that was played, the one played is tucked by it."""
    played, out = ctx.view.encounter.slots.get(side), _OUTWARD[side]
    x = MIDDLE + out * 352
    rect = FRect(0, 0, _CARD_WIDTH, _CARD_WIDTH * ASPECT).move_to(center=(x, _CARD_Y))
    if played is None:
        slot(c, rect)
        text(c, "No card", x, _CARD_Y, 20, QUIET, align="centre")
        return
    showing, squeeze = _showing(played, flip)
    # An unaccepted claim is drawn dull, as it is only somebody's word.
    unproven = bool(played.claim) and not played.counts_as
    face = face_of(showing)
    card(c, face, x, _CARD_Y, _CARD_WIDTH, out * 3, lit=winning, dull=unproven, brief=True, flip=squeeze)
    if showing != HIDDEN:
        ctx.controls.add(Spot(("played", side), rect, topic=Topic("card", showing)))
    if squeeze < 1:
        return
    if showing != HIDDEN and (played.claim or showing != played.card):
        small = FRect(0, 0, 100, 100 * ASPECT).move_to(center=(x + 76, _CARD_Y + 28))
        card(c, face_of(played.card), *small.center, small.width, 8, brief=True)
        if played.card != HIDDEN:
            ctx.controls.add(Spot(("played as", side), small, topic=Topic("card", played.card)))
    if note := _card_note(ctx, played, showing):
        tag(c, note.upper(), x, rect.bottom + 8, BRASS if showing == HIDDEN else WARNING, size=17)


def _showing(played: SlotStatus, flip: float) -> tuple[Card, float]:
    """The face that is up, and how flat the card lies."""
    if played.claim:
        return played.counts_as or played.claim, 1
    if not played.counts_as:
        return played.card if played.face_up else HIDDEN, 1
    if flip >= 1:
        return played.counts_as, 1
    return HIDDEN if flip < 0.5 else played.card, abs(math.cos(max(0, flip) * math.pi))


def _card_note(ctx: Context, played: SlotStatus, showing: Card) -> str:
    if played.claim:
        return "Claim accepted" if played.counts_as else "Only a claim"
    if showing == HIDDEN:
        return "" if played.card == HIDDEN or played.counts_as else f"Face down: {ctx.words.card(played.card)}"
    if played.card in (showing, HIDDEN):
        return ""
    return "Played as a morph" if played.card == MORPH else f"Was {ctx.words.card(played.card)}"


def _paint_kicker(c: Canvas, ctx: Context, side: Side, shown: bool) -> None:
    if kicker := kicker_of(ctx.view, side):
        out = _OUTWARD[side]
        rect = FRect(0, 0, 100, 100 * ASPECT).move_to(center=(MIDDLE + out * 352 - 66, _CARD_Y + 36))
        card(c, face_of(kicker if shown else HIDDEN), *rect.center, rect.width, -8, brief=True)
        ctx.controls.add(Spot(("kicker", side), rect, topic=Topic("card", kicker if shown else HIDDEN)))


def _paint_reinforcements(c: Canvas, ctx: Context, side: Side, rows: int) -> None:
    lines = ctx.view.encounter.totals.get(side, [])[:rows]
    cards = [card_behind(line) for line in lines if line.why.startswith("reinforcement:")]
    out, step = _OUTWARD[side], min(38, 76 / max(1, len(cards) - 1))
    for index, played in enumerate(cards):
        x, y = MIDDLE + out * 286 + (index - (len(cards) - 1) / 2) * step, 168
        card(c, face_of(played), x, y, 100, -out * 3, brief=True)
        rect = FRect(0, 0, 100, 100 * ASPECT).move_to(center=(x, y))
        ctx.controls.add(Spot(("reinforcement", side, index), rect, topic=Topic("card", played)))


def _paint_totals(c: Canvas, view: View, rows: int) -> None:
    c.shape(line("M0 -50V-18M0 18V50", BRASS, 1.5), MIDDLE, 156, 52)
    text(c, "vs", MIDDLE, 155, 20, BRASS, "heading", "centre")
    for side in SIDES:
        lines = view.encounter.totals.get(side, [])[:rows]
        figure = signed(sum(line.amount for line in lines)) if lines else "?"
        run = Run(figure, solid(view.encounter.main(side) or QUIET), "heading")
        size = 140 if len(figure) < 3 else 96
        squeezed(c, [run], MIDDLE + _OUTWARD[side] * 110, 156, size, 170, "centre", shadow=True)


def _paint_verdict(c: Canvas, view: View, verdict: Verdict) -> None:
    colour = view.encounter.main(verdict.side) if verdict.side else GOLD
    tag(c, verdict.banner, MIDDLE, 246, colour, filled=True, size=28 if view.encounter.result else 22)
    ink = WARNING if view.encounter.low_wins else TEXT
    squeezed(c, [Run(verdict.reason, ink)], MIDDLE, 288, 20, 440, "centre", shadow=True)
