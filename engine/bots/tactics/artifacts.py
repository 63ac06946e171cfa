"""When to play artifacts and reinforcements."""

from dataclasses import replace
from itertools import combinations

from engine.bots.battle import Battle
from engine.bots.situation import Situation
from engine.bots.tactics.book import DREADS, action, answer, dread
from engine.bots.tactics.common import NEVER, reinforcing, sacrifice
from engine.bots.worth import SPITE, UNKNOWN_CARD, WIN
from engine.core.prompts import PickPlayers
from engine.encounter.cards import NEGOTIATE, is_attack, kind_of
from engine.encounter.places import DEFENSE, OFFENSE, SIDES, Colour, as_side, other_side
from engine.encounter.prompts import Action


def stopping(s: Situation) -> float:
    """What cancelling the effect that has just been announced is worth."""
    player, part = s.about("player"), s.about("part")
    if player == s.me:
        return 0
    if part in DREADS:
        return DREADS[part](s, player)
    if s.undecided and s.encounter.leading in SIDES and s.encounter.side_of(player) not in (None, s.encounter.leading):
        # Whoever plays something from behind, with the cards on the table, expects it to turn the result.
        mandatory = s.about("effect").startswith("power:") and not s.about("target")
        return 0 if mandatory else -0.8 * s.gain(replace(s.battle, forced=other_side(as_side(s.encounter.leading))))
    return 0


@action("card_zap.stop_card")
def zap_card(s: Situation, zap: Action) -> float:
    # A zapped flare is discarded, which is worth something by itself.
    flare = 0.1 * (s.about("player") != s.me and not s.about("effect").startswith("artifact:"))
    return stopping(s) + flare - s.worth.card(zap.card)


@action("cosmic_zap.stop_power")
def zap_power(s: Situation, zap: Action) -> float:
    player, alien = s.about("player"), s.about("effect").partition(":")[2]
    side = s.encounter.side_of(player)
    worth = stopping(s)
    if s.undecided and side and alien == "Human":
        worth = s.gain(replace(s.battle, forced=other_side(side) if s.battle.upset else side))
    elif s.undecided and side:
        # Before the cards are seen, the zap is better kept until it is known to matter.
        worth = max(worth, s.gain(s.battle.without_power(player, alien)) * (1 if s.battle.revealed else 0.3))
    return worth - s.worth.card(zap.card)


@dread("card_zap.stop_card", "cosmic_zap.stop_power")
def being_zapped(s: Situation, player: Colour) -> float:
    if s.about("against") == s.me:
        return 0 if s.has("Human") and s.about("part") == "cosmic_zap.stop_power" else 0.5
    return 0


@action("reinforcement.reinforce")
def reinforce(s: Situation, card: Action) -> float:
    return reinforcing(s, card.card, as_side(card.target))


def _calmed(s: Situation) -> Battle:
    return replace(s.battle, cards=dict.fromkeys(SIDES, NEGOTIATE))


@action("emotion_control.calm")
def force_a_deal(s: Situation, card: Action) -> float:
    return s.gain(_calmed(s)) - s.worth.card(card.card) - 0.1


@dread("emotion_control.calm")
def being_calmed(s: Situation, player: Colour) -> float:
    return -s.gain(_calmed(s))


def _best_ejection(s: Situation) -> tuple[float, list[Colour]]:
    # A player can be an ally of both sides, or a main player who is also its opponent's ally.
    allies = list(dict.fromkeys([*s.encounter.allies, *(ally for side in SIDES for ally in s.battle.allies(side))]))

    def gain(ejected: tuple[Colour, ...]) -> float:
        battle = s.battle
        for side in SIDES:
            for ally in s.battle.allies(side).keys() & ejected:
                battle = battle.with_ships(ally, side, 0)
        return s.gain(battle)

    choices = [ejected for size in range(len(allies)) for ejected in combinations(allies, size + 1)]
    best = max(choices, key=gain)
    return gain(best), list(best)


@action("force_field.eject")
def eject_allies(s: Situation, card: Action) -> float:
    return _best_ejection(s)[0] - s.worth.card(card.card)


@answer("force_field.allies")
def pick_ejected(s: Situation, prompt: PickPlayers) -> list[Colour]:
    return _best_ejection(s)[1]


@dread("force_field.eject")
def losing_allies(s: Situation, player: Colour) -> float:
    if not s.encounter.side_of(s.me) or s.encounter.side_of(player) == s.side:
        return 0
    battle = s.battle
    for ally in battle.allies(s.side):
        battle = battle.with_ships(ally, s.side, 0)
    return -s.gain(battle)


def _payouts(s: Situation) -> float:
    """What the rewards and the compensation that are due are worth to the seat."""
    encounter, battle = s.encounter, s.battle
    if encounter.result not in SIDES:
        return 0
    due = dict(battle.allies(DEFENSE)) if encounter.result == DEFENSE else {}
    loser, winner = other_side(as_side(encounter.result)), as_side(encounter.result)
    if battle.cards.get(loser) == NEGOTIATE and is_attack(battle.cards.get(winner, "")):
        taken = min(battle.ships(loser), s.hand_size(battle.mains[winner]))
        due |= {battle.mains[loser]: taken, battle.mains[winner]: -taken}
    return UNKNOWN_CARD * sum(count * (1 if colour == s.me else -SPITE) for colour, count in due.items())


@action("ionic_gas.gas")
def cancel_payouts(s: Situation, card: Action) -> float:
    return -_payouts(s) - s.worth.card(card.card)


@dread("ionic_gas.gas")
def losing_payouts(s: Situation, player: Colour) -> float:
    return _payouts(s)


def _emptied_warp(s: Situation) -> float:
    return sum(s.worth.ships(colour, s.in_warp(colour)) for colour in s.view.players) - 0.03 * s.has("Warpish") * sum(
        map(s.in_warp, s.view.players)
    )


@action("mobius_tubes.empty_warp")
def empty_the_warp(s: Situation, card: Action) -> float:
    return _emptied_warp(s) - s.worth.card(card.card)


@dread("mobius_tubes.empty_warp")
def seeing_the_warp_emptied(s: Situation, player: Colour) -> float:
    return -_emptied_warp(s)


@action("plague.infect")
def infect_a_leader(s: Situation, card: Action) -> float:
    victim = card.target
    if victim == s.me or victim != s.leader(s.rivals) or s.has("Masochist", victim):
        return NEVER
    about_to_attack = 0.1 * (victim == s.encounter.offense)
    return -0.3 * s.worth.foreign_colony(victim) + 0.01 * s.hand_size(victim) + about_to_attack - 0.22


@dread("plague.infect")
def being_infected(s: Situation, player: Colour) -> float:
    kinds = {kind_of(card) for card in s.hand}
    return min(sacrifice(s, 3), 1) + UNKNOWN_CARD * len(kinds) if s.about("target") == s.me else 0


@action("quash.break_deal")
def quash(s: Situation, card: Action) -> float:
    """The terms are private, so it assumes a swap of colonies."""
    if s.is_main:
        return NEVER
    mains = (s.encounter.main(OFFENSE), s.encounter.main(DEFENSE))
    if all(s.worth.needs(colour) <= 1 for colour in mains):
        return WIN
    return -sum(map(s.worth.foreign_colony, mains)) - 0.45


@dread("quash.break_deal")
def being_quashed(s: Situation, player: Colour) -> float:
    return 1 if s.is_main else 0
