"""Choosing among the faces of pieces, laid out to be read, and perhaps the planet that one is to lie by."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import FRect, Vector2

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, GOLD, INK, LIT, QUIET, TEXT
from client.ui.art.text import Run, paragraph, text, wrap
from client.ui.art.vector import bevelled, path
from client.ui.controls import Spot, Topic
from client.ui.table.bar_spec import BarButton
from client.ui.table.choices.choice import Asker, Choice, place_in
from client.ui.table.context import Context
from client.ui.table.layout import BOARD, centred
from client.ui.table.lettering import squeezed
from client.ui.table.piece_art import paint_face
from client.ui.table.seating import PLATE_SIZE
from client.wording.pieces import face_text, type_name
from engine.core.prompts import PickOption
from engine.encounter.catalog import catalog
from engine.encounter.places import Place

FACE_CARD = (284, 344)
"""At its tallest. Three of them fit between the plates at the sides."""
_GAP, _BOTTOM, _ABOVE_THE_TABS = 14, 632, 768
_A_PAGE = 4


def offers_faces(prompt: PickOption) -> bool:
    """Each option is a face's key, alone or as "key@planet"."""
    return bool(prompt.among) and all(option.partition("@")[0] in catalog().faces for option in prompt.among)


class FaceChoice(Choice[PickOption]):
    def __init__(self, prompt: PickOption, asker: Asker) -> None:
        super().__init__(prompt, asker)
        self._places: dict[str, list[Place]] = {}
        for option in prompt.among:
            key, _, place = option.partition("@")
            self._places.setdefault(key, []).extend([place] * bool(place))
        self.needs_board = any(self._places.values())
        self._face = next(iter(self._places)) if len(self._places) == 1 else ""
        self._place, self._first = "", 0

    def lit(self) -> set[Hashable]:
        faces = [self._face] if self._face else self._places
        return {("place", place) for face in faces for place in self._places[face]}

    def chosen(self) -> set[Hashable]:
        return {("place", self._place)}

    def press(self, id: Hashable) -> bool:
        match id:
            case ("face", str(key)):
                self._face = key
            case _ if ("place", place_in(id)) in self.lit():
                self._place = place_in(id)
            case _:
                return False
        self.asker.sound("tick")
        return True

    def carries(self, id: Hashable) -> bool:
        return self.needs_board and isinstance(id, tuple) and id[0] == "face" and self.press(id)

    def landing(self, point: Vector2, over: Hashable) -> Place:
        planets = self.asker.layout.planets
        places = [place for place in self._places[self._face] if place in planets]
        nearest = min(places, key=lambda place: planets[place].centre.distance_to(point), default="")
        return nearest if nearest and planets[nearest].centre.distance_to(point) < 90 else ""

    def land(self, place: Place) -> None:
        self.asker.send(f"{self._face}@{place}")

    def paint_carried(self, c: Canvas, point: Vector2, landing: Place) -> None:
        paint_face(c, self._face, centred(point, (72, 72)))
        label = face_text(self._face).title + f" by {self.asker.words.place(landing)}" if landing else ""
        chrome.tag(c, label or face_text(self._face).title, point.x, point.y - 56, GOLD, bool(landing), 19)

    def buttons(self) -> list[BarButton]:
        answer = f"{self._face}@{self._place}" if self.needs_board else self._face
        buttons = [self.decline_button(None)] * self.prompt.optional
        if len(self._places) > _A_PAGE:
            buttons.append(BarButton("more faces", "More", self._turn_page, hint="M", keys=(pygame.K_m,)))
        return [
            *buttons,
            self.confirm_button(partial(self.asker.send, answer) if answer in self.prompt.among else None),
        ]

    def _turn_page(self) -> None:
        self._first = self._first + _A_PAGE if self._first + _A_PAGE < len(self._places) else 0

    def _row(self, count: int, height: float) -> FRect:
        """In the middle, unless that hides the planets on offer, which may be anywhere, or else a plate."""
        row = FRect(0, 0, count * (FACE_CARD[0] + _GAP) - _GAP, height).move_to(midbottom=(BOARD.centerx, _BOTTOM))
        inside, layout = BOARD.inflate(-24, -16), self.asker.layout
        bodies = (layout.body(place) for places in self._places.values() for place in places)
        offered = [body.rect for body in bodies if body]
        plates = [centred(plate, PLATE_SIZE) for plate in layout.plates.values()]
        lower = (row.move_to(bottom=bottom) for bottom in (_ABOVE_THE_TABS, inside.bottom))
        rows = (row, *lower, row.move_to(right=inside.right), row.move_to(left=inside.left))
        return min(rows, key=lambda rect: (len(rect.collidelistall(offered)), len(rect.collidelistall(plates))))

    def paint(self, c: Canvas, ctx: Context) -> None:
        shown = list(self._places)[self._first : self._first + _A_PAGE]
        lines = max(len(wrap(c, face_text(key).text, 20, FACE_CARD[0] - 32)) for key in shown)
        row = self._row(len(shown), min(FACE_CARD[1], 134 + 25 * lines))
        for index, key in enumerate(shown):
            box, id = (
                FRect((row.left + index * (FACE_CARD[0] + _GAP), row.top), (FACE_CARD[0], row.height)),
                ("face", key),
            )
            click, keys = partial(self._click, id), (pygame.K_1 + index,)
            hover = ctx.controls.add(Spot(id, box, click, Topic("face", key), "tray", keys, quiet=True))
            paint_face_card(c, key, box, hover or key == self._face)
            text(c, str(index + 1), box.right - 16, box.top + 58, 15, QUIET, align="right")
            if key == self._face:
                chrome.lit_frame(c, box.inflate(8, 8), chosen=True)

    def _click(self, id: Hashable) -> None:
        self.press(id)


def paint_face_card(c: Canvas, key: str, box: FRect, lit: bool) -> None:
    words = face_text(key)
    c.svg(path(bevelled(0, 0, *box.size, 16), INK), box)  # The board must not show through the words.
    chrome.panel(c, box, LIT if lit else BRASS, "#6f86d8")
    chrome.burst(c, box.left + 44, box.top + 42, 110, "#8fa8ff", 150)
    paint_face(c, key, centred((box.left + 44, box.top + 42), (62, 62)))
    squeezed(c, [Run(words.title, TEXT, "heading")], box.left + 82, box.top + 30, 25, box.width - 96)
    squeezed(c, [Run(type_name(key), BRASS, "heading")], box.left + 82, box.top + 58, 18, box.width - 124)
    squeezed(c, [Run(words.when, QUIET)], box.left + 16, box.top + 88, 16, box.width - 32)
    chrome.rule(c, box.left + 16, box.right - 16, box.top + 106)
    paragraph(c, words.text, FRect(box.left + 16, box.top + 114, box.width - 32, box.height - 124), 20, 25)
