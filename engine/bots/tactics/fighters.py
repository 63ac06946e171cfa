"""Aliens that change an encounter's cards, totals or result."""

from dataclasses import replace

from engine.bots.battle import Battle, citadels, tripled
from engine.bots.situation import Situation
from engine.bots.tactics.book import action, always, answer, dread
from engine.bots.tactics.common import FLARE, NEVER, against_attacks, best_top_up, reinforcing, swing
from engine.bots.tactics.turn import joining
from engine.bots.worth import WIN
from engine.core.prompts import PickCards, PickOption, PickPlace
from engine.encounter.aliens import calculator, chosen, reserve
from engine.encounter.cards import NEGOTIATE, Card, attack, encounter_cards, is_attack, of_kind, value_of
from engine.encounter.places import DEFENSE, OFFENSE, SIDES, Colour, Place, Side, as_side, other_side
from engine.encounter.prompts import Action


def _mine(s: Situation) -> Card:
    return s.battle.cards.get(s.side, "")


def _theirs(s: Situation) -> Card:
    return s.battle.cards.get(other_side(s.side), "")


def _bonus(s: Situation, amount: int, side: Side | None = None) -> float:
    return swing(s, s.battle.with_bonus(side or s.side, amount)) - FLARE


def _becoming(s: Situation, card: Card) -> float:
    return swing(s, s.battle.with_card(s.side, card)) - FLARE


@action("calculator.equalize", "calculator.equalize_as_ally")
def equalize(s: Situation, _: Action) -> float:
    return s.gain(replace(s.battle, equalized=True))


@dread("calculator.equalize", "calculator.equalize_as_ally")
def being_equalized(s: Situation, player: Colour) -> float:
    return -s.gain(replace(s.battle, equalized=True))


def _guessing(s: Situation, parity: str) -> float:
    mine, rival = value_of(_mine(s)), other_side(s.side)

    def guessed(battle: Battle, theirs: int) -> Battle:
        right = calculator.PARITIES[(mine + theirs) % 2] == parity
        return battle.with_bonus(rival, -mine) if right else battle.with_bonus(s.side, -theirs)

    return against_attacks(s, s.battle, guessed) if is_attack(_mine(s)) else NEVER


action("calculator.guess")(lambda s, _: max(_guessing(s, parity) for parity in calculator.PARITIES) - FLARE)


@answer("calculator.guess")
def guess_parity(s: Situation, prompt: PickOption) -> str:
    return max(prompt.among, key=lambda parity: _guessing(s, parity))


def _prayed_for(s: Situation, card: Card) -> dict[str, float]:
    ways = {chosen.REPLACE: swing(s, s.battle.with_card(s.side, card))}
    if is_attack(card) and is_attack(_mine(s)):
        ways[chosen.ADD] = swing(s, s.battle.with_card(s.side, attack(value_of(card) + value_of(_mine(s)))))
    return ways


@action("chosen.pray")
def pray(s: Situation, _: Action) -> float:
    """It costs nothing, so it goes before any card, but only when a draw could help."""
    hopes = (attack(0), attack(40), NEGOTIATE)
    could_help = any(gain > 0 for card in hopes for gain in _prayed_for(s, card).values())
    return 2 * WIN if could_help else 0.1 * ("flare Chosen" in s.hand)


@answer("chosen.card")
def pick_blessing(s: Situation, prompt: PickCards) -> list[Card]:
    gains = {card: max(_prayed_for(s, card).values()) for card in prompt.among}
    best = max(gains, key=gains.__getitem__)
    return [best] if gains[best] > 0 else []


@answer("chosen.way")
def pick_way(s: Situation, prompt: PickOption) -> str:
    ways = _prayed_for(s, s.about("card"))
    return max(prompt.among, key=lambda way: ways.get(way, NEVER))


def _citadel_card(s: Situation) -> Card:
    """A middling attack that the hand can spare."""
    spare = sorted(of_kind(s.hand, "attack"), key=value_of)[:-1]
    return spare[-1] if spare and value_of(spare[-1]) >= 4 and len(encounter_cards(s.hand)) > 2 else ""


