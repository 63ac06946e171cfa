"""Putting a question to a bot, so that no fault of the bot's can stop the game."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from engine.bots.bot import Bot
from engine.core.prompts import FOR_PEOPLE, PickOne, Prompt
from engine.encounter.events import WINDOW, Event
from engine.encounter.offers import Negotiate
from engine.encounter.places import Colour
from engine.encounter.prompts import Act
from engine.encounter.state import State
from engine.encounter.view import View


class Reply(NamedTuple):
    answer: Any
    """Always legal."""
    failure: Exception | None = None
    """What went wrong, if `answer` is a stand-in for the bot's own."""


def ask(bot: Bot, prompt: Prompt, look: Callable[[], View]) -> Reply:
    # It is put only for the look of it, or only to people.
    if not prompt.worth_asking() or FOR_PEOPLE in prompt.about:
        return Reply(prompt.first_legal())
    try:
        answer = bot.answer(prompt, look)
        # Converting is slow, and needless where the check is that the answer is one of those listed.
        if not isinstance(prompt, (Act, PickOne)) and type(answer) is not prompt.answer_type:
            answer = msgspec.convert(answer, prompt.answer_type)
        prompt.check(answer)
    except Exception as failure:
        return Reply(prompt.first_legal(), failure)
    return Reply(answer)


def requesters(bots: dict[Colour, Bot], state: State) -> Callable[[str], list[Colour]]:
    """For `Game.requesters`."""

    @lru_cache(maxsize=4)  # The end of a phase comes round again and again.
    def at(moment: str, encounter: int) -> list[Colour]:
        return [colour for colour, bot in bots.items() if bot.would_request(moment, encounter)]

    return lambda moment: at(moment, state.encounters_played)


def show(bots: dict[Colour, Bot], events: list[Event]) -> None:
    """Let each bot that remembers see unfiltered events as its seat does."""
    for colour, bot in bots.items():
        if bot.remembers:
            for event in events:
                if event.kind != WINDOW:
                    bot.observe(event.as_seen_by(colour))


def next_prompt(prompts: Iterable[Prompt]) -> Prompt | None:
    """The first of these that a bot should answer. In a deal it waits for its turn to speak."""
    for prompt in prompts:
        if not isinstance(prompt, Negotiate) or prompt.my_turn:
            return prompt
    return None
