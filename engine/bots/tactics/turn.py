"""The questions of an ordinary turn."""

from msgspec.structs import replace

from engine.bots.battle import battle_in
from engine.bots.placement import sensible_fleet, spare_ships
from engine.bots.pleas import GOODWILL, INVITE_ME, JOIN_ME, STAY_OUT
from engine.bots.situation import Situation
from engine.bots.tactics.book import answer
from engine.bots.tactics.common import NEVER, best_fleet, strain
from engine.bots.worth import PIECE
from engine.core.prompts import PickCards, PickOption, PickPlace, PickPlayers
from engine.encounter.cards import Card, encounter_cards
from engine.encounter.places import GATE, OFFENSE, Colour, Place, Side, as_side
from engine.encounter.prompts import Fleet, PickShips

LIKELY_ALLY_SHIPS = 3


@answer("home", "regroup saved", "lose")
def place_sensibly(s: Situation, prompt: PickShips) -> Fleet:
    return sensible_fleet(prompt, s.view)


@answer("regroup", "retrieve")
def retrieve(s: Situation, prompt: PickShips) -> Fleet:
    return sensible_fleet(prompt, s.view, prompt.most if s.worth.ship > 0 else 0)


@answer("rewards")
def take_rewards(s: Situation, prompt: PickShips) -> Fleet:
    """Ships while many are in the warp, cards while the hand is thin."""
    ships, cards = 0, len(s.hand)
    for _ in range(max(prompt.most, s.number("count"))):
        if ships < prompt.most and s.worth.ship - 0.01 * ships > 0.2 - 0.017 * cards:
            ships += 1
        else:
            cards += 1
    return sensible_fleet(prompt, s.view, ships if s.worth.ship > 0 else 0)


@answer("settle", "recolonise")
def settle(s: Situation, prompt: PickShips) -> Fleet:
    aboard = s.view.count(s.me, GATE) if prompt.aims else 0
    return sensible_fleet(prompt, s.view, (2 if spare_ships(s.view, s.me, keep=2) >= 2 else 1) - aboard)


def _invaders(s: Situation) -> list[tuple[Place, Colour]]:
    homes = [planet for planet, system in s.view.planets.items() if system == s.me]
    return [(planet, colour) for planet in homes for colour in s.view.at(planet) if colour != s.me]


def _eviction(s: Situation, planet: Place, invader: Colour) -> float:
    regained = 0 if s.view.count(s.me, planet) else s.worth.colony(s.me, planet)
    closing = 0.8 * (s.worth.needs(invader) <= 1)
    return regained + closing - s.worth.colony(invader, planet) - 0.05 * s.view.count(invader, planet)


@answer("own colour")
def use_own_colour(s: Situation, prompt: PickOption) -> str:
    """An encounter at home gains no foreign colony, so it has to win back a power or stop a leader."""
    homes = s.view.players[s.me].home_colonies
    # Recolonising cannot fail, and as a first encounter it earns the second.
    free = s.encounter.number == 1 and bool(encounter_cards(s.hand))
    worth = {
        "redraw": 3 if s.worth.needs(s.me) <= 1 else 0.8,
        "recolonise": (s.worth.home_colony(s.me, homes + 1) + 0.35 + 0.3 * free) * (strain(s, 1) < 0.2),
        "drive out": max((0.7 * _eviction(s, *invader) for invader in _invaders(s)), default=NEVER),
        "another target": (PIECE + 0.4 * free + s.whim(0.3)) * (strain(s, 3) < 0.1) if s.view.pieces else 0,
    }
    return max(prompt.among, key=lambda option: worth.get(option, 0))


@answer("drive out")
def pick_planet_to_free(s: Situation, prompt: PickPlace) -> Place:
    return max((found for found in _invaders(s) if found[0] in prompt.among), key=lambda found: _eviction(s, *found))[0]


@answer("drive out whom")
def pick_invader(s: Situation, prompt: PickPlayers) -> list[Colour]:
    return [max(prompt.among, key=lambda colour: _eviction(s, s.about("place"), colour))]


def softness(s: Situation, colour: Colour) -> float:
    """How good a defense a player would make: an open, thinly held planet, and few cards."""
    open_planets = [p for p, system in s.view.planets.items() if system == colour and s.view.would_score(s.me, p)]
    if not open_planets or colour == s.me:
        return NEVER
    fewest = min(s.view.count(colour, planet) for planet in open_planets)
    return 0.3 * s.threat(colour) - fewest - 0.1 * s.hand_size(colour)


