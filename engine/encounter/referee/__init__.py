"""Plays an encounter from a written position. docs/referee.md describes the file."""

from engine.encounter.referee.case import read_case
from engine.encounter.referee.layout import lay_out
from engine.encounter.referee.ruling import Ruling, play_out
from engine.encounter.state import State

__all__ = ["Ruling", "position", "referee"]


def position(text: str) -> State:
    """The position that a file describes, before anything is played. Raises BadInput."""
    return lay_out(read_case(text))


def referee(text: str, state: State | None = None) -> Ruling:
    """Play a file's choices from its position, or from `state` in its place. Raises BadInput."""
    case = read_case(text)
    return play_out(case, state or lay_out(case))
