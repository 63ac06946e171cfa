"""What a person does with their pieces of their own accord, while no question about them is open.

The answer is drafted on the question that the rules are going to ask. The table is then asked for that action, and when
its question comes, the draft answers it if it is still legal.
"""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import pygame
from msgspec.structs import asdict
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import LIT, QUIET
from client.ui.art.text import text
from client.ui.controls import Spot, Topic
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.choices.act import piece_of
from client.ui.table.choices.choice import Choice, subject_of_prompt
from client.ui.table.choices.places import PlaceChoice
from client.ui.table.choices.ships import ShipChoice
from client.ui.table.context import Context
from client.ui.table.dock import button_width, paint_button
from client.ui.table.layout import BOARD
from client.wording.book import action_entry, phrase
from client.wording.pieces import piece_title
from engine.core.prompts import IllegalAnswer, PickPlace, Prompt
from engine.encounter.places import Colour, Place
from engine.encounter.prompts import Act, Action, Fleet, PickShips
from engine.encounter.requests import foreseen, open_requests

if TYPE_CHECKING:
    from client.ui.table.scene import TableScene


class _Plan(NamedTuple):
    prompt: Prompt
    answer: Any


def _fits(prompt: Prompt, answer: Any) -> bool:
    try:
        prompt.check(answer)
    except IllegalAnswer:
        return False
    return True


class _AnyOf(PickShips):
    """Ships that were picked up may be meant for any of several pieces."""

    each: list[PickShips] = []

    def check(self, answer: Fleet) -> None:
        if not any(_fits(prompt, answer) for prompt in self.each):
            ends = {end for move in answer.moves for end in (move.source, move.target)}
            meant = [prompt for prompt in self.each if subject_of_prompt(prompt) in ends]
            if len(meant) == 1:
                meant[0].check(answer)
            raise IllegalAnswer("Move ships on or off one piece at a time.")


def _merged(prompts: list[PickShips]) -> PickShips:
    if len(prompts) == 1:
        return prompts[0]
    sources = {place: count for prompt in prompts for place, count in prompt.sources.items()}
    targets = list(dict.fromkeys(target for prompt in prompts for target in prompt.targets))
    wider: dict[str, Any] = {
        "sources": sources,
        "targets": targets,
        "most": max(prompt.most for prompt in prompts),
        "each": prompts,
    }
    return _AnyOf(**asdict(prompts[0]) | wider)


