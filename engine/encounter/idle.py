"""Plays that the rules allow but that would change nothing.

A table does not offer them, since that would only nag. The referee does, since its file may ask for one.
"""

from typing import Any

from engine.encounter.effects import When
from engine.encounter.game import Game
from engine.encounter.state import Mark

_OFFERED = "idle.offered"


def offer_idle_plays(game: Game) -> None:
    """For the rest of the current encounter."""
    if not idle_plays_offered(game):
        game.encounter.marks.append(Mark(_OFFERED, game.offense, secret=True))


def idle_plays_offered(game: Game) -> bool:
    return game.marked(_OFFERED) is not None


def worthwhile(matters: When[Any]) -> When[Any]:
    """The part of a `when` that is no rule, and only asks whether the play would do anything."""
    return lambda game, me, happening: matters(game, me, happening) or idle_plays_offered(game)
