"""Choosing a place or a system, perhaps for a piece that is dragged there."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect, Vector2

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, LIT
from client.ui.art.text import Run
from client.ui.controls import Spot
from client.ui.table.bar_spec import BarButton
from client.ui.table.choices.choice import Asker, Choice, place_in, subject_of_prompt
from client.ui.table.context import Context
from client.ui.table.layout import BOARD, centred
from client.ui.table.lettering import squeezed
from client.ui.table.piece_art import paint_piece
from engine.core.prompts import PickPlace
from engine.encounter.places import Colour, Place


class PlaceChoice(Choice[PickPlace]):
    needs_board = True

    def __init__(self, prompt: PickPlace, asker: Asker) -> None:
        super().__init__(prompt, asker)
        self._picked = ""
        self._piece = asker.view.pieces.get(subject_of_prompt(prompt))
        self._systems = [system for system in prompt.among if system in asker.view.players]

    @property
    def begun(self) -> bool:
        return bool(self._picked)

    def lit(self) -> set[Hashable]:
        return {("place", place) for place in self.prompt.among}

    def chosen(self) -> set[Hashable]:
        return super().chosen() | {("place", self._picked)}

    def _meant_by(self, place: Place) -> Place:
        """Where a system is asked for, anything in it stands for it."""
        layout = self.asker.layout
        system = layout.fixtures[place].system if place in layout.fixtures else layout.systems.get(place, "")
        return next((meant for meant in (place, system) if meant in self.prompt.among), "")

    def press(self, id: Hashable) -> bool:
        if not (place := place_in(id)):
            return False
        if meant := self._meant_by(place):
            self._picked = meant
            self.asker.sound("tick")
        else:
            self.asker.refuse("That cannot be chosen now. Choose a lit place.")
        return True

    def carries(self, id: Hashable) -> bool:
        return self._piece is not None and id == ("place", self._piece.id)

    def landing(self, point: Vector2, over: Hashable) -> Place:
        nearest = self.asker.layout.system_at(point) if self._systems and BOARD.collidepoint(point) else ""
        return self._meant_by(place_in(over) or nearest)

    def land(self, place: Place) -> None:
        self.asker.send(place)

    def _price(self) -> str:
        return f"{self.prompt.about['price']} LUCRE" if "price" in self.prompt.about else ""

    def paint_carried(self, c: Canvas, point: Vector2, landing: Place) -> None:
        assert self._piece
        size = self.asker.layout.berths[self._piece.id].body.size
        paint_piece(c, self._piece, self.asker.view, centred(point, size))
        if landing:
            label = " · ".join(filter(None, (f"TO {self._name(landing)}", self._price())))
            chrome.tag(c, label, point.x, point.y - size[1] / 2 - 22, GOLD, filled=True, size=19)

    def _name(self, place: Place) -> str:
        return (place if place in self._systems else self.asker.words.place(place)).upper()

    def berths(self) -> dict[Colour, FRect]:
        piece = self._piece.id if self._piece else ""
        return {system: self.asker.layout.berth_in(system, piece) for system in self._systems}

    def paint(self, c: Canvas, ctx: Context) -> None:
        """A berth in each system that may be chosen."""
        super().paint(c, ctx)
        priced = "price" in self.prompt.about
        for system, box in self.berths().items():
            id = ("place", system)
            hover = ctx.controls.add(Spot(id, box, partial(self._click, id), region="board"))
            chrome.glow(c, *box.center, 90, system, 0.6, 60)
            chrome.slot(c, box, lit=True)
            if self._piece and (hover or system == self._picked):
                paint_piece(c, self._piece, ctx.view, box)
            if system == self._picked:
                chrome.lit_frame(c, box.inflate(8, 8), chosen=True)
            if not (self._piece and (hover or system == self._picked)):
                rows = [Run(self._name(system), system, "heading"), *[Run(self._price(), LIT, "heading")] * priced]
                for index, row in enumerate(rows):
                    squeezed(
                        c, [row], box.centerx, box.centery + (index * 2 - priced) * 10, 17, box.width - 10, "centre"
                    )

    def _click(self, id: Hashable) -> None:
        self.press(id)

    def buttons(self) -> list[BarButton]:
        confirm = self.confirm_button(partial(self.asker.send, self._picked) if self._picked else None)
        return [self.decline_button(None), confirm] if self.prompt.optional else [confirm]
