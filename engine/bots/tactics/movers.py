"""Aliens that move, save or destroy ships."""

from dataclasses import replace

from engine.bots.placement import appeal, sensible_fleet, spare_ships
from engine.bots.situation import Situation
from engine.bots.tactics.book import action, always, answer, dread
from engine.bots.tactics.common import FLARE, NEVER, best_fleet, hurting, sacrifice, strain
from engine.bots.tactics.turn import best_invitation, joining, place_sensibly, settle
from engine.bots.worth import WIN
from engine.core.prompts import PickNumber, PickPlace, PickPlayers
from engine.encounter.aliens import amoeba
from engine.encounter.places import DEFENSE, GATE, SIDES, Colour, Place, as_side
from engine.encounter.prompts import Action, Fleet, Move, PickShips

MOST_OOZED = 10

answer("fodder.join", "parasite.infest")(place_sensibly)
answer("tick_tock.ships")(settle)


def _engaged(s: Situation) -> int:
    return s.battle.fleets[s.side].get(s.me, 0)


def _oozing(s: Situation, change: int) -> float:
    left = _engaged(s) + change
    cost = strain(s, change, leaving=s.encounter.planet) if change > 0 else 0.005 * change
    if not left and s.me == s.encounter.defense:
        cost += s.worth.colony(s.me, s.encounter.planet)  # The battle no longer counts a colony that has been left.
    return s.gain(s.battle.with_ships(s.me, s.side, left)) - cost


@action("amoeba.ooze", "amoeba.ooze_four", "amoeba.ooze_as_ally")
def ooze(s: Situation, way: Action) -> float:
    most = 4 if way.part == "amoeba.ooze_four" else MOST_OOZED
    changes = range(1, most + 1) if way.target == amoeba.IN else range(-min(most, _engaged(s)), 0)
    return max((_oozing(s, change) for change in changes), default=NEVER) - FLARE


@answer("amoeba.in")
def ooze_in(s: Situation, prompt: PickShips) -> Fleet:
    return best_fleet(s, prompt, lambda count: _oozing(s, count))


@answer("amoeba.out")
def ooze_out(s: Situation, prompt: PickShips) -> Fleet:
    return best_fleet(s, prompt, lambda count: _oozing(s, -count))


def _diving(s: Situation, ships: int) -> float:
    return (
        s.gain(s.battle.with_bonus(s.side, 3 * ships))
        - ships * s.worth.ship
        - strain(s, ships, leaving=s.encounter.planet)
    )


action("kamikaze.dive")(lambda s, _: max(_diving(s, ships) for ships in range(1, 5)) - FLARE)


@answer("kamikaze.dive")
def pick_divers(s: Situation, prompt: PickShips) -> Fleet:
    return best_fleet(s, prompt, lambda ships: _diving(s, ships))


@answer("kamikaze.rally")
def rally_all(s: Situation, prompt: PickNumber) -> int:
    return prompt.most


@action(
    "kamikaze.rally",
    "observer.commit_from_the_warp",
    "remora.retrieve_too",
    "vacuum.draw_back",
    "zombie.save_one",
)
def spare_a_ship(s: Situation, _: Action) -> float:
    return s.worth.ship


@answer("zombie.save")
def pick_survivor(s: Situation, prompt: PickPlace) -> Place:
    return prompt.among[0]


action("zombie.raise_allies")(lambda s, _: s.gain(s.battle.with_bonus(s.side, -1 if s.battle.low_wins else 1)))


@answer("zombie.raise")
def rise(s: Situation, prompt: PickShips) -> Fleet:
    return sensible_fleet(prompt, s.view, int(s.worth.ship > 0))


always(0.2, "cudgel.smash_allies", "grudge.show_no_mercy", "vacuum.pick_the_ships", "void.eradicate_as_ally")
always(1, "spiff.crash_land", "spiff.crash_land_gently", "spiff.hold_out")


@dread("spiff.crash_land", "spiff.crash_land_gently")
def seeing_a_crash_landing(s: Situation, player: Colour) -> float:
    return -s.worth.landings({player: s.encounter.planet})


@dread("cudgel.smash", "cudgel.smash_allies", "void.eradicate", "void.eradicate_as_ally")
def being_smashed(s: Situation, player: Colour) -> float:
    beaten = s.encounter.side_of(s.me) not in (None, s.encounter.result)
    if s.about("effect").endswith("Void"):
        return 1.5 * _engaged(s) * s.worth.ship * beaten
    return 4 * s.worth.ship * (beaten and s.is_main)


def _worth_hurting(s: Situation, among: list[Colour]) -> list[Colour]:
    """From the best victim down."""
    return sorted((c for c in among if hurting(s, c) > 0), key=lambda colour: -hurting(s, colour))


