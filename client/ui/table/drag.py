"""Dragging ships and cards. A drag only repaints what it carries; the table under it stays as it was drawn."""

from collections.abc import Callable, Hashable
from typing import Any

import pygame
from pygame import Vector2

from client.ui.art import cards, chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.cards import Face
from client.ui.art.palette import TEXT
from client.ui.controls import Controls
from client.ui.table.choices.choice import Choice, place_in
from client.ui.table.choices.ships import ShipChoice
from client.ui.table.layout import BAR, Layout
from client.ui.table.motion import Motion, ShipFlight
from client.ui.table.research.marked import paint_ship
from client.ui.table.ship_draft import Refused
from engine.encounter.places import Place

DRAG_PIXELS = 6


class Drag:
    """One press of the left button that has become a drag."""

    def drop(self, point: Vector2) -> None:
        raise NotImplementedError

    def cancel(self) -> None:
        """Leave everything as it was before the drag."""

    def paint(self, c: Canvas, point: Vector2) -> None:
        raise NotImplementedError


class CardDrag(Drag):
    def __init__(self, index: int, face: Face, throw: Callable[[Hashable], None]) -> None:
        self.index, self._face, self._throw = index, face, throw

    def drop(self, point: Vector2) -> None:
        if point.y < BAR.bottom:
            self._throw(("hand", self.index))

    def paint(self, c: Canvas, point: Vector2) -> None:
        cards.card(c, self._face, point.x, point.y, lit=point.y < BAR.bottom)


class PieceDrag(Drag):
    """Whatever a choice lets be dragged to a place."""

    def __init__(self, id: Hashable, choice: Choice[Any], controls: Controls) -> None:
        self.id, self._choice, self._controls = id, choice, controls

    def _landing(self, point: Vector2) -> Place:
        spot = self._controls.at(point)
        return self._choice.landing(point, spot.id if spot else None)

    def drop(self, point: Vector2) -> None:
        start = self._controls.find(self.id)
        if start and start.rect.collidepoint(point):
            return
        if place := self._landing(point):
            self._choice.land(place)
        else:
            self._choice.asker.refuse("It cannot go there. Drop it on a lit place.")

    def paint(self, c: Canvas, point: Vector2) -> None:
        landing = self._landing(point)
        if body := self._choice.asker.layout.body(landing):
            chrome.lit_ring(c, body.centre.x, body.centre.y, body.radius + 9, chosen=True)
        self._choice.paint_carried(c, point, landing)


class ShipDrag(Drag):
    def __init__(self, choice: ShipChoice, controls: Controls, layout: Layout, motions: list[Motion]) -> None:
        self._choice, self._controls, self._layout, self._motions = choice, controls, layout, motions

    def start(self, id: Hashable) -> bool:
        """Take ships from that spot; False if it holds none that can move."""
        choice, draft = self._choice, self._choice.draft
        try:
            if isinstance(id, tuple) and (id[0] == "placed" or (id[0] == "stack" and self._only_placed(id[1]))):
                draft.lift(id[1])
            elif place_in(id) in draft.prompt.special:
                draft.pick_special(place_in(id))
            elif source := choice.source_of(id):
                if draft.room or not draft.carried:
                    draft.pick_up(source, 99 if pygame.key.get_mods() & pygame.KMOD_SHIFT else 1)
            elif isinstance(id, tuple) and id[0] == "stack":
                raise Refused(
                    "Those ships cannot move now." if id[2] == choice.prompt.owner else "Those are not your ships."
                )
        except Refused as refusal:
            choice.asker.refuse(str(refusal))
        return bool(draft.carried)

    def _only_placed(self, place: Place) -> bool:
        return self._choice.draft.placed_at(place) > 0 and place not in self._choice.prompt.sources

    def _target(self, point: Vector2) -> Place:
        spot = self._controls.at(point)
        return self._choice.target_of(spot.id) if spot else ""

    def _stack(self, place: Place) -> Vector2:
        view = self._choice.asker.view
        encounter, owner = view.encounter, self._choice.prompt.owner
        return self._layout.stack(place, owner, list(view.at(place)), encounter.offense, encounter.defense)

    def drop(self, point: Vector2) -> None:
        choice, draft = self._choice, self._choice.draft
        target = self._target(point)
        if draft.accepts(target):
            choice.drop(target)
            return
        if target not in draft.carried:
            where = f"to {choice.asker.words.place(target)} now" if target else "into open space"
            choice.asker.refuse(f"Ships cannot go {where}. Drop them on a lit place.")
        for index, source in enumerate(draft.carried):
            flight = ShipFlight(choice.prompt.owner, point, self._stack(source), source, seconds=0.3, age=-0.04 * index)
            self._motions.append(flight)
        draft.put_back()

    def cancel(self) -> None:
        self._choice.draft.put_back()

    def paint(self, c: Canvas, point: Vector2) -> None:
        draft, owner = self._choice.draft, self._choice.prompt.owner
        if not draft.carried:
            return
        target, encounter = self._target(point), self._choice.asker.view.encounter
        if draft.accepts(target):
            (x, y), radius = self._layout.disc(target, encounter.offense, encounter.defense)
            chrome.lit_ring(c, x, y, radius + 9, chosen=True)
            ghost = self._stack(draft.prompt.targets[0] if target in draft.prompt.aims else target)
            pieces.stack(c, owner, len(draft.carried), ghost.x, ghost.y - 34, ghost=True)
        heading = Vector2(0, -1).angle_to(point - self._stack(draft.carried[0])) % 360
        for index in range(min(4, len(draft.carried))):
            at = point + ((-18, -16), (14, 6), (-36, 14), (0, 34))[index]
            pieces.flyer(c, owner, at.x, at.y, 56, round(heading / 15) * 15)
        view = self._choice.asker.view
        for index, ship in enumerate(ship for ship, bound in draft.special.items() if not bound):
            paint_ship(c, view, view.pieces[ship], point + Vector2(-18 + 44 * index, -16))
        chrome.tag(c, str(len(draft.carried)), point.x + 24, point.y - 38, TEXT, filled=True, size=20)
