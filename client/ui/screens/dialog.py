"""Warnings and messages that lie over a screen and take all its input."""

from collections.abc import Callable

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import HEIGHT, WIDTH, Canvas
from client.ui.art.palette import BRASS, TEXT, WARNING
from client.ui.art.text import Words, paragraph, wrap
from client.ui.art.text import text as draw_text
from client.ui.controls import ENTER, Controls

_WIDTH, _MARGIN = 760, 44
_SIZE, _LINE, _MOST_LINES = 22, 32, 14


def cover(c: Canvas, controls: Controls, darkness: float = 170) -> None:
    """Dim everything painted so far, and put it out of reach."""
    controls.begin()
    c.dim(darkness)


def confirm(
    c: Canvas,
    controls: Controls,
    title: str,
    text: Words,
    yes_label: str,
    yes: Callable[[], None],
    no: Callable[[], None],
) -> None:
    """Enter says yes and Esc says no. The spots are "dialog yes" and "dialog no"."""
    box = _frame(c, controls, title, text, WARNING)
    go_on = FRect(box.right - _MARGIN - 300, box.bottom - 96, 300, 62)
    back = FRect(go_on.left - 216, go_on.top, 200, 62)
    controls.button(c, "dialog no", back, "Go back", no, hint="Esc", keys=(pygame.K_ESCAPE,), region="dialog")
    controls.button(c, "dialog yes", go_on, yes_label, yes, "primary", hint="Enter", keys=ENTER, region="dialog")


def message(c: Canvas, controls: Controls, title: str, text: Words, close: Callable[[], None]) -> None:
    box = _frame(c, controls, title, text, BRASS)
    button = FRect(box.right - _MARGIN - 200, box.bottom - 96, 200, 62)
    keys = (*ENTER, pygame.K_ESCAPE)
    controls.button(c, "dialog close", button, "Close", close, "primary", hint="Enter", keys=keys, region="dialog")


def _frame(c: Canvas, controls: Controls, title: str, text: Words, edge: str) -> FRect:
    cover(c, controls)
    across, size, line = (round(length * c.text_scale) for length in (_WIDTH, _SIZE, _LINE))
    room = across - 2 * _MARGIN
    height = min(_MOST_LINES, max(1, len(wrap(c, text, size, room)))) * line
    box = FRect(0, 0, across, height + 236).move_to(center=(WIDTH / 2, HEIGHT / 2 - 40))
    chrome.panel(c, box, edge)
    chrome.icon(c, "warning", box.left + _MARGIN + 16, box.top + 54, 32)
    draw_text(c, title, box.left + _MARGIN + 48, box.top + 54, 32, TEXT, "heading", max_width=room - 48)
    chrome.rule(c, box.left + _MARGIN, box.right - _MARGIN, box.top + 90)
    paragraph(c, text, FRect(box.left + _MARGIN, box.top + 110, room, height), size, line)
    return box
