"""A bot that plays sensibly, from its seat's view alone. It looks no further ahead than the encounter."""

from collections.abc import Callable
from typing import Any

from engine.bots import bargaining
from engine.bots.bot import Bot
from engine.bots.placement import sensible_fleet
from engine.bots.situation import Situation
from engine.bots.tactics import ACTIONS, ANSWERS
from engine.core.prompts import Prompt
from engine.encounter.offers import Negotiate
from engine.encounter.prompts import Act, Action, PickShips
from engine.encounter.view import View


class CasualBot(Bot):
    def answer(self, prompt: Prompt, look: Callable[[], View]) -> Any:
        if not prompt.has_choice():
            return prompt.first_legal()
        situation = Situation(prompt, look, self.dice, self.pleas)
        if isinstance(prompt, Act):
            return _best_action(situation, prompt)
        if isinstance(prompt, Negotiate):
            return bargaining.say(situation, prompt)
        return decide(situation, prompt)


def decide(situation: Situation, prompt: Prompt) -> Any:
    """Any prompt but a window or a deal."""
    if prompt.why in ANSWERS:
        return ANSWERS[prompt.why](situation, prompt)
    return sensible_fleet(prompt, situation.view) if isinstance(prompt, PickShips) else prompt.first_legal()


def _best_action(situation: Situation, prompt: Act) -> Action | None:
    """The first of equals, so a mandatory power is used plainly unless its flare adds something."""
    worth = {
        action: ACTIONS[action.part](situation, action) if action.part in ACTIONS else 0 for action in prompt.actions
    }
    best = max(worth, key=worth.__getitem__)
    return best if prompt.must or worth[best] > 0 else None
