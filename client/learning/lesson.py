"""A lesson: a referee position, what the bots do in each encounter, and what the coach says. See assets/lessons."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

import msgspec
from msgspec import Struct

from engine.core.prompts import Prompt
from engine.encounter.places import Colour
from engine.encounter.prompts import Act, Action, Fleet, PickShips
from engine.encounter.referee import position
from engine.encounter.referee.answers import read_answer
from engine.encounter.referee.document import Value
from engine.encounter.state import Link, State


class Step(Struct, forbid_unknown_fields=True):
    """A task if it has `ask`, and otherwise a remark, which stops the game until it has been read."""

    title: str
    say: str
    ask: str = ""
    """The question, or the moment of a window, that the learner must answer."""
    answer: Any = None
    """As in a referee file. In a window it is a card, "power", or the part of an action. With none, any will do."""
    because: str = ""
    """Why another answer would not do."""
    after: str = ""
    """The kind of event that a remark waits for."""
    point: list[list[str]] = []
    """The spots that a remark is about. A card in the hand is ["card", its name]."""


class Stage(Struct, forbid_unknown_fields=True):
    """A table, and the chapters that are played at it."""

    position: str
    chapters: list["Chapter"]
    wormholes: list[Colour] | None = None
    """Where the markers lie, at a linked table."""

    def state(self) -> State:
        state = position(self.position)
        if self.wormholes is not None:
            state.link = Link(tuple(self.wormholes))
        return state


class Chapter(Struct, forbid_unknown_fields=True):
    """One encounter."""

    steps: list[Step]
    bots: dict[Colour, dict[str, Any]] = {}
    """Each bot's answers, by question."""


class Lesson(Struct, forbid_unknown_fields=True):
    title: str
    blurb: str
    minutes: int
    closing: str
    stages: list[Stage]
    """A jump through a wormhole leads from one to the next."""
    learner: Colour = "red"
    name: str = ""

    @property
    def steps(self) -> list[Step]:
        return [step for stage in self.stages for chapter in stage.chapters for step in chapter.steps]


@cache
def lessons() -> dict[str, Lesson]:
    """In the order of their files, which are named like 1-first-game.toml."""
    found = {}
    for file in sorted(files("assets").joinpath("lessons").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".toml"):
            name = file.name.removesuffix(".toml").partition("-")[2]
            found[name] = msgspec.convert(tomllib.loads(file.read_text("utf-8")) | {"name": name}, Lesson)
    return found


def action_named(prompt: Act, name: str) -> Action | None:
    """The rules list one's own side first, so a reinforcement needs no side."""
    return next((a for a in prompt.actions if name in (a.card, a.part, a.effect.partition(":")[0])), None)


def written_answer(prompt: Prompt, written: Any) -> Any:
    """Raises IllegalAnswer if it does not fit the question."""
    if isinstance(prompt, Act):
        return action_named(prompt, written)
    if isinstance(prompt, PickShips) and written in prompt.aims:
        return Fleet(aim=written)
    return read_answer(Value(written), prompt, named=True)
