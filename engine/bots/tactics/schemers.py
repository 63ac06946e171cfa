"""Aliens that bend the turn: destiny, extra encounters, other ways to win, and changing aliens."""

from engine.bots.situation import Situation
from engine.bots.tactics.book import action, always, answer, dread
from engine.bots.tactics.common import FLARE, NEVER, sacrifice, strain
from engine.bots.tactics.lineup import strength
from engine.bots.tactics.turn import fit_to_attack, pick_defense, softness
from engine.bots.worth import UNKNOWN_CARD, WIN
from engine.core.prompts import PickCards, PickOption
from engine.encounter.cards import WILD, Card, destiny, encounter_cards
from engine.encounter.places import Colour
from engine.encounter.prompts import Action

always(0.1, "dictator.command_myself")
answer("will.defense")(pick_defense)


@answer("dictator.destiny")
def dictate(s: Situation, prompt: PickCards) -> list[Card]:
    """For itself, the softest target. For others, anyone but itself, and the leader above all."""
    offense = s.encounter.offense
    if offense == s.me:
        worth = {destiny(colour): softness(s, colour) for colour in s.rivals} | {WILD: 10, destiny(s.me): NEVER}
    else:
        closing = s.worth.needs(offense) <= 1
        worth = {destiny(c): s.hand_size(c) if closing else s.threat(c) for c in s.rivals if c != offense}
        worth |= {WILD: -6, destiny(offense): -4, destiny(s.me): -8}
    return [max(prompt.among, key=lambda card: worth.get(card, -5) + s.whim(0.4))]


action("dictator.overrule")(lambda s, _: 0.2 * (s.about("names") == s.me) + 0.1 * (not s.about("names")) - FLARE)


@answer("will.own_colour")
def attack_or_recolonise(s: Situation, prompt: PickOption) -> str:
    shaky = s.view.players[s.me].home_colonies <= s.view.options.homes_for_power
    return "recolonise" if shaky and s.worth.needs(s.me) > 1 and strain(s, 1) < 0.2 else "pick a defense"


@action("will.hunt_abroad")
def hunt_abroad(s: Situation, _: Action) -> float:
    colonies = s.view.colonies(s.about("names"))
    return 0.2 * any(s.view.would_score(s.me, p) and s.view.planets[p] != s.about("names") for p in colonies)


@action("machine.keep_going", "warrior.strike_back")
def attack_again(s: Situation, _: Action) -> float:
    """Only with a card worth playing, or ships that it can afford to lose."""
    best = max(map(s.worth.card, encounter_cards(s.hand)), default=0)
    return best + 0.2 - 0.03 * s.in_warp() if fit_to_attack(s) else NEVER


action("machine.go_again")(lambda s, _: 0.3 * fit_to_attack(s))
action("machine.refuel")(lambda s, _: UNKNOWN_CARD - s.worth.ship * bool(s.in_warp()))


@dread("machine.keep_going", "machine.go_again", "warrior.strike_back")
def another_attack(s: Situation, player: Colour) -> float:
    return 2 if s.worth.needs(player) <= 1 else 0.1


dread("masochist.win_by_losing")(lambda s, _: WIN)
dread("tick_tock.tick", "tick_tock.hurry")(lambda s, player: WIN * (s.tokens("Tick-Tock", player) == 1))
action("tick_tock.hurry")(lambda s, _: s.worth.tick - min(sacrifice(s, 1), 2))


@action("oracle.call_it_off")
def call_it_off(s: Situation, _: Action) -> float:
    return 0.25 * (s.me == s.encounter.offense and s.encounter.number == 1) - s.prospects - 0.15


def _strength(s: Situation, colour: Colour) -> float:
    return sum(strength(power.alien) for power in s.view.players[colour].powers)


@action("reincarnator.stay_as_i_am")
def stay_as_i_am(s: Situation, _: Action) -> float:
    borrowed = [power.alien for power in s.view.players[s.me].powers if power.alien != "Reincarnator"]
    return sum(strength(alien) - strength("") for alien in borrowed)


@action("reincarnator.doom")
def doom(s: Situation, victim: Action) -> float:
    return 0.1 * (_strength(s, victim.target) - strength("")) + 0.03 * s.threat(victim.target) - 0.15


@action("sorcerer.swap_aliens")
def swap_aliens(s: Situation, _: Action) -> float:
    if s.is_main:
        return 0.2 * (_strength(s, s.opponent) - _strength(s, s.me)) - 0.1
    ahead, behind = sorted((s.encounter.offense, s.encounter.defense), key=s.threat, reverse=True)
    return 0.1 * (_strength(s, ahead) - _strength(s, behind)) - 0.2


@dread("sorcerer.swap_aliens", "reincarnator.doom")
def losing_my_alien(s: Situation, player: Colour) -> float:
    mine = s.about("target") == s.me or (s.is_main and not s.about("target"))
    return 0.3 * (_strength(s, s.me) - strength("")) if mine else 0


@action("philanthropist.lend_power")
def lend_power(s: Situation, to: Action) -> float:
    """It takes a strong power from a rival who is about to attack for the game."""
    closing = to.target == s.encounter.offense and s.worth.needs(to.target) <= 2
    return 0.15 * (_strength(s, to.target) - _strength(s, s.me)) - sacrifice(s, 1) if closing else NEVER
