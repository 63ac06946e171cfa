"""Drafting a line: an activation's action or order, or the answer to one."""

from collections.abc import Hashable

import pygame
from msgspec.structs import replace

from client.ui.spectrum.drafts import Desk, Draft, gold, undo
from client.ui.spectrum.tape import Tape
from client.ui.table.bar_spec import Bar, BarButton
from client.wording import Span
from client.wording.spectrum import fault_of, inches
from engine.spectrum.cards import Card, Suit, suits_for
from engine.spectrum.checks import check, judge, lines_of
from engine.spectrum.events import Check, Play, UnitId
from engine.spectrum.geometry import gap
from engine.spectrum.profiles import Line
from engine.spectrum.prompts import Activate, Activation, Lines, React
from engine.spectrum.view import REST, Unit


class _Playing(Draft):
    def __init__(self, desk: Desk, hand: list[Card]) -> None:
        super().__init__(desk)
        self._hand, self._index = hand, -1
        self._lines = Lines((), ())

    def _line_of(self, suit: Suit) -> Line:
        profile = self.view.profile(self.view.units[self.unit])
        return (profile.actions if self.acting else profile.reactions)[suit]

    def _cards_for(self, suit: Suit) -> list[int]:
        """A card of that suit comes before one that could be any."""
        fitting = [index for index, card in enumerate(self._hand) if suit in suits_for(card, self._lines.suits)]
        return sorted(fitting, key=lambda index: not self._hand[index].startswith(suit))

    def _set(self, suit: Suit | None, index: int = -1) -> None:
        self._index = index
        self.play = Play(suit, self._hand[index] if index >= 0 else "", self.play.edge and suit is not None)

    def _check(self, suit: Suit | None = None) -> Check:
        suit, units = suit or self.play.suit, self.view.units
        assert suit
        line = self._line_of(suit)
        return check(self.view, units[self.unit], units.get(self.opponent), line, self.play, acting=self.acting)

    def _fault(self) -> str:
        assert self.play.suit
        units = self.view.units
        apart = gap(units[self.unit].at, units[self.opponent].at) if self.opponent else 0
        return fault_of(self._line_of(self.play.suit), self._check(), apart)

    def lit(self) -> set[Hashable]:
        usable = (suit for suit in self._lines.suits if suit in self._lines.free or self._cards_for(suit))
        cards = (("hand", index) for index in range(len(self._hand) if self.unit else 0))
        return {*(("line", self.unit, suit, self.acting) for suit in usable), *cards}

    def chosen(self) -> set[Hashable]:
        line = ("line", self.unit, self.play.suit, self.acting)
        return {("unit", self.unit), ("unit", self.opponent), ("hand", self._index), line, "edge" * self.play.edge}

    def press_line(self, unit: UnitId, suit: Suit, acting: bool) -> None:
        cards = self._cards_for(suit)
        if (unit, acting) != (self.unit, self.acting):
            super().press_line(unit, suit, acting)
        elif suit not in self._lines.suits:
            self.refuse(f"That slot is Wild: pick a {suit.title()} card, then the line to play it as.")
        elif self._index in cards and suit != self.play.suit:
            self._set(suit, self._index)
        elif suit in self._lines.free:
            self._set(suit)
        elif cards:
            self._set(suit, cards[0])
        else:
            self.refuse(f"That needs a {suit.title()} card, and you hold none.")

    def press_card(self, index: int) -> None:
        if not self.unit:
            self.refuse("First pick the unit that gives the order.")
        elif index == self._index:
            self._set(self.play.suit if self.play.suit in self._lines.free else self._lines.free[0])
        else:
            suits = suits_for(self._hand[index], self._lines.suits)
            self._set(self.play.suit if self.play.suit in suits else suits[0], index)

    def _edge_button(self) -> list[BarButton]:
        def toggle() -> None:
            self.play = replace(self.play, edge=not self.play.edge)

        button = BarButton("edge", "Edge +1", toggle if self.play.suit else None, hint="E", keys=(pygame.K_e,))
        return [button] * self._lines.edge


