"""TOML as people type it, and taking typed values out of it with a message for each mistake."""

import re
import tomllib
from collections.abc import Iterable
from typing import Any

from engine.core.names import BadInput, match_name, plain

MOST_CHARACTERS = 100_000
MOST_NESTING = 10

_LOOKALIKES = str.maketrans(
    dict.fromkeys("“”„‟«»", '"')
    | dict.fromkeys("‘’‚", "'")
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\ufeff\u200b\x1a", "")
)
_STRING_OR_COMMENT = r""""(?:[^"\\\n]|\\.)*"?|'[^'\n]*'?|#[^\n]*"""
_TRUTH = re.compile(rf"{_STRING_OR_COMMENT}|\b((?i:true|false))\b")
_LONG_KEY = re.compile(rf"(?:\.[^.=,\n]*){{{MOST_NESTING}}}")
_OTHER_SPELLINGS = {"offence": "offense", "defence": "defense"}


def parse(text: str) -> dict[str, Any]:
    if len(text) > MOST_CHARACTERS:
        raise BadInput(f"the file is longer than {MOST_CHARACTERS:,} characters")
    text = re.sub(r"\r+\n?", "\n", text).translate(_LOOKALIKES)
    text = _TRUTH.sub(lambda found: found[0].lower() if found[1] else found[0], text)
    _check_limits(re.sub(_STRING_OR_COMMENT, "", text))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"the file is not valid TOML: {str(error)[:200]}{_quote_line(text, str(error))}") from None
    except RecursionError:
        raise BadInput(f"the file nests more than {MOST_NESTING} levels deep") from None


def _check_limits(bare: str) -> None:
    if re.search(r"[0-9a-fA-F_]{200}", bare):  # Python will not even print the longest.
        raise BadInput("the file holds a number that is far too long")
    # The parser recurses on brackets, and takes memory by the square of a dotted key's length.
    depth = deepest = 0
    for bracket in re.findall(r"[][{}]", bare):
        depth = max(0, depth + (1 if bracket in "[{" else -1))
        deepest = max(deepest, depth)
    if deepest > MOST_NESTING or _LONG_KEY.search(bare):
        raise BadInput(f"the file nests more than {MOST_NESTING} levels deep")


def _quote_line(text: str, error: str) -> str:
    found = re.search(r"at line (\d+), column \d+\)$", error)
    line = text.split("\n")[int(found[1]) - 1].strip() if found else ""
    return f": {line[:60]!r}" if line else ""


def respelt(word: str) -> str:
    return _OTHER_SPELLINGS.get(plain(word), word)


def shown(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else repr(value) if isinstance(value, str) else str(value)
    return text if len(text) <= 60 else f"{text[:57]}..."


class Value:
    """One value of the file, with the path that a message calls it by. A missing one holds None."""

    def __init__(self, raw: Any, path: str = "") -> None:
        self.raw = raw
        self.path = path

    def __bool__(self) -> bool:
        return self.raw is not None

    def refuse(self, problem: str) -> BadInput:
        return BadInput(f"{self.path}: {problem}" if self.path else problem)

    def _expected(self, what: str) -> BadInput:
        return self.refuse(f"expected {what}, not {shown(self.raw)}") if self else BadInput(f"{self.path} is missing")

    def text(self) -> str:
        if not isinstance(self.raw, str):
            raise self._expected("a name in quotes")
        return self.raw.strip()

    def name(self, names: Iterable[str], what: str) -> str:
        names = list(names)
        typed = self.text() if plain(self.text()) in map(plain, names) else respelt(self.text())
        try:
            return match_name(typed, names, what)
        except BadInput as error:
            raise self.refuse(str(error)) from None

    def number(self, least: int, most: int, default: int = 0) -> int:
        number = self.raw if self else default
        if isinstance(number, str) and re.fullmatch(r"\s*[0-9]{1,20}\s*", number):
            number = int(number)
        if type(number) is not int or not least <= number <= most:
            raise self._expected(f"a whole number from {least} to {most}")
        return number

    def flag(self) -> bool:
        if isinstance(self.raw, str) and plain(self.raw) in ("true", "yes", "false", "no"):
            return plain(self.raw) in ("true", "yes")
        if self and not isinstance(self.raw, bool):
            raise self._expected("true or false")
        return bool(self.raw)

    def items(self) -> "list[Value]":
        """A single value stands for a list of one."""
        items = self.raw if isinstance(self.raw, list) else [self.raw] if self else []
        return [Value(item, self.path) for item in items]

    def pairs(self) -> "list[tuple[Value, Value]]":
        if self and not isinstance(self.raw, dict):
            raise self._expected("a table")
        return [(Value(key, self.path), self._child(raw, key[:40])) for key, raw in (self.raw or {}).items()]

    def by_name(self, names: Iterable[str], what: str) -> "dict[str, Value]":
        """The entries of a table, in the file's order, with their keys spelt properly."""
        names, found = list(names), {}
        for key, value in self.pairs():
            name = key.name(names, what)
            if name in found:
                raise self.refuse(f"{name} is given twice")
            found[name] = self._child(value.raw, name)
        return found

    def fields(self, *keys: str) -> "dict[str, Value]":
        """Every one of these keys, missing or not. Any other is refused."""
        return {key: self._child(None, key) for key in keys} | self.by_name(keys, "key")

    def _child(self, raw: Any, key: str) -> "Value":
        return Value(raw, f"{self.path}.{key}" if self.path else key)
