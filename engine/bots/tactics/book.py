"""Where tactics are kept: by the part of an effect, or by the `why` of a prompt."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar

from engine.bots.situation import Situation
from engine.encounter.offers import ExtraTerm, Offer
from engine.encounter.places import Colour
from engine.encounter.prompts import Action


class Favour(NamedTuple):
    """What an extra term of a deal does, as far as the seat can tell."""

    taker: Colour
    gain: float
    loss: float = 0
    """What it takes from the other player."""
    colonies: int = 0
    """The foreign colonies that it may add to the taker's score."""


Appraisal: TypeAlias = Callable[[Situation, Action], float]
Answerer: TypeAlias = Callable[[Situation, Any], Any]
Dread: TypeAlias = Callable[[Situation, str], float]
Term: TypeAlias = Callable[[Situation, ExtraTerm, int, Offer], Favour]
F = TypeVar("F")

ACTIONS: dict[str, Appraisal] = {}
"""What taking an action is worth, net of its costs. The best one above zero is taken."""
ANSWERS: dict[str, Answerer] = {}
DREADS: dict[str, Dread] = {}
"""What stopping another player's announced effect is worth. The second argument is that player."""
TERMS: dict[str, Term] = {}
"""What an amount of an extra term does in an offer, by the term's key. A term with no entry is worth nothing."""


def filing(shelf: dict[str, Any], keys: tuple[str, ...]) -> Callable[[F], F]:
    def file(tactic: F) -> F:
        for key in keys:
            assert key not in shelf, f"two tactics for {key}"
            shelf[key] = tactic
        return tactic

    return file


def action(*parts: str) -> Callable[[Appraisal], Appraisal]:
    return filing(ACTIONS, parts)


def answer(*whys: str) -> Callable[[F], F]:
    return filing(ANSWERS, whys)


def dread(*parts: str) -> Callable[[Dread], Dread]:
    return filing(DREADS, parts)


def term(*keys: str) -> Callable[[Term], Term]:
    return filing(TERMS, keys)


def always(worth: float, *parts: str) -> None:
    """For effects that cost nothing and only help. `worth` ranks them against others at the same moment."""
    action(*parts)(lambda s, _: worth)