class Activating(_Playing):
    def __init__(self, prompt: Activate, desk: Desk) -> None:
        super().__init__(desk, prompt.hand)
        self._prompt = prompt
        if len(prompt.ready) == 1:
            self._select(next(iter(prompt.ready)))

    def _select(self, id: UnitId) -> None:
        self.put_back()
        self.unit, self.opponent, self.tape = id, "", Tape(self._prompt.mover(id)) if id else None
        self._lines = self._prompt.ready[id].lines if id else Lines((), ())
        self._set(None)

    def _set(self, suit: Suit | None, index: int = -1) -> None:
        super()._set(suit, index)
        if suit is None or self._line_of(suit).simple:
            self.opponent = ""

    def lit(self) -> set[Hashable]:
        aiming = self.play.suit and not self._line_of(self.play.suit).simple
        units = self._prompt.enemies if aiming else () if self.unit else self._prompt.ready
        return super().lit() | {("unit", id) for id in units}

    def press_unit(self, unit: Unit) -> None:
        if unit.id in self._prompt.ready:
            if unit.id != self.unit:
                self._select(unit.id)
        elif unit.id not in self._prompt.enemies:
            self.refuse(f"{unit.name} has already activated this turn.")
        elif self.unit:
            self._aim_at("" if unit.id == self.opponent else unit.id)

    def _aim_at(self, target: UnitId) -> None:
        self.opponent, suit = target, self.play.suit
        contested = [suit for suit in self._lines.suits if not self._line_of(suit).simple]
        if target and not self.play.card and suit not in contested:
            best = min(contested, key=lambda s: (bool(self._check(s).fault), not self._line_of(s).attack), default=None)
            self._set(best)

    def _undo(self) -> None:
        if self.play.suit:
            self._set(None)
        elif self.tape and self.tape.path:
            self.put_back()
        else:
            self._select("")

    def _confirm(self) -> None:
        self.send(Activation(self.unit, self.tape.path if self.tape else (), self.play, self.opponent))

    def bar(self) -> Bar:
        if not self.tape:
            left = len(self._prompt.ready)
            return Bar([Span("Activate a unit")], [Span(f"{left} to go. Drag one to move it, or click it to act.")])
        name, suit, buttons = self.named(self.unit), self.play.suit, [*self._edge_button(), undo(self._undo)]
        if suit is None:
            calms = f" Resting sheds {REST} Setbacks." * bool(self.view.units[self.unit].setbacks)
            hint = f"Click an enemy or an action, or a card for an order.{calms}"
            rest = gold("Move only" if self.tape.path else "Rest", self._confirm)
            return Bar(
                [name, Span(f": move {inches(self.tape.mover.reach)}, then act")], [Span(hint)], [*buttons, rest]
            )
        line, card = self._line_of(suit), self.play.card
        title = [name, Span(f": {line.name}"), *([Span(" on "), self.named(self.opponent)] if self.opponent else [])]
        if not (line.simple or self.opponent):
            bluff = [BarButton("bluff", "No target", self._confirm, hint="A bluff")] * bool(card)
            return Bar(title, [Span("Click the enemy to aim it at.")], [*buttons, *bluff, gold("Confirm", None)])
        return Bar(
            title, [Span(self._forecast())], [*buttons, gold("Give order" if card else "Act now", self._confirm)]
        )

    def _forecast(self) -> str:
        mine, card = self._check(), self.play.card
        if mine.fault:
            return f"{'A bluff, as things stand' if card else 'It would fail'}: {self._fault()}."
        if not self.opponent:
            return f"Skill {mine.skill}, and it needs 1." + " It waits for the Resolution Phase." * bool(card)
        reactions = self.view.profile(self.view.units[self.opponent]).reactions.values()
        default = max((line for line in reactions if line.default), key=lambda line: line.skill)
        cover = " after cover" * mine.cover
        return f"Skill {mine.skill}{cover} against {default.name} {default.skill}, unless they play a card."


class Reacting(_Playing):
    def __init__(self, prompt: React, desk: Desk) -> None:
        super().__init__(desk, prompt.hand)
        self._order, self._lines, self.acting = self.view.orders[prompt.actor], prompt.lines, False
        self.unit, self.opponent, self.play = self._order.target, prompt.actor, prompt.first_legal()

    def chosen(self) -> set[Hashable]:
        return super().chosen() | {("line", self.opponent, self._order.action.suit, True)}

    def bar(self) -> Bar:
        assert self.play.suit
        action, mine, skill = lines_of(self.view, self._order)[0], self._line_of(self.play.suit), self._check().skill
        does = f": {action.name} on " if action else " lays an order on "
        if fault := self._fault():
            hint = f"{mine.name} would fail: {fault}."
        elif action:
            verdict = judge(self.view, replace(self._order, reaction=self.play))
            wins = verdict.winner == "reaction"
            against = "an invalid action" if verdict.action.fault else verdict.action.skill
            result = "you win." if wins else "a solid hit on you." if verdict.solid else "you lose."
            hint = f"{mine.name} {skill} against {against}: {result}" + " Try a card?" * (not wins and bool(self._hand))
        else:
            hint = f"{mine.name} would have Skill {skill}. Their card may be a bluff."
        decline = BarButton("decline", "Decline", lambda: self.send(Play()), hint="Skill 0")
        buttons = [*self._edge_button(), decline, gold("React", lambda: self.send(self.play))]
        return Bar([self.named(self.opponent), Span(does), self.named(self.unit)], [Span(hint)], buttons)
