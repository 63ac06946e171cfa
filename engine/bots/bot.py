"""What every bot is."""

from collections.abc import Callable
from typing import Any

from engine.core.prompts import Prompt
from engine.core.shuffle import Shuffler
from engine.encounter.view import View


class Bot:
    def __init__(self, dice: Shuffler) -> None:
        self.dice = dice
        """Its own random stream, unrelated to the deck's."""

    def answer(self, prompt: Prompt, look: Callable[[], View]) -> Any:
        """A legal answer. `look` gives the seat's view, and is a function because building one takes time."""
        raise NotImplementedError
