"""A bot that plays its part in a lesson, and plays to win once the lesson is over."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from client.learning.lesson import written_answer
from engine.bots.casual import CasualBot
from engine.bots.placement import sensible_fleet
from engine.core.prompts import IllegalAnswer, Prompt
from engine.core.shuffle import Shuffler
from engine.encounter.offers import Negotiate
from engine.encounter.prompts import PickShips
from engine.encounter.view import View

LEVEL = "casual"
"""Of the bots in a lesson, and in the game that follows it."""
Lines = Callable[[View], dict[str, Any] | None]
"""Its answers for the encounter in that view; None if it is free."""


class Opponent(CasualBot):
    def __init__(self, dice: Shuffler, lines: Lines) -> None:
        super().__init__(dice)
        self._lines = lines

    def answer(self, prompt: Prompt, look: Callable[[], View]) -> Any:
        lines = self._lines(look())
        if lines is None:
            return super().answer(prompt, look)
        if prompt.why in lines:
            with suppress(IllegalAnswer):
                answer = written_answer(prompt, lines[prompt.why])
                if isinstance(prompt, PickShips) and prompt.aims and isinstance(lines[prompt.why], int):
                    # The learner's ships could lie anywhere, so the lesson cannot name the target.
                    answer = replace(answer, aim=min(prompt.aims, key=lambda aim: sum(look().at(aim).values())))
                return answer
        if isinstance(prompt, Negotiate):
            return super().answer(prompt, look)
        if isinstance(prompt, PickShips) and prompt.why == "settle":
            return sensible_fleet(prompt, look(), prompt.least)
        return prompt.first_legal()
