"""Choosing cards: in the hand when they are the hand's, and otherwise from a tray."""

from collections import Counter
from collections.abc import Hashable
from functools import partial

from pygame import FRect

from client.ui.art import cards, chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import LIT
from client.ui.controls import Spot, Topic
from client.ui.faces import face_of
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.choices.choice import Asker, Choice, bill
from client.ui.table.context import Context
from client.ui.table.dock import in_order
from client.ui.table.layout import BOARD, FLEETS_TOP, centred
from client.ui.table.verdict import defenders_of
from client.wording import Span
from client.wording.book import book
from engine.core.prompts import PickCards
from engine.encounter.cards import Card, hand_of, is_encounter_card, kind_of
from engine.encounter.places import GATE, GUARD

_A_ROW = 11


class CardChoice(Choice[PickCards]):
    def __init__(self, prompt: PickCards, asker: Asker) -> None:
        super().__init__(prompt, asker)
        hand = in_order(asker.view.hand(prompt.player))
        from_hand = prompt.about.get("zone") == hand_of(prompt.player) or (
            "zone" not in prompt.about and Counter(prompt.among) <= Counter(hand) and self._may_mean_the_hand()
        )
        self._in_hand = from_hand
        self._cards: dict[Hashable, Card] = {}
        left = Counter(prompt.among)
        listed = prompt.among if kind_of(prompt.among[0]) == "destiny" else in_order(prompt.among)
        for index, card in enumerate(hand if from_hand else listed):
            if left[card]:
                left[card] -= 1
                self._cards["hand" if from_hand else "tray", index] = card
        self._picked: list[Hashable] = list(self._cards) if prompt.least == len(prompt.among) else []

    def _may_mean_the_hand(self) -> bool:
        why = self.prompt.why
        entry = book().tables.prompts.get(why)
        return bool(entry and entry.from_hand) or ("." not in why and why != "take compensation")

    def lit(self) -> set[Hashable]:
        return set(self._cards)

    def chosen(self) -> set[Hashable]:
        return set(self._picked)

    def press(self, id: Hashable) -> bool:
        if id not in self._cards:
            if isinstance(id, tuple) and id[0] == "hand":
                self.asker.refuse(self._why_not(id[1]))
                return True
            return False
        if id in self._picked:
            self._picked.remove(id)
        else:
            self._picked = [*self._picked, id][-self.prompt.most :]
        self.asker.sound("tick")
        return True

    def _why_not(self, index: int) -> str:
        if not self._in_hand:
            return "Choose from the cards laid out above your hand."
        card = in_order(self.asker.view.hand(self.prompt.player))[index]
        if self.prompt.why == "encounter card" and not is_encounter_card(card):
            return "Only an attack, a negotiate or a morph can be your encounter card."
        return "That card cannot be chosen now. Choose a lit one."

    def throw(self, id: Hashable) -> bool:
        if id not in self._picked:
            self.press(id)
        if id in self._cards and self.prompt.most == 1:
            self._confirm()
        return True

    def buttons(self) -> list[BarButton]:
        ready = len(self._picked) >= max(1, self.prompt.least)
        decline = [] if self.prompt.least else [self.decline_button([])]
        return [*decline, self.confirm_button(self._confirm if ready else None)]

    def bar(self) -> Bar:
        bar, view = super().bar(), self.asker.view
        encounter = view.encounter
        if self.prompt.why == "encounter card" and self._picked:
            attacking = sum(view.at(GATE).values())
            defending = defenders_of(view, encounter.planet) + sum(view.at(GUARD).values())
            mine, theirs = (attacking, defending)[:: 1 if self.prompt.player == encounter.offense else -1]
            bar.hint = [Span(f"Ships: {mine} on your side, {theirs} on theirs. A tie goes to the defense.")]
        elif self._picked and (cost := bill(self.prompt, len(self._picked))):
            bar.hint = [Span(f"{cost}.")]
        return bar

    def _confirm(self) -> None:
        self.asker.send([self._cards[id] for id in self._picked])

    def paint(self, c: Canvas, ctx: Context) -> None:
        if self._in_hand:
            return
        count = len(self._cards)
        rows = min(3, -(-count // _A_ROW))
        columns = -(-count // rows)
        across, down = (126, 177) if rows == 1 else (100, 140)
        step = min(across + 10.0, 1600 / columns)
        rect = centred((960, 430), (step * (columns - 1) + across + 56, rows * (down + 16) + 40))
        encounter = ctx.view.encounter
        if not encounter.planet:  # No fleet is out yet, and the scores matter more than one's own planets.
            rect.bottom = BOARD.bottom - 10
        elif not any(slot.counts_as or slot.claim for slot in encounter.slots.values()):  # Else the totals are there.
            rect.top = max(BOARD.top, FLEETS_TOP - rect.height)
        chrome.panel(c, rect, LIT)
        for index, (id, card) in enumerate(self._cards.items()):
            row, column = divmod(index, columns)
            picked = id in self._picked
            place = FRect(rect.left + 28 + column * step, rect.top + 30 + row * (down + 16) - 10 * picked, across, down)
            hover = ctx.controls.add(Spot(id, place, partial(self._click, id), Topic("card", card), "tray"))
            face = face_of(card, ctx.view)._replace(covered=step < across)
            cards.card(c, face, *place.center, across, lit=picked or hover, brief=rows > 1 or None)
            if picked:
                chrome.lit_frame(c, place.inflate(6, 6), chosen=True)

    def _click(self, id: Hashable) -> None:
        self.press(id)
