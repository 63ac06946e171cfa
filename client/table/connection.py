"""All that a screen knows of a table, whether that table runs here or on another computer."""

from typing import Any, Literal, Protocol, TypeAlias

from msgspec import Struct

from engine.core.prompts import Prompt
from engine.encounter.cards import Card
from engine.encounter.events import Event
from engine.encounter.places import Colour
from engine.encounter.view import View

Asking: TypeAlias = Literal["always", "when it matters", "never"]


class Sitter(Struct, frozen=True):
    name: str
    bot: str = ""
    """The bot's level; empty for a person."""


class Question(Struct, frozen=True):
    number: int
    prompt: Prompt
    soft: bool = False
    """A chance to interrupt that passes by itself when the beat ends, unless the seat holds."""


class Countdown(Struct, frozen=True):
    left: float
    total: float


class Connection(Protocol):
    sitters: dict[Colour, Sitter]
    local: tuple[Colour, ...]
    """The people at this screen. With none, it only watches."""
    paused: bool
    speed: float
    """Divides every pause that the table makes; infinity drops them. The deal clock is not a pause."""

    def opening_view(self, seat: Colour | None) -> View:
        """A new copy of the view before the first event, for a local seat or for None, the public."""

    def history(self) -> list[dict[Colour | None, Event]]:
        """What happened before this screen sat down, shaped like `take_events`. Empty for a new game."""

    def take_events(self) -> list[dict[Colour | None, Event]]:
        """The events since the last call, each as every local seat and the public see it."""

    def tick(self, seconds: float, caught_up: bool) -> None:
        """Let time pass. Bots, beats and clocks wait until the screen has `caught_up` with the events."""

    def idle(self) -> bool:
        """Nothing will happen until a person acts, so ticks may be rare."""

    def question(self, seat: Colour) -> Question | None: ...

    def answer(self, seat: Colour, number: int, answer: Any) -> None:
        """Raises IllegalAnswer, changing nothing, if the answer is late or not legal."""

    def waiting_for(self) -> tuple[Colour, ...]:
        """Whose decision everyone knows to be due. Never tells who could interrupt."""

    def beat(self) -> Countdown | None:
        """The short wait in which a player may interrupt, if one is running."""

    def deal_clock(self) -> Countdown | None:
        """The time left for a deal, or for a vote."""

    def holding(self, seat: Colour) -> bool: ...

    def hold(self, seat: Colour, on: bool) -> None:
        """Stop a running beat, or else stop at this seat's next chance to play anything."""

    def readied(self, seat: Colour) -> frozenset[Card]: ...

    def ready(self, seat: Colour, card: Card, on: bool) -> None:
        """Ask at this card's next moment, whatever `asking` says."""

    def asking(self, seat: Colour, about: str) -> Asking:
        """When to stop for a card, or for a power such as "power:Clone"."""

    def set_asking(self, seat: Colour, about: str, asking: Asking) -> None: ...

    def close(self) -> None: ...
