"""Where the expert has a use of its own for a variant's pieces."""

from engine.bots.expert.book import answer
from engine.bots.expert.reading import Reading
from engine.bots.tactics.moons import usual_worth
from engine.core.prompts import PickOption, PickPlayers
from engine.encounter.cards import hand_of
from engine.encounter.places import Colour, Place, other_side
from engine.encounter.variants.advancements.token_techs import covered
from engine.encounter.variants.advancements.variant import CANNON
from engine.encounter.variants.macroscope import FACETS
from engine.encounter.variants.moons.moon import MOON
from engine.encounter.view import View

_SHIPS_A_COLONY = 4
_FOR_A_DUEL = ("attacks", "reinforcements", "negotiates", "artifacts", "flares")
_FOR_AN_ALLY = ("reinforcements", "artifacts", "attacks", "flares", "negotiates")


def lure(view: View, planet: Place) -> float:
    """What the pieces at a planet add to its appeal to the offense, in defending ships."""
    lure = 0.0
    for piece in view.pieces.values():
        if piece.kind == MOON and piece.planet == planet and view.occupant(piece.id) in ("", view.encounter.defense):
            lure += _SHIPS_A_COLONY * max(0, usual_worth(piece))
        elif piece.kind == CANNON and planet in covered(piece):
            lure += _SHIPS_A_COLONY * (1 if piece.owner == view.encounter.offense else -1)
    return lure


def _is_against(s: Reading, colour: Colour) -> bool:
    return s.encounter.side_of(colour) == other_side(s.side)


@answer("macroscope.whom")
def pick_hand(s: Reading, prompt: PickPlayers) -> list[Colour]:
    return [max(prompt.among, key=lambda colour: (colour == s.opponent, _is_against(s, colour), s.threat(colour)))]


@answer("macroscope.facet")
def pick_facet(s: Reading, prompt: PickOption) -> str:
    """What that player could use against it soonest, unless it knows that already."""
    other = s.about("other")
    trail = s.memory.trails.get(hand_of(other))
    wanted = _FOR_AN_ALLY if other != s.opponent and _is_against(s, other) else _FOR_A_DUEL
    news = (facet for facet in wanted if not trail or trail.unsearched.get((s.me, FACETS[facet]), 1) >= 0.5)
    return next(news, wanted[0])
