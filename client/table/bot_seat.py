"""A bot at the table. It thinks on a thread of its own, so that nothing it does can stop the game."""

import ctypes
import logging
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from threading import Thread
from time import perf_counter
from typing import Any

from client.table.thinker import thinker
from engine.bots.asking import Reply, ask, show
from engine.bots.bot import Bot
from engine.bots.pleas import Plea
from engine.bots.random_bot import RandomBot
from engine.core.prompts import IllegalAnswer, Prompt
from engine.core.shuffle import Shuffler
from engine.encounter.events import Event
from engine.encounter.view import View

PATIENCE = 5.0
"""Seconds of thought before a bot counts as hung."""
MOST_HANGS = 2
_LONGEST_TICK = 1 / 30
"""A longer tick means that the whole program stalled, which is not the bot's fault."""


class Thought:
    """One question put to a bot. Unless that ends well, `answer` is the legal answer that does least."""

    def __init__(self, bot: Bot, prompt: Prompt, view: View, news: list[Event], after: "Thought | None") -> None:
        self.prompt = prompt
        self.answer: Any = prompt.first_legal()
        self.failed = True
        self.seconds = 0.0
        self._given_up = False
        self._after = after
        self._news = news
        self._thread = Thread(target=self._run, args=(bot, deepcopy(prompt), view), name="bot", daemon=True)
        self._thread.start()

    def over(self, wait: float = 0) -> bool:
        if not self._given_up and wait > 0:
            self._thread.join(wait)
        return self._given_up or not self._thread.is_alive()

    def give_up(self) -> None:
        self._given_up = True
        if after := self._after:
            after.give_up()
        if self._thread.is_alive():
            # A thread left spinning would take half of every frame from then on.
            thread_id = ctypes.c_ulong(self._thread.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread_id, ctypes.py_object(SystemExit))

    def _run(self, bot: Bot, prompt: Prompt, view: View) -> None:
        with suppress(SystemExit):
            self._think(bot, prompt, view)

    def _think(self, bot: Bot, prompt: Prompt, view: View) -> None:
        if self._after:
            self._after._thread.join()  # A question that was overtaken, as in a deal, still rolls its dice first.
            self._after = None
        answer, failure = self._consult(bot, prompt, view)
        if failure:
            logging.getLogger(__name__).debug("A bot failed at %r", self.prompt.why, exc_info=failure)
        elif not self._given_up:
            with suppress(IllegalAnswer):
                self.prompt.check(answer)  # The bot may have changed its copy.
                self.answer, self.failed = answer, False

    def _consult(self, bot: Bot, prompt: Prompt, view: View) -> Reply:
        try:
            if self._news:
                show({prompt.player: bot}, self._news)
            if not (bot.thinks_hard and prompt.has_choice()):
                return ask(bot, prompt, lambda: view)
            reply, bot.dice.state = thinker.run(_reply, bot, prompt, view)
        except Exception as failure:
            return Reply(None, failure)
        return reply


def _reply(bot: Bot, prompt: Prompt, view: View) -> tuple[Reply, int]:
    """Thinking changes nothing in a bot but its dice, so they are all that has to come back from a copy."""
    return ask(bot, prompt, lambda: view), bot.dice.state


class BotSeat:
    def __init__(self, make: Callable[[], Bot]) -> None:
        self._make = make
        self.bot = make()
        self._thought: Thought | None = None
        self._hangs = 0
        self._seen = 0

    def consider(self, prompt: Prompt, look: Callable[[], View], story: list[Event], deadline: float) -> Thought | None:
        """The finished thought about `prompt`, or None if there is none by `deadline` on `perf_counter`.

        `story` is every event of the game, unfiltered. A bot that is new to its seat catches up from the start.
        """
        thought = self._thought
        if thought is None or thought.prompt is not prompt:
            unfinished = thought if thought and not thought.over() else None
            news, self._seen = story[self._seen :] if self.bot.remembers else [], len(story)
            thought = self._thought = Thought(self.bot, prompt, look(), news, unfinished)
        return thought if thought.over(deadline - perf_counter()) else None

    def hear(self, plea: Plea) -> None:
        if plea not in self.bot.pleas:
            self.bot.hear(plea)
            if self._thought and self._thought.over():
                self._thought = None  # It has not spoken yet, so it may think again.

    def elapse(self, seconds: float) -> None:
        thought = self._thought
        if thought is None or thought.over():
            return
        thought.seconds += min(seconds, _LONGEST_TICK)
        if thought.seconds >= PATIENCE:
            thought.give_up()
            self._hangs += 1
            # The abandoned thread may still be changing the old bot.
            self.bot, self._seen = self._make(), 0
            if self._hangs >= MOST_HANGS:
                self.bot = RandomBot(Shuffler(self.bot.dice.state))

    def close(self) -> None:
        if self._thought:
            self._thought.give_up()