class Errands:
    def __init__(self, scene: "TableScene") -> None:
        self._scene = scene
        self.choice: Choice[Any] | None = None
        """The answer that is being drafted."""
        self.menu: Place = ""
        """The piece whose actions are on show."""
        self._plans: dict[tuple[Colour | None, str], _Plan] = {}

    def _open(self) -> list[Action]:
        scene = self._scene
        playing = scene.turns.looking in scene.table.local and scene.view.encounter.phase != "setup"
        return open_requests(scene.view) if playing and scene.view.pieces else []

    def _of(self, piece: Place) -> list[Action]:
        return [action for action in self._open() if piece_of(action, self._scene.view) == piece]

    def usable(self) -> frozenset[Place]:
        return frozenset(piece_of(action, self._scene.view) for action in self._open()) | self.queued()

    def _waiting(self) -> dict[str, Place]:
        """The requests that the table has not taken yet, with their pieces."""
        scene, seat = self._scene, self._scene.turns.looking
        readied = scene.table.readied(seat) if seat in scene.table.local and seat else ()
        pieces = {action.request: piece_of(action, scene.view) for action in self._open()} if readied else {}
        found = {name: pieces.get(name) or name.partition("@")[2] for name in readied}
        return {name: piece for name, piece in found.items() if piece in scene.view.pieces}

    def queued(self) -> frozenset[Place]:
        return frozenset(self._waiting().values())

    def close(self) -> None:
        self.choice, self.menu = None, ""

    def press(self, id: Hashable) -> bool:
        match id:
            case ("place" | "stack", str(piece), *_) if (
                not self.choice and piece in self.usable() & self._scene.layout.berths.keys()
            ):
                self.menu = piece
                self._scene.app.sounds.play("tick")
                if self._scene.controls.focused:
                    self._scene.controls.focused = self._buttons()[0].id
                return True
        return False

    def start_drag(self, id: Hashable) -> None:
        """Begin whichever errand a drag from that spot would be part of, if any."""
        if self.choice:
            return
        ahead = {action: prompt for action in self._open() if (prompt := foreseen(self._scene.view, action))}
        fit: dict[Action, Prompt]
        match id:
            case ("place", str(place)):
                fit = {a: p for a, p in ahead.items() if isinstance(p, PickPlace) and subject_of_prompt(p) == place}
            case ("stack", str(place), owner) if owner == self._scene.view.seat:
                fit = {a: p for a, p in ahead.items() if isinstance(p, PickShips) and place in p.sources}
            case _:
                return
        if fit:
            self._draft(fit)
        elif id[0] == "place" and (berth := self._scene.layout.berths.get(place)) and berth.crew:
            self._scene.refuse(phrase("piece is.fixed"))

    def _draft(self, ahead: dict[Action, Any]) -> None:
        prompts = list(ahead.values())
        asker = replace(self._scene.asker(), send=partial(self._commit, ahead))
        ships = isinstance(prompts[0], PickShips)
        self.choice = ShipChoice(_merged(prompts), asker) if ships else PlaceChoice(prompts[0], asker)
        self.menu = ""

    def end_drag(self) -> None:
        """A drag that led nowhere leaves nothing to confirm."""
        if self.choice and not self.choice.begun:
            self.close()

    def _commit(self, ahead: dict[Action, Prompt], answer: Any) -> None:
        self.close()
        for action, prompt in ahead.items():
            if answer not in (None, Fleet()) and _fits(prompt, answer):
                self._plans[self._scene.turns.looking, action.request] = _Plan(prompt, answer)
                self._request(action)
                return

    def _choose(self, action: Action) -> None:
        self.menu = ""
        prompt = foreseen(self._scene.view, action)
        if isinstance(prompt, PickShips | PickPlace):
            self._draft({action: prompt})
        else:
            self._request(action)

    def _request(self, action: Action) -> None:
        scene, seat = self._scene, self._scene.turns.looking
        prompt = scene.question.prompt if scene.question else None
        if isinstance(prompt, Act) and action in prompt.actions:
            scene.answer(action)
        elif seat:
            scene.table.ready(seat, action.request, True)
            scene.app.sounds.play("tick")

    def _withdraw(self, request: str) -> None:
        self.menu = ""
        if seat := self._scene.turns.looking:
            self._plans.pop((seat, request), None)
            self._scene.table.ready(seat, request, False)

    def answer_for(self, prompt: Prompt) -> Any:
        """What was drafted for this question; None if nothing was, or things have changed since."""
        for key, plan in list(self._plans.items()):
            if key[0] != prompt.player:
                continue
            if (plan.prompt.why, subject_of_prompt(plan.prompt)) == (prompt.why, subject_of_prompt(prompt)):
                del self._plans[key]
                same_price = plan.prompt.about.get("price") == prompt.about.get("price")
                return plan.answer if same_price and _fits(prompt, plan.answer) else None
            if not isinstance(prompt, Act) and key[1] not in self._scene.table.readied(prompt.player):
                del self._plans[key]
        return None

    def bar(self, choice: Choice[Any]) -> Bar:
        bar = choice.bar()
        cancel = BarButton("cancel errand", "Cancel", self.close, hint="Esc", keys=(pygame.K_ESCAPE,))
        bar.buttons = [cancel, *(button for button in bar.buttons if button.id not in ("decline", "auto"))]
        return bar

    def _label(self, part: str) -> str:
        return action_entry(part).ahead or self._scene.words.action(Action("", part)).label

    def _buttons(self) -> list[BarButton]:
        waiting = self._waiting()
        buttons = [
            BarButton(("errand", action.part), self._label(action.part), partial(self._choose, action))
            for action in self._of(self.menu)
            if action.request not in waiting
        ]
        for request in sorted(name for name, piece in waiting.items() if piece == self.menu):
            part = request.partition("@")[0]
            label = f"Call off: {self._label(part)}"
            buttons.append(BarButton(("call off", part), label, partial(self._withdraw, request)))
        return buttons

    def paint(self, c: Canvas, ctx: Context) -> None:
        berth, buttons = self._scene.layout.berths.get(self.menu), self._buttons() if self.menu else []
        if not berth or not buttons:
            self.menu = ""
            return
        box = FRect(0, 0, max(330, *(button_width(c, button) + 40 for button in buttons)), len(buttons) * 58 + 94)
        whole = berth.body.union(berth.crew or berth.body)
        if whole.centery > BOARD.centery:
            box.midbottom = whole.centerx, whole.top - 8
        else:
            box.midtop = whole.centerx, whole.bottom + 8
        box.clamp_ip(BOARD.inflate(-16, 0))
        ctx.controls.add(Spot("outside menu", c.bounds, self.close, keys=(pygame.K_ESCAPE,)))
        ctx.controls.add(Spot("piece menu", box, topic=Topic("place", self.menu), quiet=True))
        chrome.panel(c, box, LIT)
        title = piece_title(ctx.words, ctx.view.pieces[self.menu])
        text(c, title, box.centerx, box.top + 28, 22, face="heading", align="centre", max_width=box.width - 28)
        for index, button in enumerate(buttons):
            button.hint, button.keys = f"Key {index + 1}", (pygame.K_1 + index,)
            paint_button(c, ctx, button, FRect(box.left + 14, box.top + 54 + index * 58, box.width - 28, 50), "menu")
        text(c, self._when(), box.centerx, box.bottom - 24, 16, QUIET, align="centre")

    def _when(self) -> str:
        actions, question = self._of(self.menu), self._scene.question
        offered = question.prompt.actions if question and isinstance(question.prompt, Act) else []
        if actions and all(action in offered for action in actions):
            return "Done at once"
        return "You will be asked at its moment" if any(a.secret for a in actions) else "Done at the first chance"
