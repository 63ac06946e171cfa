"""The bar across the top of the table: whose turn it is, the phases, the piles, help and the menu."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import LIT, QUIET, TEXT, TINT
from client.ui.art.ships import ship
from client.ui.art.text import Run, text
from client.ui.art.vector import bevelled, path
from client.ui.controls import Spot, Topic
from client.ui.table.context import Context
from client.ui.table.lettering import squeezed
from engine.encounter.cards import DECK, DESTINY, DESTINY_DISCARD, DISCARD, Zone, subject_of
from engine.encounter.phases.turn import PHASES

_MIDDLE = 24
_REGION = "top bar"
_PILES = {DECK: FRect(1492, 0, 84, 48), DISCARD: FRect(1578, 0, 112, 48), DESTINY: FRect(1692, 0, 112, 48)}
_PILE_NAMES = {DECK: "Deck", DISCARD: "Discards", DESTINY: "Destiny"}
_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth")


def anchor(zone: Zone) -> tuple[float, float]:
    """Where cards fly from and to: for the deck, the discards, and both destiny piles."""
    return _PILES[DESTINY if zone == DESTINY_DISCARD else zone].left + 17, _MIDDLE


def paint_top_bar(
    c: Canvas,
    ctx: Context,
    open_pile: Callable[[Zone], None],
    open_help: Callable[[], None],
    open_menu: Callable[[], None],
) -> None:
    """`open_pile` gets the discards or the destiny discards. The deck is face down, so it only explains itself."""
    chrome.top_bar(c)
    _paint_turn(c, ctx)
    _paint_phases(c, ctx)
    for zone, opens in ((DECK, ""), (DISCARD, DISCARD), (DESTINY, DESTINY_DISCARD)):
        _paint_pile(c, ctx, zone, partial(open_pile, opens) if opens else None)
    for x, name, click, key in ((1836, "help", open_help, pygame.K_F1), (1886, "menu", open_menu, pygame.K_ESCAPE)):
        spot = Spot(name, FRect(x - 24, 0, 48, 48), click, Topic("term", name), _REGION, (key,))
        chrome.round_button(c, x, _MIDDLE, name, ctx.controls.add(spot))


def _paint_turn(c: Canvas, ctx: Context) -> None:
    encounter = ctx.view.encounter
    if encounter.phase == "setup":
        text(c, "SETTING UP", 24, _MIDDLE, 20, TEXT, "heading")
        return
    whose = "Your" if encounter.offense == ctx.words.seat else f"{ctx.words.name(encounter.offense)}'s"
    number = encounter.number
    which = f"{_ORDINALS[number - 1]} encounter" if number <= len(_ORDINALS) else f"Encounter {number}"
    ctx.controls.add(Spot("turn", FRect(8, 0, 416, 48), topic=Topic("term", "turn")))
    ship(c, encounter.offense, 30, _MIDDLE, 30)
    title = [Run(whose.upper(), encounter.offense, "heading"), Run(" TURN", TEXT, "heading")]
    used = squeezed(c, title, 54, _MIDDLE, 20, 204)
    text(c, which, 54 + used + 14, _MIDDLE + 1, 16, QUIET)


def _paint_phases(c: Canvas, ctx: Context) -> None:
    now = ctx.view.encounter.phase
    reached = PHASES.index(now) if now in PHASES else -1
    for index, phase in enumerate(PHASES):
        rect = FRect(456 + index * 144, 10, 146, 36)
        ctx.controls.add(Spot(("phase", phase), FRect(rect.left, 0, 144, 56), topic=Topic("phase", phase)))
        chrome.phase_tab(c, rect, phase.title(), "now" if index == reached else "done" if index < reached else "next")


def _paint_pile(c: Canvas, ctx: Context, zone: Zone, click: Callable[[], None] | None) -> None:
    rect, (x, y) = _PILES[zone], anchor(zone)
    pointed_at = ctx.controls.add(Spot(("pile", zone), rect, click, Topic("term", zone), _REGION))
    if pointed_at and click:
        c.svg(path(bevelled(0, 3, rect.width, rect.height - 7, 7), "#34427a", LIT), rect)
    drawn = ctx.view.zone(DESTINY_DISCARD)
    if zone != DESTINY:
        chrome.icon(c, "cards", x, y, 22, None if zone == DECK else "#66729a")
    elif drawn and subject_of(drawn[-1]) in TINT:
        ship(c, subject_of(drawn[-1]), x, y, 25)
    else:
        chrome.icon(c, "destiny", x, y, 23, TEXT if drawn else None)
    room = rect.right - x - 19
    squeezed(c, [Run(_PILE_NAMES[zone], QUIET)], x + 17, 14, 14, room)
    text(c, str(len(ctx.view.zone(zone))), x + 17, 33, 19, TEXT, "heading")
