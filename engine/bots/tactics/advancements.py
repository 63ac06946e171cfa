"""Researching, finishing and using advancements, techs and stations."""

from engine.bots.placement import sensible_fleet, spare_ships
from engine.bots.situation import Situation
from engine.bots.tactics.book import ACTIONS, action, always, answer
from engine.bots.tactics.common import junk, swing
from engine.bots.tactics.turn import fit_to_attack, take_dearest
from engine.core.prompts import PickCards, PickOption, PickPlace, PickPlayers
from engine.encounter.cards import DISCARD, Card, is_attack, private_zone
from engine.encounter.piece import Piece, place_of_ship
from engine.encounter.places import GATE, Colour, Place, other_side, total
from engine.encounter.prompts import Action, Fleet, PickShips
from engine.encounter.variants.advancements import battle_techs, marker, stations, token_techs
from engine.encounter.variants.advancements.cards import TECHS, under_research
from engine.encounter.variants.advancements.slots import cost_of, open_slots
from engine.encounter.variants.advancements.variant import MARKER, TECH, owned

_SHIPS_FOR_X = 4
RESERVE = 4
"""Spare ships that are never invested, so that there is always a fleet to launch."""
_TASTE = {"Science Labs": 3.5, "Memory Banks": 2.0, "Slave Labor": 2.8, "Flagship": 2.6, "Salvage Vessel": 2.4}
_TASTE |= {"Space Station": 2.8}

always(1, "advancements.finish", "advancements.complete", "tech.complete", "advancements.refit")
always(0.5, "science_labs.draw_techs", "salvage_vessel.salvage", "collapsium_hulls.hold", "shield_generator.shelter")
always(0.3, "tactical_array.scan", "shock_trooper_shuttle_pods.deploy", "vacuum_turbines.spin_up")
always(0.3, "coldsleep_ship.wake", "genesis_bomb.create", "omega_missile.destroy", "temporal_matrix.repeat_destiny")
always(0.2, "energy_cloak.approach_unseen", "the_qax.press", "lunar_cannon.relocate")
always(0, "research.order", "advancements.invest_late", "advancements.recall", "advancements.give_up")


def ships_owed(s: Situation, slot: Piece) -> int:
    return (cost_of(slot, s.view.options) or _SHIPS_FOR_X) - s.view.count(s.me, slot.id)


def waits_to_complete(s: Situation, slots: list[Piece]) -> bool:
    """With Technology alone, completing a tech takes the place of researching one."""
    paid = [slot for slot in slots if slot.kind == TECH and ships_owed(s, slot) <= 0]
    return s.prompt.why == "tech.research" and any(TECHS[slot.face].use != "secret" for slot in paid)


def _starved(s: Situation) -> bool:
    return spare_ships(s.view, s.me) < 2


@answer("advancements.invest", "tech.research")
def invest(s: Situation, prompt: PickShips) -> Fleet:
    """One thing at a time: what has been begun is carried through."""
    view = s.view
    slots = [slot for slot in open_slots(view.pieces, s.me) if slot.id in prompt.targets]
    wanting = [slot for slot in slots if ships_owed(s, slot) > 0]
    if not wanting or spare_ships(view, s.me) <= RESERVE or waits_to_complete(s, slots):
        return Fleet()

    def appeal(slot: Piece) -> float:
        taste = 3.6 if slot.kind == TECH else _TASTE.get(slot.face, 2.1)
        return 5 * view.count(s.me, slot.id) + taste + s.whim(1.5)

    colonies = {place: count for place, count in prompt.sources.items() if place not in prompt.targets}
    chosen = PickShips(s.me, colonies, [max(wanting, key=appeal).id], 1, 1, player=s.me, why=prompt.why)
    return sensible_fleet(chosen, view)


@action("advancements.withdraw")
def withdraw(s: Situation, _: Action) -> float:
    return 0.2 * _starved(s)


@action("tech.abandon")
def abandon(s: Situation, taken: Action) -> float:
    return 0.1 * (not spare_ships(s.view, s.me) and s.view.count(s.me, taken.target) > 1)