def _citadel_site(s: Situation) -> Place:
    """The weakest of its own planets, above all when it is about to be attacked."""
    view = s.view
    held = [planet for planet in view.colonies(s.me) if view.planets[planet] == s.me] or list(view.colonies(s.me))
    return min(held, key=lambda planet: view.count(s.me, planet) + citadels(view, planet), default="")


@action("citadel.build")
def build_citadel(s: Situation, _: Action) -> float:
    urgent = s.me == s.encounter.defense
    spare = len(encounter_cards(s.hand)) > 3 and s.me != s.encounter.offense
    return 0.1 if (urgent or spare) and _citadel_card(s) and _citadel_site(s) else NEVER


@answer("citadel.card")
def pick_citadel(s: Situation, prompt: PickCards) -> list[Card]:
    return [_citadel_card(s) or s.cheapest(prompt.among)[0]]


@answer("citadel.planet")
def pick_citadel_site(s: Situation, prompt: PickPlace) -> Place:
    return _citadel_site(s) or prompt.among[0]


def _guns(s: Situation, sign: int) -> float:
    return s.gain(s.battle.with_bonus(DEFENSE, sign * citadels(s.view, s.encounter.planet)))


action("citadel.activate")(lambda s, _: _guns(s, 1) - 0.02)
action("citadel.turn_the_guns")(lambda s, _: _guns(s, -1) - FLARE)
dread("citadel.activate")(lambda s, _: -_guns(s, 1))
dread("citadel.turn_the_guns")(lambda s, _: -_guns(s, -1))
action("citadel.fortify")(lambda s, _: _bonus(s, 5, DEFENSE))


def _fodder(s: Situation, above: int) -> list[Card]:
    return [card for card in of_kind(s.hand, "attack") if above < value_of(card) < value_of(_theirs(s))]


action("fodder.overwhelm")(lambda s, _: best_top_up(s, s.battle, s.side, _fodder(s, value_of(_mine(s))))[0])
action("fodder.overwhelm_with_any")(lambda s, _: best_top_up(s, s.battle, s.side, _fodder(s, -1))[0] - FLARE)


@answer("fodder.cards")
def pick_fodder(s: Situation, prompt: PickCards) -> list[Card]:
    return list(best_top_up(s, s.battle, s.side, prompt.among)[1]) or s.cheapest(prompt.among)[:1]


action("fodder.join_late")(lambda s, join: joining(s, as_side(join.target), most=1) - FLARE)


@action("human.become_forty_two")
def become_forty_two(s: Situation, flare: Action) -> float:
    return _becoming(s, attack(42)) - 0.3


action("human.add_eight")(lambda s, _: _bonus(s, 4))


@action("human.zap_myself")
def win_by_zap(s: Situation, flare: Action) -> float:
    return s.gain(replace(s.battle, forced=other_side(s.side) if s.battle.upset else s.side)) - s.worth.card(flare.card)


@action("loser.declare_upset", "loser.declare_late_upset")
def declare_upset(s: Situation, upset: Action) -> float:
    if upset.part == "loser.declare_upset":
        # With the flare, it is better to wait: the opponent will have chosen its card to win.
        return NEVER if "flare Loser" in s.hand else s.gain(replace(s.battle, upset=True))
    rival = other_side(s.side)
    odds = s.odds(s.battle, rival).items()
    known = [(s.battle.with_card(rival, card), chance) for card, chance in odds]
    return sum(chance * (s.expected(replace(b, upset=True)) - s.expected(b)) for b, chance in known) - FLARE


@dread("loser.declare_upset", "loser.declare_late_upset")
def being_upset(s: Situation, player: Colour) -> float:
    return -s.gain(replace(s.battle, upset=True))


action("loser.everybody_loses")(lambda s, _: s.gain(replace(s.battle, forced="both lose")) - 0.15)
dread("loser.everybody_loses")(lambda s, _: -s.gain(replace(s.battle, forced="both lose")))
always(0.2, "macron.send_four")
action("macron.swell")(lambda s, _: _bonus(s, s.battle.fleets[s.side].get(s.me, 0)))
action("mirror.reverse")(lambda s, _: s.gain(replace(s.battle, mirrored=SIDES)))
action("mirror.reverse_one")(lambda s, one: s.gain(replace(s.battle, mirrored=(as_side(one.target),))) - FLARE)
action("mirror.reflect")(lambda s, _: _becoming(s, _theirs(s)))


