"""The talk of a deal: numbered offers, and an acceptance that names its offer."""

from collections import Counter
from typing import Any, ClassVar, TypeAlias

from msgspec import Struct

from engine.core.prompts import IllegalAnswer, Prompt
from engine.encounter.cards import HAND_KINDS, KICKERS, Card, cosmic_deck, kind_of
from engine.encounter.places import Colour, Place

FAILED_DEAL_LOSS = 3
MOST_OFFERS = 60
"""Talks fail after this many offers, so that they end even with no clock."""
ANY_CARD = "any card"
RANDOM_CARD = "random card"
BY_KIND = {f"any {kind}": kind for kind in HAND_KINDS if kind != "kicker"}
"""With ANY_CARD, the promises whose giver picks the card. Any other promise is RANDOM_CARD or one exact card."""
_PROMISES = frozenset({ANY_CARD, RANDOM_CARD, *BY_KIND, *cosmic_deck(), *KICKERS})


class Terms(Struct, frozen=True, omit_defaults=True):
    """What one player gives."""

    colony: Place = ""
    cards: tuple[str, ...] = ()
    extras: dict[str, int] = {}
    """Amounts, by the id of an ExtraTerm."""


Offer: TypeAlias = dict[Colour, Terms]


class ExtraTerm(Struct, frozen=True):
    """Something more that an effect lets `giver` put in a deal. Its `key` keys the wording."""

    key: str
    giver: Colour
    subject: str
    most: int
    """1 makes it a yes or no."""
    with_colony: Place = ""
    """It can only be given along with that colony."""
    suffices: bool = False
    """It meets the minimum of a deal by itself."""

    @property
    def id(self) -> str:
        return f"{self.key}:{self.subject}"


class Propose(Struct, frozen=True, tag=True):
    """Put an offer on the table, which its maker thereby accepts. It replaces any earlier one."""

    offer: Offer


class Accept(Struct, frozen=True, tag=True):
    number: int


class Withdraw(Struct, frozen=True, tag=True):
    """Take one's own offer back."""


class WalkAway(Struct, frozen=True, tag=True):
    timed_out: bool = False


Say: TypeAlias = Propose | Accept | Withdraw | WalkAway


def can_deliver(hand: list[Card], promises: tuple[str, ...]) -> bool:
    exact = Counter(p for p in promises if p not in BY_KIND and p not in (ANY_CARD, RANDOM_CARD))
    kinds = Counter(BY_KIND[p] for p in promises if p in BY_KIND)
    held = Counter(hand)
    return len(promises) <= len(hand) and exact <= held and kinds <= Counter(map(kind_of, (held - exact).elements()))


class Negotiate(Prompt, kw_only=True):
    """Both main players hold one at once. Nothing in it, or in checking it, depends on the other's hand."""

    answer_type: ClassVar[Any] = Say

    other: Colour
    hand: list[Card]
    other_hand_size: int
    colonies: dict[Colour, list[Place]]
    """The planets that each player can grant."""
    extras: list[ExtraTerm] = []
    offer: Offer | None = None
    offered_by: Colour = ""
    number: int = 0
    """How many offers have been made."""
    my_turn: bool = True
    """Either player may speak at any time; a bot waits for this."""

    def check(self, answer: Say) -> None:
        if isinstance(answer, Propose):
            self.check_offer(answer.offer)
        elif isinstance(answer, Accept):
            if self.offer is None or self.offered_by == self.player or answer.number != self.number:
                raise IllegalAnswer("That offer is not on the table.")
            self.check_offer(self.offer)
        elif isinstance(answer, Withdraw) and self.offered_by != self.player:
            raise IllegalAnswer("You have no offer on the table.")

    def check_offer(self, offer: Offer) -> None:
        if offer.keys() != {self.player, self.other}:
            raise IllegalAnswer("An offer says what each of the two main players gives.")
        if len(offer[self.other].cards) > self.other_hand_size:
            raise IllegalAnswer("They do not hold that many cards.")
        for giver, terms in offer.items():
            if terms.colony and terms.colony not in self.colonies[giver]:
                raise IllegalAnswer("That colony cannot be granted.")
            if any(p not in _PROMISES and not _could_be_flare(p) for p in terms.cards):
                raise IllegalAnswer("There is no such card.")
            limits = {extra.id: extra.most for extra in self.extras if extra.giver == giver}
            if any(not 0 < amount <= limits.get(term, 0) for term, amount in terms.extras.items()):
                raise IllegalAnswer("That cannot be part of this deal.")
        given = [extra for extra in self.extras if extra.id in offer[extra.giver].extras]
        if any(extra.with_colony not in ("", offer[extra.giver].colony) for extra in given):
            raise IllegalAnswer("That term only goes with a colony on its planet.")
        if not any(terms.colony or terms.cards for terms in offer.values()) and not any(e.suffices for e in given):
            raise IllegalAnswer("A deal must move at least one card or colony.")
        if not can_deliver(self.hand, offer[self.player].cards):
            raise IllegalAnswer("You do not hold the cards that this offer asks of you.")

    def first_legal(self) -> Say:
        return WalkAway()

    def has_choice(self) -> bool:
        return True


def _could_be_flare(promise: str) -> bool:
    alien = promise.removeprefix("flare ")
    return alien != promise and len(alien) <= 20 and alien.isascii() and alien.replace("-", "").isalpha()