@answer("advancements.withdraw", "shield_generator.ships", "rift_relay.ships", "coldsleep_ship.ships")
def move_in_earnest(s: Situation, prompt: PickShips) -> Fleet:
    count = {"coldsleep_ship.ships": 2, "rift_relay.ships": _relayed(s, prompt.most)}.get(prompt.why, prompt.most)
    return sensible_fleet(prompt, s.view, count)


@answer("genesis_bomb.settle")
def settle_genesis(s: Situation, prompt: PickShips) -> Fleet:
    return sensible_fleet(prompt, s.view, 3)


@answer("research.keep")
def keep_tech(s: Situation, prompt: PickOption) -> str:
    return max(prompt.among, key=lambda key: s.whim(1) - 0.04 * TECHS[key.partition(":")[2]].cost)


@answer("advancements.marker", "advancements.host", "the_prometheus.colony", "lunar_cannon.planet")
def strongest_colony(s: Situation, prompt: PickPlace) -> Place:
    return max(prompt.among, key=lambda place: (place in s.view.planets, s.view.count(s.me, place)))


@answer("salvage_vessel.spoils")
def pick_spoils(s: Situation, prompt: PickOption) -> str:
    return prompt.among[0 if s.in_warp() > 2 or under_research(s.view.pieces, s.me) else -1]


@action("salvage_vessel.tractor_beam")
def tractor_beam(s: Situation, _: Action) -> float:
    return s.worth.cards(s.view.zone(DISCARD)[-1:]) - 0.14


def _bonus(s: Situation, amount: int) -> float:
    return swing(s, s.battle.with_bonus(s.side, amount))


def _free_bonus(s: Situation, amount: int) -> float:
    """It costs nothing, so it is taken unless it does harm."""
    helps = s.battle.low_wins == s.battle.upset
    return (0.01 + max(0, _bonus(s, amount))) * (helps == (amount > 0))


ACTIONS["flagship.lead"] = lambda s, _: _free_bonus(s, marker.BONUS)
ACTIONS["big_space_laser.fire"] = lambda s, _: _free_bonus(s, stations.LASER_BONUS)
ACTIONS["lunar_cannon.fire"] = lambda s, _: _free_bonus(s, token_techs.CANNON_BONUS)
ACTIONS["xenon_lasers.adjust"] = lambda s, taken: _free_bonus(s, battle_techs.LASER_SETTINGS[taken.target])


def _marker_place(s: Situation) -> Place:
    return next((place_of_ship(s.view.pieces, piece) for piece in owned(s.view.pieces, s.me, MARKER)), "")


@action("flagship.drive_in")
def drive_in(s: Situation, _: Action) -> float:
    return _bonus(s, 1 + marker.BONUS) - 0.05 - 0.5 * (s.view.colonies(s.me).get(_marker_place(s)) == 1)


@action("flagship.hyperspace_drive")
def slip_away(s: Situation, _: Action) -> float:
    """Out of a fleet that is about to lose."""
    doomed = s.prompt.why == "Reinforcing" and s.encounter.leading == other_side(s.side)
    return 0.001 * (doomed and _marker_place(s) == GATE and s.view.count(s.me, GATE) > 1)


@answer("flagship.destination")
def safe_harbour(s: Situation, prompt: PickPlace) -> Place:
    return min(prompt.among, key=lambda place: (place not in s.view.planets, s.view.count(s.me, place)))


def _relayed(s: Situation, most: int) -> int:
    """The fewest ships that turn the result; 0 if none do."""
    return next((count for count in range(1, most + 1) if s.undecided and _bonus(s, count) > 0.1), 0)


def _on_host(s: Situation, taken: Action) -> int:
    return s.view.colonies(s.me).get(s.view.pieces[taken.piece].planet, 0)


@action("transdimensional_rift_relay.open_rift")
def open_rift(s: Situation, taken: Action) -> float:
    """To turn the result, or to make a new colony that is being won less frail."""
    spare = min(stations.MOST_RELAYED, _on_host(s, taken) - 1)
    landing = s.me == s.encounter.offense and s.encounter.leading == s.side and not s.encounter.low_wins
    return 0.1 * bool(_relayed(s, spare)) or 0.001 * (landing and spare > 0 and s.view.count(s.me, GATE) < 3)


