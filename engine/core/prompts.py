"""The questions that rules ask. A prompt lists its legal answers, so no seat needs to know the rules."""

from collections.abc import Generator
from typing import Any, ClassVar, TypeAlias, TypeVar

from msgspec import Struct

T = TypeVar("T")
LACKING = "lacking"
"""In `about`: but for its player's hidden cards the prompt would offer more, so a table that hides them still asks."""
FOR_PEOPLE = "for people"
"""In `about` of an optional PickOption: a bot takes no part, which is what declining says, and a person must answer."""
SECONDS = "seconds"
"""In `about` of an optional PickOne: a table that has clocks waits that long for a person, and then declines.

With FOR_PEOPLE every table does, and takes the last option.
"""


class IllegalAnswer(ValueError):
    """The answer was refused and nothing changed. The message says why, in words for the player."""


class Prompt(Struct, kw_only=True, tag=True, omit_defaults=True):
    """`why` keys the wording, `about` fills its blanks, and `cause` is the effect that is asking, if any."""

    answer_type: ClassVar[Any]

    player: str
    why: str
    about: dict[str, str | int] = {}
    cause: str = ""

    def check(self, answer: Any) -> None:
        """Raise IllegalAnswer unless `answer`, already of `answer_type`, is legal."""
        raise NotImplementedError

    def first_legal(self) -> Any:
        """The answer that does least: declining where that is allowed."""
        raise NotImplementedError

    def has_choice(self) -> bool:
        raise NotImplementedError

    def worth_asking(self) -> bool:
        return self.has_choice()


class PickOne(Prompt):
    answer_type: ClassVar[Any] = str | None

    among: list[str]
    optional: bool = False

    def check(self, answer: str | None) -> None:
        if answer not in self.among and not (answer is None and self.optional):
            raise IllegalAnswer("That is not one of the choices.")

    def first_legal(self) -> str | None:
        return None if self.optional else self.among[0]

    def has_choice(self) -> bool:
        return len(self.among) + self.optional > 1


class PickOption(PickOne):
    """One of some worded options, or None if optional."""


class PickPlace(PickOne):
    """One place on the board, or None if optional."""


class PickSome(Prompt):
    answer_type: ClassVar[Any] = list[str]

    among: list[str]
    least: int = 1
    most: int = 1

    def __post_init__(self) -> None:
        self.most = min(self.most, len(self.among))
        self.least = min(self.least, self.most)

    def check(self, answer: list[str]) -> None:
        check_count(len(answer), self.least, self.most)
        for item in answer:
            if answer.count(item) > self.among.count(item):
                raise IllegalAnswer("That is not one of the choices.")

    def first_legal(self) -> list[str]:
        return self.among[: self.least]

    def has_choice(self) -> bool:
        return self.least < self.most or (0 < self.most < len(self.among) and len(set(self.among)) > 1)


class PickPlayers(PickSome):
    """A list of `least` to `most` players."""


class PickCards(PickSome):
    """A list of `least` to `most` cards, which need not be in the player's hand."""

    def worth_asking(self) -> bool:
        # Even with one legal answer: skipping the question would tell the table about the hand.
        return self.most > 0


class PickNumber(Prompt):
    answer_type: ClassVar[Any] = int

    least: int
    most: int

    def check(self, answer: int) -> None:
        check_count(answer, self.least, self.most)

    def first_legal(self) -> int:
        return self.least

    def has_choice(self) -> bool:
        return self.least < self.most


class Together(Struct):
    """Secret, simultaneous choices. The rules get every answer at once, by player."""

    prompts: list[Prompt]


class FirstOf(Struct):
    """Several players may speak. The rules get (player, answer) from whoever does first."""

    prompts: list[Prompt]


Steps: TypeAlias = Generator[Prompt | Together | FirstOf, Any, T]


def check_count(count: int, least: int, most: int) -> None:
    if not least <= count <= most:
        raise IllegalAnswer(f"Choose {least}." if least == most else f"Choose from {least} to {most}.")
