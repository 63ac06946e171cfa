"""One entry of the rules on a panel, with its picture. A long one scrolls."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.cards import card
from client.ui.art.palette import BRASS, TEXT
from client.ui.art.text import Run, rich, text, width, wrap
from client.ui.controls import Controls, Spot
from client.ui.faces import face_of
from client.ui.screens import help_pictures as pictures
from client.ui.screens.alien_sheet import alien_sheet
from client.ui.screens.variant_emblems import paint_emblem
from client.ui.screens.widgets import caption
from client.ui.spectrum import manual
from client.ui.table.layout import centred
from client.ui.table.piece_art import paint_face
from client.wording.leads import Subject
from client.wording.rules import Entry

_SIZE, _ROW, _MARGIN = 25, 35, 44
_CARD_WIDTH, _LINK_HEIGHT = 250, 56
_ILLUSTRATION_HEIGHT = 380
_ILLUSTRATIONS: dict[Subject, Callable[[Canvas, float, float], None]] = {
    **manual.ILLUSTRATIONS,
    ("term", "overview"): pictures.launch,
    ("term", "colony"): pictures.colonies,
    ("term", "warp"): pictures.warp,
    ("term", "deal"): pictures.dealing,
    ("term", "compensation"): pictures.yielding,
    ("term", "total"): pictures.attacks,
    ("term", "hand"): pictures.hand,
    ("term", "flares"): pictures.aliens,
    ("term", "artifacts"): pictures.tricks,
    ("phase", "setup"): pictures.home,
    ("phase", "regroup"): pictures.warp,
    ("phase", "destiny"): pictures.destiny,
    ("phase", "launch"): pictures.launch,
    ("phase", "alliance"): pictures.allies,
    ("phase", "planning"): pictures.hand,
    ("phase", "reveal"): pictures.attacks,
}


class EntryPanel:
    def __init__(self, box: FRect, entries: dict[Subject, Entry], turn_to: Callable[[Subject], None]) -> None:
        self._box, self._entries, self._turn_to = box, entries, turn_to
        self._entry: Entry | None = None
        self._top = 0

    def paint(self, c: Canvas, controls: Controls, entry: Entry | None) -> None:
        if entry is not self._entry:
            self._entry, self._top = entry, 0
        if entry and entry.subject[0] == "alien":
            alien_sheet(c, entry.subject[1], self._box)
            return
        chrome.panel(c, self._box)
        if entry is None:
            return
        controls.add(Spot("rule", self._box, scroll=lambda up: self._scroll(-2 * up)))
        inner = self._box.inflate(-2 * _MARGIN, -2 * _MARGIN + 16)
        left = inner.left + _paint_picture(c, entry, inner)
        text(c, entry.title, left, inner.top + 26, 48, TEXT, "heading", max_width=inner.right - left)
        text(c, entry.subtitle or entry.shelf, left, inner.top + 76, 23, BRASS, "heading", max_width=inner.right - left)
        chrome.rule(c, inner.left, inner.right, inner.top + 110)
        body = FRect(inner.left, inner.top + 128, inner.width - (_CARD_WIDTH + 36) * bool(entry.card), 0)
        body.height = self._paint_links(c, controls, entry, inner) - body.top
        self._paint_text(c, controls, entry, body)

    def _paint_text(self, c: Canvas, controls: Controls, entry: Entry, body: FRect) -> None:
        rows: list[str | list[Run]] = []
        for heading, words in entry.sections:
            rows += [""] * bool(rows) + [heading] * bool(heading)
            rows += wrap(c, words, _SIZE, body.width)
        heights = [_ROW if row else _ROW / 2 for row in rows]
        self._top = min(self._top, next(top for top in range(len(rows) + 1) if sum(heights[top:]) <= body.height))
        y = body.top
        for row, height in list(zip(rows, heights, strict=True))[self._top :]:
            if y + height > body.bottom:
                more = FRect(body.right - 150, self._box.bottom - 46, 150, 38)
                down = partial(self._scroll, 10)
                controls.button(c, "more", more, "More ↓", down, keys=(pygame.K_PAGEDOWN,), padded=True)
                break
            if isinstance(row, list):
                rich(c, row, body.left, y + height / 2, _SIZE)
            elif row:
                caption(c, row, body.left, body.right, y + height / 2)
            y += height
        if entry.subject in _ILLUSTRATIONS and body.bottom - y >= _ILLUSTRATION_HEIGHT:
            _ILLUSTRATIONS[entry.subject](c, body.centerx, (y + body.bottom) / 2 + 10)
        if self._top:
            back, up = FRect(body.right - 310, self._box.bottom - 46, 150, 38), partial(self._scroll, -10)
            controls.button(c, "less", back, "Back ↑", up, keys=(pygame.K_PAGEUP,), padded=True)

    def _paint_links(self, c: Canvas, controls: Controls, entry: Entry, inner: FRect) -> float:
        """From the foot upwards. Returns where the text must end."""
        rows: list[list[tuple[Entry, float]]] = []
        for other in map(self._entries.__getitem__, entry.related):
            across = width(c, other.title, 20, "heading") + 44
            if not rows or sum(taken + 8 for _, taken in rows[-1]) + across > inner.width:
                rows.append([])
            rows[-1].append((other, across))
        top = inner.bottom - 14 - len(rows) * _LINK_HEIGHT
        for index, row in enumerate(rows):
            x = inner.left
            for other, across in row:
                box, go = FRect(x, top + 8 + index * _LINK_HEIGHT, across, 48), partial(self._turn_to, other.subject)
                controls.button(c, ("see", other.subject), box, other.title, go, region="see also")
                x += across + 8
        if rows:
            caption(c, "See also", inner.left, inner.right, top - 12)
        return top - 34 * bool(rows)

    def _scroll(self, rows: int) -> None:
        self._top = max(0, self._top + rows)


def _paint_picture(c: Canvas, entry: Entry, inner: FRect) -> float:
    """Returns the room that it takes from the heading."""
    kind, name = entry.subject
    if entry.card:
        card(c, face_of(entry.card), inner.right - _CARD_WIDTH / 2, inner.top + 320, _CARD_WIDTH)
    elif kind == "face":
        paint_face(c, name, centred((inner.left + 50, inner.top + 48), (100, 100)))
    elif kind == "variant":
        paint_emblem(c, name, inner.left + 50, inner.top + 48)
    return 124 if kind in ("face", "variant") else 0
