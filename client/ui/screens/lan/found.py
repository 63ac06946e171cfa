"""The list of tables on the network, and what to try when it is empty."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from client.net.api import FoundTable
from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, GOLD, LIT, QUIET, TEXT, WARNING
from client.ui.art.text import paragraph, text
from client.ui.controls import Controls, Spot
from client.ui.screens import widgets
from engine.encounter.places import COLOURS

_PANEL = FRect(80, 140, 1050, 820)
_INNER = _PANEL.inflate(-72, -72)
_ROWS, _ROW_STEP = 5, 130
ADVICE = (
    "Type the address from the host's screen. That works even when this list does not.",
    "Use the same network as the host. Guest Wi-Fi and VPNs keep computers apart.",
    "On the host's computer, let Cosmic Table through the firewall.",
    "If nothing else works, share a phone's hotspot and connect everyone to it.",
)


def paint_found(
    c: Canvas,
    controls: Controls,
    tables: list[FoundTable],
    first: int,
    chosen: str,
    pick: Callable[[FoundTable], None],
    scroll: Callable[[int], None],
    advise: bool,
    problem: str,
) -> None:
    chrome.panel(c, _PANEL)
    widgets.caption(c, "Tables on this network", _INNER.left, _INNER.right, _INNER.top + 6)
    if not tables:
        _paint_nothing(c, advise, problem)
        return
    first = first if len(tables) > _ROWS else 0
    for row, table in enumerate(tables[first : first + _ROWS]):
        box = FRect(_INNER.left, _INNER.top + 32 + row * _ROW_STEP, _INNER.width, _ROW_STEP - 14)
        spot = Spot(("table", table.address), box, partial(pick, table), region="tables", scroll=scroll)
        _paint_table(c, table, box, controls.add(spot), table.address == chosen)
    foot = FRect(_INNER.right - 170, _INNER.bottom - 50, 170, 50)
    text(c, "Not listed? Type the address from the host's screen.", _INNER.left, foot.centery, 20, QUIET)
    if len(tables) > _ROWS:
        more = partial(scroll, -_ROWS if first + _ROWS < len(tables) else len(tables))
        controls.button(c, "more tables", foot, "More", more, keys=(pygame.K_PAGEDOWN,), region="tables")


def _paint_table(c: Canvas, table: FoundTable, box: FRect, hover: bool, chosen: bool) -> None:
    chrome.panel(c, box, WARNING if table.problem else LIT if chosen else BRASS, "#4aa8d8" if chosen else None)
    if hover or chosen:
        chrome.lit_frame(c, box.inflate(6, 6), chosen)
    pieces.gate(c, box.left + 66, box.centery, 42, lit=chosen)
    left = box.left + 130
    text(c, table.title, left, box.centery - 20, 30, TEXT, "heading", max_width=540)
    if table.problem:
        paragraph(c, widgets.sentence(table.problem), FRect(left, box.centery + 2, 820, 50), 19, 24, WARNING)
        return
    text(c, table.address, left, box.centery + 22, 20, QUIET, max_width=540)
    seats = COLOURS[: table.players]
    for index, colour in enumerate(seats):
        taken = index < len(seats) - table.free_seats
        x = box.right - 46 - (len(seats) - 1 - index) * 48
        pieces.ship(c, colour, x, box.centery - 18, 38, alpha=255 if taken else 60)
    free = f"{table.free_seats} free seat" + "s" * (table.free_seats != 1)
    state = "Playing now" if table.started else free if table.free_seats else "Full"
    ink = GOLD if table.free_seats and not table.started else QUIET
    text(c, state, box.right - 28, box.centery + 26, 21, ink, "heading", "right")


def _paint_nothing(c: Canvas, advise: bool, problem: str) -> None:
    x = _INNER.centerx
    pieces.warp(c, x, _INNER.top + 160, 380)
    title = "This network cannot be searched" if problem else "No table found yet" if advise else "Looking for tables…"
    text(c, title, x, _INNER.top + 310, 32, TEXT, "heading", "centre")
    note = widgets.sentence(problem) if problem else "A table appears here as soon as someone chooses Host."
    paragraph(c, note, FRect(_INNER.left, _INNER.top + 338, _INNER.width, 60), 20, colour=QUIET, align="centre")
    if advise:
        widgets.caption(c, "What to try", _INNER.left, _INNER.right, _INNER.top + 430)
        for row, advice in enumerate(ADVICE):
            y = _INNER.top + 484 + row * 72
            chrome.tag(c, str(row + 1), _INNER.left + 20, y, BRASS, size=22)
            paragraph(c, advice, FRect(_INNER.left + 60, y - 15, _INNER.width - 60, 60), 21)
