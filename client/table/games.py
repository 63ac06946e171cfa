"""What a table needs to know of the game that is played on it. The rest of a table serves both games alike."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

from client.saves.items import GAME, SKIRMISH
from client.table.plan import GamePlan, options_of
from client.table.stepwise import StepwiseMatch, StepwiseSkirmish
from engine.encounter.events import Event
from engine.encounter.new_game import new_state
from engine.spectrum import events


class Game(NamedTuple):
    """A table is typed for Cosmic Encounter. Another game's match, events and views offer the same calls."""

    name: str
    match: Callable[[bytes], Any]
    event: Callable[..., Any]

    def open(self, plan: GamePlan) -> Any:
        state = plan.skirmish or plan.position or new_state(options_of(plan), plan.seed)
        return self.match(msgspec.msgpack.encode(state))


_ENCOUNTER = Game(GAME, StepwiseMatch, Event)
_SPECTRUM = Game(SKIRMISH, StepwiseSkirmish, events.Event)


def game_of(plan: GamePlan) -> Game:
    return _SPECTRUM if plan.skirmish else _ENCOUNTER
