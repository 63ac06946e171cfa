"""Drafting moons, landing on them and using them."""

from engine.bots.foreseen import moon_type
from engine.bots.placement import sensible_fleet
from engine.bots.situation import Situation
from engine.bots.tactics.book import DREADS, action, always, answer
from engine.bots.tactics.common import NEVER, hurting, junk, swing
from engine.bots.worth import UNKNOWN_CARD, WIN
from engine.core.prompts import PickCards, PickOption, PickPlace, PickPlayers
from engine.encounter.cards import DISCARD, HIDDEN, attack, encounter_cards, flare, value_of
from engine.encounter.catalog import catalog
from engine.encounter.piece import Piece
from engine.encounter.places import Colour
from engine.encounter.prompts import Action, Fleet, PickShips
from engine.encounter.variants.moons import odyssey
from engine.encounter.variants.moons.full import REFUSE_BRIBE, TAKE_BRIBE
from engine.encounter.variants.moons.moon import BASE, BLUE, CHEESY, FULL, HALF, HUB, MOON, NEW, QUARTER, SECRET, Moon

_BY_TYPE = {QUARTER: 0.3, HALF: 0.2, FULL: 0.02, BLUE: 0.3, SECRET: 0.15, HUB: 0.06, BASE: 0.7, CHEESY: -0.1, NEW: 0.2}
_BY_NAME = {
    "Emergence": 0.6, "Metamorph": -0.05, "Ascetic": 0.05, "Flare Magnet": 0.45, "Omega Base": 0.3, "Displace": 0.6,
    "Inertia": 0.5, "Jubba Cloak": 0, "Streamlined": -0.4, "Flush": -0.1, "Warped": 0.1, "4 Is Enough": 0.4,
    "Tune": 0.25, "That's No Moon!": 0.15,
}  # fmt: skip
_MOONS = [face for face in catalog().faces.values() if isinstance(face, Moon)]


def _face_worth(key: str) -> float:
    moon = catalog().faces[key]
    assert isinstance(moon, Moon)
    return _BY_NAME.get(moon.name, _BY_TYPE[moon.type])


def usual_worth(moon: Piece) -> float:
    """Of being on it, to anyone who is not about to win by it."""
    return 0 if moon.spent else _BY_TYPE.get(moon.back, 0.15) if moon.face == HIDDEN else _face_worth(moon.key)


def _colonies_in_all(s: Situation, colour: Colour) -> int:
    return s.view.players[colour].home_colonies + s.view.players[colour].foreign_colonies


def landing_worth(s: Situation, moon: Piece) -> float:
    """Of being on it, as far as the seat knows what it is."""
    if moon.spent:
        return 0
    if moon.face == "Game Over":
        return WIN if all(_colonies_in_all(s, s.me) >= _colonies_in_all(s, rival) for rival in s.rivals) else -WIN
    if moon.face == "Omega Base" and not s.view.occupant(moon.id):
        settlers = [c for c in s.view.players if c != moon.system and moon.planet in s.view.colonies(c)]
        if winners := [c for c in settlers if s.view.needs(c) <= 1]:
            return s.worth.game_end(winners)
    return WIN if moon_type(moon) == BASE and s.view.needs(s.me) == 1 else usual_worth(moon)


def _moons(s: Situation) -> list[Piece]:
    return [piece for piece in s.view.pieces.values() if piece.kind == MOON]


def _rivals_moons(s: Situation) -> list[Piece]:
    return [moon for moon in _moons(s) if s.view.occupant(moon.id) in s.rivals]


@answer(odyssey.DRAFT)
def _draft(s: Situation, prompt: PickOption) -> str:
    """Attackers land on a system's moons more often than its owner does, so a Moon Base there is a gift to them."""

    def worth(option: str) -> float:
        key = option.rpartition("@")[0]
        return _face_worth(key) - (catalog().faces[key].back == BASE) * 0.5 + s.whim(0.2)

    return max(prompt.among, key=worth)


@answer(odyssey.LANDING)
def _land(s: Situation, prompt: PickShips) -> Fleet:
    worth = landing_worth(s, s.view.pieces[prompt.targets[0]]) + s.whim(0.15)
    return sensible_fleet(prompt, s.view, 1) if worth > 0 else Fleet()


def _new_hand_gain(s: Situation) -> float:
    return 8 * UNKNOWN_CARD - s.worth.cards(s.hand)


# Questions


@answer("zap_grab.which")
def _name_zap(s: Situation, prompt: PickOption) -> str:
    return min(prompt.among, key=(s.hand + s.view.zone(DISCARD)).count)


@answer("alms.give", "stack.card", "bribery.card", "bribery_classic.card")
def _part_with(s: Situation, prompt: PickCards) -> list[str]:
    return s.cheapest(prompt.among)[:1]


