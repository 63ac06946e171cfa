"""Minor aliens that bend the fight itself: its totals, its sides and its stakes."""

from dataclasses import replace

from engine.bots.battle import Battle
from engine.bots.placement import sensible_fleet
from engine.bots.situation import Situation
from engine.bots.tactics.book import action, always, answer
from engine.bots.tactics.common import (
    FLARE,
    NEVER,
    best_fleet,
    sacrifice,
    strain,
    swing,
)
from engine.bots.tactics.turn import (
    best_invitation,
    joining,
)
from engine.bots.worth import UNKNOWN_CARD
from engine.core.prompts import PickCards, PickOption, PickPlace, PickPlayers
from engine.encounter.aliens import (
    daredevil,
    mouth,
    porcupine,
    remote,
    skeptic,
)
from engine.encounter.cards import (
    NEGOTIATE,
    Card,
    attack,
    encounter_cards,
    of_kind,
    value_of,
)
from engine.encounter.places import DEFENSE, GATE, OFFENSE, SIDES, Colour, Place, as_side, other_side
from engine.encounter.prompts import Action


def _margin(s: Situation) -> int:
    """How far the seat's side is ahead on the table."""
    lead = s.encounter.total(s.side) - s.encounter.total(other_side(s.side))
    return -lead if s.encounter.low_wins else lead


def _adding(s: Situation, amount: int) -> float:
    return swing(s, s.battle.with_bonus(s.side, amount))


def _daring(s: Situation, card: Card) -> float:
    """A close win is only worth making if no reinforcement of the usual size would undo it."""
    limit = daredevil.SUPER_CLOSE if any(m.key == daredevil.BOLDER for m in s.encounter.marks) else daredevil.CLOSE
    thrill = _margin(s) > limit and limit - 2 < _margin(s) - value_of(card) <= limit
    rewards = thrill * UNKNOWN_CARD * s.battle.fleets[s.side].get(s.me, 0)
    return s.gain(s.battle.with_bonus(s.side, -value_of(card))) + rewards - s.worth.card(card) - FLARE


@action("daredevil.cut_it_close")
def cut_it_close(s: Situation, _: Action) -> float:
    return max(_daring(s, card) for card in of_kind(s.hand, "attack") if 1 <= value_of(card) <= 8)


answer("daredevil.card")(lambda s, prompt: [max(prompt.among, key=lambda card: _daring(s, card))])
action("daredevil.widen_the_margin")(lambda s, _: 0.2 * (daredevil.CLOSE < _margin(s) <= daredevil.SUPER_CLOSE))


@action("daredevil.bet_on_a_close_win")
def bet(s: Situation, _: Action) -> float:
    """About one win in five is that close, so it takes cheap ships or a colony that wins the game."""
    prize = 2 if s.worth.needs(s.me) <= 1 else s.worth.foreign_colony(s.me)
    return 0.12 * prize - 0.88 * sacrifice(s, daredevil.FORFEIT)


answer("daredevil.settle")(lambda s, prompt: sensible_fleet(prompt, s.view, 1))


def _shedding(s: Situation, each: int, cards: list[Card]) -> tuple[float, list[Card]]:
    cheapest = s.cheapest(cards)
    tries = (cheapest[:count] for count in range(1, len(cheapest) + 1))
    return max(
        ((s.gain(s.battle.with_bonus(s.side, each * len(some))) - s.worth.cards(some), some) for some in tries),
        default=(NEVER, []),
    )


@action("porcupine.bristle", "porcupine.fire_the_quills")
def bristle(s: Situation, way: Action) -> float:
    each = 3 if way.card else 1 if way.target == porcupine.UP else -1
    return _shedding(s, each, [card for card in s.hand if card != way.card])[0]


answer("porcupine.quills")(lambda s, prompt: _shedding(s, s.number("each"), prompt.among)[1])
action("porcupine.show_the_quills")(lambda s, _: _adding(s, len(s.hand)) - FLARE)


