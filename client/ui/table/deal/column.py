"""What one player gives: a colony, cards, and any extra terms."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from client.ui.art.canvas import Canvas
from client.ui.art.cards import ASPECT
from client.ui.art.chrome import icon, lit_ring, panel, slot, tag, well
from client.ui.art.palette import BRASS, INK, LIT, QUIET, TEXT, WARNING
from client.ui.art.pieces import ship, stack
from client.ui.art.text import Run, paragraph, text, width
from client.ui.art.vector import oval, path
from client.ui.controls import Spot, Topic
from client.ui.faces import runs
from client.ui.table.context import Context
from client.ui.table.deal.draft import Draft
from client.ui.table.deal.promises import paint_promise, topic_of
from client.ui.table.lettering import halves, squeezed
from client.ui.table.plate_parts import Badge, badges
from client.ui.table.reveal import planet_art
from client.ui.table.verdict import does
from engine.encounter.offers import ANY_CARD, ExtraTerm, Terms
from engine.encounter.places import Colour, Place

_ONE_ROW = 7
_CARD_WIDTH = 126
_EXTRAS_WIDTH = 372
_EXTRAS_A_PAGE = 5


class Column:
    def __init__(self, draft: Draft, giver: Colour, open_picker: Callable[[], None]) -> None:
        prompt = draft.prompt
        self._draft = draft
        self._giver = giver
        self._own = giver == prompt.player
        self._taker = prompt.other if self._own else prompt.player
        self._region = f"{giver} gives"
        self._open_picker = open_picker
        self._page = 0

    @property
    def _terms(self) -> Terms:
        return self._draft.offer[self._giver]

    @property
    def _before(self) -> Terms:
        """The terms that the incoming offer replaced, or else the present ones."""
        return (self._draft.replaced or self._draft.offer)[self._giver]

    def paint(self, c: Canvas, ctx: Context, rect: FRect) -> None:
        panel(c, rect, self._giver, self._giver)
        title = "YOU GIVE" if self._own else f"{ctx.words.name(self._giver).upper()} GIVES"
        squeezed(c, [Run(title, self._giver, "heading")], rect.x + 28, rect.y + 34, 27, 420)
        text(c, "Click a term to change it", rect.right - 28, rect.y + 34, 16, QUIET, align="right")
        self._paint_colonies(c, ctx, FRect(rect.x + 20, rect.y + 90, rect.width - 40, 172))
        lower = FRect(rect.x + 20, rect.y + 300, rect.width - 40, 240)
        if extras := [term for term in self._draft.prompt.extras if term.giver == self._giver]:
            self._paint_extras(c, ctx, extras, lower.move_to(width=_EXTRAS_WIDTH, right=lower.right))
            lower.width -= _EXTRAS_WIDTH + 10
        self._paint_cards(c, ctx, lower)

    def _section(self, c: Canvas, box: FRect, title: str, change: str) -> float:
        """A well under its heading. Returns where the heading ends."""
        well(c, box)
        x = box.x + 20 + text(c, title, box.x + 8, box.y - 18, 20, face="heading")
        return x + badges(c, [Badge(change, WARNING, filled=True) if change else None], x, box.y - 18)

    def _paint_colonies(self, c: Canvas, ctx: Context, box: FRect) -> None:
        places, chosen, before = self._draft.prompt.colonies[self._giver], self._terms.colony, self._before.colony
        change = "" if chosen == before else "CHANGED" if chosen and before else "NEW" if chosen else "REMOVED"
        left = self._section(c, box, "One colony", change)
        if not places:
            text(c, "There is no colony to share.", *box.center, 18, QUIET, align="centre")
            return
        rows = 1 if len(places) <= _ONE_ROW else 2
        across = -(-len(places) // rows)
        size = min(112, box.width / across), box.height / rows
        previewed = chosen
        for index, place in enumerate(places):
            row, column = divmod(index, across)
            cell = FRect((box.centerx + (column - across / 2) * size[0], box.y + row * size[1]), size)
            toggle = partial(self._draft.toggle_colony, self._giver, place)
            hover = ctx.controls.add(
                Spot(("colony", self._giver, place), cell, toggle, Topic("place", place), self._region)
            )
            previewed = place if hover else previewed
            self._paint_colony(c, ctx, place, cell, hover, roomy=rows == 1)
        squeezed(c, self._effect_of(ctx, previewed), box.right - 8, box.y - 18, 17, box.right - 12 - left, "right")

    def _paint_colony(self, c: Canvas, ctx: Context, place: Place, cell: FRect, hover: bool, roomy: bool) -> None:
        view, chosen = ctx.view, place == self._terms.colony
        x, y, radius = (cell.centerx, cell.y + 72, 35) if roomy else (cell.centerx, cell.y + 34, 21)
        planet_art(c, view, place, x, y, radius)
        if chosen or hover:
            lit_ring(c, x, y, radius + 7, chosen)
        if chosen:
            c.shape(path(oval(12), LIT, INK, 2), x + radius, y - radius * 0.75, 14)
            icon(c, "tick", x + radius, y - radius * 0.75, 16, INK)
        if view.would_win(self._taker, place):
            icon(c, "warning" if self._own else "star", x - radius, y - radius * 0.8, 22)
        name = Run(ctx.words.place(place), TEXT if chosen else QUIET, "bold" if chosen else "body")
        if roomy:
            stack(
                c, self._giver, view.colonies(self._giver).get(place, 0), x, y + 37, view.planets[place] != self._giver
            )
            squeezed(c, [name], x, cell.bottom - 22, 16, cell.width - 6, "centre")
        else:
            numeral = name.text.split()[-1]
            left = x - (width(c, numeral, 16, name.face) + 22) / 2
            ship(c, view.planets[place], left + 9, cell.bottom - 14, 20)
            text(c, numeral, left + 22, cell.bottom - 14, 16, name.colour, name.face)

    def _effect_of(self, ctx: Context, place: Place) -> list[Run]:
        view, taker = ctx.view, self._taker
        if not place:
            return [Run("The giver's ships stay there too", QUIET)]
        score = f"{view.score(taker) + 1}/{view.goal}"
        if view.would_win(taker, place):
            return runs(does(view, ctx.words, taker, "win the game", "wins the game"), WARNING)
        if view.would_score(taker, place):
            return runs(does(view, ctx.words, taker, f"reach {score} colonies", f"reaches {score} colonies"))
        return runs(does(view, ctx.words, taker, "regain a home, no score", "regains a home, no score"))

    def _paint_cards(self, c: Canvas, ctx: Context, box: FRect) -> None:
        now, before = Counter(self._terms.cards), Counter(self._before.cards)
        change = "" if now == before else "MORE" if now > before else "FEWER" if now < before else "CHANGED"
        left = self._section(c, box, "Cards", change)
        held = len(self._draft.prompt.hand) if self._own else self._draft.prompt.other_hand_size
        tally = [Run(f"{now.total()} of {held}", QUIET)]
        squeezed(c, tally, box.right - 8, box.y - 18, 17, box.right - 8 - left, "right")
        rect = FRect(0, 0, _CARD_WIDTH, _CARD_WIDTH * ASPECT).move_to(midleft=(box.x + 14, box.centery))
        more = self._draft.could_give(self._giver, (*self._terms.cards, ANY_CARD))
        # In a narrow well the empty place shrinks, to leave the cards more room.
        adder = rect.move_to(width=64 if now and box.width < 400 else _CARD_WIDTH, left=rect.x)
        room = box.width - 28 - _CARD_WIDTH - (adder.width + 12) * more
        step = min(_CARD_WIDTH + 12, room / max(1, len(now) - 1))
        for index, (promise, count) in enumerate(now.items()):
            self._paint_card(c, ctx, promise, count, rect.move(index * step, 0), new=count > before[promise])
        if now:
            adder.x += (len(now) - 1) * step + _CARD_WIDTH + 12
        if more:
            self._paint_adder(c, ctx, adder)
        note = FRect(adder.right + 20, box.centery - 40, box.right - adder.right - 36, 100)
        if not held:
            text(c, "No cards in hand.", *box.center, 18, QUIET, align="centre")
        elif more and note.width > 220:
            own = "Click a card in your hand, or drag it here. The game holds you to it."
            paragraph(
                c, own if self._own else "Ask for a kind of card, any card, or an exact one.", note, 17, 24, QUIET
            )

    def _paint_card(self, c: Canvas, ctx: Context, promise: str, count: int, rect: FRect, new: bool) -> None:
        remove = partial(self._draft.remove_card, self._giver, promise)
        hover = ctx.controls.add(Spot(("promise", self._giver, promise), rect, remove, topic_of(promise), self._region))
        missing = not self._draft.could_give(self._giver, (promise,) * count)
        paint_promise(c, promise, rect, lit=hover, dull=missing)
        if missing or new:
            tag(c, "NOT HELD" if missing else "NEW", rect.centerx, rect.y - 12, WARNING, filled=True)
        if count > 1:
            tag(c, f"×{count}", rect.x + 24, rect.bottom + 12, BRASS, filled=True, size=20)
        if hover:
            c.shape(path(oval(15), INK, LIT, 2), rect.right - 18, rect.y + 18, 17)
            icon(c, "cross", rect.right - 18, rect.y + 18, 16)

    def _paint_adder(self, c: Canvas, ctx: Context, rect: FRect) -> None:
        hover = ctx.controls.add(Spot(("add card", self._giver), rect, self._open_picker, region=self._region))
        slot(c, rect, lit=hover)
        icon(c, "plus", rect.centerx, rect.centery - 14, 36, LIT)
        text(c, "Add" if self._own else "Ask", rect.centerx, rect.centery + 28, 18, LIT, align="centre")

    def _paint_extras(self, c: Canvas, ctx: Context, extras: list[ExtraTerm], box: FRect) -> None:
        self._section(c, box, "Also", "" if self._terms.extras == self._before.extras else "CHANGED")
        # Terms in the offer come first on a list that needs pages, so that none is accepted unseen.
        if len(extras) > _EXTRAS_A_PAGE:
            offered = (self._draft.prompt.offer or self._draft.nothing())[self._giver].extras
            extras = sorted(extras, key=lambda term: term.id not in offered)
            more = FRect(box.right - 100, box.y - 36, 100, 34)
            ctx.controls.button(c, ("more terms", self._giver), more, "More", self._turn_page, region=self._region)
        first = self._page % -(-len(extras) // _EXTRAS_A_PAGE) * _EXTRAS_A_PAGE
        height = min(64, box.height / min(len(extras), _EXTRAS_A_PAGE))
        for index, term in enumerate(extras[first : first + _EXTRAS_A_PAGE]):
            self._paint_stepper(c, ctx, term, FRect(box.x, box.y + index * height, box.width, height))

    def _turn_page(self) -> None:
        self._page += 1

    def _paint_stepper(self, c: Canvas, ctx: Context, term: ExtraTerm, row: FRect) -> None:
        amount = self._terms.extras.get(term.id, 0)
        ink = WARNING if amount != self._before.extras.get(term.id, 0) else TEXT if amount else QUIET
        label, room = ctx.words.extra(term), row.width - 158
        lines = [label] if width(c, label, 17) <= room else halves(label)
        for index, words in enumerate(lines):
            squeezed(c, [Run(words, ink)], row.x + 12, row.centery + (index - (len(lines) - 1) / 2) * 21, 17, room)
        if term.most == 1:
            id, flip = ("extra", self._giver, term.id), partial(self._draft.step_extra, term, -1 if amount else 1)
            box = FRect(row.right - 140, row.centery - 24, 134, 48)
            ctx.controls.button(c, id, box, "Yes" if amount else "No", flip, chosen=bool(amount), region=self._region)
            return
        ctx.controls.add(Spot(("extra", self._giver, term.id), row, scroll=partial(self._draft.step_extra, term)))
        text(c, str(amount), row.right - 73, row.centery, 24, ink, "heading", "centre")
        for by, sign, left, possible in ((-1, "minus", 140, amount > 0), (1, "plus", 54, amount < term.most)):
            step = partial(self._draft.step_extra, term, by) if possible else None
            rect = FRect(row.right - left, row.centery - 24, 48, 48)
            ctx.controls.button(c, ("extra", self._giver, term.id, by), rect, "", step, region=self._region)
            icon(c, sign, *rect.center, 22, TEXT if possible else QUIET)
