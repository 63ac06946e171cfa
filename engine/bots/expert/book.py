"""The tactics in which the expert departs from the casual bot. It takes every other from that one's book."""

from collections.abc import Callable
from typing import Any, TypeVar

from engine.bots.expert.reading import Reading
from engine.bots.tactics.book import filing
from engine.encounter.prompts import Action

F = TypeVar("F")

OWN_ACTIONS: dict[str, Callable[[Reading, Action], float]] = {}
OWN_ANSWERS: dict[str, Callable[[Reading, Any], Any]] = {}


def action(*parts: str) -> Callable[[F], F]:
    return filing(OWN_ACTIONS, parts)


def answer(*whys: str) -> Callable[[F], F]:
    return filing(OWN_ANSWERS, whys)


def percent(chance: float) -> int:
    """To the nearest five, which is as fine as the estimates are."""
    return min(95, max(5, 5 * round(20 * chance)))
