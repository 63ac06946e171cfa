"""What the prompt bar says and offers: one prompt, one sentence, one gold button."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from client.ui.controls import Topic
from client.wording import Sentence


@dataclass
class BarButton:
    id: Hashable
    label: str
    click: Callable[[], None] | None
    """None while it cannot be pressed."""
    primary: bool = False
    hint: str | None = None
    keys: tuple[int, ...] = ()
    topic: Topic | None = None
    player: str = ""
    """The colour that it stands for, whose ship it shows."""


@dataclass
class AskerTag:
    name: str
    note: str
    topic: Topic


@dataclass
class Bar:
    title: Sentence
    hint: Sentence
    buttons: list[BarButton] = field(default_factory=list)
    askers: list[AskerTag] = field(default_factory=list)
    meanings: dict[Hashable, Sentence] = field(default_factory=dict)
    """By a button's id: what stands in for the hint while that button is pointed at."""
