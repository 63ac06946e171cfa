"""An answer while it is being put together. Nothing is sent before its gold button."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

import pygame
from msgspec.structs import replace

from client.ui.controls import ENTER
from client.ui.spectrum.tape import Tape
from client.ui.table.bar_spec import Bar, BarButton
from client.wording import Span
from client.wording.spectrum import inches
from engine.core.prompts import PickOption
from engine.spectrum.cards import Suit
from engine.spectrum.events import Play, UnitId
from engine.spectrum.geometry import RADIUS, Point
from engine.spectrum.prompts import Deploy, MoveUnit
from engine.spectrum.view import Unit, View


class Desk(NamedTuple):
    """What a draft is given to work with."""

    view: View
    send: Callable[[Any], None]
    refuse: Callable[[str], None]


class Draft:
    """Spots are ("unit", id), ("hand", index), ("line", id, suit, whether an action) and ("order", actor)."""

    def __init__(self, desk: Desk) -> None:
        self.view = desk.view.as_seen_by(desk.view.seat)
        """A copy, in which units stand where the answer would put them."""
        self.send, self.refuse = desk.send, desk.refuse
        self.unit: UnitId = ""
        self.opponent: UnitId = ""
        self.play = Play()
        self.acting = True
        self.tape: Tape | None = None

    def lit(self) -> set[Hashable]:
        return set()

    def chosen(self) -> set[Hashable]:
        return {("unit", self.unit)}

    def bar(self) -> Bar:
        raise NotImplementedError

    def press_unit(self, unit: Unit) -> None:
        """Also the start of a drag, which goes on only if the unit is then `self.unit`."""

    def press_line(self, unit: UnitId, suit: Suit, acting: bool) -> None:
        self.refuse("That line cannot be used now.")

    def press_card(self, index: int) -> None:
        self.refuse("Cards are for giving an order, or for answering when you are targeted.")

    def press_order(self, actor: UnitId) -> None:
        """A face-down card on the table."""

    def begin_move(self, onward: bool) -> None:
        if self.tape:
            self.tape.begin(onward)

    def move_to(self, goal: Point) -> None:
        if self.tape:
            self.tape.aim(goal)
            self.view.units[self.unit].at = self.tape.end

    def put_back(self) -> None:
        if self.tape:
            self.tape.undo()
            self.view.units[self.unit].at = self.tape.end

    def named(self, id: UnitId) -> Span:
        unit = self.view.units[id]
        return Span(unit.name, unit.owner, strong=True)


def gold(label: str, click: Callable[[], None] | None) -> BarButton:
    return BarButton("go on", label, click, True, "Enter", ENTER)


def undo(click: Callable[[], None] | None) -> BarButton:
    return BarButton("undo", "Undo", click, hint="Z", keys=(pygame.K_z, pygame.K_BACKSPACE))


class Deploying(Draft):
    def __init__(self, prompt: Deploy, desk: Desk) -> None:
        super().__init__(desk)
        self._prompt, self._places = prompt, prompt.first_legal()
        for id, at in self._places.items():
            self.view.units[id].at, self.view.units[id].present = at, True

    def lit(self) -> set[Hashable]:
        return {("unit", id) for id in self._places}

    def press_unit(self, unit: Unit) -> None:
        self.unit = unit.id if unit.id in self._places else self.unit

    def move_to(self, goal: Point) -> None:
        left, top, right, bottom = self._prompt.zone
        goal = min(max(goal[0], left + RADIUS), right - RADIUS), min(max(goal[1], top + RADIUS), bottom - RADIUS)
        if self.unit and not self._prompt.no_room(self.unit, goal, self._places):
            self.view.units[self.unit].at = self._places[self.unit] = goal

    def bar(self) -> Bar:
        hint = "Drag each unit anywhere in your zone. Point at one to read its profile."
        return Bar([Span("Deploy your force")], [Span(hint)], [gold("Deploy", lambda: self.send(self._places))])


class Moving(Draft):
    def __init__(self, prompt: MoveUnit, desk: Desk) -> None:
        super().__init__(desk)
        self.unit, self.tape = prompt.unit, Tape(prompt.mover)

    def bar(self) -> Bar:
        tape = self.tape
        assert tape
        verb = "retreat" if tape.mover.away_from else "move"
        title = [self.named(self.unit), Span(f" may {verb} {inches(tape.mover.reach)}")]
        hint = "Drag it, or click where it should go." + " It must end farther from the foe." * (verb == "retreat")
        go = gold(verb.title() if tape.path else "Stay put", lambda: self.send(tape.path))
        return Bar(title, [Span(hint)], [undo(self.put_back if tape.path else None), go])


class Revealing(Draft):
    def __init__(self, prompt: PickOption, desk: Desk) -> None:
        super().__init__(desk)
        self._among = prompt.among
        self._choose(prompt.among[0])

    def _choose(self, actor: UnitId) -> None:
        order = self.view.orders[actor]
        self.unit, self.opponent, self.play = actor, order.target, replace(order.action, edge=False)

    def lit(self) -> set[Hashable]:
        return {("order", actor) for actor in self._among}

    def chosen(self) -> set[Hashable]:
        return {("order", self.unit), ("line", self.unit, self.play.suit, True)}

    def press_unit(self, unit: Unit) -> None:
        if unit.id in self._among:
            self._choose(unit.id)

    def press_order(self, actor: UnitId) -> None:
        self._choose(actor)

    def bar(self) -> Bar:
        on = [Span(" on "), self.named(self.opponent)] if self.opponent else []
        hint = [self.named(self.unit), Span("’s order"), *on, Span(" is next. Click another card to change that.")]
        return Bar([Span("Turn over your orders, one by one")], hint, [gold("Reveal", lambda: self.send(self.unit))])
