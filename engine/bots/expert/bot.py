"""The expert itself: its own tactics where it has them, and otherwise the casual bot's on its own reading."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.bots.bot import Bot
from engine.bots.casual import decide
from engine.bots.expert import alliances, attacks, remarks, talks, timing, variants
from engine.bots.expert.aliens import promise
from engine.bots.expert.book import OWN_ACTIONS, OWN_ANSWERS, answer
from engine.bots.expert.memory import Memory
from engine.bots.expert.reading import Reading
from engine.bots.tactics import ACTIONS, ANSWERS
from engine.bots.worth import WIN
from engine.core.prompts import PickOption, Prompt
from engine.core.shuffle import Shuffler
from engine.encounter.events import Event
from engine.encounter.offers import Negotiate
from engine.encounter.prompts import Act, Action, PickShips
from engine.encounter.view import View

TACTICS = (alliances, attacks, timing, variants)
"""Importing these files their tactics in the book."""


class Advice(NamedTuple):
    answer: Any
    reason: str
    """A key of the hints' wording."""
    figures: dict[str, str | int]


class ExpertBot(Bot):
    remembers = thinks_hard = True

    def __init__(self, dice: Shuffler) -> None:
        super().__init__(dice)
        self.memory = Memory()

    def observe(self, event: Event) -> None:
        self.memory.observe(event)

    def answer(self, prompt: Prompt, look: Callable[[], View]) -> Any:
        return self.advise(prompt, look).answer

    def advise(self, prompt: Prompt, look: Callable[[], View]) -> Advice:
        if not prompt.has_choice():
            return Advice(prompt.first_legal(), "no choice", {})
        s = Reading(prompt, look, self.dice, self.pleas, self.memory)
        s.because("place ships" if isinstance(prompt, PickShips) and not prompt.optional else "best of these")
        given: Any
        if isinstance(prompt, Act):
            given = _act(s, prompt)
        elif isinstance(prompt, Negotiate):
            given = talks.say(s, prompt)
        elif prompt.why in OWN_ANSWERS:
            given = OWN_ANSWERS[prompt.why](s, prompt)
        else:
            given = decide(s, prompt)
        return Advice(given, s.reason, s.figures)

    def remark(self, prompt: Prompt, answer: Any, look: Callable[[], View]) -> str:
        return remarks.after(prompt, answer, look)


def _act(s: Reading, prompt: Act) -> Action | None:
    tactics = {action: OWN_ACTIONS.get(action.part) or ACTIONS.get(action.part) for action in prompt.actions}
    worth = {action: tactic(s, action) if tactic else 0 for action, tactic in tactics.items()}
    best = max(worth, key=worth.__getitem__)
    if worth[best] <= 0 and not prompt.must:
        s.because("keep" if best.card else "pass")
        return None
    turns = worth[best] > 0.3 and s.undecided and s.battle.revealed
    s.because("decides the game" if WIN / 2 < worth[best] < 2 * WIN else "turns the result" if turns else "worth it")
    return best


@answer("alien")
def pick_alien(s: Reading, prompt: PickOption) -> str:
    if s.about("current"):
        return str(ANSWERS["alien"](s, prompt))
    s.because("alien")
    return max(prompt.among, key=lambda alien: promise(alien) + s.whim(0.15))
