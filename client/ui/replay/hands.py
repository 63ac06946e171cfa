"""The cards under the transport: one seat's hand, or a row for every seat."""

from pygame import FRect

from client.ui.art import cards, chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, CARD, INK, QUIET, WHITE, mix
from client.ui.art.ships import ship
from client.ui.art.text import Run, text, width
from client.ui.art.vector import bevelled, path
from client.ui.controls import Spot, Topic
from client.ui.faces import face_of
from client.ui.table.context import Context
from client.ui.table.dock import in_order
from client.ui.table.layout import centred
from client.ui.table.lettering import squeezed
from engine.encounter.cards import Card, hand_of, kind_of, private_zone, subject_of
from engine.encounter.places import Colour
from engine.encounter.view import EVERY_SEAT

AREA = FRect(430, 930, 1060, 144)
_CARD_WIDTH = 100
_NAME_WIDTH, _CHIP_HEIGHT, _SIZE, _GAP = 150, 24, 17, 4


def paint_hands(c: Canvas, ctx: Context, colours: list[Colour], over: bool) -> None:
    seat = ctx.view.seat
    if seat == EVERY_SEAT:
        _paint_every_hand(c, ctx, colours)
    elif seat:
        _paint_one_hand(c, ctx, seat)
    elif over:
        _paint_note(c, "This is what a spectator saw. Choose a ship to see that player’s hand.")
    else:
        _paint_note(c, "This game is not over, so every hand stays hidden.")


def _paint_note(c: Canvas, note: str) -> None:
    text(c, note, *AREA.center, 20, QUIET, align="centre", shadow=True)


def _paint_one_hand(c: Canvas, ctx: Context, seat: Colour) -> None:
    hand = in_order(ctx.view.hand(seat))
    if not hand:
        _paint_note(c, "No cards in hand.")
    step = min(_CARD_WIDTH + 6, (AREA.width - _CARD_WIDTH) / max(1, len(hand) - 1))
    for index, card in enumerate(hand):
        rect = centred((AREA.centerx + (index - (len(hand) - 1) / 2) * step, AREA.centery), (_CARD_WIDTH, 140))
        lit = ctx.controls.add(Spot(("card", seat, index), rect, topic=Topic("card", card), region="hands"))
        face = face_of(card, ctx.view)._replace(covered=step < _CARD_WIDTH)
        cards.card(c, face, *rect.center, _CARD_WIDTH, lit=lit, brief=True)


def _paint_every_hand(c: Canvas, ctx: Context, colours: list[Colour]) -> None:
    chrome.well(c, AREA)
    height = (AREA.height - 4) / len(colours)
    for index, colour in enumerate(colours):
        row = FRect(AREA.left + _NAME_WIDTH, AREA.top + 2 + index * height, AREA.width - _NAME_WIDTH - 8, height)
        ship(c, colour, AREA.left + 22, row.centery, 22)
        squeezed(c, [Run(ctx.words.name(colour), colour, "heading")], AREA.left + 40, row.centery, 18, _NAME_WIDTH - 48)
        _paint_row(c, ctx, colour, row)


def _held(ctx: Context, colour: Colour) -> list[tuple[str, Card]]:
    """A label for each card in hand, and then for each stash, whose name comes first with no card."""
    held = [(_label(ctx, card), card) for card in in_order(ctx.view.hand(colour))]
    owned = private_zone(colour, "")
    for zone, pile in ctx.view.cards.items():
        if zone.startswith(owned) and zone != hand_of(colour):
            held.append((f"{zone.removeprefix(owned).capitalize()}:", ""))
            held += [(_label(ctx, card), card) for card in in_order(pile)]
    return held


def _label(ctx: Context, card: Card) -> str:
    kind = kind_of(card)
    short = {"attack": subject_of(card), "reinforcement": subject_of(card), "negotiate": "N", "morph": "M"}
    return short.get(kind) or ctx.words.card(card)


def _paint_row(c: Canvas, ctx: Context, colour: Colour, row: FRect) -> None:
    held = _held(ctx, colour)
    if not held:
        text(c, "No cards", row.left, row.centery, _SIZE, QUIET)
        return
    widths = [max(42, round(width(c, label, _SIZE, "heading")) + 22) for label, _ in held]
    x, share = row.left, min(1, row.width / sum(widths))
    for index, ((label, card), natural) in enumerate(zip(held, widths, strict=True)):
        rect = FRect(x, row.top, int(natural * share), row.height)
        chip = rect.inflate(-_GAP * share, _CHIP_HEIGHT - row.height)
        if card:
            lit = ctx.controls.add(Spot(("card", colour, index), rect, topic=Topic("card", card), region="hands"))
            fill = mix(CARD.get(kind_of(card), BRASS), WHITE, 0.4 * lit)
            c.svg(path(bevelled(0, 0, round(chip.width), _CHIP_HEIGHT, 5), fill), chip)
        squeezed(c, [Run(label, INK if card else QUIET, "heading")], *chip.center, _SIZE, chip.width - 4, "centre")
        x += rect.width