@action("colony_cloak.hide")
def hide(s: Situation, taken: Action) -> float:
    return 0.1 * (_on_host(s, taken) > 2 and s.view.count(s.me, s.encounter.planet) != 1)


@answer("colony_cloak.aim")
def aim_again(s: Situation, prompt: PickPlace) -> Place:
    return max(prompt.among, key=lambda p: (s.view.would_score(s.me, p), -s.view.count(s.encounter.defense, p)))


@action("observation_platform.observe")
def observe(s: Situation, taken: Action) -> float:
    return s.worth.ship if taken.target == "one ship" else 0.09


@answer("shuttle_pods.victim")
def raid_the_leader(s: Situation, prompt: PickPlayers) -> list[Colour]:
    return [s.leader(prompt.among)]


@action("temporal_matrix.try_again", "infinity_drive.engage")
def go_again(s: Situation, _: Action) -> float:
    return 0.3 * fit_to_attack(s)


@action("plasma_thrusters.rush")
def rush(s: Situation, _: Action) -> float:
    return 0.05 * (spare_ships(s.view, s.me) > RESERVE + s.view.count(s.me, s.encounter.planet))


@action("cosmic_field_generator.stop_power")
def stop_power(s: Situation, taken: Action) -> float:
    return ACTIONS["cosmic_zap.stop_power"](s, Action(taken.effect, taken.part, "cosmic zap"))


@action("delta_scanners.scan")
def scan(s: Situation, _: Action) -> float:
    return max(map(s.worth.card, s.view.zone(DISCARD)), default=0) - 0.2


answer("delta_scanners.card")(take_dearest)


@action("enigma_device.level_hands")
def level_hands(s: Situation, _: Action) -> float:
    return 0.1 * (len(s.hand) - len(junk(s, s.hand)) < 5)


@answer("enigma_device.discard", "vacuum_turbines.discard")
def drop_junk(s: Situation, prompt: PickCards) -> list[Card]:
    return junk(s, prompt.among)


@action("warpspace_key.unlock")
def unlock(s: Situation, _: Action) -> float:
    return 0.1 * (s.in_warp() - 2)


@action("gluon_mines.detonate")
def detonate(s: Situation, taken: Action) -> float:
    mines = s.view.count(s.me, taken.piece)
    return 0.3 * (mines >= min(_SHIPS_FOR_X, total(s.view.at(GATE))))


@answer("gluon_mines.ships")
def sink_them(s: Situation, prompt: PickShips) -> Fleet:
    return sensible_fleet(prompt, s.view, prompt.most)


@answer("quark_battery.store")
def store(s: Situation, prompt: PickCards) -> list[Card]:
    return [max(prompt.among, key=lambda card: (is_attack(card), s.worth.card(card)))]


@action("quark_battery.discharge")
def discharge(s: Situation, _: Action) -> float:
    stored = s.view.zone(private_zone(s.me, battle_techs.BATTERY))
    return s.gain(s.battle.with_card(s.side, stored[0])) - 0.1 if stored else 0


@action("tech_scrambler.scramble")
def scramble(s: Situation, taken: Action) -> float:
    return 0.1 * (s.view.pieces[taken.target].owner != s.me)


@action("tech_scrambler.jam")
def jam(s: Situation, _: Action) -> float:
    return 0.1 * (s.about("player") != s.me)


@answer("coldsleep_ship.planet")
def quiet_planet(s: Situation, prompt: PickPlace) -> Place:
    return min(prompt.among, key=lambda place: len(s.view.at(place)))


@answer("omega_missile.planet")
def richest_planet(s: Situation, prompt: PickPlace) -> Place:
    def harm(planet: Place) -> float:
        return -sum(s.worth.colony(c, planet) + s.worth.ships(c, n) for c, n in s.view.at(planet).items())

    return max(prompt.among, key=harm)
