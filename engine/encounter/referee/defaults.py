"""The answers that a file leaves unsaid."""

from typing import Any

from engine.core.prompts import PickCards, PickNumber, PickOne, PickSome, Prompt
from engine.encounter.places import GATE, WARP, Place, Ships, add, from_largest, total
from engine.encounter.prompts import Fleet, Move, PickShips

_OPEN_RANGE = 19
"""A choice among more numbers than this is a bet, not an amount to collect."""


def default(prompt: Prompt) -> Any:
    """Decline what is optional, but inside an effect that is already resolving, make real use of it."""
    in_effect = bool(prompt.cause) and not prompt.cause.startswith("rule:")
    if isinstance(prompt, PickShips) and (prompt.cause or not prompt.optional):
        return fleet_of(prompt, max(prompt.least, min(1, prompt.most)) if in_effect else prompt.least)
    if in_effect and isinstance(prompt, PickCards):
        return prompt.among[: prompt.most]
    if in_effect and isinstance(prompt, PickSome):
        return prompt.among[: max(prompt.least, min(1, prompt.most))]
    if in_effect and isinstance(prompt, PickOne):
        return prompt.among[0]
    if in_effect and isinstance(prompt, PickNumber):
        return prompt.most if prompt.most - prompt.least < _OPEN_RANGE else max(prompt.least, 1)
    return prompt.first_legal()


def fleet_of(prompt: PickShips, count: int, aim: Place = "") -> Fleet:
    """Ships from the largest colonies to the first place that will take them."""
    moves = [Move(source, first_target(prompt, source), n) for source, n in take(prompt.sources, count).items()]
    return Fleet(tuple(moves), aim if aim in prompt.aims else prompt.aims[0] if prompt.aims else "")


def first_target(prompt: PickShips, source: Place) -> Place:
    return next((target for target in prompt.targets if target != source), source)


def take(sources: Ships, count: int) -> Ships:
    """The warp is only on offer when an effect allows it, so it goes first. The gate is no colony, so it goes last."""
    taken: Ships = {}
    for places in ([WARP], [place for place in sources if place not in (WARP, GATE)], [GATE]):
        group = {place: sources[place] for place in places if place in sources}
        for place, number in from_largest(group, count - total(taken)).items():
            add(taken, place, number)
    return taken
