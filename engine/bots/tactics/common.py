"""Reckonings that several tactics share."""

from collections.abc import Callable, Iterable
from itertools import combinations

from engine.bots.battle import Battle
from engine.bots.foreseen import reinforcement_boost
from engine.bots.placement import LAST_SHIP, cost_of_taking, sensible_fleet
from engine.bots.situation import Situation
from engine.bots.worth import UNKNOWN_CARD, WIN
from engine.encounter.cards import Card, is_attack, is_encounter_card, kind_of, of_kind, value_of
from engine.encounter.places import Colour, Side, add, other_side
from engine.encounter.prompts import Fleet, PickShips

NEVER = -WIN * 10
JUNK = 0.08
FLARE = 0.03
"""A flare comes back to the hand, but playing one shows it and uses up the encounter's allowance."""


def strain(s: Situation, count: int, *, leaving: str = "") -> float:
    """What taking ships off its colonies costs the seat, apart from the ships. None come from `leaving`."""
    ships, cost = dict(s.view.ships[s.me]), 0.0
    for _ in range(count):
        places = [place for place in ships if place in s.view.planets and place != leaving]
        if not places:
            return cost - NEVER
        place = min(places, key=lambda place: cost_of_taking(s.view, s.me, ships, place))
        missed = cost_of_taking(s.view, s.me, ships, place)
        if missed < LAST_SHIP:
            cost += 0.012 * missed
        elif s.view.planets[place] == s.me:
            cost += 0.045 * missed
        else:
            cost -= NEVER  # Its reckoning of who wins assumes that it keeps the foreign colonies it has.
        add(ships, place, -1)
    return cost


def sacrifice(s: Situation, count: int) -> float:
    """What losing ships of its own choice costs the seat."""
    return count * s.worth.ship + strain(s, count)


def best_fleet(s: Situation, prompt: PickShips, worth: Callable[[int], float]) -> Fleet:
    """The fleet whose size is worth most."""
    return sensible_fleet(prompt, s.view, max(range(prompt.least, prompt.most + 1), key=worth))


def _reinforcements(s: Situation) -> list[Card]:
    reserve = s.has("Reserve")
    small = [card for card in s.hand if reserve and is_attack(card) and 0 < value_of(card) <= 6]
    return [card for card in s.hand if kind_of(card) == "reinforcement"] + small if s.encounter.side_of(s.me) else []


def best_top_up(s: Situation, battle: Battle, side: Side, cards: Iterable[Card]) -> tuple[float, tuple[Card, ...]]:
    """The gain from adding the cheapest of these cards that turn a revealed battle, net of their worth; and which."""
    pool = sorted(cards, key=value_of, reverse=True)[:6]
    boost = reinforcement_boost(s.view, s.me) if s.view.pieces else 0
    gains: dict[int, float] = {}
    best: tuple[float, tuple[Card, ...]] = (s.gain(battle), ())
    for size in range(1, len(pool) + 1):
        for picked in combinations(pool, size):
            amount = sum(map(value_of, picked)) + (boost and boost * len(of_kind([*picked], "reinforcement")))
            if amount not in gains:
                gains[amount] = s.gain(battle.with_bonus(side, amount))
            net = gains[amount] - sum(max(0.02, s.worth.card(card)) for card in picked)
            best = (net, picked) if net > best[0] else best
    return best


def reinforcing(s: Situation, card: Card, side: Side) -> float:
    """What playing a card as a reinforcement is worth: nothing, unless it is one of those that turn the result."""
    pool = _reinforcements(s)
    gain, picked = best_top_up(s, s.battle, side, pool if card in pool else [*pool, card])
    return gain if card in picked else 0


def swing(s: Situation, changed: Battle) -> float:
    """What a change to a battle is worth. After the reveal that counts reinforcements it would bring within reach."""
    if not changed.revealed or not (pool := _reinforcements(s)):
        return s.gain(changed)
    with_it, without = (best_top_up(s, battle, s.side, pool)[0] for battle in (changed, s.battle))
    return with_it if with_it > without else 0


def against_attacks(s: Situation, battle: Battle, change: Callable[[Battle, int], Battle]) -> float:
    """The average gain from a change that depends on the value of the attack card that the opponent reveals."""
    rival, gain = other_side(s.side), 0.0
    for card, chance in s.odds(battle, rival).items():
        if is_attack(card):
            known = battle.with_card(rival, card)
            changed = change(known, value_of(card))
            gain += 0 if changed is known else chance * (s.expected(changed) - s.expected(known))
    return gain


def hurting(s: Situation, colour: Colour) -> float:
    """What it is worth for a rival to lose a ship: more if it leads, and less than nothing if it wants to."""
    if s.has("Masochist", colour) or s.has("Zombie", colour):
        return -0.01 * s.in_warp(colour) * s.has("Masochist", colour)
    return 0.02 + 0.01 * s.threat(colour)


def hand_worth(s: Situation, colour: Colour) -> float:
    return s.worth.cards(s.hand) if colour == s.me else UNKNOWN_CARD * s.hand_size(colour)


def junk(s: Situation, cards: Iterable[Card]) -> list[Card]:
    """Weak encounter cards, worst first. They keep a player from drawing a new hand."""
    return [card for card in s.cheapest(cards) if is_encounter_card(card) and s.worth.card(card) < JUNK]
