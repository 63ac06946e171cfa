"""A window: using a power, playing a card, or passing."""

from collections.abc import Hashable
from functools import partial

import pygame

from client.ui.controls import ENTER, Topic
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.choices.choice import Asker, Choice
from client.ui.table.dock import in_order
from client.wording import Span
from engine.encounter.cards import Card, hand_of
from engine.encounter.places import SIDES
from engine.encounter.prompts import Act, Action

_INTERRUPTIONS = ("Announced", "TermsAgreed")


class ActChoice(Choice[Act]):
    def __init__(self, prompt: Act, asker: Asker) -> None:
        super().__init__(prompt, asker)
        self._hand = in_order(asker.view.hand(prompt.player))
        self._picked: int | None = None

    def _actions_of(self, card: Card) -> list[Action]:
        return [
            action
            for action in self.prompt.actions
            if (action.card, action.zone) == (card, hand_of(self.prompt.player))
        ]

    def _on_offer(self) -> list[Action]:
        return self.prompt.actions if self._picked is None else self._actions_of(self._hand[self._picked])

    def effects(self) -> set[str]:
        return {action.effect for action in self.prompt.actions}

    def lit(self) -> set[Hashable]:
        return {("hand", index) for index, card in enumerate(self._hand) if self._actions_of(card)}

    def chosen(self) -> set[Hashable]:
        return {("hand", self._picked)}

    def press(self, id: Hashable) -> bool:
        if not isinstance(id, tuple) or id not in self.lit():
            return False
        self._picked = None if self._picked == id[1] else id[1]
        self.asker.sound("tick")
        return True

    def throw(self, id: Hashable) -> bool:
        self._picked = None
        if not self.press(id):
            return False
        if len(self._on_offer()) == 1:
            self.asker.send(self._on_offer()[0])
        return True

    def _interrupting(self) -> bool:
        """Someone else is at work, so "go on" is to let them: a hasty Enter must not spend a zap."""
        return self.prompt.why in _INTERRUPTIONS and self._picked is None and not self.prompt.must

    def options(self) -> list[BarButton]:
        actions = self._on_offer()
        # The rules list one's own side first, so a lone reinforcement has an obvious way to go on.
        one_way = len({(action.part, action.card) for action in actions}) == 1 and actions[0].target in ("", *SIDES)
        gold = (one_way or len(actions) == 1 or self.prompt.must) and not self._interrupting()
        return [
            BarButton(
                ("action", action),
                self._label(action, actions),
                partial(self.asker.send, action),
                primary=gold and index == 0,
                hint="Enter" if gold and index == 0 else str(index + 1) if index < 9 else None,
                keys=(pygame.K_1 + index,) * (index < 9) + ENTER * (gold and index == 0),
                topic=self._topic(action),
            )
            for index, action in enumerate(actions)
        ]

    def _topic(self, action: Action) -> Topic | None:
        kind, _, name = action.effect.partition(":")
        return Topic("card", action.card) if action.card else Topic("alien", name) if kind == "power" else None

    def _label(self, action: Action, rivals: list[Action]) -> str:
        """Its own label, with as much more as it takes to tell it from the others."""
        words = self.asker.words
        label = words.action(action).label
        twins = [other for other in rivals if other != action and words.action(other).label == label]
        if any(other.effect != action.effect for other in twins):
            label = f"{words.effect(action.effect)}: {label}"
        if any(other.target != action.target for other in twins):
            label += f": {words.option(action.target)}"
        if action.card and action.zone != hand_of(self.prompt.player):
            label += f" ({action.zone.rpartition(' ')[2]})"
        return label

    def buttons(self) -> list[BarButton]:
        if self._interrupting():
            allow = partial(self.asker.send, None)
            return [BarButton("decline", self.text.decline, allow, True, "Enter", (*ENTER, pygame.K_p))]
        return [] if self.prompt.must else [self.decline_button(None)]

    def bar(self) -> Bar:
        bar, words = super().bar(), self.asker.words
        parts = {action.part for action in self._on_offer()}
        if len(parts) == 1 and (self._picked is not None or self.prompt.why != "Announced"):
            bar.hint = [Span(words.does(parts.pop()))]
        return bar
