"""Round the table: the top bar, the score, the hand, and the sheets that lie over it all."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import HEIGHT, WIDTH, Canvas
from client.ui.art.palette import BRASS, GOLD, INK, QUIET, TEXT, WARNING
from client.ui.art.pieces import portrait, ship
from client.ui.art.text import Run, paragraph, text
from client.ui.controls import ENTER, Controls, Spot
from client.ui.screens import dialog, widgets
from client.ui.spectrum import art
from client.ui.spectrum.stage import Stage
from client.ui.table.bar_spec import BarButton
from client.ui.table.layout import HAND, hand_positions
from client.ui.table.lettering import squeezed
from client.wording.spectrum import ending_of
from engine.spectrum.cards import DECK, JOKER, SUITS, VALUES, Card
from engine.spectrum.events import Event
from engine.spectrum.setup import Seat, rival
from engine.spectrum.view import PHASES, View

SCORE = FRect(16, 812, 398, 254)
_CARD = FRect(0, 0, 126, 126 * art.ASPECT)


def paint_top_bar(c: Canvas, stage: Stage) -> None:
    view = stage.view
    chrome.top_bar(c)
    ship(c, view.active, 30, 24, 30)
    whose = "Your" if view.active == view.seat else f"{stage.sitters[view.active].name}’s"
    title = "Game over" if view.winners else f"{whose} {'turn' if view.round else 'deployment'}"
    squeezed(c, [Run(title.upper(), TEXT, "heading")], 56, 24, 20, 360)
    now = PHASES.index(view.phase) if view.phase in PHASES else 0
    for index, phase in enumerate(PHASES[1:], 1):
        state: chrome.PhaseState = "now" if index == now else "done" if index < now else "next"
        chrome.phase_tab(c, FRect(WIDTH / 2 + (index - 3) * 200, 9, 204, 37), phase.title(), state)
    rounds = view.setup.scenario.rounds
    text(c, f"Round {view.round} of {rounds}" if view.round else f"{rounds} rounds", 1506, 24, 20, TEXT, "heading")
    chrome.pips(c, GOLD, view.round, rounds, 1664, 24, min(20, 140 / rounds))
    for x, name, key in ((1836, "help", pygame.K_F1), (1886, "menu", pygame.K_ESCAPE)):
        spot = Spot(name, FRect(x - 24, 0, 48, 48), partial(stage.press, name), None, "top bar", (key,))
        chrome.round_button(c, x, 24, name, stage.controls.add(spot))


def paint_score(c: Canvas, stage: Stage) -> None:
    view, scenario = stage.view, stage.view.setup.scenario
    chrome.panel(c, SCORE)
    squeezed(c, [Run(scenario.name, BRASS, "heading")], SCORE.left + 20, SCORE.top + 24, 22, 320)
    paragraph(c, scenario.aim, FRect(SCORE.left + 20, SCORE.top + 42, 366, 66), 17, 22, QUIET)
    for index, seat in enumerate((view.setup.west, rival(view.setup.west))):
        row, side = FRect(SCORE.left + 10, SCORE.top + 112 + index * 68, SCORE.width - 20, 63), view.sides[seat]
        chrome.well(c, row)
        if stage.spot(("discards", seat), row, "score"):
            chrome.lit_frame(c, row)
        ship(c, seat, row.left + 24, row.top + 20, 28)
        away = [Run(f"  {stage.absences[seat]}", WARNING, "heading")] if seat in stage.absences else []
        squeezed(c, [Run(stage.sitters[seat].name, seat, "heading"), *away], row.left + 46, row.top + 20, 22, 250)
        counts = f"Hand {len(side.hand)} · Deck {side.deck} · Discards {len(side.discards)}"
        squeezed(c, [Run(counts, QUIET)], row.left + 12, row.top + 46, 16, 290)
        if not scenario.siege or index == 0:
            text(c, str(side.points), row.right - 40, row.centery, 42, TEXT, "heading", "right")
            text(
                c,
                f"/{scenario.siege}" if scenario.siege else "VP",
                row.right - 36,
                row.centery + 8,
                18,
                BRASS,
                "heading",
            )


def paint_hand(c: Canvas, stage: Stage, hand: list[Card], nobody: str) -> None:
    if not hand:
        text(c, nobody, *HAND.center, 20, QUIET, align="centre", shadow=True)
    for index, (card, at) in enumerate(zip(hand, hand_positions(len(hand)), strict=True)):
        id, rect = ("hand", index), _CARD.move_to(center=at)
        hover, chosen = stage.spot(id, rect, "hand"), id in stage.chosen
        rect.y -= 12 if chosen else 5 * hover
        art.command_card(c, card, *rect.center, lit=chosen, dull=bool(stage.draft) and id not in stage.lit)
        if chosen:
            chrome.lit_frame(c, rect.inflate(6, 6), chosen=True)


class Discards(NamedTuple):
    """Laid out as the whole deck, so that it also shows what has not been seen."""

    owner: str
    cards: list[Card]
    close: Callable[[], None]

    def paint(self, c: Canvas, controls: Controls) -> None:
        dialog.cover(c, controls)
        box, counts = FRect(0, 0, 940, 800).move_to(center=(WIDTH / 2, HEIGHT / 2)), Counter(self.cards)
        chrome.panel(c, box)
        squeezed(c, [Run(f"{self.owner}’s discards", TEXT, "heading")], box.centerx, box.top + 50, 36, 860, "centre")
        for column, suit in enumerate((*SUITS, JOKER)):
            for row, value in enumerate(VALUES):
                card, x, y = f"{suit} {value}", box.left + 110 + column * 144, box.top + 180 + row * 196
                art.command_card(c, card, x, y, 112, dull=not counts[card])
                chrome.tag(
                    c,
                    f"{counts[card]} of {DECK.count(card)}",
                    x,
                    y + 90,
                    GOLD if counts[card] else QUIET,
                    bool(counts[card]),
                )
        button, keys = FRect(box.centerx - 110, box.bottom - 92, 220, 62), (*ENTER, pygame.K_ESCAPE)
        controls.button(
            c, "dialog close", button, "Close", self.close, "primary", hint="Enter", keys=keys, region="dialog"
        )


def paint_result(c: Canvas, stage: Stage, ending: Event, buttons: list[BarButton]) -> None:
    view, controls = stage.view, stage.controls
    dialog.cover(c, controls, 215)
    winner, middle = ending.players[0] if len(ending.players) == 1 else "", WIDTH / 2
    chrome.burst(c, middle, 440, 1100, winner or BRASS, 130)
    title = "A draw" if not winner else "Victory" if winner == view.seat else f"{stage.sitters[winner].name} wins"
    half = text(c, title, middle, 130, 96, GOLD, "heading", "centre", shadow=True, max_width=1300) / 2
    for way in (-1, 1):
        widgets.flourish(c, middle + way * (half + 40), 130, way * 240)
    text(c, ending_of(ending), middle, 214, 27, TEXT, align="centre", shadow=True)
    for index, seat in enumerate((view.setup.west, rival(view.setup.west))):
        _paint_survivors(
            c, view, seat, stage.sitters[seat].name, FRect(250 + index * 730, 440, 690, 410), seat in ending.players
        )
    for index, button in enumerate(buttons):
        rect = FRect(middle + (index - len(buttons) / 2) * 300 + 8, 910, 284, 68)
        kind: Literal["primary", "secondary"] = "primary" if button.primary else "secondary"
        controls.button(c, button.id, rect, button.label, button.click, kind, hint=button.hint, keys=button.keys)


def _paint_survivors(c: Canvas, view: View, seat: Seat, name: str, box: FRect, won: bool) -> None:
    units = [unit for unit in view.units.values() if unit.owner == seat]
    chrome.panel(c, box, seat, seat if won else INK)
    portrait(c, art.picture(view, units[0]), seat, box.centerx, box.top - 40, 118 if won else 92, off=not won)
    squeezed(c, [Run(name, seat, "heading")], box.centerx, box.top + 128, 44, 620, "centre")
    text(c, view.setup.roster(seat).name, box.centerx, box.top + 174, 22, QUIET, align="centre", max_width=620)
    score = f"{view.sides[seat].points} VP · {len(view.force(seat))} of {len(units)} standing"
    text(c, score, box.centerx, box.top + 232, 34, TEXT, "heading", "centre")
    for index, unit in enumerate(units):
        x = box.centerx + (index - (len(units) - 1) / 2) * min(100, 650 / len(units))
        portrait(c, art.picture(view, unit), seat, x, box.top + 330, 33, off=not unit.present)
