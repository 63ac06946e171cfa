"""The extra terms that an expert thinks of adding to an exchange of colonies and cards."""

from collections.abc import Iterator
from itertools import product

from engine.bots import extras
from engine.bots.expert.reading import Reading
from engine.encounter.offers import ExtraTerm, Negotiate, Offer, Terms
from engine.encounter.places import Colour, Place
from engine.encounter.variants.lucre import LUCRE

_TRIFLE = 0.03
"""A term that is worth no more than this only clutters an offer."""
_WEIGHED = 2


def best_moon(s: Reading, talks: Negotiate, giver: Colour) -> list[Place]:
    """The planet of the giver's whose moon is most worth landing on, if there is one."""
    blank = {s.me: Terms(), talks.other: Terms()}
    landings = [e for e in extras.negotiable(talks) if e.giver == giver and e.with_colony in talks.colonies[giver]]
    landings.sort(key=lambda extra: -extras.in_full(s, extra, blank).gain)
    return [extra.with_colony for extra in landings[:1]]


def dressed(s: Reading, talks: Negotiate, plain: Offer) -> Iterator[Offer]:
    """With terms for either player or both, and then with Lucre to even out all or half of the difference."""
    seen = [plain]
    for asked, granted in product(_bundles(s, talks, plain, s.me), _bundles(s, talks, plain, talks.other)):
        offer = plain
        for extra in (*asked, *granted):
            offer = extras.with_extra(offer, extra, extra.most)
        for each in (offer, extras.evened(s, talks, offer), extras.evened(s, talks, offer, 0.5)):
            if each not in seen:
                seen.append(each)
                yield each


def _bundles(s: Reading, talks: Negotiate, offer: Offer, taker: Colour) -> list[list[ExtraTerm]]:
    """None of the terms that would help the taker, each of the best, and those together."""
    open_ = [e for e in extras.negotiable(talks) if e.key != LUCRE and e.with_colony in ("", offer[e.giver].colony)]
    favours = {extra: extras.in_full(s, extra, offer) for extra in open_}
    helpful = [extra for extra, favour in favours.items() if favour.taker == taker and favour.gain > _TRIFLE]
    best = sorted(helpful, key=lambda extra: -favours[extra].gain)[:_WEIGHED]
    return [[], *([extra] for extra in best), *[best] * (len(best) > 1)]
