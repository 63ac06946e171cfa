"""The announcement in the middle of the board: who is using what, or how the encounter came out."""

from dataclasses import dataclass
from typing import Self

from pygame import FRect

from client.ui.art import cards, chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, QUIET
from client.ui.art.text import paragraph, rich
from client.ui.faces import face_of, runs
from client.wording import Sentence, Span, Words
from engine.encounter.cards import Card
from engine.encounter.events import Event
from engine.encounter.places import Colour

_WIDTH, _HEIGHT = 760, 124


@dataclass
class Banner:
    player: Colour
    title: Sentence
    text: str = ""
    card: Card = ""
    alien: str = ""

    @classmethod
    def of_use(cls, use: Event, words: Words) -> Self:
        kind, _, name = use.why.partition(":")
        who = Span(words.player(use.player), use.player, strong=True)
        title = [who, Span(" played " if use.cards else " used "), Span(words.effect(use.why), strong=True)]
        if use.target in words.sitters:
            title += [Span(" on "), Span(words.player(use.target), use.target, strong=True)]
        return cls(use.player, title, words.does(use.text), "".join(use.cards), name if kind == "power" else "")

    def paint(self, c: Canvas, y: float) -> None:
        rect = FRect(960 - _WIDTH / 2, y - _HEIGHT / 2, _WIDTH, _HEIGHT)
        chrome.panel(c, rect, self.player or BRASS, self.player or None)
        x = rect.left + 74
        if self.card:
            cards.card(c, face_of(self.card), x, y, 112, brief=True)
        elif self.alien:
            pieces.portrait(c, self.alien, self.player or None, x, y, 52)
        elif self.player:
            pieces.ship(c, self.player, x, y, 72)
        column = FRect(rect.left + 150, rect.top + 16, _WIDTH - 170, _HEIGHT - 32)
        if self.text:
            rich(c, runs(self.title), column.left, column.top + 16, 23, max_width=column.width)
            paragraph(c, self.text, FRect(column.left, column.top + 40, column.width, 56), 18, colour=QUIET)
        else:
            paragraph(c, runs(self.title), column.move(0, 14).inflate(0, -16), 25)