@answer("treasure_hunt.keep")
def _keep_best(s: Situation, prompt: PickCards) -> list[str]:
    return s.cheapest(prompt.among)[-1:]


def _wants_in(s: Situation) -> bool:
    return s.view.would_score(s.me, s.encounter.planet) and len(s.hand) > 2


@answer("bribery.whom")
def _bribe(s: Situation, prompt: PickPlayers) -> list[str]:
    offense = s.encounter.offense
    return (
        [offense]
        if offense in prompt.among and _wants_in(s) and not s.view.would_win(offense, s.encounter.planet)
        else []
    )


@answer("bribery.answer")
def _weigh_bribe(s: Situation, prompt: PickOption) -> str:
    gain = s.gain(s.battle.with_ships(s.about("other"), s.side, 2)) + s.worth.card(s.about("card"))
    return TAKE_BRIBE if gain > 0 else REFUSE_BRIBE


@answer("inertia.whom", "just_rewards.whom")
def _pick_leader(s: Situation, prompt: PickPlayers) -> list[str]:
    return [s.leader(prompt.among)]


@answer("moons.evacuate", "cold_revenge.ship")
def _smallest(s: Situation, prompt: PickPlace) -> str:
    owner = s.about("other") or s.me
    return min(prompt.among, key=lambda p: (s.view.planets.get(p, owner) == owner, s.view.count(owner, p)))


@answer("axis.aim")
def _strike_back(s: Situation, prompt: PickPlace) -> str:
    return max(prompt.among, key=lambda p: (s.view.would_score(s.me, p), -s.view.count(s.about("other"), p)))


def _spite(s: Situation, moon: Piece) -> float:
    """What it is worth for a moon's occupant to lose it."""
    holder = s.view.occupant(moon.id)
    if holder not in s.rivals:
        return NEVER if holder else 0
    only_ship = s.view.planets.get(moon.planet, holder) != holder and not s.view.count(holder, moon.planet)
    return 0.05 - (only_ship + (moon.back == BASE)) * s.worth.foreign_colony(holder)


@answer("moon_boom.which")
def _aim_boom(s: Situation, prompt: PickPlace) -> str:
    return max(prompt.among, key=lambda place: _spite(s, s.view.pieces[place]))


def _takeover(s: Situation, moon: Piece) -> float:
    return _spite(s, moon) + landing_worth(s, moon) + s.view.would_score(s.me, moon.planet)


@answer("displace.which")
def _aim_displace(s: Situation, prompt: PickPlace) -> str:
    return max(prompt.among, key=lambda place: _takeover(s, s.view.pieces[place]))


# Uses


def _at_rest(s: Situation) -> bool:
    """Moons that work at any time are weighed once an encounter, when nothing else is going on."""
    return s.prompt.why == "WrapUp"


def _bonus(s: Situation, amount: int) -> float:
    """What adding that much to its side is worth, less the moon that it spends."""
    return swing(s, s.battle.with_bonus(s.side, amount)) - 0.15 if s.encounter.totals else 0


@action("hulk_out.bulk_up")
def _hulk_out(s: Situation, _: Action) -> float:
    return _bonus(s, 2 * sum(line.amount for line in s.encounter.totals.get(s.side, ()) if line.why == "ships"))


@action("blue_shift.shift_up")
def _blue_shift(s: Situation, _: Action) -> float:
    return _bonus(s, 3 * len(_rivals_moons(s)))


@action("multiplier.double")
def _multiplier(s: Situation, _: Action) -> float:
    return _bonus(s, value_of(s.encounter.slots[s.side].counts_as or attack(0)))


@action("threeinforce.triple")
def _threeinforce(s: Situation, _: Action) -> float:
    lines = s.encounter.totals.get(s.side, ())
    return _bonus(
        s, 2 * sum(n.amount for n in lines if n.why.startswith("reinforcement") and n.player in s.encounter.allies)
    )


@action("big_sky_laser.fire")
def _laser(s: Situation, _: Action) -> float:
    return -1 if s.battle.low_wins != s.battle.upset else 0.1


@action("hearth_fire.call_home")
def _hearth_fire(s: Situation, _: Action) -> float:
    flares = [flare(power.alien) for power in s.view.players[s.me].powers]
    if not _at_rest(s) or any(card in s.hand for card in flares):
        return 0
    return 0.4 if any(card in s.view.zone(DISCARD) for card in flares) or len(s.view.zone("deck")) < 15 else 0


@action("moon_boom.blow_up")
def _moon_boom(s: Situation, _: Action) -> float:
    within_reach = [moon for moon in _rivals_moons(s) if moon.id != s.encounter.planet]
    return max((_spite(s, moon) for moon in within_reach), default=0) - 0.2 if _at_rest(s) else 0


