"""When to spend reinforcements, artifacts and powers, where knowing the hands changes the answer."""

from dataclasses import replace

from engine.bots.expert.book import action, answer
from engine.bots.expert.reading import Reading
from engine.bots.expert.stakes import AVERAGE_CARD
from engine.bots.placement import sensible_fleet
from engine.bots.tactics import ACTIONS
from engine.bots.tactics.common import FLARE, NEVER, best_top_up
from engine.encounter.cards import is_encounter_card, kind_of, of_kind, value_of
from engine.encounter.places import DEFENSE, OFFENSE, SIDES, WARP, Colour, as_side, other_side
from engine.encounter.prompts import Action, Fleet, PickShips


@action("reinforcement.reinforce")
def reinforce(s: Reading, card: Action) -> float:
    """Only if it turns the result, and the other side is not too likely to turn it back."""
    gain = ACTIONS[card.part](s, card)
    battle = s.battle
    if gain <= 0 or len(battle.cards) < len(SIDES):
        return gain
    side, held = as_side(card.target), of_kind(s.hand, "reinforcement")
    cost = s.worth.cards(list(best_top_up(s, battle, side, held)[1]))
    lead = battle.total(side) - battle.total(other_side(side)) + sum(map(value_of, held)) + (side == DEFENSE)
    stands = 1.0
    for rival in battle.fleets[other_side(s.side)]:
        for answer_ in s.count.hand(rival):
            if kind_of(answer_) == "reinforcement" and value_of(answer_) >= lead:
                stands *= 1 - 0.8 * s.count.chance_of(rival, answer_)
    return stands * (gain + cost) - cost


@action("quash.break_deal")
def quash(s: Reading, card: Action) -> float:
    """It has heard which colonies change hands."""
    if s.is_main:
        return NEVER
    mains = [s.encounter.main(side) for side in SIDES]
    losses = sum(s.worth.ships(colour, s.encounter.deal_loss(colour)) for colour in mains)
    return -s.worth.landings(s.memory.granted) - s.worth.tick - losses - s.worth.card(card.card) - 0.35


@action("plague.infect")
def infect(s: Reading, card: Action) -> float:
    """Best just before a rival attacks for the game."""
    victim = card.target
    if victim == s.me:
        return -3 * s.worth.ship - 0.2 if s.worth.ship < 0 else NEVER
    hand = s.count.hand(victim)
    others = sum(copies for held, copies in hand.items() if not is_encounter_card(held))
    harm = -s.worth.ships(victim, 3) + s.worth.share[victim] * (0.2 * min(3, others) + 0.05)
    closing = victim == s.encounter.offense and s.worth.needs(victim) <= 1
    return harm * (3 if closing else 1) - s.worth.card(card.card) - 0.1


def _trading(s: Reading, other: Colour) -> float:
    mine, theirs = s.count.hand(s.me), s.count.hand(other)
    stranded = s.me == s.encounter.offense and sum(n for card, n in theirs.items() if is_encounter_card(card)) < 1.5
    gain = s.worth.hand(theirs) - s.worth.hand(mine)
    if other != s.opponent:
        return gain * (1 + s.worth.share[other]) - 0.6 * stranded
    # The hands also change sides for this encounter, and a lost game cannot be made up for later.
    battle = s.battle
    chances = s.playing(battle, s.side, s.playable(battle)).values()
    usual = s.results(replace(battle, cards={}))[s.side]
    swing = s.worth.result(battle, s.side) - s.worth.result(battle, other_side(s.side))
    edge = max((win for win, _, _ in chances), default=0) - usual
    return gain * (1 + s.worth.share[other]) - 0.7 * edge * swing - 0.6 * stranded


action("trader.trade")(lambda s, _: _trading(s, s.opponent))
action("trader.trade_with_anyone")(lambda s, trade: _trading(s, trade.target) + s.worth.card(trade.card) - FLARE)


@action("mind.read", "will.scout")
def look_at_a_hand(s: Reading, look: Action) -> float:
    """Its opponent's, or else the one of which it knows least."""
    unknown = sum(copies for copies in s.count.hand(look.target).values() if copies != int(copies))
    return 0.05 + AVERAGE_CARD * (0.1 * unknown + 2 * (s.is_main and look.target == s.opponent))


action("mind.read_both")(lambda s, _: 0.6)


@action("mobius_tubes.empty_warp")
def empty_the_warp(s: Reading, card: Action) -> float:
    """Before an attack for the game, ships count for more."""
    closing = s.me == s.encounter.main(OFFENSE) and s.worth.needs(s.me) <= 1 and s.spare(s.me) < 4
    return ACTIONS[card.part](s, card) + closing * s.in_warp() * s.worth.ship - 0.1


@answer("rewards")
def take_rewards(s: Reading, prompt: PickShips) -> Fleet:
    due, most = max(prompt.most, s.number("count")), min(prompt.most, s.view.count(s.me, WARP))
    short = max(0, 5 - s.spare(s.me)) if s.worth.ship > 0 else 0
    ships = max(range(most + 1), key=lambda n: s.worth.rewards(n, due - n) + 0.06 * min(n, short))
    s.because("reward ships" if ships else "reward cards")
    return sensible_fleet(prompt, s.view, ships)
