"""What every bot is."""

from collections.abc import Callable
from typing import Any

from engine.bots.pleas import JOIN_ME, STAY_OUT, Plea
from engine.core.prompts import Prompt
from engine.core.shuffle import Shuffler
from engine.encounter.events import Event
from engine.encounter.view import View


class Bot:
    remembers = False
    """It must be shown its seat's events."""
    thinks_hard = False
    """Under a window, it is better off in another process."""

    def __init__(self, dice: Shuffler) -> None:
        self.dice = dice
        """Its own random stream, unrelated to the deck's."""
        self.pleas: frozenset[Plea] = frozenset()

    def hear(self, plea: Plea) -> None:
        """Of "join me" and "stay out", a speaker's later word replaces the earlier."""
        opposite = plea._replace(phrase={JOIN_ME: STAY_OUT, STAY_OUT: JOIN_ME}.get(plea.phrase, ""))
        self.pleas = frozenset(old for old in self.pleas if old.encounter == plea.encounter) - {opposite} | {plea}

    def observe(self, event: Event) -> None:
        """An event as its seat sees it."""

    def remark(self, prompt: Prompt, answer: Any, look: Callable[[], View]) -> str:
        """The set phrase, if any, that it says once anyone has given that answer. It changes nothing in the bot."""
        return ""

    def would_request(self, moment: str, encounter: int) -> bool:
        """False if it would pass whatever is on request in a window with that `why`. It depends on nothing else."""
        return True

    def answer(self, prompt: Prompt, look: Callable[[], View]) -> Any:
        """A legal answer. `look` gives the seat's view, and is a function because building one takes time."""
        raise NotImplementedError
