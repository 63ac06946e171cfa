"""Minor aliens that move, capture or destroy ships and planets."""

from engine.bots.placement import appeal, sensible_fleet
from engine.bots.situation import Situation
from engine.bots.tactics.book import action, always, answer
from engine.bots.tactics.common import (
    NEVER,
    hand_worth,
    hurting,
    sacrifice,
)
from engine.bots.tactics.movers import pick_to_hurt
from engine.bots.tactics.turn import (
    fit_to_attack,
    place_sensibly,
)
from engine.bots.worth import UNKNOWN_CARD
from engine.core.prompts import PickNumber, PickOption, PickPlace
from engine.encounter.aliens import (
    bully,
    cloak,
    pirate,
)
from engine.encounter.cards import (
    DISCARD,
)
from engine.encounter.piece import WARP_WORLD
from engine.encounter.places import GATE, OFFENSE, WARP, Colour, Place
from engine.encounter.prompts import Action, Fleet, PickShips, moves_to

answer("bulwark.ship", "sting.ships", "remote.more")(place_sensibly)
answer("patriot.hostage")(lambda s, prompt: max(prompt.among, key=lambda place: s.view.count(s.me, place)))
answer("bully.ships")(pick_to_hurt)
answer("gorgon.shatter")(lambda s, prompt: sensible_fleet(prompt, s.view, 0 if s.worth.ship > 0 else prompt.most))
always(
    0.1, "bully.pick_on", "remote.wire_up", "lightning.supercharge", "animal.wreck_the_party", "yin_yang.give_a_token"
)
always(
    0.2, "bully.pick_on_everyone", "bully.shake_down", "remote.wire_up_everyone", "guerrilla.wipe_out", "grumpus.rant"
)
always(1, "locust.overrun")


@answer("patriot.purge", "pirate.ships", "pirate.loot", "pirate.plank", "yin_yang.keep", "yin_yang.take", "vox.size")
def as_many_as_possible(s: Situation, prompt: PickNumber) -> int:
    return prompt.most


@answer("quartermaster.ships")
def deliver_ships(s: Situation, prompt: PickShips) -> Fleet:
    """To the colony that needs them least."""
    target = max(prompt.targets, key=lambda place: s.view.count(prompt.owner, place))
    return Fleet(moves_to(target, prompt.sources))


@action("bulwark.fall_back", "yin_yang.stay_whole")
def save_ships(s: Situation, _: Action) -> float:
    return s.worth.ship * s.number("count")


@action("poison.taint", "grumpus.lash_out", "yin_yang.blame")
def hurt(s: Situation, victim: Action) -> float:
    return hurting(s, victim.target) * max(1, s.number("warped"))


@action("sting.shift_half", "sting.shift_all")
def shift(s: Situation, victim: Action) -> float:
    count = s.number("count") if victim.card else s.number("count") // 2
    card = hand_worth(s, s.me) / len(s.hand) if s.hand else 0
    return count * (s.worth.ship + hurting(s, victim.target) - 0.6 * card)


@answer("bully.planet", "filth.planet", "sniveler.planet")
def pick_new_colony(s: Situation, prompt: PickPlace) -> Place:
    return max(prompt.among, key=lambda planet: appeal(s.view, s.me, planet))


@answer("bully.demand")
def face_the_bully(s: Situation, _: PickOption) -> str:
    granted = s.worth.landings({s.about("other"): s.about("place")})
    return bully.GRANT if granted > -sacrifice(s, 2) else bully.SUFFER


@action("outlaw.run_them_off")
def run_them_off(s: Situation, _: Action) -> float:
    planet = s.encounter.planet
    return s.worth.landings({s.encounter.offense: planet}) - s.worth.landings(dict.fromkeys(s.view.at(GATE), planet))


def emptying(s: Situation, planet: Place) -> float:
    """What it is worth for every colony on a planet to end."""
    return -sum(s.worth.colony(colour, planet) for colour in s.view.at(planet))


def _landing_there(s: Situation, planet: Place) -> float:
    coming = planet == s.encounter.planet and s.encounter.result == OFFENSE
    return s.worth.landings(dict.fromkeys(s.view.at(GATE), planet)) if coming else 0


def _ruin(s: Situation, planet: Place) -> float:
    return emptying(s, planet) - _landing_there(s, planet)


action("filth.fumigate")(
    lambda s, card: max(_ruin(s, planet) for planet in s.view.planets) - 2 * s.worth.card(card.card)
)
action("locust.lay_waste")(lambda s, _: max(_ruin(s, planet) for planet in s.view.planets) - sacrifice(s, 4) - 0.2)
action("guerrilla.scorch_the_earth")(
    lambda s, _: _ruin(s, s.encounter.planet) + 0.04 * sum(s.view.at(GATE).values()) - 0.15
)
answer("filth.fumigate", "locust.planet")(lambda s, prompt: max(prompt.among, key=lambda planet: _ruin(s, planet)))


def _spare_crew(s: Situation) -> int:
    """Attackers need one ship to land. A defending ally's ships each earn a reward anyway."""
    return max(0, s.view.count(s.me, GATE) - 1) if s.encounter.result == OFFENSE else 0


