"""Cards and the zones they lie in.

A card is just its name ("attack 6", "flare Zombie"). It has no id, so nothing can track a hidden card,
and two copies are the same thing.
"""

from functools import cache
from typing import Literal, TypeAlias

Card: TypeAlias = str
Zone: TypeAlias = str
Kind: TypeAlias = Literal[
    "attack", "negotiate", "morph", "reinforcement", "artifact", "flare", "kicker", "destiny", "hidden"
]

HIDDEN = "?"
NEGOTIATE = "negotiate"
MORPH = "morph"
HAND_KINDS: tuple[Kind, ...] = ("attack", "negotiate", "morph", "reinforcement", "artifact", "flare", "kicker")

_ATTACKS = {0: 1, 1: 1, 4: 4, 5: 1, 6: 7, 7: 1, 8: 7, 9: 1, 10: 4, 11: 1, 12: 2, 13: 1, 14: 2, 15: 1, 20: 2, 23: 1}
_ATTACKS |= {30: 1, 40: 1}
_REINFORCEMENTS = {2: 2, 3: 3, 5: 1}
ARTIFACTS = {
    "card zap": 2,
    "cosmic zap": 2,
    "emotion control": 1,
    "force field": 1,
    "ionic gas": 1,
    "mobius tubes": 2,
    "plague": 1,
    "quash": 1,
}
KICKERS = ("kicker x0", "kicker x2", "kicker x2", "kicker x3")
"""Only a variant puts them in the deck."""

WILD = "destiny wild"
MOST_COLONIES = "destiny most foreign colonies"
MOST_CARDS = "destiny most cards"
FEWEST_IN_WARP = "destiny fewest ships in the warp"
HAZARD = " hazard"
"""Ends the name of the one destiny card of each colour that has a hazard warning, in a game where that matters."""

DECK = "deck"
DISCARD = "discard"
DESTINY = "destiny"
DESTINY_DISCARD = "destiny discard"
DESTINY_HELD = "destiny held"
"""The card of a suspended encounter, kept out of reshuffles."""
IN_PLAY = "in play"
"""Cards that have been announced and have not resolved yet."""
PLAYED = {"offense": "played offense", "defense": "played defense"}
_FACE_DOWN = frozenset({DECK, DESTINY, *PLAYED.values()})


def attack(value: int) -> Card:
    return f"attack {value}"


def flare(alien: str) -> Card:
    return f"flare {alien}"


def destiny(colour: str) -> Card:
    return f"destiny {colour}"


@cache
def kind_of(card: Card) -> Kind:
    first = card.partition(" ")[0]
    named: tuple[Kind, ...] = (*HAND_KINDS, "destiny")
    return "artifact" if card in ARTIFACTS else next((kind for kind in named if kind == first), "hidden")


@cache
def value_of(card: Card) -> int:
    """The number on an attack, a reinforcement or a kicker; 0 for any other card."""
    return int(subject_of(card).removeprefix("x")) if kind_of(card) in ("attack", "reinforcement", "kicker") else 0


def subject_of(card: Card) -> str:
    """What follows the kind: a flare's alien, a destiny card's colour."""
    return unmarked(card).partition(" ")[2]


@cache
def unmarked(card: Card) -> Card:
    return card.removesuffix(HAZARD)


@cache
def is_attack(card: Card) -> bool:
    return kind_of(card) == "attack"


@cache
def is_encounter_card(card: Card) -> bool:
    return kind_of(card) in ("attack", "negotiate", "morph")


def of_kind(cards: list[Card], kind: Kind) -> list[Card]:
    return [card for card in cards if kind_of(card) == kind]


def encounter_cards(cards: list[Card]) -> list[Card]:
    return list(filter(is_encounter_card, cards))


def cosmic_deck() -> list[Card]:
    """The 72 cards that every game has. Ten flares join them at setup."""
    copies = {attack(value): count for value, count in _ATTACKS.items()} | {NEGOTIATE: 15, MORPH: 1}
    copies |= {f"reinforcement +{value}": count for value, count in _REINFORCEMENTS.items()} | ARTIFACTS
    return [card for card, count in copies.items() for _ in range(count)]


def destiny_deck(colours: list[str]) -> list[Card]:
    return [destiny(colour) for colour in colours] * 3 + [WILD, WILD, MOST_COLONIES, MOST_CARDS, FEWEST_IN_WARP]


def private_zone(colour: str, name: str) -> Zone:
    """A zone that only its owner may look through."""
    return f"{colour}'s {name}"


@cache
def hand_of(colour: str) -> Zone:
    return private_zone(colour, "hand")


def aside_of(colour: str) -> Zone:
    """Cards that are kept apart from a hand for a moment."""
    return private_zone(colour, "cards aside")


def board_zone(name: str, planet: str) -> Zone:
    """Cards that lie face up beside a planet."""
    return f"{name} by {planet}"


@cache
def watchers(zone: Zone) -> tuple[str, ...] | None:
    """Who may look through a zone; None is everyone."""
    if zone in _FACE_DOWN:
        return ()
    owner, private, _ = zone.partition("'s ")
    return (owner,) if private else None


def take_out(pile: list[Card], card: Card) -> None:
    """Remove the topmost copy. The top of a pile is the end of its list."""
    index = len(pile) - 1
    while pile[index] != card:
        index -= 1
    del pile[index]