@answer("wild destiny")
def pick_defense(s: Situation, prompt: PickPlayers) -> list[Colour]:
    return [max(prompt.among, key=lambda colour: softness(s, colour) + s.whim(0.3))]


@answer("launch")
def launch(s: Situation, prompt: PickShips) -> Fleet:
    aim = sensible_fleet(prompt, s.view).aim
    if aim in s.view.pieces and not s.view.occupant(aim):
        return settle(s, prompt)
    battle = battle_in(s.view, aim)
    aboard = battle.ships(OFFENSE)
    if held := [battle_in(s.view, piece) for piece in prompt.aims if piece != aim and is_held_piece(s, piece)]:
        battle = max([battle, *held], key=lambda b: s.outlook(b.with_ships(s.me, OFFENSE, aboard + prompt.most)))
    fleet = best_fleet(
        s, prompt, lambda n: s.outlook(battle.with_ships(s.me, OFFENSE, aboard + n)) - strain(s, n) + s.whim(0.015)
    )
    return replace(fleet, aim=battle.planet) if held else fleet


def is_held_piece(s: Situation, place: Place) -> bool:
    return place in s.view.pieces and s.view.occupant(place) in s.rivals


@answer("invite")
def invite(s: Situation, prompt: PickPlayers) -> list[Colour]:
    battle, invited = s.battle, []
    # One who is not asked may join the other side instead; one who refuses a Grudge pays for it.
    eagerness = 0.04 + 0.06 * s.has("Grudge")
    for colour in sorted(prompt.among, key=s.threat):
        if s.side == OFFENSE and s.view.would_win(colour, battle.planet) and not s.view.would_win(s.me, battle.planet):
            continue
        helped = battle.with_ships(colour, s.side, 1 if s.has("Macron", colour) else LIKELY_ALLY_SHIPS)
        asked = GOODWILL * s.was_told(INVITE_ME, colour)
        if s.outlook(helped) - s.outlook(battle) + eagerness + asked + s.whim(0.04) > 0:
            battle = helped
            invited.append(colour)
    return invited


def _allying(s: Situation, side: Side, count: int) -> float:
    return s.gain(s.battle.with_ships(s.me, side, count)) - strain(s, count)


def joining(s: Situation, side: Side, most: int = 4) -> float:
    """What joining a side with the best number of ships is worth, against staying out."""
    view, planet = s.view, s.encounter.planet
    if side == OFFENSE and any(view.would_win(c, planet) for c in view.at(GATE)) and not view.would_win(s.me, planet):
        return NEVER
    return max(_allying(s, side, count) for count in range(1, 1 + (1 if s.has("Macron") else most)))


def best_invitation(s: Situation) -> float:
    return max([0, *(joining(s, side) for side, invited in s.encounter.invited.items() if s.me in invited)])


@answer("ally")
def pick_side(s: Situation, prompt: PickOption) -> str | None:
    worth = {side: joining(s, as_side(side)) + s.whim(0.03) for side in prompt.among}
    for side in prompt.among:
        worth[side] += 2 * s.worth.ship * s.has("Grudge", s.encounter.main(as_side(side)))
        for colour in s.view.players:
            worth[side] += GOODWILL * (s.was_told(JOIN_ME, colour) and s.encounter.side_of(colour) == side)
        worth[side] -= GOODWILL * any(s.was_told(STAY_OUT, colour) for colour in s.view.players)
    best = max(worth, key=worth.__getitem__)
    return best if worth[best] > 0 else None


@answer("ally offense", "ally defense")
def commit_to_side(s: Situation, prompt: PickShips) -> Fleet:
    side = as_side(prompt.why.removeprefix("ally "))
    return best_fleet(s, prompt, lambda count: _allying(s, side, count) + s.whim(0.01))


@answer("second encounter")
def go_again(s: Situation, prompt: PickOption) -> str:
    """Whatever is offered in its place is taken now and then, while the seat is far from winning."""
    if "another encounter" not in prompt.among:
        return prompt.among[0]
    instead = prompt.among[1]
    tempted = instead != "end turn" and s.worth.needs(s.me) > 2 and s.dice.chance(0.3)
    return "another encounter" if fit_to_attack(s) and not tempted else instead


def fit_to_attack(s: Situation) -> bool:
    return strain(s, 1) < 0.5 or s.in_warp() > 0


@answer("promised", "discard", "plague.discard", "pay compensation")
def give_up_cheapest(s: Situation, prompt: PickCards) -> list[Card]:
    return s.cheapest(prompt.among)[: prompt.least]


@answer("take compensation")
def take_dearest(s: Situation, prompt: PickCards) -> list[Card]:
    return s.cheapest(prompt.among)[::-1][: prompt.most]
