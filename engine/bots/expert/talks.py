"""How an expert bargains: it asks for a little more than an even deal, and gives way by steps."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from engine.bots import bargaining, extras
from engine.bots.expert import packages
from engine.bots.expert.reading import Reading
from engine.bots.pleas import LAST_OFFER
from engine.bots.tactics.common import NEVER
from engine.bots.worth import SHARED_WIN, UNKNOWN_CARD, WIN, Worth
from engine.encounter.offers import (
    ANY_CARD,
    RANDOM_CARD,
    Accept,
    Negotiate,
    Offer,
    Propose,
    Say,
    Terms,
    WalkAway,
)
from engine.encounter.places import Colour, Place
from engine.encounter.variants.lucre import LUCRE
from engine.encounter.variants.moons.odyssey import MAY_LAND

SHARES = (0.4, 0.5, 0.65, 0.85)
"""How much of the most that the other player could hope for it offers in each round."""
_CARDS = ((0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1), (1, 2), (1, 3), (2, 0), (2, 2), (3, 0))
"""How many it gives, and how many it asks for."""
_CARDS_WITH_EXTRAS = 2
"""At most, in an offer that has extra terms as well."""
_CAST_OFF, _SHIP = 0.05, 0.07
_REPAID = 0.75
"""It concedes extra terms only for something that is worth this much of them."""
_TIP = 0.1
"""What it lets go unpaid rather than have the deal fail."""


class Idea(NamedTuple):
    mine: float
    theirs: float
    """What each of the two gains, against failing."""
    offer: Offer


def is_last_offer(talks: Negotiate) -> bool:
    return talks.number // 2 == len(SHARES) - 1


def say(s: Reading, talks: Negotiate) -> Say:
    rounds = talks.number // 2
    standing = talks.offer if talks.offered_by == talks.other else None
    theirs = _gain(s, talks, standing) if standing and bargaining.allowed(talks, standing) else -WIN
    final = rounds >= len(SHARES) or (standing and s.was_told(LAST_OFFER, talks.other))
    unpaid = extras.ledger(s, talks, standing).unpaid(s.me, _REPAID) if standing and theirs > 0 else 0
    ideas = [] if final else _ideas(s, talks, standing)
    if ideas:
        even = max(ideas, key=_fairness)
        hope = max(idea.theirs for idea in ideas if idea.mine >= 0.6 * even.mine)
        fitting = [idea for idea in ideas if idea.theirs >= SHARES[rounds] * hope]
        best = max(fitting, key=lambda idea: idea.mine)
        if unpaid or theirs < best.mine - 0.05 * (rounds + 1):
            s.because("counter unpaid" if unpaid else _selling_point(s, talks, best.offer))
            return Propose(best.offer)
    if unpaid > _TIP:
        s.because("refuse unpaid")
        return WalkAway()
    s.because("accept" if theirs > 0 else "walk away")
    return Accept(talks.number) if theirs > 0 else WalkAway()


def _selling_point(s: Reading, talks: Negotiate, offer: Offer) -> str:
    terms = {(extra.key, extra.giver) for extra in extras.negotiable(talks) if extra.id in offer[extra.giver].extras}
    if (MAY_LAND, talks.other) in terms:
        return "offer for a moon"
    if any(key == LUCRE for key, _ in terms):
        return "offer with lucre"
    return "offer with extras" if terms else "counter-offer" if talks.offered_by == talks.other else "offer"


def _fairness(idea: Idea) -> float:
    return idea.mine * idea.theirs


def _gain(s: Reading, talks: Negotiate, offer: Offer) -> float:
    given, got = offer[s.me], offer[talks.other]
    worth = _colonies(s, talks, given.colony, got.colony)
    worth = worth + _cards(s, talks, given.cards, got.cards) + bargaining.released(s, talks, offer)
    return worth + extras.ledger(s, talks, offer).worth_to(s.me, s.worth.share[talks.other])


def _colonies(s: Reading, talks: Negotiate, given: Place, got: Place) -> float:
    """With the ships that a failed deal would cost. Nothing else in a deal can make up for a lost game."""
    landings = {talks.other: given, s.me: got if s.worth.can_settle() else ""}
    worth = s.worth.landings({colour: planet for colour, planet in landings.items() if planet})
    if worth == -WIN or (s.worth.tick == -WIN and worth < SHARED_WIN):
        return NEVER
    return worth + sum(s.worth.ships(colour, s.encounter.deal_loss(colour)) for colour in landings) + 0.1


def _cards(s: Reading, talks: Negotiate, given: tuple[str, ...], got: tuple[str, ...]) -> float:
    spite = 1 + s.worth.share[talks.other]
    worth = s.worth.drawing(got.count(RANDOM_CARD), spite * s.worth.average_card(talks.other))
    # A card that its giver picks will be one that nobody wants.
    worth += s.worth.drawing(got.count(ANY_CARD), each=0)
    worth += sum(s.promised(promise) for promise in got if promise not in (RANDOM_CARD, ANY_CARD))
    return worth - spite * bargaining.cost(s, given, least=0)


def _ideas(s: Reading, talks: Negotiate, standing: Offer | None) -> list[Idea]:
    """The offers that would suit both. They keep the planets that the other player has named, where those will do."""
    me, other, view, rival = s.me, talks.other, s.view, Worth(s.view, talks.other)

    def planets(taker: Colour, giver: Colour) -> list[Place]:
        named = [standing[giver].colony] if standing and standing[giver].colony else []
        return [*bargaining.planets_for(s, taker, named + talks.colonies[giver]), ""]

    favours, dressy = bargaining.free_favours(talks), bool(extras.negotiable(talks))
    wanted, granted = planets(me, other), planets(other, me)
    ideas, cards_worth = [], cache(partial(_cards, s, talks))
    for got, given in product(
        dict.fromkeys(wanted + packages.best_moon(s, talks, other)),
        dict.fromkeys(granted + packages.best_moon(s, talks, me)),
    ):
        # Another planet than the usual or the named one is only brought up for the sake of its moon.
        for_moons = [giver for giver, usual in ((other, got in wanted), (me, given in granted)) if not usual]
        mine = _colonies(s, talks, given, got)
        theirs = rival.landings({colour: planet for colour, planet in ((me, got), (other, given)) if planet})
        if got and view.would_score(me, got) and theirs < SHARED_WIN:
            theirs -= max(0, bargaining.PRIDE + rival.foreign_colony(me))
        for gives, asks in _CARDS[: 1 if theirs >= SHARED_WIN else None]:
            # A colony is worth real cards. Otherwise it parts only with what it can best spare.
            promise = RANDOM_CARD if got and not given else ANY_CARD
            offer = {me: Terms(given, (promise,) * gives, favours), other: Terms(got, (RANDOM_CARD,) * asks)}
            cards = gives * (UNKNOWN_CARD if promise == RANDOM_CARD else _CAST_OFF) - asks * UNKNOWN_CARD
            their_gain = theirs + cards + s.encounter.deal_loss(other) * _SHIP
            if gives > len(talks.hand) or asks > talks.other_hand_size:
                continue
            plain = Idea(mine + cards_worth(offer[me].cards, offer[other].cards), their_gain, offer)
            if (got or given or gives or asks) and not for_moons:
                ideas.append(plain)
            if dressy and gives + asks <= _CARDS_WITH_EXTRAS and max(abs(mine), abs(theirs)) < WIN / 2:
                ideas += _with_extras(s, talks, plain, for_moons)
    return [idea for idea in ideas if idea.mine > 0 and idea.theirs > 0]


def _with_extras(s: Reading, talks: Negotiate, plain: Idea, for_moons: list[Colour]) -> Iterator[Idea]:
    """Only its opening offer asks for extra terms that it does not pay for.

    Its last asks for no moon, which the other player may know to be worth more than it looks.
    """
    me, other, opening = s.me, talks.other, talks.number < 2
    for offer in packages.dressed(s, talks, plain.offer):
        moons = [giver for giver, terms in offer.items() if f"{MAY_LAND}:{terms.colony}" in terms.extras]
        if any(giver not in moons for giver in for_moons) or (other in moons and is_last_offer(talks)):
            continue
        ledger = extras.ledger(s, talks, offer)
        fair = not ledger.unpaid(me, _REPAID) and (opening or not ledger.unpaid(other))
        if fair and bargaining.allowed(talks, offer):
            mine = plain.mine + ledger.worth_to(me, s.worth.share[other])
            yield Idea(mine, plain.theirs + ledger.worth_to(other), offer)
