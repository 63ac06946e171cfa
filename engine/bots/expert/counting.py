"""Counting cards: what each hand is likely to hold."""

from collections import Counter
from functools import cached_property
from itertools import chain

from engine.bots.expert.memory import Memory, Trail
from engine.encounter.cards import DECK, HIDDEN, Card, cosmic_deck, hand_of, is_encounter_card, kind_of, value_of
from engine.encounter.hands import HAND_SIZE
from engine.encounter.places import Colour
from engine.encounter.view import View

_DECK = Counter(cosmic_deck())
ENCOUNTER_CARDS = tuple(filter(is_encounter_card, _DECK))
_HIGH = [card for card in _DECK if kind_of(card) == "attack" and value_of(card) >= 12]
_FLARES = 10


class Count:
    """HIDDEN stands for the flares and other cards that the seat cannot name."""

    def __init__(self, view: View, memory: Memory) -> None:
        self._view, self._memory = view, memory
        self._hands: dict[Colour, dict[Card, float]] = {}

    @cached_property
    def unseen(self) -> dict[Card, int]:
        in_sight = Counter(chain.from_iterable(self._view.cards.values()))
        in_sight.update(slot.card for slot in self._view.encounter.slots.values() if slot.card != HIDDEN)
        unseen = {card: left for card, copies in _DECK.items() if (left := copies - in_sight.get(card, 0)) > 0}
        flares = _FLARES - sum(kind_of(card) == "flare" for card in in_sight)
        return unseen | {HIDDEN: max(1, flares)}

    @cached_property
    def _pools(self) -> tuple[dict[Card, float], dict[Card, float]]:
        """The cards that cannot be placed: those held since before the last reshuffle, and those that were in it."""
        loose: dict[Card, float] = dict(self.unseen)
        for zone, trail in self._memory.trails.items():
            if HIDDEN in self._view.zone(zone):
                for card, copies in trail.known.items():
                    name = card if card in _DECK else HIDDEN
                    loose[name] = loose.get(name, 0) - copies
        reshuffled = self._memory.reshuffled
        flares = sum(copies for card, copies in reshuffled.items() if kind_of(card) == "flare")
        fresh = {c: min(n, flares if c == HIDDEN else reshuffled.get(c, 0)) for c, n in loose.items() if n > 0}
        # Which copy of a card was seen is partly a guess, so neither pool rules out the other's.
        old = {card: loose[card] - 0.95 * copies for card, copies in fresh.items()}
        return old, {card: copies + 0.02 * loose[card] for card, copies in fresh.items()}

    def size(self, colour: Colour) -> int:
        """With an encounter card that lies face down."""
        zone = hand_of(colour)
        return len(self._view.zone(zone)) + sum(came.count(zone) for came in self._memory.face_down.values())

    def hand(self, colour: Colour) -> dict[Card, float]:
        """How many of each card a player is expected to hold."""
        if colour not in self._hands:
            held = self._view.hand(colour)
            if held and HIDDEN not in held:
                self._hands[colour] = dict(Counter(held))
            else:
                self._hands[colour] = self._estimate(
                    self._memory.trails.get(hand_of(colour), Trail()), self.size(colour)
                )
        return self._hands[colour]

    def _estimate(self, trail: Trail, size: int) -> dict[Card, float]:
        known = {c: min(n, self.unseen.get(c, 0)) if c in _DECK else n for c, n in trail.known.items()}
        unsearched = {kind: n for (looker, kind), n in trail.unsearched.items() if looker == self._view.seat}
        if unsearched:  # What was only a guess has been looked for since.
            known = {card: n for card, n in known.items() if n == int(n) or unsearched.get(kind_of(card), 1)}
        placed = sum(known.values())
        if placed >= size:
            return {card: copies * size / placed for card, copies in known.items() if copies}
        fresh = min(trail.fresh, size - placed)
        for pool, cards in zip(self._pools, (size - placed - fresh, fresh), strict=True):
            if cards > 0 and pool:
                weights = pool | {card: pool[card] * trail.strong for card in _HIGH if card in pool}
                if unsearched:
                    shares = {kind: min(1, n / (size - placed)) for kind, n in unsearched.items()}
                    weights = {c: w * shares.get("flare" if c == HIDDEN else kind_of(c), 1) for c, w in weights.items()}
                each = cards / (sum(weights.values()) or 1)
                for card, weight in weights.items():
                    known[card] = known.get(card, 0) + weight * each
        return known

    def chance_of(self, colour: Colour, card: Card) -> float:
        """That a player holds at least one."""
        return self._at_least_one(self.hand(colour), card)

    def holdings(self, colour: Colour) -> list[float]:
        """The same for each of ENCOUNTER_CARDS."""
        hand = self.hand(colour)
        return [self._at_least_one(hand, card) for card in ENCOUNTER_CARDS]

    @cached_property
    def new_hand(self) -> list[float]:
        """The holdings of a player who draws a new hand."""
        hand = self._estimate(Trail(fresh=len(self._view.zone(DECK))), HAND_SIZE)
        return [self._at_least_one(hand, card) for card in ENCOUNTER_CARDS]

    def _at_least_one(self, hand: dict[Card, float], card: Card) -> float:
        expected = hand.get(card, 0)
        if expected == int(expected):  # It is known, not estimated.
            return min(1, expected)
        copies = self.unseen.get(card, 1)
        return 1 - max(0.0, 1 - expected / copies) ** copies
