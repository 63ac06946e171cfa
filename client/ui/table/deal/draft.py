"""The terms that one player is putting together, and how they stand to the offer on the table."""

from collections.abc import Callable

from msgspec.structs import replace

from client.wording.sentence import counted
from engine.core.prompts import IllegalAnswer
from engine.encounter.offers import ExtraTerm, Negotiate, Offer, Say, Terms, Withdraw, can_deliver
from engine.encounter.places import Colour, Place
from engine.encounter.variants.lucre import LUCRE


def _in_brief(terms: Terms) -> str:
    parts = ["a colony"] * bool(terms.colony) + [counted(len(terms.cards), "card")] * bool(terms.cards)
    amounts = {id.partition(":")[0]: amount for id, amount in terms.extras.items()}
    parts += [f"{amounts.pop(LUCRE)} Lucre"] if LUCRE in amounts else []
    return " + ".join(parts + ["a favour"] * bool(amounts)) or "nothing"


class Draft:
    def __init__(self, prompt: Negotiate, say: Callable[[Say], None]) -> None:
        self.prompt = prompt
        self.offer: Offer = dict(prompt.offer or self.nothing())
        self.replaced: Offer | None = None
        """The terms that an incoming offer took the place of, until the next edit."""
        self._say = say
        self._withdrawn = 0

    def nothing(self) -> Offer:
        return {self.prompt.player: Terms(), self.prompt.other: Terms()}

    def continues(self, prompt: Negotiate) -> bool:
        """Whether `prompt` is for the same player in the same talks."""
        mine = self.prompt
        same = (prompt.player, prompt.hand, prompt.colonies) == (mine.player, mine.hand, mine.colonies)
        return same and prompt.number >= mine.number

    def hear(self, prompt: Negotiate) -> None:
        fresh = (prompt.number, prompt.offer) != (self.prompt.number, self.prompt.offer)
        self.prompt = prompt
        if fresh and prompt.offer and prompt.offered_by == prompt.other:
            self.replaced = None if self.empty else self.offer
            self.offer = dict(prompt.offer)
        elif prompt.offer != self.offer:
            # The terms were edited while the player's own offer was still on its way to the table.
            self.withdraw()

    @property
    def empty(self) -> bool:
        return self.offer == self.nothing()

    @property
    def accepted_by(self) -> Colour:
        """Who stands behind exactly these terms, if anyone does."""
        prompt = self.prompt
        return prompt.offered_by if prompt.offer == self.offer and self._withdrawn != prompt.number else ""

    @property
    def countering(self) -> bool:
        """The other player's offer stands, and these terms have moved away from it."""
        return self.prompt.offered_by == self.prompt.other and not self.accepted_by

    @property
    def refusal(self) -> str:
        """Why these terms cannot be offered or accepted; empty if they can."""
        try:
            self.prompt.check_offer(self.offer)
        except IllegalAnswer as refused:
            return str(refused)
        return ""

    @property
    def summary(self) -> str:
        """The terms in a line, so that a lopsided offer cannot be taken for a fair one."""
        given, taken = self.offer[self.prompt.player], self.offer[self.prompt.other]
        return f"You give {_in_brief(given)}; you get {_in_brief(taken)}."

    def withdraw(self) -> None:
        prompt = self.prompt
        if prompt.offered_by == prompt.player and self._withdrawn != prompt.number:
            self._withdrawn = prompt.number
            self._say(Withdraw())

    def set(self, offer: Offer) -> None:
        if offer != self.offer:
            self.offer, self.replaced = dict(offer), None
            self.withdraw()

    def _edit(self, giver: Colour, **changes: object) -> None:
        self.set(self.offer | {giver: replace(self.offer[giver], **changes)})

    def toggle_colony(self, giver: Colour, place: Place) -> None:
        self._edit(giver, colony="" if self.offer[giver].colony == place else place)

    def could_give(self, giver: Colour, promises: tuple[str, ...]) -> bool:
        """As far as this player can know."""
        if giver == self.prompt.player:
            return can_deliver(self.prompt.hand, promises)
        return len(promises) <= self.prompt.other_hand_size

    def add_card(self, giver: Colour, promise: str) -> None:
        self._edit(giver, cards=(*self.offer[giver].cards, promise))

    def remove_card(self, giver: Colour, promise: str) -> None:
        cards = list(self.offer[giver].cards)
        if promise in cards:
            cards.remove(promise)
            self._edit(giver, cards=tuple(cards))

    def step_extra(self, term: ExtraTerm, by: int) -> None:
        extras = self.offer[term.giver].extras
        extras = extras | {term.id: max(0, min(term.most, extras.get(term.id, 0) + by))}
        self._edit(term.giver, extras={id: amount for id, amount in extras.items() if amount})
