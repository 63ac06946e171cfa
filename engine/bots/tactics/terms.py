"""What each of the variants' extra terms in a deal does for the two players."""

import math

from engine.bots.foreseen import moon_type
from engine.bots.situation import Situation
from engine.bots.tactics.book import Favour, term
from engine.bots.tactics.common import junk
from engine.bots.tactics.moons import landing_worth, usual_worth
from engine.bots.worth import PIECE, UNKNOWN_CARD, WIN
from engine.encounter.cards import HIDDEN
from engine.encounter.offers import ExtraTerm, Offer
from engine.encounter.places import Colour
from engine.encounter.targets import HAND_OVER
from engine.encounter.variants import lucre
from engine.encounter.variants.moons import odyssey
from engine.encounter.variants.moons.moon import BASE, CHEESY, FULL, MOON, NEW

_NEW_HAND = 8
_FLARE, _SHIP = 0.2, 0.08
_EON_LUCRE = 0.15
"""Each adds to every attack, or buys a card."""


def _other_than(s: Situation, dealer: Colour) -> Colour:
    return s.opponent if dealer == s.me else s.me


def _store_worth(s: Situation, store: int) -> float:
    """The first few buy a card or turn a close fight; a hoard is seldom spent."""
    options = s.view.options
    if lucre.is_eon(options):
        return _EON_LUCRE * store
    point = min(lucre.price(options, lucre.POINT), lucre.price(options, lucre.CARD) / 4)
    return 0.6 * math.log1p(store / point / 12)


@term(lucre.LUCRE)
def _payment(s: Situation, extra: ExtraTerm, amount: int, _: Offer) -> Favour:
    held = s.view.players[extra.subject].counters.get(lucre.LUCRE, 0)
    gain = _store_worth(s, held + amount) - _store_worth(s, held)
    return Favour(extra.subject, gain, _store_worth(s, extra.most) - _store_worth(s, extra.most - amount))


@term(HAND_OVER)
def _handing_over(s: Situation, extra: ExtraTerm, count: int, _: Offer) -> Favour:
    return Favour(_other_than(s, extra.giver), PIECE, PIECE)


@term(odyssey.MAY_LAND)
def _may_land(s: Situation, extra: ExtraTerm, count: int, _: Offer) -> Favour:
    """A rival is assumed to know better what lies face down."""
    moon = next(piece for piece in s.view.pieces.values() if piece.kind == MOON and piece.planet == extra.subject)
    scores = moon_type(moon) == BASE or (moon.face == "Omega Base" and moon.system == extra.giver)
    if extra.giver != s.me:
        return Favour(s.me, min(1, max(0, landing_worth(s, moon))), colonies=int(scores))
    may_score = scores or moon.face == "Omega Base" or (moon.face == HIDDEN and moon.back in (NEW, CHEESY, FULL))
    ends_the_game = moon.face == "Game Over" or landing_worth(s, moon) == -WIN
    gain = max(0.7 if scores else 0.05, usual_worth(moon))
    return Favour(s.opponent, gain, WIN * ends_the_game, colonies=int(may_score))


@term("card_deal.term")
def _draw_cards(s: Situation, extra: ExtraTerm, count: int, _: Offer) -> Favour:
    return Favour(extra.subject, count * UNKNOWN_CARD)


@term("flare_up.term")
def _take_a_flare(s: Situation, extra: ExtraTerm, count: int, _: Offer) -> Favour:
    return Favour(extra.subject, _FLARE)


@term("discard_deal.term")
def _shed_cards(s: Situation, extra: ExtraTerm, count: int, _: Offer) -> Favour:
    if extra.subject != s.me or count <= len(junk(s, s.hand)):
        return Favour(extra.subject, 0.02 * count)
    return Favour(s.opponent, 0, s.worth.cards(s.cheapest(s.hand)[:count]))


@term("garbage_day.term")
def _renew(s: Situation, extra: ExtraTerm, count: int, offer: Offer) -> Favour:
    if extra.subject != s.me:
        kept = s.hand_size(extra.subject) - len(offer[extra.subject].cards)
        return Favour(extra.subject, max(1, _NEW_HAND - kept) * UNKNOWN_CARD)
    # Cards that the same deal brings are thrown away with the rest.
    brought = sum(max(UNKNOWN_CARD, s.promised(promise)) for promise in offer[extra.giver].cards)
    gain = _NEW_HAND * UNKNOWN_CARD - s.worth.cards(s.hand) - brought
    return Favour(s.me, gain) if gain > 0 else Favour(s.opponent, 0, -gain)


@term("warp_out.term")
def _let_out(s: Situation, extra: ExtraTerm, count: int, offer: Offer) -> Favour:
    """The ships settle the moon's planet, which is a colony unless the deal grants that one anyway."""
    taker = _other_than(s, extra.giver)
    ships = count * (s.worth.ship if taker == s.me else _SHIP)
    if not extra.suffices or offer[extra.giver].colony == extra.subject:
        return Favour(taker, max(0, ships))
    colonies = s.view.would_gain(taker, extra.subject)
    return Favour(taker, max(0, ships) + (colonies or 0.3), colonies=colonies)