@action("inertia.hold_back")
def _inertia(s: Situation, _: Action) -> float:
    lead = max(s.view.players[rival].foreign_colonies for rival in s.rivals)
    return float(_at_rest(s) and lead >= s.view.options.goal - 2 and lead > s.view.players[s.me].foreign_colonies)


@action("displace.take_over")
def _displace(s: Situation, action: Action) -> float:
    here = s.view.pieces[action.piece]
    keeps_colony = not here.planet or s.view.count(s.me, here.planet)
    within_reach = [moon for moon in _rivals_moons(s) if s.encounter.planet not in (moon.id, moon.planet)]
    return max((_takeover(s, moon) for moon in within_reach), default=0) - 0.3 if _at_rest(s) and keeps_colony else 0


@action("harvest.reap")
def _harvest(s: Situation, _: Action) -> float:
    return _new_hand_gain(s) - 0.6 if s.prompt.why == "BeforeInvitations" and s.is_main else 0


@action("loner.isolate")
def _loner(s: Situation, _: Action) -> float:
    return 0.3 if min(map(s.view.needs, s.rivals)) <= 2 else 0


@action("zap_rod.ground")
def _zap_rod(s: Situation, _: Action) -> float:
    return 0.3 if s.about("against") == s.me != s.about("player") else 0


@action("replay.take_card")
def _replay(s: Situation, action: Action) -> float:
    return s.worth.card(action.target) - 0.22


@action("fully_commit.call_up")
def _fully_commit(s: Situation, _: Action) -> float:
    mine = s.battle.ships(s.side)
    return s.gain(s.battle.with_bonus(s.side, sum(max(0, mine - n) for n in s.battle.allies(s.side).values()))) - 0.05


@action("just_rewards.punish")
def _just_rewards(s: Situation, _: Action) -> float:
    return 0.3 if min(map(s.view.needs, s.rivals)) <= 2 else 0


@action("stack.put_on_deck", "icy_optimization.trim")
def _shed_junk(s: Situation, action: Action) -> float:
    costs_a_ship = action.part.startswith("icy") and s.in_warp()
    return 0.05 if junk(s, s.hand) and len(encounter_cards(s.hand)) > 2 and not costs_a_ship else 0


@action("biofuel.refuel")
def _biofuel(s: Situation, _: Action) -> float:
    return 0.2 - 0.04 * s.in_warp()


@action("payback.collect")
def _payback(s: Situation, action: Action) -> float:
    return 0.2 + 0.01 * s.threat(action.target)


@action("cold_revenge.avenge")
def _cold_revenge(s: Situation, action: Action) -> float:
    return 0 if action.target == s.me else hurting(s, action.target)


@action("bribery_classic.tempt")
def _tempt(s: Situation, action: Action) -> float:
    return 0.05 if action.target == s.encounter.offense and _wants_in(s) and junk(s, s.hand) else 0


@action("translation_lost.garble")
def _garble(s: Situation, action: Action) -> float:
    dealers = (s.encounter.offense, s.encounter.defense)
    return 0.5 if not s.is_main and min(map(s.view.needs, dealers)) <= 1 else 0


@action("pearly_gates.summon")
def _summon(s: Situation, action: Action) -> float:
    return 0.1 + 0.05 * (action.target == s.me)


@action("weaken_allies.reveal_in_time", "ally_one_half.reveal_in_time")
def _weaken(s: Situation, _: Action) -> float:
    return -_allied_lead(s)


@action("strengthen_allies.reveal_in_time", "ally_double.reveal_in_time")
def _strengthen(s: Situation, _: Action) -> float:
    return _allied_lead(s)


def _allied_lead(s: Situation) -> float:
    side = s.encounter.side_of(s.me)
    fleets = {one: sum(s.battle.allies(one).values()) for one in s.battle.mains}
    return 0.05 * (2 * fleets[side] - sum(fleets.values())) if side else 0


always(0.3, "deal_breaker.shift_blame", "renter_s_fee.charge", "domestic_dispute.quarrel", "recycler.recycle")
always(
    0.2,
    *(f"{slug}.reveal_in_time" for slug in ("moon_solidarity", "hubris", "the_spoils", "stack", "payback", "biofuel")),
)
# A Secret moon waits for its moment, and a breach is for people to call.
always(0, *(e.part for moon in _MOONS for e in moon.effects if e.part.endswith((".reveal", ".call"))))


@action("zaptimizer.zap")
def _zaptimize(s: Situation, action: Action) -> float:
    announcer, dread = s.about("player"), DREADS.get(s.about("part"))
    return dread(s, announcer) - s.worth.card(action.card) if dread and announcer != s.me else 0
