"""The Command Deck. A card is only its name, such as "sun 2", so no id can track a hidden one."""

from typing import Literal, TypeAlias, get_args

Card: TypeAlias = str
Suit: TypeAlias = Literal["sun", "moon", "mercury", "venus", "mars"]

SUITS: tuple[Suit, ...] = get_args(Suit)
JOKER = "joker"
HIDDEN = "?"
VALUES = (1, 2, 3)
DECK = tuple(f"{suit} {value}" for suit in (*SUITS, JOKER) for value in VALUES for _ in range(1 + (suit != JOKER)))


def suit_of(card: Card) -> str:
    return card[:-2]


def value_of(card: Card) -> int:
    """0 for no card, and for one that is face down."""
    return int(card[-1]) if card and card != HIDDEN else 0


def in_order(cards: list[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: DECK.index(card) if card in DECK else 0)


def suits_for(card: Card, lines: tuple[Suit, ...]) -> tuple[Suit, ...]:
    """What a card may be played as. `lines` are the suits whose slot is not Wild, on one side of a profile."""
    return tuple(suit for suit in lines if suit == suit_of(card)) or lines