@answer("cudgel.allies")
def hit_them_all(s: Situation, prompt: PickPlayers) -> list[Colour]:
    return _worth_hurting(s, prompt.among) or prompt.among[:1]


@answer("vacuum.victims")
def drag_the_leader(s: Situation, prompt: PickPlayers) -> list[Colour]:
    return _worth_hurting(s, prompt.among)[:1]


@answer("vacuum.count")
def drag_all(s: Situation, prompt: PickNumber) -> int:
    return prompt.most


@answer("hate.ships", "shadow.execute", "vacuum.ships")
def pick_to_hurt(s: Situation, prompt: PickShips) -> Fleet:
    """Whole colonies go first, foreign before home; what is left over thins the smallest."""
    left, moves = prompt.most, []
    stacks = dict(prompt.sources)
    while left and stacks:
        place = min(stacks, key=lambda p: (stacks[p] > left, s.view.planets.get(p) == prompt.owner, stacks[p]))
        taken = min(left, stacks.pop(place))
        moves.append(Move(place, prompt.targets[0], taken))
        left -= taken
    return Fleet(tuple(moves))


@action("shadow.execute", "shadow.take_its_place")
def execute(s: Situation, victim: Action) -> float:
    colonies = s.view.colonies(victim.target).items()
    lone = any(count == 1 and s.view.planets[planet] != victim.target for planet, count in colonies)
    return hurting(s, victim.target) - lone * s.worth.foreign_colony(victim.target) + bool(victim.card)


@dread("shadow.execute", "shadow.take_its_place")
def being_executed(s: Situation, player: Colour) -> float:
    colonies = s.view.colonies(s.me).items()
    lone = any(count == 1 and s.view.planets[planet] != s.me for planet, count in colonies)
    closing = s.about("part") == "shadow.take_its_place" and s.worth.needs(player) <= 1
    return WIN if closing else float(lone and s.about("target") == s.me)


def _landing(s: Situation, colours: list[Colour]) -> float:
    return s.worth.landings(dict.fromkeys(colours, s.encounter.planet))


@action("shadow.drag_them_down")
def drag_them_down(s: Situation, _: Action) -> float:
    return 0.1 - _landing(s, list(s.view.at(GATE))) - min(sacrifice(s, 1), 2)


@action("grudge.spite")
def spite(s: Situation, _: Action) -> float:
    if s.encounter.result == DEFENSE:
        return 0.1
    return _landing(s, [s.encounter.offense]) - _landing(s, list(s.view.at(GATE)))


@dread("shadow.drag_them_down", "grudge.spite")
def being_kept_from_landing(s: Situation, player: Colour) -> float:
    turned_away = s.about("part") == "shadow.drag_them_down" or not s.is_main
    return _landing(s, list(s.view.at(GATE))) if turned_away and s.view.count(s.me, GATE) else 0


@action("cudgel.clear_the_planet")
def clear_the_planet(s: Situation, cleared: Action) -> float:
    return 0.1 * len(s.view.at(cleared.target))


@action("mite.scare_off_allies")
def scare_off_allies(s: Situation, _: Action) -> float:
    alone = {side: {s.battle.mains[side]: s.battle.ships(side)} for side in SIDES}
    return s.gain(replace(s.battle, fleets=alone)) - FLARE


dread("mite.scare_off_allies")(lambda s, _: -scare_off_allies(s, Action("", "")))
action("parasite.join_uninvited")(lambda s, join: joining(s, as_side(join.target)) - best_invitation(s))
dread("parasite.join_uninvited")(lambda s, player: -s.gain(s.battle.with_ships(player, as_side(s.about("target")), 3)))
action("parasite.swarm")(lambda s, _: 0.05 * (spare_ships(s.view, s.me, keep=2) > 4))


@action("parasite.infest", "tick_tock.move_in")
def move_in(s: Situation, _: Action) -> float:
    return s.worth.foreign_colony(s.me) - strain(s, 1)


@dread("parasite.infest", "tick_tock.move_in")
def seeing_a_free_colony(s: Situation, player: Colour) -> float:
    return WIN if s.worth.needs(player) <= 1 else -s.worth.foreign_colony(player)


@answer("tick_tock.planet")
def pick_new_home(s: Situation, prompt: PickPlace) -> Place:
    return max(prompt.among, key=lambda planet: appeal(s.view, s.me, planet))


@action("masochist.pass_the_retrieval")
def pass_the_retrieval(s: Situation, to: Action) -> float:
    denied = s.worth.ships(s.encounter.offense, min(1, s.in_warp(s.encounter.offense)))
    return s.worth.ships(to.target, min(1, s.in_warp(to.target))) - denied - FLARE


action("masochist.scrap_a_ship")(lambda s, _: -s.worth.ship)
