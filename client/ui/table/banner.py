"""The announcement in the middle of the board: who is using what, or how the encounter came out."""

import math
from dataclasses import dataclass
from typing import Self

from pygame import FRect

from client.ui.art import cards, chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, QUIET
from client.ui.art.text import paragraph, width
from client.ui.faces import face_of, runs
from client.ui.table.layout import centred
from client.ui.table.piece_art import paint_face
from client.wording import Sentence, Span, Words, plain
from client.wording.pieces import face_text, type_name
from engine.encounter.cards import Card
from engine.encounter.catalog import catalog
from engine.encounter.events import Event
from engine.encounter.places import Colour

_WIDTH = 560
"""It fits between the systems, whatever the number of players."""
_PICTURE, _MARGIN = 128, 18


@dataclass
class Banner:
    player: Colour
    title: Sentence
    text: str = ""
    card: Card = ""
    alien: str = ""
    face: str = ""
    """The key of a piece's face."""

    @classmethod
    def of_use(cls, use: Event, words: Words) -> Self:
        kind, _, name = use.why.partition(":")
        who = Span(words.player(use.player), use.player, strong=True)
        title = [who, Span(" played " if use.cards else " used "), Span(words.effect(use.why), strong=True)]
        if use.target in words.sitters:
            title += [Span(" on "), *words.who(use.target)]
        face = use.why if use.why in catalog().faces else ""
        return cls(use.player, title, words.does(use.text), "".join(use.cards), name if kind == "power" else "", face)

    @classmethod
    def of_face(cls, key: str, holder: Colour, label: str = "") -> Self:
        words = face_text(key)
        return cls(
            holder, [Span(words.title, strong=True), Span(f" · {label or type_name(key)}")], words.text, face=key
        )

    def _lines(self, c: Canvas, words: str, size: float) -> int:
        """At least as many as the words will take: bold type and ragged ends need some slack."""
        return math.ceil(width(c, words, size, "bold") * 1.06 / (_WIDTH - _PICTURE - _MARGIN))

    def paint(self, c: Canvas, y: float) -> None:
        title_height, text_height = self._lines(c, plain(self.title), 23) * 31, self._lines(c, self.text, 18) * 25
        rect = centred((960, y), (_WIDTH, max(116, title_height + text_height + 2 * _MARGIN)))
        chrome.panel(c, rect, self.player or BRASS, self.player or None)
        x = rect.left + _PICTURE / 2
        if self.card:
            cards.card(c, face_of(self.card), x, y, 100, brief=True)
        elif self.alien:
            pieces.portrait(c, self.alien, self.player or None, x, y, 48)
        elif self.face:
            paint_face(c, self.face, centred((x, y), (96, 96)))
        elif self.player:
            pieces.ship(c, self.player, x, y, 72)
        top = y - (title_height + text_height) / 2
        column = FRect(rect.left + _PICTURE, top, _WIDTH - _PICTURE - _MARGIN, title_height)
        paragraph(c, runs(self.title), column, 23, 31)
        if self.text:
            paragraph(c, self.text, FRect(column.bottomleft, (column.width, text_height)), 18, 25, QUIET)
