"""How an expert bargains: it asks for a little more than an even deal, and gives way by steps."""

from functools import cache, partial
from itertools import product
from typing import NamedTuple

from engine.bots import bargaining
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

SHARES = (0.4, 0.5, 0.65, 0.85)
"""How much of the most that the other player could hope for it offers in each round."""
_CARDS = ((0, 0), (0, 1), (0, 2), (0, 3), (1, 0), (1, 1), (1, 2), (1, 3), (2, 0), (2, 2), (3, 0))
"""How many it gives, and how many it asks for."""
_CAST_OFF, _SHIP = 0.05, 0.07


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
    ideas = [] if final else _ideas(s, talks, standing)
    if ideas:
        even = max(ideas, key=_fairness)
        hope = max(idea.theirs for idea in ideas if idea.mine >= 0.6 * even.mine)
        fitting = [idea for idea in ideas if idea.theirs >= SHARES[rounds] * hope]
        best = max(fitting, key=lambda idea: idea.mine)
        if theirs < best.mine - 0.05 * (rounds + 1):
            s.because("counter-offer" if standing else "offer")
            return Propose(best.offer)
    s.because("accept" if theirs > 0 else "walk away")
    return Accept(talks.number) if theirs > 0 else WalkAway()


def _fairness(idea: Idea) -> float:
    return idea.mine * idea.theirs


def _gain(s: Reading, talks: Negotiate, offer: Offer) -> float:
    given, got = offer[s.me], offer[talks.other]
    worth = _colonies(s, talks, given.colony, got.colony)
    return worth + _cards(s, talks, given.cards, got.cards) + bargaining.extras(s, talks, offer)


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
    worth += sum(bargaining.received(s, promise) for promise in got if promise not in (RANDOM_CARD, ANY_CARD))
    return worth - spite * bargaining.cost(s, given, least=0)


def _ideas(s: Reading, talks: Negotiate, standing: Offer | None) -> list[Idea]:
    """The offers that would suit both. They keep the planets that the other player has named, where those will do."""
    me, other, view, rival = s.me, talks.other, s.view, Worth(s.view, talks.other)

    def planets(taker: Colour, giver: Colour) -> list[Place]:
        named = [standing[giver].colony] if standing and standing[giver].colony else []
        return [*bargaining.planets_for(s, taker, named + talks.colonies[giver]), ""]

    favours = {extra.id: min(extra.most, 3) for extra in talks.extras if (extra.giver, extra.subject) == (me, other)}
    ideas, cards_worth = [], cache(partial(_cards, s, talks))
    for got, given in product(planets(me, other), planets(other, me)):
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
            fits = gives <= len(talks.hand) and asks <= talks.other_hand_size and (got or given or gives or asks)
            if fits and their_gain > 0 and (gain := mine + cards_worth(offer[me].cards, offer[other].cards)) > 0:
                ideas.append(Idea(gain, their_gain, offer))
    return ideas
