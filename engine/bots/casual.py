"""A bot that plays sensibly, from its seat's view alone."""

from collections.abc import Callable
from typing import Any

from engine.bots.placement import sensible_fleet
from engine.bots.random_bot import RandomBot
from engine.core.prompts import Prompt
from engine.encounter.prompts import PickShips
from engine.encounter.view import View


class CasualBot(RandomBot):
    def answer(self, prompt: Prompt, look: Callable[[], View]) -> Any:
        if isinstance(prompt, PickShips):
            return sensible_fleet(prompt, look(), 3 if prompt.aims else None)
        return super().answer(prompt, look)
