"""How a casual bot talks in a deal."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.bots import extras
from engine.bots.pleas import LAST_OFFER
from engine.bots.situation import Situation
from engine.bots.worth import SHARED_WIN, WIN
from engine.core.prompts import IllegalAnswer
from engine.encounter.aliens.zombie import RELEASE
from engine.encounter.cards import of_kind
from engine.encounter.offers import (
    ANY_CARD,
    BY_KIND,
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

ROUNDS = 4
"""Offers of its own, before it gives up."""
HOPE = 0.15
"""What it wants out of a deal at first. By the last round, anything better than failing will do."""
PRIDE = 0.5
"""A foreign colony is never given as if it cost less than this, however far behind the taker is."""
_REPAID = 0.5
"""It concedes extra terms only for something that is worth this much of them."""
_OBVIOUS = 0.15
"""A moon that is worth asking for."""


def say(s: Situation, talks: Negotiate) -> Say:
    rounds = talks.number // 2
    failing = -s.encounter.deal_loss(s.me) * max(s.worth.ship, 0.04)
    enough = HOPE + (failing - HOPE) * min(1, rounds / (ROUNDS - 1))
    theirs = talks.offer if talks.offered_by == talks.other else None
    if theirs and allowed(talks, theirs) and appraise(s, talks, theirs) >= enough:
        return Accept(talks.number)
    ideas = [*(_counters(s, talks, theirs) if theirs else ()), *_with_a_moon(s, talks), *_fair_offers(s, talks)]
    offers: list[Offer] = []
    for offer in ideas:
        fresh = offer != theirs and offer not in offers
        if fresh and allowed(talks, offer) and _could_suit_them(s, talks, offer):
            offers += [offer] * (appraise(s, talks, offer) > failing)
    if not offers or rounds >= ROUNDS or (theirs and s.was_told(LAST_OFFER, talks.other)):
        acceptable = theirs and allowed(talks, theirs) and appraise(s, talks, theirs) > failing
        return Accept(talks.number) if acceptable else WalkAway()
    return Propose(offers[min(rounds, len(offers) - 1)])


def appraise(s: Situation, talks: Negotiate, offer: Offer) -> float:
    """What an offer is worth to the seat."""
    given, got = offer[s.me], offer[talks.other]
    landings = {talks.other: given.colony, s.me: got.colony if s.worth.can_settle() else ""}
    landings = {colour: planet for colour, planet in landings.items() if planet}
    worth = s.worth.landings(landings)
    if s.worth.tick == -WIN and worth < SHARED_WIN:
        return -WIN
    if given.colony and s.view.would_score(talks.other, given.colony):
        worth -= max(0, PRIDE + s.worth.foreign_colony(talks.other))
    ledger = extras.ledger(s, talks, offer)
    if ledger.unpaid(s.me, _REPAID):
        return -WIN
    worth += released(s, talks, offer) + ledger.worth_to(s.me)
    return worth + sum(map(s.promised, got.cards)) - cost(s, given.cards)


def released(s: Situation, talks: Negotiate, offer: Offer) -> float:
    """Of the ships that Zombie frees."""
    freed = [(extra, offer[extra.giver].extras.get(extra.id)) for extra in talks.extras if extra.key == RELEASE]
    return sum(s.worth.ships(extra.subject, count) for extra, count in freed if count)


def free_favours(talks: Negotiate) -> dict[str, int]:
    """What costs the seat so little that it is thrown in."""
    ours = (RELEASE, talks.player, talks.other)
    return {extra.id: min(extra.most, 3) for extra in talks.extras if (extra.key, extra.giver, extra.subject) == ours}


def cost(s: Situation, promises: tuple[str, ...], least: float = 0.04) -> float:
    left, paid = s.cheapest(s.hand), 0.0
    # The narrowest promises are kept first, as they will be when the cards are handed over.
    for promise in sorted(promises, key=lambda p: (p == RANDOM_CARD, p == ANY_CARD, p in BY_KIND)):
        if promise == RANDOM_CARD:
            paid += s.worth.cards(left) / max(1, len(left))
            continue
        fitting = left if promise == ANY_CARD else of_kind(left, BY_KIND[promise]) if promise in BY_KIND else [promise]
        if fitting and fitting[0] in left:
            paid += max(least, s.worth.card(fitting[0]))
            left.remove(fitting[0])
    return paid


def allowed(talks: Negotiate, offer: Offer) -> bool:
    try:
        talks.check_offer(offer)
    except IllegalAnswer:
        return False
    return True


def _could_suit_them(s: Situation, talks: Negotiate, offer: Offer) -> bool:
    """Nobody is asked to hand over the game for less than a share in it."""
    return not _wins(s, s.me, offer[talks.other].colony) or _wins(s, talks.other, offer[s.me].colony)


def _wins(s: Situation, colour: Colour, planet: Place) -> bool:
    return bool(planet) and s.view.would_win(colour, planet)


def planets_for(s: Situation, taker: Colour, planets: list[Place]) -> list[Place]:
    """The best foreign colony for the taker, and then a lost home planet, as far as there are such."""
    foreign = [planet for planet in planets if s.view.would_score(taker, planet)]
    return foreign[:1] + [planet for planet in planets if planet not in foreign][:1]


def _with_a_moon(s: Situation, talks: Negotiate) -> Iterator[Offer]:
    """A colony for a colony, with the landing on the best moon on offer, and Lucre to pay for that."""
    me, other = s.me, talks.other
    landings = [e for e in extras.negotiable(talks) if e.giver == other and e.with_colony in talks.colonies[other]]
    for granted in planets_for(s, other, talks.colonies[me])[:1] if landings else ():
        swaps = {e: {me: Terms(granted), other: Terms(e.with_colony, extras={e.id: 1})} for e in landings}
        best = max(swaps, key=lambda extra: appraise(s, talks, swaps[extra]))
        spared = extras.ledger(s, talks, swaps[best]).worth_to(other) > -WIN / 2
        if spared and extras.in_full(s, best, swaps[best]).gain >= _OBVIOUS:
            yield extras.evened(s, talks, swaps[best])


def _fair_offers(s: Situation, talks: Negotiate) -> Iterator[Offer]:
    """From the deal it would like to the least that avoids failing."""
    me, other = s.me, talks.other
    wanted = planets_for(s, me, talks.colonies[other])
    granted = planets_for(s, other, talks.colonies[me])
    favours = free_favours(talks)
    for mine in wanted:
        for theirs in granted:
            even = s.view.would_score(me, mine) == s.view.would_score(other, theirs)
            if even or s.view.would_score(me, mine):
                yield {me: Terms(theirs, () if even else (ANY_CARD,)), other: Terms(mine)}
    for mine in wanted:
        if not _wins(s, me, mine):
            yield {me: Terms("", (RANDOM_CARD,) * min(3, len(s.hand)), favours), other: Terms(mine)}
            break
    for theirs in granted:
        yield {me: Terms(theirs), other: Terms("", (RANDOM_CARD,) * min(3, talks.other_hand_size))}
    yield {me: Terms("", (ANY_CARD,), favours), other: Terms("", (ANY_CARD,))}
    yield {me: Terms("", (ANY_CARD,)), other: Terms()}
    yield {me: Terms(), other: Terms("", (ANY_CARD,))}


def _counters(s: Situation, talks: Negotiate, offer: Offer) -> Iterator[Offer]:
    """Their offer, changed as little as makes it good."""
    me, other = s.me, talks.other
    given, got = offer[me], offer[other]
    changes = [{me: given, other: replace(got, colony=planet)} for planet in planets_for(s, me, talks.colonies[other])]
    changes = changes * bool(given.colony or len(given.cards) > 2)
    if extras.ledger(s, talks, offer).unpaid(me, _REPAID):
        bare = offer
        for extra in extras.negotiable(talks):
            bare = extras.with_extra(bare, extra, 0)
        changes = [bare, *changes]
    changes += [{me: replace(given, cards=given.cards[:keep]), other: got} for keep in (len(given.cards) // 2, 0)]
    changes += [{me: given, other: replace(got, cards=(*got.cards, *(RANDOM_CARD,) * more))} for more in (1, 2)]
    good = [change for change in changes if allowed(talks, change) and appraise(s, talks, change) >= 0]
    yield from good[:2]
