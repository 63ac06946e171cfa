"""Whose Advancement sheet or tech cards are on show, and what the person looking can do with their own."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, Any

from client.ui.controls import Topic
from client.ui.table.bar_spec import BarButton
from client.ui.table.choices.act import ActChoice
from client.ui.table.choices.choice import Choice, place_in
from client.ui.table.choices.ships import ShipChoice
from client.wording.book import phrase
from client.wording.pieces import piece_title
from engine.bots.placement import sensible_fleet, spare_ships
from engine.encounter.happenings import StartTurn
from engine.encounter.piece import Piece
from engine.encounter.places import Colour, Place
from engine.encounter.prompts import Act, Action, Fleet, PickShips
from engine.encounter.requests import open_requests
from engine.encounter.variants.advancements.cards import TECHS
from engine.encounter.variants.advancements.investing import ASK, QUESTIONS, SKIP, order_of, orders
from engine.encounter.variants.advancements.slots import cost_of
from engine.encounter.variants.advancements.variant import ADVANCEMENT, MARKER, TECH, has_sheets, technology
from engine.encounter.view import View

if TYPE_CHECKING:
    from client.ui.table.scene import TableScene

_ORDER = "research.order"
_RECALL, _LATE = "advancements.recall", "advancements.invest_late"
_WITHDRAW = "advancements.withdraw"
_IN_PLACE_OF_INVESTING = ("tech.complete", "tech.abandon", _LATE)
_COMPLETING = ("tech.complete", "advancements.complete")
_DISCARDING = ("tech.abandon", "advancements.give_up")


def on_sheet(view: View, colour: Colour) -> list[Piece]:
    mine = [piece for piece in view.pieces.values() if piece.owner == colour]
    return [piece for kind in (ADVANCEMENT, TECH) for piece in mine if piece.kind == kind]


class Sheets:
    def __init__(self, scene: "TableScene") -> None:
        self._scene = scene
        self.shown: Colour = ""
        self.selected: Place = ""
        self._opened_for: Choice[Any] | None = None
        self._followed: tuple[Choice[Any] | None, Colour | None] = None, None

    @property
    def in_game(self) -> bool:
        options = self._scene.view.options
        return has_sheets(options) or technology.name in options.variants

    @property
    def _seat(self) -> Colour:
        """Empty for one who only watches."""
        seat = self._scene.turns.looking
        return seat if seat and seat in self._scene.table.local else ""

    def show(self, colour: Colour) -> None:
        self.shown, self.selected, self._opened_for = colour, "", None

    def toggle(self) -> None:
        self.show("" if self.shown else self._scene.turns.looking or self._scene.layout.colours[0])
        if self.shown and self.shown == self._seat:
            self.selected = self._paid_up()

    def follow(self) -> None:
        """Open for a question that needs it and close afterwards; close as well for one that needs the hand."""
        scene = self._scene
        if not self.in_game or self._followed == (scene.choice, scene.turns.looking):
            return
        if self._opened_for or self._followed[1] != scene.turns.looking:
            self.show("")
        self._followed = scene.choice, scene.turns.looking
        if choice := scene.choice:
            self._drop_stale_requests()
            if any(isinstance(id, tuple) and id[0] == "hand" for id in choice.lit()):
                self.show("")
            elif owner := self._needed_by(choice):
                self.show(owner)
                self._opened_for, self.selected = choice, self._to_complete()
        scene.repaint()

    def _to_complete(self) -> Place:
        """A tech that may be completed in place of researching. Its button must show, or the chance goes unseen."""
        requests = open_requests(self._scene.view) if self._investing() else []
        return next((action.piece or action.target for action in requests if action.part == "tech.complete"), "")

    def _needed_by(self, choice: Choice[Any]) -> Colour:
        view = self._scene.view
        if isinstance(choice, ActChoice):
            return choice.prompt.player if has_sheets(view.options) and choice.prompt.why == StartTurn.__name__ else ""
        pieces = [view.pieces.get(place_in(id)) for id in choice.lit()]
        return next((piece.owner for piece in pieces if piece and piece.kind in (ADVANCEMENT, TECH)), "")

    def _drop_stale_requests(self) -> None:
        """The number of a tech that has gone is used again, and a request must not pass to the new one."""
        still_open = {action.request for action in open_requests(self._scene.view)}
        for request in self._readied() - still_open:
            if request.partition("@")[2].startswith(f"{TECH} ") or request == _LATE:
                self._scene.table.ready(self._seat, request, False)

    def _readied(self) -> frozenset[str]:
        return self._scene.table.readied(self._seat) if self._seat else frozenset()

    def _offered(self) -> list[Action]:
        question = self._scene.question
        return question.prompt.actions if question and isinstance(question.prompt, Act) else []

    def _investing(self) -> ShipChoice | None:
        choice = self._scene.choice
        return choice if isinstance(choice, ShipChoice) and choice.prompt.why in QUESTIONS else None

    # Gestures

    def note_press(self, id: Hashable) -> bool:
        """A tile that is pressed is selected, whatever else that does; True for a tile or a marker ship."""
        piece = self._scene.view.pieces.get(place_in(id))
        if piece and piece.kind in (ADVANCEMENT, TECH):
            self.selected = piece.id
            return True
        if piece and piece.kind == MARKER and not isinstance(self._scene.choice, ShipChoice):
            self.show(piece.owner)
            ships = [
                slot for slot in on_sheet(self._scene.view, piece.owner) if not slot.spent and self._requests(slot)
            ]
            self.selected = ships[0].id if ships else ""
            return True
        return False

    def start_drag(self, id: Hashable) -> None:
        """Dragging a ship off one's sheet at the start of one's turn is a withdrawal."""
        view = self._scene.view
        mine = [piece.id for piece in on_sheet(view, self._seat) if view.count(self._seat, piece.id)]
        if place_in(id) in mine and (action := self._withdrawal()):
            self._scene.answer(action)

    def _withdrawal(self) -> Action | None:
        return next((action for action in self._offered() if action.part == _WITHDRAW), None)

    # What the panel offers

    @property
    def subject(self) -> Piece | None:
        """The tile whose buttons are on show."""
        choice = self._investing()
        place = choice.draft.placed[-1].target if choice and choice.draft.placed else self.selected
        piece = self._scene.view.pieces.get(place)
        return piece if piece and piece.owner == self.shown else None

    @property
    def order(self) -> str:
        """The one that will be followed next, even if the table has not taken it yet."""
        asked = [request.partition("@")[2] for request in self._readied() if request.startswith(f"{_ORDER}@")]
        wish = asked[0] if asked else order_of(self._scene.view.pieces, self._seat)
        return wish if wish in orders(self._scene.view.pieces, self._seat) else ASK

    def is_waiting(self, piece: Piece) -> bool:
        return any(action.request in self._readied() for action in self._requests(piece))

    def has_news(self) -> bool:
        """A tech of the player's is paid for, which no question will point out."""
        return bool(self._seat and self._paid_up())

    def _paid_up(self) -> Place:
        requests = open_requests(self._scene.view)
        return next((action.piece or action.target for action in requests if action.part in _COMPLETING), "")

    def _requests(self, piece: Piece) -> list[Action]:
        view = self._scene.view
        found = open_requests(view) if self._seat == piece.owner else []
        found = [action for action in found if (action.piece or action.target) == piece.id and action.part != _ORDER]
        if piece.kind == TECH and not piece.face_up and found:
            tech = TECHS[piece.face]
            usable = tech.is_paid(view.count(piece.owner, piece.id)) and (
                tech.use == "secret" or has_sheets(view.options)
            )
            return [action for action in found if usable or not action.secret]
        return found

    def buttons(self) -> list[BarButton]:
        if self.shown != self._seat:
            return []
        piece, buttons = self.subject, []
        if piece:
            due = [action for action in self._offered() if (action.piece or action.target) == piece.id]
            later = [action for action in self._requests(piece) if action.part not in [other.part for other in due]]
            actions = sorted(due + later, key=lambda action: action.part in _DISCARDING)
            buttons = [self._button(action, piece) for action in actions if action.part != _ORDER]
            if piece.id in orders(self._scene.view.pieces, self._seat) and piece.id != self.order:
                buttons.append(BarButton("keep investing", "Keep investing", partial(self._give_order, piece.id)))
        return buttons or self._general()

    def _general(self) -> list[BarButton]:
        wishes = [wish for wish in (ASK, SKIP) if wish != self.order and orders(self._scene.view.pieces, self._seat)]
        words = self._scene.words
        buttons = [BarButton(("order", wish), words.option(wish), partial(self._give_order, wish)) for wish in wishes]
        if action := self._withdrawal():
            return [*buttons, self._button(action)]
        fits = {_RECALL: True, _LATE: self._investing() is not None}
        return buttons + [self._button(action) for action in open_requests(self._scene.view) if fits.get(action.part)]

    def _button(self, action: Action, piece: Piece | None = None) -> BarButton:
        words, view = self._scene.words, self._scene.view
        label = words.action(action).label
        if piece and action.target in view.pieces:
            other = view.pieces[action.target]
            label = label.replace(words.place(other.id), "" if other is piece else piece_title(words, other)).strip()
        if label.endswith(" "):  # It would go on to name a target, which is chosen only when its moment comes.
            label = phrase("sheet.use")
        if action.part == _RECALL:
            label = "Withdraw later"
        if action not in self._offered():
            label = "Call off" if action.request in self._readied() else "Ready: " * (not action.on_request) + label
        click = partial(self._take, action)
        if piece and action.part in _DISCARDING and action.request not in self._readied():
            title = phrase("sheet.discard").format(tech=piece_title(words, piece))
            click = partial(self._scene.dialogs.warn, title, phrase("sheet.discarded"), label, click)
        return BarButton(("sheet", action.request), label, click, topic=Topic("action", action.part))

    def _take(self, action: Action) -> None:
        scene = self._scene
        if action in self._offered():
            scene.answer(action)
            return
        on = action.request not in self._readied()
        scene.table.ready(self._seat, action.request, on)
        scene.app.sounds.play("tick")
        if on and action.part in _IN_PLACE_OF_INVESTING and self._investing():
            scene.answer(Fleet())

    def _give_order(self, wish: str) -> None:
        """It also answers the question that is open."""
        scene, seat = self._scene, self._seat
        for request in self._readied():
            if request.startswith(f"{_ORDER}@"):
                scene.table.ready(seat, request, False)
        scene.table.ready(seat, f"{_ORDER}@{wish}", True)
        scene.app.sounds.play("tick")
        self.selected = ""
        if (choice := self._investing()) and wish != ASK and (fleet := self._as_ordered(choice, wish)):
            scene.answer(fleet)

    def _as_ordered(self, choice: ShipChoice, wish: str) -> Fleet | None:
        """None if it would cost a colony, which is for the player to confirm."""
        view, seat = self._scene.view, self._seat
        if choice.draft.placed and wish != SKIP:
            return None if choice.draft.emptied(view) else choice.draft.fleet()
        if wish == SKIP or 0 < cost_of(view.pieces[wish], view.options) <= view.count(seat, wish):
            return Fleet()
        colonies = {place: n for place, n in choice.prompt.sources.items() if place not in choice.prompt.targets}
        one = PickShips(seat, colonies, [wish], 1, 1, player=seat, why=choice.prompt.why)
        return sensible_fleet(one, view) if spare_ships(view, seat) else None