@dread("mirror.reverse", "mirror.reverse_one")
def being_mirrored(s: Situation, player: Colour) -> float:
    """Whoever declares a reversal is taken to have played for one."""
    side = s.encounter.side_of(player) or OFFENSE
    battle = s.battle if side in s.battle.cards else s.battle.with_card(side, attack(6))
    sides = (as_side(s.about("target")),) if s.about("target") else SIDES
    return s.expected(battle) - s.expected(replace(battle, mirrored=sides))


action("pacifist.take_up_arms")(lambda s, _: _becoming(s, attack(15)))
always(0.2, "pacifist.shift_the_blame")


def _reserves(s: Situation, side: Side, cards: list[Card]) -> tuple[float, Card]:
    return max(((reinforcing(s, card, side), card) for card in cards), default=(0, ""))


@action("reserve.call_up", "reserve.call_up_veteran")
def call_up(s: Situation, call: Action) -> float:
    highest = reserve.SUPER_HIGHEST if call.card else reserve.HIGHEST
    cards = [card for card in of_kind(s.hand, "attack") if value_of(card) <= highest]
    return _reserves(s, as_side(call.target), cards)[0] - FLARE * bool(call.card)


@answer("reserve.card")
def pick_reserve(s: Situation, prompt: PickCards) -> list[Card]:
    return [max(_reserves(s, side, prompt.among) for side in SIDES)[1]]


@dread("reinforcement.reinforce")
def being_outnumbered(s: Situation, player: Colour) -> float:
    return -s.gain(s.battle.with_bonus(as_side(s.about("target")), int(s.about("effect").partition(":")[2])))


@action("reserve.turn_back")
def turn_back(s: Situation, _: Action) -> float:
    return being_outnumbered(s, s.about("player")) - s.worth.card(NEGOTIATE)


@action("sorcerer.swap_cards", "sorcerer.swap_cards_as_ally")
def swap_cards(s: Situation, swap: Action) -> float:
    if not s.battle.cards:
        # An ally sees neither card. The side with more to lose has usually played the better one.
        return 0.1 * (s.side == DEFENSE and not s.battle.low_wins and not s.battle.upset)
    return s.gain(s.battle.swapped())


@dread("sorcerer.swap_cards", "sorcerer.swap_cards_as_ally")
def being_swapped(s: Situation, player: Colour) -> float:
    return -s.gain(s.battle.swapped())


always(0.5, "tripler.triple_higher")


@action("tripler.cut_to_a_third")
def cut_to_a_third(s: Situation, _: Action) -> float:
    theirs = value_of(_theirs(s))
    return swing(s, s.battle.with_card(other_side(s.side), attack(tripled(theirs)))) - FLARE


@dread("tripler.triple", "tripler.triple_higher")
def being_tripled(s: Situation, player: Colour) -> float:
    side = s.encounter.side_of(player) or OFFENSE
    value = value_of(s.battle.cards.get(side, ""))
    changed = value * 3 if s.about("part") == "tripler.triple_higher" else tripled(value)
    return -s.gain(s.battle.with_card(side, attack(changed)))


def _allied(s: Situation) -> int:
    return sum(s.battle.allies(s.side).values())


action("virus.multiply_with_allies")(lambda s, _: _bonus(s, (value_of(_mine(s)) - 1) * _allied(s)))


@action("virus.multiply_fleets")
def multiply_fleets(s: Situation, _: Action) -> float:
    own = s.battle.ships(s.side)
    return _bonus(s, own * _allied(s) - own - _allied(s))


action("warpish.call_my_dead")(lambda s, _: _bonus(s, s.in_warp()))
action("warpish.haunt")(lambda s, _: _bonus(s, -s.in_warp(s.opponent), other_side(s.side)))
action("warrior.lend_experience")(lambda s, _: _bonus(s, s.tokens("Warrior")))