@answer("porcupine.show")
def show_enough(s: Situation, prompt: PickCards) -> list[Card]:
    """The cheapest tell the others least."""
    return s.cheapest(prompt.among)[: max(0, 3 - _margin(s))]


@action("poison.strike", "poison.strike_from_afar")
def strike(s: Situation, _: Action) -> float:
    return s.gain(replace(s.battle, forced=other_side(s.side) if s.battle.upset else s.side))


@action("vox.turn_it_up")
def turn_it_up(s: Situation, card: Action) -> float:
    side = as_side(card.target)
    return swing(s, s.battle.with_card(side, attack(11)))


action("vox.shout")(
    lambda s, _: (
        swing(s, s.battle.with_ships(s.me, s.side, 1).with_bonus(s.side, -10 if s.battle.low_wins else 10)) - FLARE
    )
)
action("mirage.feign_strength")(
    lambda s, way: swing(s, s.battle.with_bonus(as_side(way.target), 3)) - s.worth.card(NEGOTIATE)
)


def _seeming(s: Situation, colour: Colour, count: int) -> Battle:
    side = s.encounter.side_of(colour) or DEFENSE
    change = count - s.battle.fleets[side].get(colour, 0)
    return s.battle.with_bonus(side, -change if s.battle.low_wins else change)


@action("mirage.shimmer_an_ally")
def shimmer_an_ally(s: Situation, ally: Action) -> float:
    return max(swing(s, _seeming(s, ally.target, count)) for count in s.view.colonies(ally.target).values()) - FLARE


@answer("mirage.colony")
def pick_illusion(s: Situation, prompt: PickPlace) -> Place:
    colour = s.about("other")
    pick = max if s.encounter.side_of(colour) == s.side and not s.battle.upset else min
    return pick(prompt.among, key=lambda planet: s.view.count(colour, planet))


@action("neighbor.call_the_whole_street")
def call_everyone(s: Situation, _: Action) -> float:
    system = s.view.planets.get(s.encounter.planet)
    stacks = (s.view.colonies(ally).items() for ally in s.battle.allies(s.side))
    return 0.01 * sum(count for stack in stacks for planet, count in stack if s.view.planets[planet] == system)


def _swallowed(s: Situation) -> list[Card]:
    return encounter_cards(s.view.zone(mouth.belly_of(s.me)) + s.view.zone(mouth.digested_by(s.me)))


@action("mouth.spit_out")
def spit_out(s: Situation, way: Action) -> float:
    return max(swing(s, s.battle.with_card(as_side(way.target), card)) for card in _swallowed(s)) - FLARE


@answer("mouth.spit")
def pick_morsel(s: Situation, prompt: PickCards) -> list[Card]:
    side = s.encounter.side_of(s.about("other")) or DEFENSE
    return [max(prompt.among, key=lambda card: s.gain(s.battle.with_card(side, card)))]


def _sending(s: Situation, more: int) -> float:
    there = s.battle.fleets[s.side].get(s.me, 0)
    return s.gain(s.battle.with_ships(s.me, s.side, there + more)) - strain(s, more)


answer("sloth.arrive", "sloth.more")(lambda s, prompt: best_fleet(s, prompt, lambda count: _sending(s, count)))
action("sloth.straggle_in")(
    lambda s, _: (
        max(_sending(s, n) for n in range(1, 5) if n == 1 or n + s.battle.fleets[s.side].get(s.me, 0) <= 4) - FLARE
    )
)


@action("sloth.wait_for_everyone", "remote.call_for_more")
def swell_the_allies(s: Situation, _: Action) -> float:
    return s.gain(s.battle.with_bonus(s.side, len(s.battle.allies(s.side)) * (-1 if s.battle.low_wins else 1)))


@action("patriot.purge")
def purge(s: Situation, _: Action) -> float:
    rivals = other_side(s.side)
    sunk = min(s.battle.fleets[s.side].get(s.me, 0), sum(s.battle.allies(rivals).values()))
    return s.gain(s.battle.with_bonus(rivals, sunk if s.battle.low_wins else -sunk)) + 0.02 * sunk


