"""The expert itself: its own tactics where it has them, and otherwise the casual bot's on its own reading."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.bots.bot import Bot
from engine.bots.casual import decide
from engine.bots.expert import additions, alliances, attacks, remarks, research, talks, timing, variants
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
from engine.encounter.prompts import Act, Fleet, PickShips
from engine.encounter.view import View

DECLINED = "/no"
TACTICS = (additions, alliances, attacks, research, timing, variants)
"""Importing these files their tactics in the book."""


class Advice(NamedTuple):
    answer: Any
    reason: str
    """A key of the hints' wording."""
    figures: dict[str, str | int]
    topic: str = ""
    """If `reason` is only a general one: the prompt or action, with DECLINED if it is. It may have its own words."""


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
        if isinstance(prompt, Act):
            return _act(s, prompt)
        given: Any
        if isinstance(prompt, Negotiate):
            given = talks.say(s, prompt)
        elif prompt.why in OWN_ANSWERS:
            given = OWN_ANSWERS[prompt.why](s, prompt)
        else:
            given = decide(s, prompt)
        if s.reason:
            return Advice(given, s.reason, s.figures)
        s.because("place ships" if isinstance(prompt, PickShips) and not prompt.optional else "best of these")
        declined = not given.moves if isinstance(given, Fleet) else not given
        return Advice(given, s.reason, s.figures, prompt.why + DECLINED * declined)

    def remark(self, prompt: Prompt, answer: Any, look: Callable[[], View]) -> str:
        return remarks.after(prompt, answer, look)


def _act(s: Reading, prompt: Act) -> Advice:
    tactics = {action: OWN_ACTIONS.get(action.part) or ACTIONS.get(action.part) for action in prompt.actions}
    worth = {action: tactic(s, action) if tactic else 0 for action, tactic in tactics.items()}
    best = max(worth, key=worth.__getitem__)
    if worth[best] <= 0 and not prompt.must:
        s.because("keep" if best.card else "pass")
        # What is only there on request is not what the player is being asked about.
        asked = max(worth, key=lambda action: (not action.on_request, worth[action]))
        return Advice(None, s.reason, s.figures, asked.part + DECLINED)
    turns = worth[best] > 0.3 and s.undecided and s.battle.revealed
    s.because("decides the game" if WIN / 2 < worth[best] < 2 * WIN else "turns the result" if turns else "worth it")
    return Advice(best, s.reason, s.figures, best.part)


@answer("alien")
def pick_alien(s: Reading, prompt: PickOption) -> str:
    if s.about("current"):
        return str(ANSWERS["alien"](s, prompt))
    s.because("alien")
    return max(prompt.among, key=lambda alien: promise(alien) + s.whim(0.15))