action("pirate.take_prisoners", "pirate.take_them_in_pairs")(
    lambda s, way: _spare_crew(s) * (0.15 if way.card else 0.1)
)
answer("pirate.capture")(lambda s, prompt: max(prompt.least, min(prompt.most, _spare_crew(s))))
always(UNKNOWN_CARD, "pirate.walk_the_plank")


@action("pirate.demand_a_ransom")
def demand_a_ransom(s: Situation, owner: Action) -> float:
    """Three ships are worth a colony to their owner, and then it is better to ask than to cash them in."""
    return 0.2 * (s.view.count(owner.target, pirate.brig_of(s.me)) >= 3)


answer("pirate.colony")(lambda s, prompt: pick_new_colony(s, prompt) if prompt.among else None)
answer("pirate.cards")(lambda s, prompt: 0 if s.view.colonies(s.about("other")) else prompt.most)


@answer("pirate.ransom")
def weigh_the_ransom(s: Situation, _: PickOption) -> str:
    colony = s.worth.landings({s.about("other"): s.about("place")}) if s.about("place") else 0
    cards = s.worth.cards(s.cheapest(s.hand)[: s.number("count")])
    return pirate.PAY if 1.5 * s.worth.ship * s.number("ships") + colony > cards else pirate.REFUSE


@action("lightning.strike")
def strike(s: Situation, _: Action) -> float:
    return 0.5 * fit_to_attack(s)


@action("lightning.cut_short")
def cut_short(s: Situation, _: Action) -> float:
    return float(s.worth.needs(s.encounter.offense) <= 1)


def _at_sea(s: Situation) -> list[Place]:
    return [piece.planet for piece in s.view.pieces.values() if piece.kind == WARP_WORLD and piece.owner == s.me]


@action("voyager.voyage", "voyager.second_voyage")
def set_sail(s: Situation, way: Action) -> float:
    away = _at_sea(s)
    at_home = [planet for planet in s.view.colonies(s.me) if s.view.planets[planet] == s.me and planet not in away]
    useful = way.card or not away or not all(s.view.count(s.me, planet) for planet in away)
    return float(bool(at_home and useful))


@answer("voyager.planet")
def pick_vessel(s: Situation, prompt: PickPlace) -> Place:
    """Rivals' colonies there stop counting."""
    return max(
        prompt.among,
        key=lambda planet: (s.view.count(s.me, planet) > 0, len(s.view.at(planet)), -s.view.count(s.me, planet)),
    )


answer("voyager.swap")(lambda s, prompt: min(prompt.among, key=lambda planet: s.view.count(s.me, planet)))


def _slips(s: Situation) -> dict[tuple[Place, Colour], float]:
    """What taking one ship off each stack is worth. Its own go from the warp, or the largest stack, to a new colony."""
    lone = {
        (planet, colour): -s.worth.colony(colour, planet)
        for planet in s.view.planets
        for colour, count in s.view.at(planet).items()
        if count == 1 and colour != s.me
    }
    mine = {place: count for place, count in s.view.colonies(s.me).items() if count > 1}
    source = WARP if s.in_warp() else max(mine, key=mine.__getitem__, default="")
    return lone | ({(source, s.me): s.worth.foreign_colony(s.me)} if source else {})


always(0.3, "cloak.put_out_the_lights", "cloak.interrupt_the_talks")
answer("cloak.ship_from")(lambda s, _: max(slips, key=slips.__getitem__)[0] if (slips := _slips(s)) else None)
answer("cloak.whose")(
    lambda s, prompt: [max(prompt.among, key=lambda colour: _slips(s).get((s.about("place"), colour), NEVER))]
)


@answer("cloak.ship_to")
def pick_hiding_place(s: Situation, prompt: PickPlace) -> Place:
    if s.about("other") != s.me and WARP in prompt.among:
        return WARP
    planets = [place for place in prompt.among if place != WARP]
    return max(planets, key=lambda planet: s.view.would_score(s.me, planet) + s.whim(0.4))


@answer("cloak.card_from")
def pick_pocket(s: Situation, prompt: PickOption) -> str | None:
    if DISCARD in prompt.among and s.worth.card(s.view.zone(DISCARD)[-1]) > 2 * UNKNOWN_CARD:
        return DISCARD
    rivals = [colour for colour in s.rivals if colour in prompt.among]
    return s.leader(rivals) if rivals else None


answer("cloak.card_to")(lambda s, prompt: s.me if s.me in prompt.among else DISCARD)


@answer("cloak.claim")
def claim_what_it_saw(s: Situation, _: PickOption) -> str | None:
    ship, card = s.about("ship"), s.about("card")
    return cloak.BOTH if ship and card else cloak.A_SHIP if ship else cloak.A_CARD if card else None


answer("cloak.claim_ship")(lambda s, prompt: s.about("ship") or prompt.among[0])
answer("cloak.claim_card")(lambda s, prompt: s.about("card") or prompt.among[0])
answer("cloak.prize")(lambda s, prompt: prompt.among[-1])