def _pressed(s: Situation, colour: Colour) -> float:
    return s.gain(s.battle.with_ships(colour, s.side, 4))


@action("remote.activate")
def activate(s: Situation, _: Action) -> float:
    held = s.view.at(remote.remotes_of(s.me))
    return max((_pressed(s, colour) for colour in held if not s.encounter.side_of(colour)), default=0) - 0.05


@answer("remote.activate")
def pick_puppets(s: Situation, prompt: PickPlayers) -> list[Colour]:
    best = max(prompt.among, key=lambda colour: _pressed(s, colour))
    return [colour for colour in prompt.among if colour == best or _pressed(s, colour) > 0.05]


@action("lunatic.fight_myself")
def fight_myself(s: Situation, _: Action) -> float:
    """One ship hardly tips the fight, and as the offense it earns a reward if the attack fails."""
    hedge = s.battle.with_bonus(other_side(s.side), 1)
    keeps_home = s.side == DEFENSE and s.view.planets.get(s.encounter.planet) == s.me
    return s.gain(hedge) + (0.15 if keeps_home else 0.07) - 0.5 * sacrifice(s, 1)


@action("lunatic.join_both", "yin_yang.balance")
def join_both(s: Situation, _: Action) -> float:
    return sum(joining(s, side) for side in SIDES) - best_invitation(s) - strain(s, 2) + 0.05


def _chance_of_winning(s: Situation) -> float:
    battle = s.battle
    mine = s.playable(battle) if s.is_main else []
    odds = {side: s.odds(battle, side) for side in SIDES}
    tries = [odds | {s.side: {card: 1.0}} for card in mine] or [odds]
    return max(battle.chances(odds[OFFENSE], odds[DEFENSE]).get(s.side, 0) for odds in tries)


action("skeptic.doubt")(lambda s, _: _chance_of_winning(s) - 0.6)
action("skeptic.raise_the_stakes")(lambda s, _: 3 * (_chance_of_winning(s) - 0.72))
answer("skeptic.stake")(lambda s, _: 12 if _chance_of_winning(s) > 0.9 else 6)
always(0.01, "skeptic.wait_and_see")


@answer("skeptic.doubt")
def face_the_doubt(s: Situation, _: PickOption) -> str:
    extra = s.number("stake") or s.battle.ships(s.side)
    fighting = s.prospects - (1 - _chance_of_winning(s)) * min(3, sacrifice(s, extra))
    landing = dict.fromkeys(s.view.at(GATE), s.encounter.planet)
    giving_up = s.worth.landings(landing) if s.side == DEFENSE else 0
    return skeptic.CONCEDE if giving_up > fighting else skeptic.CONTEST


@action("patriot.force_talks")
def force_talks(s: Situation, _: Action) -> float:
    return s.gain(replace(s.battle, forced="deal")) - 0.05


@action("gorgon.turn_to_stone")
def turn_to_stone(s: Situation, _: Action) -> float:
    defenders = s.battle.ships(DEFENSE)
    keeps_the_colony = s.me == s.encounter.defense and defenders and s.encounter.planet in s.view.planets
    return s.gain(s.battle.with_ships(s.encounter.defense, DEFENSE, 0)) - FLARE - 0.1 * bool(keeps_the_colony)


@action("filth.clear_the_way")
def clear_the_way(s: Situation, _: Action) -> float:
    others = [colour for colour in s.view.at(s.encounter.planet) if colour != s.me]
    return s.gain(s.battle.with_ships(s.encounter.defense, DEFENSE, 0)) + 0.1 * len(others)


@answer("gorgon.planet")
def pick_the_target(s: Situation, prompt: PickPlace) -> Place:
    return s.encounter.planet if s.encounter.planet in prompt.among else prompt.among[0]


always(0.5, "gorgon.stare_down")
