"""The deal screen as the table's scene uses it."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from pygame import FRect

from client.ui.art.canvas import Canvas
from client.ui.controls import ENTER, Controls
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.context import Context
from client.ui.table.deal import middle, onlooker
from client.ui.table.deal.column import Column
from client.ui.table.deal.draft import Draft
from client.ui.table.deal.promises import Picker
from client.ui.table.effects_strip import paint_in_force
from client.ui.table.plates import paint_header
from client.wording import Sentence, Span
from engine.encounter.cards import Card
from engine.encounter.offers import ANY_CARD, Accept, Negotiate, Offer, Propose, Say, WalkAway
from engine.encounter.places import DEFENSE, OFFENSE, SIDES, Colour

COLUMNS = {OFFENSE: FRect(36, 240, 720, 552), DEFENSE: FRect(1164, 240, 720, 552)}


class DealPanel:
    """`warn(title, text, yes_label, yes)` asks the player to confirm."""

    def __init__(self, say: Callable[[Say], None], warn: Callable[[str, str, str, Callable[[], None]], None]) -> None:
        self._say = say
        self._warn = warn
        self._draft: Draft | None = None
        """None while the looking seat is not dealing."""
        self._kept: Draft | None = None
        """The latest draft, which outlasts a gap between two prompts of the same talks."""
        self._lingers = False
        """That draft stays on show, since its talks have not yet been seen to end."""
        self._columns: dict[Colour, Column] = {}
        self._picker: Picker | None = None
        self._next_focus: Hashable = None

    @property
    def offer(self) -> Offer | None:
        """The terms as they are drafted."""
        return self._draft.offer if self._draft else None

    def sync(self, prompt: Negotiate | None, talking: bool = False) -> bool:
        """Follow the looking seat's prompt, and whether the table shows talks. Returns whether anything changed."""
        self._lingers = talking and (self._lingers or self._draft is not None)
        if prompt == (self._draft.prompt if self._draft else None):
            return False
        kept = self._kept
        if prompt is None:
            self._draft = None
        elif kept and kept.continues(prompt):
            if prompt.number > kept.prompt.number and prompt.offered_by == prompt.other:
                self._picker = None
            self._draft = kept
            kept.hear(prompt)
        else:
            self._begin(prompt)
        return True

    def _begin(self, prompt: Negotiate) -> None:
        draft, last = Draft(prompt, self._say), self._kept
        if last and last.prompt.colonies == prompt.colonies and prompt.number == last.prompt.number + 1:
            # On a shared screen, a counter-offer is set against the offer that it answers.
            draft.replaced = last.prompt.offer if prompt.offered_by == prompt.other else None
        self._draft = self._kept = draft
        self._picker = None
        self._columns = {giver: Column(draft, giver, partial(self._pick_for, draft, giver)) for giver in draft.offer}

    def _pick_for(self, draft: Draft, giver: Colour) -> None:
        self._picker = Picker(draft, giver, partial(self._close_picker, giver))
        self._next_focus = ("pick", ANY_CARD)

    def _close_picker(self, giver: Colour) -> None:
        self._picker, self._next_focus = None, ("add card", giver)

    def offer_card(self, card: Card) -> None:
        """Add a card from the hand. If every copy of it is in the offer already, take one back."""
        if draft := self._draft:
            self._picker = None
            if self.offered_cards().count(card) < draft.prompt.hand.count(card):
                draft.add_card(draft.prompt.player, card)
            else:
                draft.remove_card(draft.prompt.player, card)

    def adopt(self, said: Say) -> None:
        """Draft an offer that is made from elsewhere, since one that differs from the draft is withdrawn."""
        if self._draft and isinstance(said, Propose):
            self._picker = None
            self._draft.offer, self._draft.replaced = dict(said.offer), None

    def offered_cards(self) -> list[Card]:
        """The cards in hand that the terms name exactly."""
        if not (draft := self._draft):
            return []
        return list((Counter(draft.offer[draft.prompt.player].cards) & Counter(draft.prompt.hand)).elements())

    def paint(self, c: Canvas, ctx: Context) -> None:
        draft = self._draft
        lingers = self._lingers and self._kept is not None and self._kept.prompt.player == ctx.view.seat
        terms_ctx = ctx if draft else replace(ctx, controls=Controls())  # To be read, but no longer changed.
        if self._next_focus and ctx.controls.focused:
            ctx.controls.focused = self._next_focus
        self._next_focus = None
        middle.paint_clock(c, ctx)
        for side in SIDES:
            colour = ctx.view.encounter.main(side)
            paint_header(c, ctx, side)
            if not (draft or lingers) or colour not in self._columns:
                onlooker.paint_bargainer(c, ctx, colour, COLUMNS[side])
            elif self._picker and self._picker.giver == colour:
                self._picker.paint(c, terms_ctx, COLUMNS[side])
            else:
                self._columns[colour].paint(c, terms_ctx, COLUMNS[side])
        if draft:
            middle.paint_standing(c, ctx, draft)
            middle.paint_quick_offers(c, ctx, draft)
        else:
            onlooker.paint_prize(c, ctx)
        middle.paint_note(c, ctx, draft)
        paint_in_force(c, ctx)

    def bar(self, ctx: Context) -> Bar:
        if not (draft := self._draft):
            offense, defense = (_named(ctx, ctx.view.encounter.main(side)) for side in SIDES)
            return Bar([offense, Span(" and "), defense, Span(" are talking")], [Span("Nobody else has a say.")])
        prompt, other = draft.prompt, _named(ctx, draft.prompt.other)
        leave = BarButton("no deal", "No deal", partial(self._walk_away, ctx), hint="Asks first")
        if draft.accepted_by == prompt.player:
            hint = [Span("You have accepted it. Any edit takes it back.")]
            buttons = [leave, BarButton("withdraw", "Withdraw", draft.withdraw)]
            return Bar([Span(f"Offer {prompt.number} is with "), other], hint, buttons)
        title: Sentence
        said: Say
        if draft.accepted_by:
            title = [other, Span(f" made offer {prompt.number}: accept or counter")]
            id, label, said = ("accept", prompt.number), "Accept deal", Accept(prompt.number)
        else:
            title = [Span("Counter " if draft.countering else "Make an offer to "), other]
            id, label, said = ("offer", prompt.number), "Make offer", Propose(dict(draft.offer))
        advice = "Start with a quick offer, or click the terms." if draft.empty else draft.refusal or draft.summary
        # The picker hides one column, and nobody should agree to terms that they cannot see.
        go = None if draft.refusal or self._picker else partial(self._commit, ctx, draft, said)
        buttons = [leave, BarButton(id, label, go, primary=True, hint="Enter", keys=ENTER)]
        if draft.countering and prompt.offer:
            buttons.insert(1, BarButton("their offer", "Undo", partial(draft.set, prompt.offer), hint="Their offer"))
        return Bar(title, [Span(advice)], buttons)

    def _commit(self, ctx: Context, draft: Draft, said: Say) -> None:
        view, prompt, offer = ctx.view, draft.prompt, draft.offer

        def send() -> None:
            # The talks go on behind a warning, and a yes must not apply to terms that arrived meanwhile.
            if self._draft is draft and draft.offer == offer and draft.prompt.number == prompt.number:
                self._say(said)

        given, taken = offer[prompt.player].colony, offer[prompt.other].colony
        if not view.would_win(prompt.other, given):
            send()
            return
        name = ctx.words.name(prompt.other)
        text = f"A colony on {ctx.words.place(given)} is the last that {name} needs."
        if view.would_win(prompt.player, taken):
            self._warn("Share the win?", f"{text} You would get yours too, and win together.", "Share the win", send)
        else:
            self._warn("Give away the game?", f"{text} The game would end, and you would lose.", "Give it", send)

    def _walk_away(self, ctx: Context) -> None:
        draft = self._draft

        def leave() -> None:
            if self._draft is draft:
                self._say(WalkAway())

        text = f"With no deal, {middle.price_of_failure(ctx)}."
        self._warn("End the talks?", text, "Walk away", leave)


def _named(ctx: Context, colour: Colour) -> Span:
    return Span(ctx.words.name(colour), colour, True)
