"""What the replay's controls need to know of a recording, whichever game it is of. No pygame."""

from typing import NamedTuple, TypeAlias

from client.table.connection import Sitter
from client.ui.table.proceedings import Proceedings
from engine.encounter.places import Colour

Seat: TypeAlias = Colour | None
"""Whose eyes: a player's, EVERY_SEAT, or None for the public's."""


class Step(NamedTuple):
    """A place to stop: just after something that the public log tells."""

    events: int
    """How many have happened by then."""
    encounter: int
    offense: Colour
    proceedings: Proceedings = Proceedings()


class ColonyMark(NamedTuple):
    step: int
    colour: Colour
    gained: bool


class Timeline:
    chapter = "Encounter"
    """What its `encounters` are called."""
    marks = "A diamond is a foreign colony won, and a hollow one is a colony lost."
    sitters: dict[Colour, Sitter]
    winners: tuple[Colour, ...]
    seats: tuple[Seat, ...]
    """The views on offer."""

    def __init__(self) -> None:
        self.key = object()
        """Names it in a cache without keeping it alive."""
        self.steps: list[Step] = []
        self.turns: list[int] = []
        """The step at which each begins, and likewise `encounters`."""
        self.encounters: list[int] = []
        self.colonies: list[ColonyMark] = []
