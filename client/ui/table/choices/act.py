"""A window: using a power, playing a card, using a piece, or passing."""

from collections.abc import Hashable
from functools import partial

import pygame

from client.ui.controls import ENTER, Topic
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.choices.choice import Asker, Choice, place_in
from client.ui.table.dock import in_order
from client.wording import Span
from client.wording.askers import asker_name, works_once
from client.wording.book import action_entry, book
from client.wording.pieces import is_known, piece_title
from engine.encounter.cards import hand_of, kind_of
from engine.encounter.catalog import catalog
from engine.encounter.places import SIDES, Place
from engine.encounter.prompts import Act, Action
from engine.encounter.view import View

_INTERRUPTIONS = ("Announced", "TermsAgreed")


def piece_of(action: Action, view: View) -> Place:
    """The piece that is pressed to take an action: its own, the one that it is asked for, or its variant's only one."""
    named = (action.piece, action.target * action.on_request, action.part.partition(".")[0])
    return next((name for name in named if name in view.pieces), "")


def _is_aside(action: Action) -> bool:
    """A rule that is always there to be used, and seldom is."""
    return action.like_card and not action.piece


def _is_costly(action: Action) -> bool:
    """It uses something up, gives a secret away, or has a price."""
    artifact = bool(action.card) and kind_of(action.card) == "artifact"
    return artifact or action.secret or works_once(action.effect) or action_entry(action.part).costly


def _more_is_better(view: View) -> bool:
    """Not if the lower total wins, or if something other than the totals decides."""
    entries = (book().tables.marks.get(mark.key) for mark in view.encounter.marks)
    return not view.encounter.low_wins and not any(entry and entry.verdict for entry in entries)


class ActChoice(Choice[Act]):
    def __init__(self, prompt: Act, asker: Asker) -> None:
        super().__init__(prompt, asker)
        self._picked: Hashable = None
        # What is only on request is not why the game stopped, unless there is nothing else.
        self._due = sorted((action for action in prompt.actions if not action.on_request), key=_is_aside)
        self._by_spot: dict[Hashable, list[Action]] = {}
        for action in self._due:
            spots: list[Hashable] = [("place", piece)] if (piece := piece_of(action, asker.view)) else []
            for index, card in enumerate(in_order(asker.view.hand(prompt.player))):
                spots += [("hand", index)] * ((action.card, action.zone) == (card, hand_of(prompt.player)))
            for spot in spots:
                self._by_spot.setdefault(spot, []).append(action)

    def on_offer(self) -> list[Action]:
        if self._picked:
            return self._by_spot[self._picked]
        extra = [action for action in self.prompt.actions if action.on_request]
        # Whatever a piece's own menu offers need not crowd the bar.
        return self._due + [action for action in extra if not (self._due and piece_of(action, self.asker.view))]

    def effects(self) -> set[str]:
        return {action.effect for action in self.prompt.actions}

    def lit(self) -> set[Hashable]:
        return set(self._by_spot)

    def chosen(self) -> set[Hashable]:
        return {self._picked}

    def press(self, id: Hashable) -> bool:
        id = id if id in self._by_spot else ("place", place_in(id))
        if id not in self._by_spot:
            return False
        self._picked = None if self._picked == id else id
        self.asker.sound("tick")
        return True

    def throw(self, id: Hashable) -> bool:
        self._picked = None
        if not self.press(id):
            return False
        if len(self.on_offer()) == 1:
            self.asker.send(self.on_offer()[0])
        return True

    def _leading(self) -> list[Action]:
        """Those that the game stopped for."""
        due = [action for action in self.on_offer() if not action.on_request]
        return [action for action in due if not _is_aside(action)] or due

    def _interrupting(self) -> bool:
        """Someone else is at work, or the table merely offers: a hasty Enter must not spend anything, or buy."""
        only_rules = bool(self._due) and all(
            action.effect.startswith("rule:") and action.target not in self.asker.view.pieces for action in self._due
        )
        only_costly = bool(self._due) and all(map(_is_costly, self._leading()))
        wary = only_rules or only_costly or self.prompt.why in _INTERRUPTIONS
        return wary and self._picked is None and not self.prompt.must

    def _helps(self, action: Action) -> bool:
        """As far as the table can tell: not aimed at oneself or for the other side, nor raising a total in vain."""
        view, me = self.asker.view, self.prompt.player
        if action.target == me or (action.target in SIDES and view.encounter.side_of(me) not in (None, action.target)):
            return False
        return _more_is_better(view) or not (action.target in SIDES or self.prompt.why == "Reinforcing")

    def options(self) -> list[BarButton]:
        actions, due = self.on_offer(), self._leading()
        # The rules list one's own side first, so a lone reinforcement has an obvious way to go on.
        one_way = len({(action.part, action.card) for action in due}) == 1 and due[0].target in ("", *SIDES)
        gold = self.prompt.must or ((one_way or len(due) == 1) and not self._interrupting() and self._helps(due[0]))
        return [
            BarButton(
                ("action", action),
                self._label(action, actions),
                partial(self.asker.send, action),
                primary=gold and index == 0,
                hint="Enter" if gold and index == 0 else f"Key {index + 1}" if index < 9 else None,
                keys=(pygame.K_1 + index,) * (index < 9) + ENTER * (gold and index == 0),
                topic=self._topic(action),
            )
            for index, action in enumerate(actions)
        ]

    def _topic(self, action: Action) -> Topic:
        kind, _, name = action.effect.partition(":")
        if piece := piece_of(action, self.asker.view):
            return Topic("place", piece)
        if action.card:
            return Topic("card", action.card)
        return Topic("alien", name) if kind == "power" else Topic("action", action.part)

    def _label(self, action: Action, rivals: list[Action]) -> str:
        """Its own label, with as much more as it takes to tell it from the others."""
        words = self.asker.words
        label = words.action(action).label
        twins = [other for other in rivals if other != action and words.action(other).label == label]
        if any(other.target != action.target for other in twins):
            label += f": {words.option(action.target)}"
        if (target := self.asker.view.pieces.get(action.target)) and target.owner and is_known(target):
            whose = "" if target.owner == self.prompt.player else f"{words.name(target.owner)}'s "
            label = label.replace(words.place(target.id), whose + piece_title(words, target))
        # A piece's button may be all that shows of it, so among others it bears its name.
        others = rivals if action.effect in catalog().faces else twins
        name = asker_name(words, action.effect)
        if any(other.effect != action.effect for other in others) and name.lower() not in label.lower():
            label = f"{name}: {label}"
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
        offered = self.on_offer()
        parts = {action.part for action in offered if not action.on_request} or {action.part for action in offered}
        if len(parts) == 1 and (self._picked is not None or self.prompt.why != "Announced"):
            bar.hint = [Span(words.does(parts.pop()))]
        elif len(parts) > 1 and not self.prompt.must and "part" not in self.prompt.about:
            bar.hint = words.sentence("several")
        bar.meanings = {("action", action): [Span(words.action(action).does)] for action in offered}
        return bar
