"""Bluffing as Gambler, and calling its bluffs."""

from engine.bots.situation import Situation
from engine.bots.tactics.book import action, answer
from engine.bots.tactics.common import FLARE, NEVER, against_attacks, sacrifice
from engine.core.prompts import PickCards, PickNumber, PickOption
from engine.encounter.cards import Card, is_attack
from engine.encounter.places import other_side
from engine.encounter.prompts import Action

BLUFFS = 0.55
"""How often it lies when the truth would lose. More, and it would always be challenged."""


def _penalty(s: Situation, stake: int = 0) -> float:
    return min(2, sacrifice(s, s.battle.ships(s.side) + stake))


@action("gambler.bluff")
def bluff(s: Situation, _: Action) -> float:
    return 0.1  # Naming the true card risks nothing.


@action("gambler.raise_the_stakes")
def raise_the_stakes(s: Situation, _: Action) -> float:
    return 0.2


@answer("gambler.claim")
def name_card(s: Situation, prompt: PickCards) -> list[Card]:
    truth = s.battle.cards.get(s.side, "")
    gains = {card: s.gain(s.battle.with_card(s.side, card)) for card in prompt.among}
    believable = [card for card in gains if s.unseen[card] or card in s.hand]
    best = max((gains[card] for card in believable), default=0)
    if truth in gains and (best < _penalty(s) or not s.dice.chance(BLUFFS if best < 3 else 0.95)):
        return [truth]
    # Of the lies that do the job, the commonest card is the easiest to believe.
    good = [card for card in believable if gains[card] >= 0.9 * best] or prompt.among
    return [max(good, key=lambda card: s.unseen[card] + s.whim(1))]


@answer("gambler.stake")
def name_stake(s: Situation, prompt: PickNumber) -> int:
    slot = s.encounter.slots[s.side]
    return s.dice.between(3, 8) if slot.claim == slot.card else s.dice.between(1, 4)


@answer("gambler.challenge")
def call_the_bluff(s: Situation, prompt: PickOption) -> str:
    claim, theirs = s.about("card"), other_side(s.side)
    if theirs in s.battle.cards:  # It knows the card, having played it before a swap.
        return "accept claim" if s.battle.cards[theirs] == claim else "challenge"
    if not s.unseen[claim]:
        return "challenge"
    exposed = s.expected(s.battle) - s.expected(s.battle.with_card(theirs, claim))
    lying = (0.5 if s.unseen[claim] == 1 else 0.3) if exposed > 0 else 0.05
    worth = lying * (exposed + 0.1) - (1 - lying) * _penalty(s, s.number("stake"))
    return "challenge" if worth + s.whim(0.08) > 0 else "accept claim"


def _spread_gain(s: Situation, spread: int) -> float:
    mine = s.battle.value(s.side, s.battle.cards.get(s.side, ""))
    return against_attacks(
        s,
        s.battle,
        lambda battle, theirs: battle.with_bonus(s.side, spread) if abs(mine - theirs) >= spread else battle,
    )


def _best_spread(s: Situation) -> int:
    return max(range(2, 21, 2), key=lambda spread: _spread_gain(s, spread))


@action("gambler.bet_on_the_spread")
def bet_on_the_spread(s: Situation, _: Action) -> float:
    return _spread_gain(s, _best_spread(s)) - FLARE if is_attack(s.battle.cards.get(s.side, "")) else NEVER


@answer("gambler.spread")
def name_spread(s: Situation, prompt: PickNumber) -> int:
    return _best_spread(s)
