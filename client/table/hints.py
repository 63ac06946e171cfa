"""The expert's advice to a person, from what that person's seat has seen and nothing else."""

import logging
from copy import deepcopy
from threading import Thread

import msgspec

from client.table.thinker import thinker
from engine.bots.expert.bot import Advice, ExpertBot
from engine.bots.expert.memory import Memory
from engine.core.prompts import Prompt
from engine.core.shuffle import Shuffler
from engine.encounter.view import View


def advise(prompt: Prompt, view: View, memory: Memory) -> Advice:
    """Asking twice gives the same advice. The lots depend on the hand, so a rival cannot work them out."""
    expert = ExpertBot(Shuffler.seeded(view.encounter.played, f"hint {view.hand(prompt.player)}"))
    expert.memory = memory
    advice = expert.advise(prompt, lambda: view)
    answer = msgspec.convert(advice.answer, prompt.answer_type)
    prompt.check(answer)
    return advice._replace(answer=answer)


class Consultation:
    """Advice that is being worked out, away from the window's thread."""

    def __init__(self, prompt: Prompt, view: View, memory: Memory) -> None:
        self.prompt = prompt
        self.advice: Advice | None = None
        """Still None once it is `over`, if the expert failed."""
        self._thread = Thread(target=self._run, args=deepcopy((prompt, view, memory)), name="hint", daemon=True)
        self._thread.start()

    @property
    def over(self) -> bool:
        return not self._thread.is_alive()

    def _run(self, prompt: Prompt, view: View, memory: Memory) -> None:
        try:
            self.advice = thinker.run(advise, prompt, view, memory)
        except Exception:
            logging.getLogger(__name__).debug("The hint failed at %r", prompt.why, exc_info=True)
