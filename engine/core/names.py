"""Matching the names that people type."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

_SHOWN = 40


class BadInput(ValueError):
    """Something a person asked for cannot be done. The message names the cause and is fit to show."""


def plain(name: str) -> str:
    """The letters and digits of a name, without case or accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", name).casefold() if c.isalnum())


def match_name(typed: str, names: Iterable[str], what: str) -> str:
    """The real name that `typed` spells, whatever its case, spacing or hyphens."""
    by_plain = {plain(name): name for name in names}
    wanted = plain(typed[:200])
    if wanted in by_plain:
        return by_plain[wanted]
    problem = f"there is no {what} called {typed[:_SHOWN]!r}"
    if near := get_close_matches(wanted, by_plain, n=1, cutoff=0.5):
        raise BadInput(f"{problem}; did you mean {by_plain[near[0]]!r}?")
    if 0 < len(by_plain) <= 8:
        raise BadInput(f"{problem}; choose from {', '.join(by_plain.values())}")
    raise BadInput(problem)
