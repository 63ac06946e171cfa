"""Things in motion. They are painted over the still table, which does not have to be redrawn for them."""

import math
from dataclasses import dataclass, field, replace
from typing import ClassVar

from pygame import FRect, Vector2

from client.ui.art import cards, chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.cards import Face
from client.ui.art.palette import GOLD, LIT
from client.ui.table.piece_art import paint_piece
from engine.encounter.piece import Piece
from engine.encounter.places import Colour, Place
from engine.encounter.view import View


def ease(t: float) -> float:
    return 1 - (1 - t) ** 3


@dataclass(kw_only=True)
class Motion:
    seconds: float
    age: float = 0.0
    """Negative while it waits to start."""
    rest: ClassVar[float | None] = None
    """With reduced motion it is held at this progress, or else left out."""

    def show(self, c: Canvas) -> None:
        if not c.calm:
            self.paint(c)
        elif self.rest is not None:
            replace(self, age=self.seconds * self.rest).paint(c)

    @property
    def progress(self) -> float:
        return min(1.0, max(0.0, self.age / self.seconds))

    @property
    def over(self) -> bool:
        return self.age >= self.seconds

    def paint(self, c: Canvas) -> None:
        raise NotImplementedError


@dataclass
class ShipFlight(Motion):
    colour: Colour
    start: Vector2
    end: Vector2
    bound_for: Place = ""
    """The stack that does not show this ship until it lands."""
    spiral: bool = False
    rest = 1.0

    def _at(self, t: float) -> Vector2:
        if self.spiral:
            return self.end + (self.start - self.end).rotate(t * t * 200) * (1 - ease(t))
        span = self.end - self.start
        return self.start + span * ease(t) + span.rotate(-90) * 0.14 * math.sin(math.pi * ease(t))

    def paint(self, c: Canvas) -> None:
        t = min(self.progress, 0.97)
        here = self._at(t)
        heading = Vector2(0, -1).angle_to(self._at(t + 0.02) - here)
        pieces.flyer(c, self.colour, here.x, here.y, 46, heading % 360)


@dataclass
class PieceFlight(Motion):
    """A piece on its way to another berth, which stays empty until it lands."""

    piece: Piece
    view: View
    start: FRect
    end: FRect
    rest = 1.0

    def paint(self, c: Canvas) -> None:
        t = self.progress
        here = Vector2(self.start.center).lerp(self.end.center, t * t * (3 - 2 * t))
        paint_piece(c, self.piece, self.view, self.end.move_to(center=here))


@dataclass
class Gain(Motion):
    """An amount that rises from a plate."""

    words: str
    at: Vector2
    rest = 1.0

    def paint(self, c: Canvas) -> None:
        chrome.tag(c, self.words, self.at.x, self.at.y + 44 - 26 * ease(self.progress), GOLD, filled=True, size=20)


@dataclass
class CardFlight(Motion):
    face: Face
    start: Vector2
    end: Vector2
    rest = 0.75

    def paint(self, c: Canvas) -> None:
        if self.age >= 0:
            here = self.start.lerp(self.end, ease(self.progress))
            cards.card(c, self.face, here.x, here.y, 96, alpha=255 * min(1, 4 * (1 - self.progress)), brief=True)


@dataclass
class CardTurn(Motion):
    """A card that is turned over for all to see."""

    back: Face
    face: Face
    at: Vector2
    rest = 0.5

    def paint(self, c: Canvas) -> None:
        turned = min(1.0, self.progress * 3.5)
        face = self.face if turned > 0.5 else self.back
        alpha = 255 * min(1, 8 * (1 - self.progress))
        cards.card(c, face, self.at.x, self.at.y, 170, flip=max(0.04, abs(2 * turned - 1)), alpha=alpha)


@dataclass
class Zap(Motion):
    start: Vector2
    end: Vector2
    rest = 0.5

    def paint(self, c: Canvas) -> None:
        chrome.bolt(c, (self.start.x, self.start.y), (self.end.x, self.end.y), self.progress)


@dataclass
class Glow(Motion):
    """One swell of light along the top of a box."""

    rect: FRect

    def paint(self, c: Canvas) -> None:
        strength = 0.7 * math.sin(math.pi * self.progress)
        chrome.glow(c, self.rect.centerx, self.rect.top, self.rect.width * 0.6, LIT, strength, 46)


@dataclass
class Flash(Motion):
    at: Vector2
    colour: str
    size: float = field(default=300)

    def paint(self, c: Canvas) -> None:
        chrome.burst(c, self.at.x, self.at.y, self.size, self.colour, 255 * math.sin(math.pi * self.progress))
