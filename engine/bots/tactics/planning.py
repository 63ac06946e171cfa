"""Choosing an encounter card, with an eye to what the seat's power can make of it."""

from dataclasses import replace

from engine.bots.battle import Battle
from engine.bots.situation import Situation
from engine.bots.tactics.book import answer
from engine.bots.tactics.common import against_attacks
from engine.core.prompts import PickCards
from engine.encounter.aliens import spiff
from engine.encounter.cards import Card, is_attack, of_kind, value_of
from engine.encounter.places import DEFENSE, OFFENSE, SIDES


@answer("encounter card")
def pick_card(s: Situation, prompt: PickCards) -> list[Card]:
    scores = card_choices(s, prompt.among)
    return [max(scores, key=lambda card: scores[card] + s.whim(0.06))]


def card_choices(s: Situation, cards: list[Card]) -> dict[Card, float]:
    """What each card is worth with the best of the declarations that the seat could make after choosing it."""
    battle = s.battle
    plans = [battle]
    plans += [replace(battle, mirrored=SIDES)] * battle.led_by(s.side, "Mirror")
    plans += [replace(battle, equalized=True)] * battle.led_by(s.side, "Calculator")
    scored = [s.card_scores(plan, s.side, cards) for plan in plans]
    if battle.led_by(s.side, "Sorcerer"):
        scored.append(
            {card: s.expected(battle.with_card(s.side, card).swapped()) - s.worth.card(card) for card in cards}
        )
    return {card: max(scores[card] for scores in scored) + _follow_up(s, card) for card in cards}


def _follow_up(s: Situation, card: Card) -> float:
    """What a power adds to a card after the reveal."""
    if not is_attack(card):
        return 0
    battle = s.battle.with_card(s.side, card)
    if battle.led_by(s.side, "Fodder"):
        # The cards thrown in are spent, so the gain is not all profit.
        return max(0, 0.7 * against_attacks(s, battle, lambda known, theirs: _with_fodder(s, known, card, theirs)))
    if s.side == OFFENSE and battle.led_by(OFFENSE, "Spiff"):
        return _crash_chance(s, battle) * s.worth.landings({s.me: battle.planet})
    return 0


def _with_fodder(s: Situation, battle: Battle, mine: Card, theirs: int) -> Battle:
    between = [value for value in map(value_of, of_kind(s.hand, "attack")) if value_of(mine) < value < theirs]
    return battle.with_bonus(s.side, sum(between)) if between else battle


def _crash_chance(s: Situation, battle: Battle) -> float:
    sign = -1 if battle.low_wins != battle.upset else 1
    return sum(
        chance
        for card, chance in s.odds(battle, DEFENSE).items()
        if is_attack(card)
        and sign * (battle.with_card(DEFENSE, card).total(DEFENSE) - battle.total(OFFENSE)) >= spiff.USUAL_MARGIN
    )
