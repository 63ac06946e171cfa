"""The prices, amounts and choices that a variant leaves to the table. They are kept in `Options.settings`."""

import re
from dataclasses import dataclass
from typing import TypeAlias

from msgspec.structs import replace

from engine.core.names import BadInput, match_name
from engine.encounter.options import Options

WITH_COMPANY = "with company"
"""A choice that a table of two or more people turns into "on"."""


@dataclass(frozen=True)
class Number:
    name: str
    default: int
    least: int
    most: int

    def of(self, options: Options) -> int:
        return int(options.settings.get(self.name, self.default))

    def read(self, typed: int | str) -> int:
        if re.fullmatch(r"\s*[+-]?[0-9]{1,9}\s*", str(typed)) and self.least <= int(typed) <= self.most:
            return int(typed)
        raise BadInput(f"{self.name} is a whole number from {self.least} to {self.most}, not {str(typed)[:40]!r}")


@dataclass(frozen=True)
class Choice:
    name: str
    among: tuple[str, ...]
    """The first is the default."""

    @property
    def default(self) -> str:
        return self.among[0]

    def of(self, options: Options) -> str:
        return str(options.settings.get(self.name, self.default))

    def read(self, typed: int | str) -> str:
        return match_name(str(typed), self.among, f"choice of {self.name}")


Setting: TypeAlias = Number | Choice


def seated(options: Options, people: int) -> Options:
    """The options of a game that starts with that many people, once they have been checked."""
    if people < 2 or WITH_COMPANY not in options.settings.values():
        return options
    return replace(options, settings={k: "on" if v == WITH_COMPANY else v for k, v in options.settings.items()})
