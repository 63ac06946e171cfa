"""The furniture that the screens share."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from client.ui.art import chrome, pieces
from client.ui.art.canvas import WIDTH, Canvas
from client.ui.art.palette import BRASS, INK, QUIET, TEXT, WARNING, WHITE
from client.ui.art.text import text, width
from client.ui.art.vector import bevelled, gradient, path, star
from client.ui.controls import ENTER, Controls

T = TypeVar("T")

BACK = FRect(40, 992, 220, 66)
GO_ON = FRect(WIDTH - 400, 992, 360, 66)
_NOTE = FRect(290, 992, 1200, 66)
ALERT_COLOURS = {"green": "#45d1a2", "yellow": "#ffdd45", "red": "#ff8a73"}


def page(c: Canvas, controls: Controls, title: str, subtitle: str = "") -> None:
    """Start a whole screen: the sky and a heading, with nothing left in reach from before."""
    controls.begin()
    pieces.sky(c)
    half = text(c, title, WIDTH / 2, 50, 44, TEXT, "heading", "centre", shadow=True, max_width=1200) / 2
    flourish(c, WIDTH / 2 - half - 30, 50, -260)
    flourish(c, WIDTH / 2 + half + 30, 50, 260)
    if subtitle:
        text(c, subtitle, WIDTH / 2, 96, 20, QUIET, align="centre", shadow=True, max_width=1700)


def flourish(c: Canvas, x: float, y: float, length: float) -> None:
    """A brass star, and a line that fades away from it: to the left if `length` is negative."""
    fade = gradient("fade", [(BRASS, 0.9), (BRASS, 0)], (0, 0), (length, 0))
    body = fade + path(f"M0 -1H{length}V1H0Z", "url(#fade)") + path(star(4, 10, 3.5), BRASS)
    c.figure(("flourish", length), x, y, FRect(min(0, length) - 12, -12, abs(length) + 24, 24), lambda: body)


def metal_text(c: Canvas, words: str, x: float, y: float, size: float, sheen: tuple[str, ...]) -> float:
    """A heading shaded from top to bottom through the colours of `sheen`. Returns its width."""
    box = FRect(0, -size * 0.6, width(c, words, size, "heading"), size * 1.2)

    def paint(layer: Canvas) -> None:
        text(layer, words, 0, 0, size, WHITE, "heading")
        shading = gradient("sheen", sheen, (0, -size * 0.33), (0, size * 0.33))
        layer.cut_to(shading + path(bevelled(-4, box.top - 4, box.width + 8, box.height + 8, 0), "url(#sheen)"))

    text(c, words, x, y + 4, size, INK, "heading", shadow=True)
    c.group(("metal", words, size, sheen), x, y, box, paint)
    return box.width


def caption(c: Canvas, words: str, left: float, right: float, y: float, colour: str = BRASS) -> None:
    """A small heading, with a rule from it to `right`."""
    used = text(c, words.upper(), left, y, 18, colour, "heading", max_width=right - left)
    if left + used + 30 < right:
        chrome.rule(c, round(left + used + 14), right, y)


def back_button(c: Canvas, controls: Controls, click: Callable[[], None], label: str = "Back") -> None:
    controls.button(c, "back", BACK, label, click, hint="Esc", keys=(pygame.K_ESCAPE,))


def go_on_button(c: Canvas, controls: Controls, label: str, click: Callable[[], None] | None) -> None:
    controls.button(c, "go on", GO_ON, label, click, "primary", hint="Enter", keys=ENTER)


def foot_note(c: Canvas, words: str, problem: str = "") -> None:
    """A remark between the two buttons, or in its place a warning."""
    if problem:
        chrome.panel(c, _NOTE, WARNING)
        chrome.icon(c, "warning", _NOTE.left + 36, _NOTE.centery, 26)
        text(c, problem, _NOTE.left + 66, _NOTE.centery, 22, WARNING, max_width=_NOTE.width - 90)
    else:
        text(c, words, _NOTE.right, _NOTE.centery, 21, QUIET, align="right", shadow=True, max_width=_NOTE.width)


def choice_row(
    c: Canvas,
    controls: Controls,
    name: str,
    rect: FRect,
    labels: Mapping[T, str],
    current: T,
    pick: Callable[[T], None] | None,
    region: str,
) -> None:
    """Buttons side by side, of which one is chosen. Each spot's id is (`name`, its value).

    Without `pick` they only show the choice.
    """
    gap, left = 8 if len(labels) < 4 else 5, rect.left
    room = rect.width - gap * (len(labels) - 1)
    needs = [width(c, label, 20, "heading") for label in labels.values()]
    if max(needs) + 16 <= room / len(labels):  # They are all as wide, unless that would cut a label short.
        needs = [0] * len(needs)
    for (value, label), need in zip(labels.items(), needs, strict=True):
        box = FRect(left, rect.top, need + (room - sum(needs)) / len(labels), rect.height)
        left = box.right + gap
        if pick:
            controls.button(c, (name, value), box, label, partial(pick, value), chosen=value == current, region=region)
        else:
            chrome.button(c, box, label, "secondary" if value == current else "off")


def sentence(problem: object) -> str:
    """A message written to follow "cosmic: ", made to stand alone."""
    words = str(problem).strip()
    # A file's name at the start keeps its case.
    if words.partition(" ")[0].isalpha():
        words = words[0].upper() + words[1:]
    return words if words.endswith((".", "?", "!")) else f"{words}."


def eased(progress: float) -> float:
    """Quick at first, and coming to rest at 1."""
    return 1 - (1 - min(1, max(0, progress))) ** 3
