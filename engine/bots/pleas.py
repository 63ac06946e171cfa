"""The set phrases of the chat. A bot weighs them until the encounter ends, and never above its own interest."""

from typing import NamedTuple

from engine.encounter.places import Colour

INVITE_ME, JOIN_ME, STAY_OUT, LAST_OFFER = "invite me", "join me", "stay out", "last offer"
GOODWILL = 0.2
"""What granting one is worth: about a card."""


class Plea(NamedTuple):
    speaker: Colour
    phrase: str
    encounter: int
    """How many encounters had begun."""
