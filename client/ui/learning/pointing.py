"""What the coach points at: the next thing to press or drag, on the way to an answer."""

from collections import Counter
from collections.abc import Hashable
from typing import TYPE_CHECKING, Any, NamedTuple

from client.learning.lesson import Step
from client.learning.marking import KEEP_A_SHIP
from client.ui.table.choices.act import piece_of
from client.ui.table.choices.choice import Choice
from client.ui.table.choices.ships import ShipChoice
from client.ui.table.choices.simple import NumberChoice
from client.ui.table.deal.quick import quick_offers
from engine.core.prompts import PickCards, PickNumber, PickOption, PickPlace, PickPlayers
from engine.encounter.offers import Negotiate, Propose
from engine.encounter.prompts import Action, Fleet

if TYPE_CHECKING:
    from client.ui.learning.scene import LessonScene


class Gesture(NamedTuple):
    target: Hashable
    source: Hashable = None
    """Where a drag starts. With none, it is a click."""


def spots_of(step: Step) -> list[Hashable]:
    return [tuple(words) if len(words) > 1 else words[0] for words in step.point]


def next_gesture(scene: "LessonScene") -> Gesture | None:
    if scene.question and isinstance(scene.question.prompt, Negotiate):
        return _in_a_deal(scene, scene.question.prompt)
    if not (choice := scene.choice):
        return None
    wanted = scene.lesson_table.expected(choice.prompt)
    if isinstance(choice, ShipChoice):
        return _with_ships(scene, choice, wanted)
    if isinstance(wanted, Action):
        if not wanted.on_request:
            return Gesture(("action", wanted))
        return Gesture(("errand", wanted.part) if scene.errands.menu else ("place", piece_of(wanted, scene.view)))
    return Gesture(_spot_for(scene, choice, wanted))


def _spot_for(scene: "LessonScene", choice: Choice[Any], wanted: Any) -> Hashable:
    prompt, chosen = choice.prompt, choice.chosen()
    if isinstance(prompt, PickNumber) and isinstance(choice, NumberChoice):
        return "confirm" if choice.number == wanted else ("number", 1 if choice.number < wanted else -1)
    if not wanted:
        return "decline"
    if isinstance(prompt, PickOption):
        return "option", wanted
    if isinstance(prompt, PickPlayers):
        wrong = [("player", c) for c in prompt.among if (c in wanted) != (("player", c) in chosen)]
        return min(wrong, key=lambda id: id[1] not in wanted, default="confirm")
    if isinstance(prompt, PickCards):
        lit = [spot for spot in scene.controls.spots if spot.id in choice.lit()]
        serving = [s.id for s in lit if s.topic and not scene.lesson_table.objection(prompt, [s.topic.name])]
        return serving[0] if serving and chosen.isdisjoint(serving) else "confirm"
    return ("place", wanted) if isinstance(prompt, PickPlace) and ("place", wanted) not in chosen else "confirm"


def _with_ships(scene: "LessonScene", choice: ShipChoice, wanted: Fleet) -> Gesture:
    draft, prompt, table = choice.draft, choice.prompt, scene.lesson_table
    target = "place", wanted.aim or (wanted.moves[0].target if wanted.moves else "")
    if draft.carried:
        return Gesture(target)
    objection = table.objection(prompt, draft.fleet())
    confirm = scene.controls.find("confirm")
    if confirm and confirm.click and (not objection or (not draft.placed and not wanted.aim and prompt.least)):
        return Gesture("confirm")
    if objection == KEEP_A_SHIP:
        return Gesture("undo")
    if len(draft.placed) >= wanted.size:
        return Gesture(target if wanted.aim else "undo")
    unused = Counter(wanted.ships) - Counter(move.source for move in draft.placed)
    spare = [place for place in unused if draft.left_at(place) > 1 or place not in scene.view.planets]
    return Gesture(target, ("stack", next(iter(spare), max(prompt.sources, key=draft.left_at)), prompt.owner))


def _in_a_deal(scene: "LessonScene", prompt: Negotiate) -> Gesture | None:
    table = scene.lesson_table
    if not table.task(prompt):
        return None
    if (offer := scene.deal.offer) and not table.objection(prompt, Propose(offer)):
        return Gesture(("offer", prompt.number))
    quick = quick_offers(prompt, scene.view).items()
    labels = (label for label, terms in quick if terms and not table.objection(prompt, Propose(terms)))
    return next((Gesture(("quick", label)) for label in labels), None)
