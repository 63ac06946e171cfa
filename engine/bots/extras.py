"""Weighing the extra terms of an offer together: Lucre, moon landings, the Hub moons' terms and pieces."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.bots.situation import Situation
from engine.bots.tactics.book import TERMS, Favour
from engine.bots.worth import SPITE, WIN, Worth
from engine.encounter.offers import ExtraTerm, Negotiate, Offer, Terms
from engine.encounter.places import Colour
from engine.encounter.variants.lucre import LUCRE


class Ledger(NamedTuple):
    """The extra terms of one offer, and the two players between whom they pass."""

    s: Situation
    other: Colour
    offer: Offer
    favours: list[Favour]

    def worth_to(self, colour: Colour, spite: float = SPITE) -> float:
        """`spite` is how much of the other's gain it counts as its own loss."""
        rival = self._facing(colour)
        worth = sum(
            each.gain + spite * min(1, each.loss) if each.taker == colour else -each.loss - spite * each.gain
            for each in self.favours
        )
        if self._wins_outright(colour):
            return worth
        if self._wins_by_extras(rival):
            return worth - WIN
        # Only half, since a moon that is face down may turn out to bar the win.
        return worth + WIN / 2 * (self._wins_by_extras(colour) and not self._wins_outright(rival))

    def unpaid(self, colour: Colour, share: float = 1) -> float:
        """How far all that `colour` gets falls short of that share of the extras that it concedes."""
        conceded, got = self._price(self._facing(colour)), self._price(colour)
        if conceded <= got or self._wins_outright(colour) or self._wins_by_extras(colour):
            return 0
        return max(0, share * conceded - got - self._plain_balance(colour))

    def balance(self, colour: Colour) -> float:
        """What `colour` gets less what it gives, at prices that favour neither player."""
        return self._price(colour) - self._price(self._facing(colour)) + self._plain_balance(colour)

    def _facing(self, colour: Colour) -> Colour:
        return self.other if colour == self.s.me else self.s.me

    def _price(self, taker: Colour) -> float:
        return sum(max(each.gain, each.loss) for each in self.favours if each.taker == taker)

    def _plain_balance(self, colour: Colour) -> float:
        rival = self._facing(colour)
        return self._plain_price(colour, self.offer[rival]) - self._plain_price(rival, self.offer[colour])

    def _plain_price(self, taker: Colour, terms: Terms) -> float:
        view, price = self.s.view, sum(map(self.s.promised, terms.cards))
        if not terms.colony:
            return price
        return price + (view.would_gain(taker, terms.colony) or Worth(view, taker).colony(taker, terms.colony))

    def _wins_outright(self, colour: Colour) -> bool:
        planet = self.offer[self._facing(colour)].colony
        return bool(self.favours and planet) and self.s.view.would_win(colour, planet)

    def _wins_by_extras(self, colour: Colour) -> bool:
        more = sum(each.colonies for each in self.favours if each.taker == colour)
        view, planet = self.s.view, self.offer[self._facing(colour)].colony
        return more > 0 and more + (view.would_gain(colour, planet) if planet else 0) >= view.needs(colour)


def ledger(s: Situation, talks: Negotiate, offer: Offer) -> Ledger:
    given = [(extra, offer[extra.giver].extras.get(extra.id)) for extra in negotiable(talks)]
    return Ledger(s, talks.other, offer, [TERMS[e.key](s, e, count, offer) for e, count in given if count])


def negotiable(talks: Negotiate) -> list[ExtraTerm]:
    return [extra for extra in talks.extras if extra.key in TERMS]


def with_extra(offer: Offer, extra: ExtraTerm, count: int) -> Offer:
    """A count of 0 takes it out."""
    terms = offer[extra.giver]
    amounts = {id_: amount for id_, amount in (terms.extras | {extra.id: count}).items() if amount}
    return offer | {extra.giver: replace(terms, extras=amounts)}


def in_full(s: Situation, extra: ExtraTerm, offer: Offer) -> Favour:
    return TERMS[extra.key](s, extra, extra.most, offer)


def evened(s: Situation, talks: Negotiate, offer: Offer, share: float = 1) -> Offer:
    """With Lucre from whoever has the better of it, to make up that share of the difference if the store allows."""
    purses = {extra.giver: extra for extra in talks.extras if extra.key == LUCRE}
    ahead = ledger(s, talks, offer).balance(s.me) * share if purses else 0
    purse = purses.get(s.me if ahead > 0 else talks.other)
    if not purse or not ahead:
        return offer

    def gap(amount: int) -> float:
        paid = TERMS[LUCRE](s, purse, amount, offer)
        return abs(abs(ahead) - max(paid.gain, paid.loss))

    amount = 0
    while amount < purse.most and gap(amount + 1) < gap(amount):
        amount += 1
    return with_extra(offer, purse, amount)
