"""Turns the mouse and the keyboard into clicks, drags and moves."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

import pygame
from pygame import Vector2

from client.ui.controls import ENTER
from client.ui.faces import face_of
from client.ui.table.choices.ships import ShipChoice
from client.ui.table.dock import in_order
from client.ui.table.drag import DRAG_PIXELS, CardDrag, Drag, PieceDrag, ShipDrag

if TYPE_CHECKING:
    from client.ui.table.scene import TableScene

_PLUS = (pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS)
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


class Gestures:
    def __init__(self, scene: "TableScene") -> None:
        self._scene = scene
        self.drag: Drag | None = None
        self.pointer = Vector2()
        self._pressed: tuple[Hashable, Vector2] | None = None

    def carrier(self) -> Drag | None:
        """What follows the pointer: a drag, or ships that were picked up by clicking."""
        return self.drag or self._ship_drag()

    def _ship_drag(self) -> ShipDrag | None:
        scene = self._scene
        if not isinstance(scene.choice, ShipChoice):
            return None
        return ShipDrag(scene.choice, scene.controls, scene.layout, scene.playback.motions)

    def cancel(self) -> None:
        if self.drag:
            self.drag.cancel()
            self._scene.errands.end_drag()
        self.drag = self._pressed = None
        if not self._scene.dialogs.open:  # A LAN game goes on behind the menu, and must not eat a click on it.
            self._scene.controls.forget_press()

    def handle(self, event: pygame.Event) -> None:
        scene = self._scene
        if event.type in _MOUSE:
            self.pointer = Vector2(scene.app.canvas.to_design(event.pos))
        if scene.deaf_for > 0 and not scene.dialogs.open and self._could_answer(event):
            return
        if scene.dialogs.open or scene.alien_choice:
            changed = scene.dialogs.handle(event, scene.alien_choice) or scene.controls.handle(event, scene.app.canvas)
        elif self.drag:
            changed = self._dragging(event, self.drag)
        else:
            changed = self._not_dragging(event)
        if changed:
            scene.repaint()
        if event.type == pygame.MOUSEMOTION and (self.drag or self._carrying()):
            scene.dirty = True
        elif changed and event.type != pygame.MOUSEMOTION:
            scene.picture.refresh()  # So that the next event, even in this frame, meets today's spots.

    def _could_answer(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN:
            return event.key in (*ENTER, pygame.K_p) or pygame.K_1 <= event.key <= pygame.K_9
        if event.type != pygame.MOUSEBUTTONDOWN or event.button != pygame.BUTTON_LEFT:
            return False
        # A press on the board or the hand only drafts a move, so a quick player loses nothing there.
        spot = self._scene.controls.at(self.pointer)
        return spot is not None and not (
            isinstance(spot.id, tuple) and spot.id[0] in ("stack", "hand", "place", "face")
        )

    def _carrying(self) -> bool:
        return isinstance(self._scene.choice, ShipChoice) and bool(self._scene.choice.draft.carried)

    def _dragging(self, event: pygame.Event, drag: Drag) -> bool:
        choice = self._scene.choice
        if event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self.drag = None
            drag.drop(self.pointer)
            self._scene.errands.end_drag()
        elif event.type == pygame.WINDOWFOCUSLOST or (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE):
            self.cancel()
        elif event.type == pygame.KEYDOWN and pygame.K_1 <= event.key <= pygame.K_9 and choice and self._carrying():
            choice.key(event)
        else:
            return self._wheel(event)
        return True

    def _wheel(self, event: pygame.Event) -> bool:
        choice = self._scene.choice
        if event.type == pygame.MOUSEWHEEL and isinstance(choice, ShipChoice) and choice.draft.carried:
            choice.draft.carry(len(choice.draft.carried) + event.y)
            return True
        return False

    def _not_dragging(self, event: pygame.Event) -> bool:
        scene, controls = self._scene, self._scene.controls
        if event.type == pygame.KEYDOWN and not controls.pinned:
            if isinstance(scene.choice, ShipChoice) and event.key in _PLUS:
                scene.choice.add_one(controls.focused)
                return True
            if scene.choice and scene.choice.key(event):
                return True
            if event.key == pygame.K_ESCAPE and controls.find(controls.focused) and not scene.negotiating:
                controls.focused = None  # Before Esc opens the menu, it gives Enter back to the gold button.
                return True
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            spot = controls.at(self.pointer)
            self._pressed = (spot.id, Vector2(event.pos)) if spot else None
            if spot is None:
                self._press_on_nothing()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._pressed = None
        elif event.type == pygame.MOUSEMOTION and self._pressed:
            id, start = self._pressed
            if start.distance_to(event.pos) >= DRAG_PIXELS and self._start_drag(id):
                return True
        return self._wheel(event) or controls.handle(event, scene.app.canvas)

    def _press_on_nothing(self) -> None:
        if isinstance(self._scene.choice, ShipChoice):
            self._scene.choice.draft.put_back()
        self._scene.playback.skip()

    def _start_drag(self, id: Hashable) -> bool:
        scene, self._pressed = self._scene, None
        match id:
            case ("hand", int(index)) if scene.view.seat and index < len(scene.view.hand(scene.view.seat)):
                card = in_order(scene.view.hand(scene.view.seat))[index]
                self.drag = CardDrag(index, face_of(card, scene.view), scene.throw)
            case _:
                self.drag = self._board_drag(id)
                if not self.drag:
                    scene.errands.end_drag()
        if self.drag:
            scene.controls.forget_press()
            scene.controls.hush()
            scene.controls.hovered = None  # Or the card that slides into its place would seem to be pointed at.
            scene.app.sounds.play("tick")
        return self.drag is not None

    def _board_drag(self, id: Hashable) -> Drag | None:
        """The open question has the first claim on what is dragged."""
        self._scene.sheets.start_drag(id)
        scene, choice = self._scene, self._scene.choice
        if not (choice and (choice.carries(id) or (isinstance(choice, ShipChoice) and choice.claims(id)))):
            scene.errands.start_drag(id)
        if scene.choice and scene.choice.carries(id):
            return PieceDrag(id, scene.choice, scene.controls)
        ships = self._ship_drag()
        on_board = isinstance(id, tuple) and id[0] in ("stack", "place", "placed")
        return ships if ships and on_board and ships.start(id) else None
