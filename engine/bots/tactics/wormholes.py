"""When to change tables."""

from engine.bots.placement import sensible_fleet, spare_ships
from engine.bots.situation import Situation
from engine.bots.tactics.book import answer
from engine.core.prompts import PickOption
from engine.encounter.places import Colour
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.variants.wormholes.arrival import COME_HOME, DRAW_AGAIN
from engine.encounter.variants.wormholes.leaving import ENTER, STAY

UPHEAVAL = 0.4
"""What a jump must gain, in colonies, to make up for the second encounter that it cannot earn."""


def _standing(me: Colour, colonies: dict[Colour, int]) -> float:
    best_rival = max((count for colour, count in colonies.items() if colour != me), default=0)
    return colonies.get(me, 0) - 0.5 * best_rival


def jump_gain(s: Situation) -> float:
    view, link, defense = s.view, s.encounter.link, s.encounter.defense
    assert link is not None
    # In its own system the offense can draw again, so only another's can be a dead end.
    scores_here = not defense or any(view.would_score(s.me, p) for p, owner in view.planets.items() if owner == defense)
    gain = (not scores_here) - UPHEAVAL * (s.encounter.number == 1)
    if link.team_goal:
        # The team keeps both seats, so all that can be gained is a better place to attack.
        return gain + 0.1 * (view.players[s.me].foreign_colonies - link.far.colonies.get(s.me, 0) - 1)
    here = {colour: status.foreign_colonies for colour, status in view.players.items()}
    powerless = view.players[s.me].home_colonies < view.options.homes_for_power
    return gain + 0.5 * powerless + _standing(s.me, link.far.colonies) - _standing(s.me, here)


@answer("wormholes.enter")
def jump_if_it_pays(s: Situation, prompt: PickOption) -> str:
    return ENTER if jump_gain(s) > 0 else STAY


@answer("wormholes.launch")
def take_a_fleet(s: Situation, prompt: PickShips) -> Fleet:
    """Without teams the ships left behind are a stranger's from now on."""
    teams = s.encounter.link and s.encounter.link.team_goal
    return sensible_fleet(prompt, s.view, min(3, spare_ships(s.view, s.me, keep=2)) if teams else prompt.most)


@answer("wormholes.aim")
def aim(s: Situation, prompt: PickShips) -> Fleet:
    return sensible_fleet(prompt, s.view, 0)


@answer("wormholes.home")
def come_home_for_the_power(s: Situation, prompt: PickOption) -> str:
    one_short = s.view.players[s.me].home_colonies == s.view.options.homes_for_power - 1
    return COME_HOME if one_short and s.worth.needs(s.me) > 1 else DRAW_AGAIN
