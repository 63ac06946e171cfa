"""The ways in which people write cards."""

import re
import unicodedata
from functools import cache

from engine.core.names import BadInput, plain
from engine.encounter.cards import KICKERS, MORPH, NEGOTIATE, Card, Kind, cosmic_deck, flare, of_kind, value_of
from engine.encounter.catalog import catalog
from engine.encounter.referee.document import Value

_NUMBERED = re.compile(r"(attack|a|reinforcement|kicker|(?=[+x×]))(?:[-_]| - | ?)[+x×]? ?([0-9]{1,4})")
_KINDS: dict[str, Kind] = {"a": "attack", "r": "reinforcement", "+": "reinforcement"}
_KINDS |= {"k": "kicker", "x": "kicker", "×": "kicker"}
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_FLARE = re.compile(r"(?:(?:wild|super|flare)[\W_]+)*(.*?)(?:[\W_]+flare)?")


@cache
def all_cards() -> tuple[Card, ...]:
    return (*dict.fromkeys([*cosmic_deck(), *KICKERS]), *map(flare, catalog().aliens))


def read_card(value: Value) -> Card:
    """Also takes "Attack 06", "A6", "N", "+3", "x2", "Virus flare" and "wild Virus"."""
    typed = " ".join(unicodedata.normalize("NFKC", value.text()[:80]).casefold().translate(_DASHES).split())
    if numbered := _NUMBERED.fullmatch(typed):
        return _numbered(value, _KINDS[typed[0]], int(numbered[2]))
    if short := {"n": NEGOTIATE, "m": MORPH}.get(typed):
        return short
    if (found := _FLARE.fullmatch(typed)) and found[1] != typed:
        return flare(Value(found[1], value.path).name(catalog().aliens, "alien"))
    card = value.name(all_cards(), "card")
    if any(c.isdigit() for c in card):
        # Matching ignores punctuation, which would turn "attack 4.0" into attack 40.
        raise value.refuse(f"there is no card called {value.text()[:40]!r}; did you mean {card!r}?")
    return card


def _numbered(value: Value, kind: Kind, number: int) -> Card:
    cards = of_kind(list(all_cards()), kind)
    nearest = min(cards, key=lambda card: abs(value_of(card) - number))
    if value_of(nearest) != number:
        raise value.refuse(f"there is no card called {value.text()[:40]!r}; did you mean {nearest!r}?")
    return nearest


def read_cards(value: Value) -> list[Card]:
    return [read_card(item) for item in value.items()]


def spelt(typed: str) -> str:
    """A card's proper name, or any other word as it is."""
    try:
        return read_card(Value(typed))
    except BadInput:
        return typed


def find(typed: str, among: list[str]) -> str | None:
    """The choice that `typed` spells, if any."""
    spellings = (plain(typed), plain(spelt(typed)))
    return next((choice for choice in among if plain(choice) in spellings), None)
