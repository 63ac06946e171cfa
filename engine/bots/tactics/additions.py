"""Lucre, kickers, dreadnaughts and the Macroscope."""

from engine.bots.placement import sensible_fleet, spare_ships
from engine.bots.situation import Situation
from engine.bots.tactics.book import action, always, answer
from engine.bots.tactics.common import junk
from engine.bots.worth import UNKNOWN_CARD
from engine.core.prompts import PickCards, PickNumber, PickOption, PickPlace, PickPlayers
from engine.encounter.cards import Card, encounter_cards, value_of
from engine.encounter.happenings import AfterLaunch, StartTurn
from engine.encounter.places import OFFENSE, Colour, Side, as_side, other_side
from engine.encounter.prompts import Action, Fleet, PickShips
from engine.encounter.variants import dreadnaughts, lucre

_GOOD_HAND = 5
_USUAL_CREW = 3
_FEW_SHIPS, _PLENTY_OF_SHIPS = 2, 6
"""To spare."""


def _store(s: Situation) -> int:
    return s.view.players[s.me].counters.get(lucre.LUCRE, 0)


def spending(s: Situation, amount: int) -> float:
    """An Eon store adds to every attack. Any other is only good for spending, and more is always coming."""
    return amount * (0.1 if lucre.is_eon(s.view.options) else 0.3 / (10 + _store(s)))


@answer("lucre.ships")
def buy_ships(s: Situation, prompt: PickShips) -> Fleet:
    each = spending(s, s.number("price"))
    return sensible_fleet(prompt, s.view, sum(s.worth.ship - 0.01 * n > each + 0.02 for n in range(prompt.most)))


@action("lucre.buy_cards")
def want_cards(s: Situation, _: Action) -> float:
    return UNKNOWN_CARD - spending(s, lucre.price(s.view.options, lucre.CARD)) if len(s.hand) < _GOOD_HAND else 0


@answer("lucre.cards")
def buy_cards(s: Situation, prompt: PickNumber) -> int:
    return 1


@action("lucre.shed_cards")
def want_a_new_hand(s: Situation, _: Action) -> float:
    """A defense with no encounter card draws eight."""
    held = encounter_cards(s.hand)
    affordable = len(held) * lucre.price(s.view.options, lucre.DISCARD) <= _store(s)
    return 0.2 * (s.side != OFFENSE and affordable and 0 < len(held) == len(junk(s, held)))


@answer("lucre.discard")
def shed_cards(s: Situation, prompt: PickCards) -> list[Card]:
    return junk(s, prompt.among)[: prompt.most]


@answer("lucre.bonus")
def bid(s: Situation, prompt: PickNumber) -> int:
    bids = sorted({min(prompt.most, size) for size in (0, 2, 5, 10, 20)})
    return max(bids, key=lambda n: s.gain(s.battle.with_bonus(s.side, n)) - spending(s, n * s.number("price")))


@answer("kickers.play")
def kick(s: Situation, prompt: PickCards) -> list[Card]:
    worth = {card: s.gain(s.battle.with_kicker(s.side, value_of(card))) - s.worth.card(card) for card in prompt.among}
    best = max(worth, key=worth.__getitem__)
    return [best] if worth[best] > 0 else []


@answer("dreadnaughts.crew", "dreadnaughts.board")
def crew(s: Situation, prompt: PickShips) -> Fleet:
    return sensible_fleet(prompt, s.view, _USUAL_CREW - s.view.count(s.me, s.about("place")))


@answer("dreadnaughts.unload", "macroscope.withdraw")
def recall(s: Situation, prompt: PickShips) -> Fleet:
    return sensible_fleet(prompt, s.view, prompt.most)


@action("dreadnaughts.board")
def want_a_crew(s: Situation, offered: Action) -> float:
    if s.prompt.why != StartTurn.__name__ or s.view.pieces[offered.target].system != s.me:
        return 0
    gorgons = [rival for rival in s.rivals if s.has("Gorgon", rival)]
    if any(s.view.colonies(gorgon).keys() & s.view.colonies(s.me).keys() for gorgon in gorgons):
        return 0  # Its ships might be held back, and then it would ask again for ever.
    wanted = _USUAL_CREW - s.view.count(s.me, offered.target)
    at_home = sum(
        max(0, ships - 2) for planet, ships in s.view.colonies(s.me).items() if s.view.planets[planet] == s.me
    )
    return 0.1 * (0 < wanted <= at_home and spare_ships(s.view, s.me) >= _PLENTY_OF_SHIPS + wanted)


@action("dreadnaughts.unload", "macroscope.withdraw")
def need_the_ships(s: Situation, offered: Action) -> float:
    early = s.prompt.why == StartTurn.__name__ or offered.part == "macroscope.withdraw"
    return 0.1 * (early and s.me == s.encounter.offense and spare_ships(s.view, s.me) < _FEW_SHIPS)


def _target_system(s: Situation) -> Colour:
    target = s.encounter.planet
    return s.view.pieces[target].system if target in s.view.pieces else s.view.planets.get(target, "")


@action("dreadnaughts.move")
def bring_up(s: Situation, offered: Action) -> float:
    """Only to the fight that it has just started."""
    if s.prompt.why != AfterLaunch.__name__ or not s.undecided:
        return 0
    aboard, system = s.view.count(s.me, offered.target), s.view.pieces[offered.target].system
    if _target_system(s) not in dreadnaughts.neighbours(list(s.view.players), system):
        return 0
    # It may well help there again.
    return 1.5 * s.gain(s.battle.with_bonus(s.side, aboard)) - spending(s, dreadnaughts.fare(s.view.options, aboard))


@answer("dreadnaughts.move")
def steer(s: Situation, prompt: PickPlace) -> Colour | None:
    return _target_system(s) if _target_system(s) in prompt.among else None


@answer("dreadnaughts.support")
def support(s: Situation, prompt: PickOption) -> str | None:
    if not s.undecided:
        return None
    # A main player who would rather lose can do so with a card, and keep that to itself until the reveal.
    sides = [side for side in map(as_side, prompt.among) if s.battle.mains[other_side(helped_by(s, side))] != s.me]
    worth = {side: s.gain(s.battle.with_bonus(side, s.number("count"))) for side in sides}
    best = max(worth, key=worth.__getitem__, default=None)
    return best if best and worth[best] > 0 else None


def helped_by(s: Situation, side: Side) -> Side:
    """The side that gains when that one's total rises."""
    return side if s.battle.low_wins == s.battle.upset else other_side(side)


always(0, "macroscope.look")
always(0.01, "macroscope.look_in_time")


@answer("macroscope.whom")
def pick_hand(s: Situation, prompt: PickPlayers) -> list[Colour]:
    return [s.opponent if s.opponent in prompt.among else s.leader(prompt.among)]


@answer("macroscope.facet")
def pick_facet(s: Situation, prompt: PickOption) -> str:
    return prompt.among[0]
