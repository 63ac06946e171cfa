"""Whether an answer serves a lesson. It need not be the very one that was written."""

from typing import Any

from client.learning.lesson import Step, written_answer
from engine.core.prompts import PickSome, Prompt
from engine.encounter.offers import Negotiate, Propose
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.view import View

KEEP_A_SHIP = "Take the last ship from a place, and you lose it. Undo that, and take ships from a fuller planet."


def objection(step: Step, prompt: Prompt, answer: Any, view: View) -> str:
    """Why the lesson could not go on from that legal answer; empty if it could."""
    if isinstance(prompt, PickShips) and _empties_a_colony(answer, view):
        return KEEP_A_SHIP
    if step.answer is None or _serves(prompt, answer, written_answer(prompt, step.answer)):
        return ""
    return step.because or step.say


def _empties_a_colony(fleet: Fleet, view: View) -> bool:
    colonies = view.colony_ships(view.seat or "")
    return any(count == colonies.get(place) for place, count in fleet.ships.items())


def _serves(prompt: Prompt, answer: Any, wanted: Any) -> bool:
    if isinstance(prompt, PickShips):
        targets = [{move.target for move in fleet.moves} for fleet in (answer, wanted)]
        return answer.aim == wanted.aim and answer.size >= wanted.size and targets[0] == targets[1]
    if isinstance(prompt, PickSome):
        return sorted(answer) == sorted(wanted)
    if isinstance(prompt, Negotiate) and isinstance(answer, Propose):
        given, taken = answer.offer[prompt.player], answer.offer[prompt.other]
        return bool(given.colony) and not given.cards and taken == wanted.offer[prompt.other]
    return bool(answer == wanted)
