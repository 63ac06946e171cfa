"""Entering a wormhole by dragging ships into it, and aiming a fleet that has come out of one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.choices.choice import Asker
from client.ui.table.choices.ships import ShipChoice
from client.wording import Span
from engine.core.prompts import PickOption
from engine.encounter.places import GATE, REMOVED, total
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.variants.wormholes.leaving import ENTER, STAY
from engine.encounter.variants.wormholes.variant import FEWEST_SHIPS

_USUAL_LIMIT = 4


class JumpChoice(ShipChoice):
    """The rules ask whether to enter, and only then for the ships. A player answers both with one fleet."""

    def __init__(self, prompt: PickOption, asker: Asker, plan: Callable[[Fleet], None]) -> None:
        def enter(fleet: Fleet) -> None:
            plan(fleet)
            asker.send(ENTER)

        view, me = asker.view, prompt.player
        most = min(_USUAL_LIMIT, total(view.ships[me]) - view.count(me, REMOVED) - FEWEST_SHIPS)
        aims = [str(prompt.about["place"])]
        launch = PickShips(me, view.colonies(me), [GATE], 1, most, aims=aims, player=me, why="wormholes.launch")
        super().__init__(launch, replace(asker, send=enter))
        self._question = asker.words.prompt(prompt, view)
        self._stay = partial(asker.send, STAY)

    def buttons(self) -> list[BarButton]:
        undo, auto, jump = super().buttons()
        stay = BarButton(("option", STAY), "Stay here", self._stay, hint="P", keys=(pygame.K_p,))
        return [undo if self.draft.placed else auto, stay, jump]

    def bar(self) -> Bar:
        hint = self._question.hint if self.draft.placed else [Span("Drag ships into the wormhole, or stay.")]
        return Bar(self._question.title, hint, self.buttons())


class AimChoice(ShipChoice):
    """No ship can be added."""

    def buttons(self) -> list[BarButton]:
        return super().buttons()[-1:]

    def bar(self) -> Bar:
        view, aim = self.asker.view, self.draft.aim
        if not aim or aim not in view.planets:
            return Bar(self.text.title, self.text.hint, self.buttons())
        defenders = view.count(view.encounter.defense, aim) if view.encounter.defense else 0
        aimed = Span(self.asker.words.place(aim), view.planets[aim], strong=True)
        hint = [Span("Aimed at "), aimed, Span(f" ({defenders} defender{'s' * (defenders != 1)}).")]
        return Bar(self.text.title, hint, self.buttons())
