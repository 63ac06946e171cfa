"""Paints the middle of the dock: the prompt bar and the hand."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import FRect

from client.table.connection import Countdown
from client.ui.art import cards, chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, LIT, QUIET, WARNING
from client.ui.art.text import paragraph, rich, text, width, wrap
from client.ui.art.vector import bevelled, path
from client.ui.controls import Controls, Spot, Topic
from client.ui.faces import face_of, runs
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.context import Context, Pointing
from client.ui.table.layout import BAR, HAND, centred, hand_positions
from engine.encounter.cards import HAND_KINDS, Card, kind_of, value_of

CARD_SIZE = (126, 177)
_NARROWEST_CARD = 94
_GAP = 8


def in_order(hand: list[Card]) -> list[Card]:
    return sorted(hand, key=lambda card: (HAND_KINDS.index(kind_of(card)), value_of(card), card))


def button_width(c: Canvas, button: BarButton) -> float:
    widest = max(width(c, button.label, 20, "heading"), width(c, button.hint or "", 14))
    return max(widest + 30 + 72 * bool(button.player), 150 if button.primary else 92)


def paint_button(c: Canvas, ctx: Pointing, button: BarButton, rect: FRect, region: str = "buttons") -> None:
    ctx.controls.button(
        c,
        button.id,
        rect,
        button.label,
        button.click,
        "primary" if button.primary else "hold" if button.id == "hold" else "secondary",
        hint=button.hint,
        keys=button.keys,
        chosen=button.id in ctx.chosen,
        region=region,
        topic=button.topic,
    )
    if button.player:
        pieces.ship(c, button.player, rect.left + 28, rect.centery, 32)
        if button.id in ctx.chosen:
            chrome.icon(c, "tick", rect.right - 26, rect.centery, 22, LIT)


def paint_bar(c: Canvas, ctx: Pointing, bar: Bar, asking: bool) -> None:
    """Ice-white while it is this screen's move."""
    chrome.panel(c, BAR, LIT if asking else BRASS, "#4aa8d8" if asking else None)
    widths = [button_width(c, button) for button in bar.buttons]
    x = BAR.right - 4 - sum(widths) - _GAP * len(widths)
    room = x - BAR.left - 34
    for button, across in zip(bar.buttons, widths, strict=True):
        paint_button(c, ctx, button, FRect(x, BAR.top + 9, across, 51))
        x += across + _GAP
    title = [run._replace(face="heading") for run in runs(bar.title)]
    hint = bar.meanings.get(ctx.controls.hovered) or bar.meanings.get(ctx.controls.focused) or bar.hint
    rich(c, title, BAR.left + 24, BAR.top + (23 if hint else 35), 25, max_width=room)
    rich(c, runs(hint, QUIET), BAR.left + 24, BAR.top + 50, min(21, 16 * c.text_scale), max_width=room)


def paint_toast(c: Canvas, words: str, controls: Controls) -> None:
    """Over the bar's own words, where it hides no ship, card or button."""
    right = min((s.rect.left for s in controls.spots if BAR.contains(s.rect)), default=BAR.right)
    box = FRect(BAR.left + 6, BAR.top + 5, max(420, right - BAR.left - 14), BAR.height - 10)
    c.svg(path(bevelled(0, 0, *box.size, 9), "#21170c", WARNING, 1.6), box)
    room = box.inflate(-32, -10)
    if len(wrap(c, words, 19, room.width)) == 1:
        text(c, words, room.left, room.centery, 19, WARNING)
    else:
        paragraph(c, words, room, 19, 24, WARNING)


def paint_beat(c: Canvas, beat: Countdown) -> None:
    """A line along the bar that drains while someone may interrupt."""
    line = FRect(BAR.left + 16, BAR.top - 2, (BAR.width - 32) * beat.left / beat.total, 5)
    pygame.draw.rect(c.surface, LIT, c.to_pixels(line))
    chrome.glow(c, line.right, line.centery, 24, LIT, 1)


def paint_whose_hand(c: Canvas, ctx: Context) -> float:
    """At a shared screen, where the plate beside the hand may be somebody else's. Returns the tag's right edge."""
    seat, x = ctx.view.seat, HAND.left + 130
    if seat is None or len(ctx.table.local) < 2:
        return 0
    return x + chrome.tag(c, f"{ctx.words.name(seat).upper()}'S HAND", x, BAR.top - 10, seat, filled=True) / 2


def paint_hand(c: Canvas, ctx: Context, press: Callable[[Hashable], None], away: set[int]) -> None:
    """`away` are the cards that are being dragged or are in an offer."""
    seat = ctx.view.seat
    if seat is None:
        shared = "Press your own plate to see your hand or to step in." if ctx.table.local else "You are watching."
        text(c, shared, HAND.centerx, HAND.centery, 20, QUIET, align="centre", shadow=True)
        return
    hand = in_order(ctx.view.hand(seat))
    if not hand:
        note = "Your hand is empty. You draw a new one when you next need an encounter card."
        if ctx.view.encounter.phase == "setup":
            note = "Cards are dealt once everyone has an alien."
        text(c, note, HAND.centerx, HAND.centery, 20, QUIET, align="centre", shadow=True)
    choosing = any(isinstance(id, tuple) and id[0] == "hand" for id in ctx.lit)
    on_top = []
    places = hand_positions(len(hand))
    # A large hand shrinks before it overlaps, so that the names can still be read.
    room = places[1].x - places[0].x if len(hand) > 1 else CARD_SIZE[0]
    across = max(_NARROWEST_CARD, min(CARD_SIZE[0], int(room)))
    for index, (card, at) in enumerate(zip(hand, places, strict=True)):
        id, rect = ("hand", index), centred(at, (across, CARD_SIZE[1] * across / CARD_SIZE[0]))
        hover = ctx.controls.add(Spot(id, rect, partial(press, id), Topic("card", card), "hand"))
        if index in away:
            chrome.slot(c, rect.inflate(-6, -6))
            continue
        lift = 14 if id in ctx.chosen else 6 if hover else 0
        shown = centred(at, CARD_SIZE) if hover else rect
        paint = partial(_paint_card, c, ctx, card, shown.move(0, -lift), id, choosing, len(hand) > 8 and not hover)
        if hover:
            on_top.append(paint)
        else:
            paint()
    for paint in on_top:
        paint()


def _paint_card(c: Canvas, ctx: Context, card: Card, rect: FRect, id: Hashable, choosing: bool, covered: bool) -> None:
    lit = id in ctx.lit
    face = face_of(card, ctx.view)._replace(covered=covered)
    cards.card(c, face, *rect.center, rect.width, lit=lit, dull=choosing and not lit, brief=covered or None)
    if id in ctx.chosen:
        chrome.lit_frame(c, rect.inflate(6, 6), chosen=True)
    if ctx.view.seat and card in ctx.table.readied(ctx.view.seat):
        chrome.tag(c, "READY", rect.centerx, rect.centery, LIT, filled=True)
