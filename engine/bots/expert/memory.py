"""What one seat remembers. It is made from that seat's events alone, so the same events bring it back."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from engine.encounter.cards import (
    DECK,
    HIDDEN,
    NEGOTIATE,
    PLAYED,
    Card,
    Zone,
    hand_of,
    is_attack,
    kind_of,
    value_of,
    watchers,
)
from engine.encounter.events import CARDS, FACET, Event
from engine.encounter.places import DEFENSE, OFFENSE, Colour, Place
from engine.encounter.variants.macroscope import FACETS

USUAL_FLEET: dict[str, float] = {OFFENSE: 1.8, DEFENSE: 3.6}
_FAINT = 0.05
_DOUBT = 0.82
"""How much less likely a player is to hold a far better card than the one that it chose."""
_SHOWN_WHOLE = {facet: (kind,) for facet, kind in FACETS.items()} | {"artifacts and flares": ("artifact", "flare")}
"""The kinds of which a look shows every card."""


@dataclass
class Trail:
    """What is remembered of one face-down zone."""

    size: int = 0
    known: dict[Card, float] = field(default_factory=dict)
    """Cards seen to go there, with how many of each are likely to be left."""
    fresh: float = 0
    """How many of the others were drawn since the last reshuffle."""
    strong: float = 1
    """How likely it is to hold a high attack, against a hand dealt by chance."""
    unsearched: dict[tuple[Colour, str], float] = field(default_factory=dict)
    """By who saw all its cards of a kind, and that kind: how many of its cards have come in unseen since."""

    def search(self, looker: Colour, kinds: tuple[str, ...], found: tuple[Card, ...]) -> None:
        """An empty look reads the same to every seat, so who looked is noted, and nothing is struck out by it."""
        if found:
            self.known = {card: n for card, n in self.known.items() if kind_of(card) not in kinds}
        for card, copies in Counter(found).items():
            self.known[card] = max(copies, self.known.get(card, 0))
        self.unsearched |= {(looker, kind): 0 for kind in kinds}

    def lose(self, card: Card) -> None:
        self.size = max(0, self.size - 1)
        if (left := self.known.pop(card, 0) - 1) > _FAINT:
            self.known[card] = left

    def spill(self, count: int, into: "Trail") -> None:
        """Cards left unseen, so any of them may have."""
        share = count / max(count, self.size)
        for card, copies in self.known.items():
            into.known[card] = into.known.get(card, 0) + copies * share
        self.known = {card: left for card, copies in self.known.items() if (left := copies * (1 - share)) > _FAINT}
        into.fresh += self.fresh * share
        self.fresh *= 1 - share
        self.size = max(0, self.size - count)
        for look in self.unsearched:
            self.unsearched[look] *= 1 - share
        for look in into.unsearched:
            into.unsearched[look] += count


class Memory:
    def __init__(self) -> None:
        self.trails: defaultdict[Zone, Trail] = defaultdict(Trail)
        self.reshuffled: Counter[Card] = Counter()
        """What went into the deck at the last reshuffle, and has not been seen since."""
        self.face_down: dict[Zone, list[Zone]] = {}
        """Where each encounter card that the seat did not see came from. It counts as still there until it is seen."""
        self.fleets: dict[tuple[Colour, str], float] = {}
        """How many ships each player tends to send to each side."""
        self.granted: dict[Colour, Place] = {}
        """The colonies in the deal that has just been agreed, by taker."""

    def usual_fleet(self, colour: Colour, side: str) -> float:
        return self.fleets.get((colour, side), USUAL_FLEET[side])

    def observe(self, event: Event) -> None:
        """Reads none of the status that rides on an event, which a game with nobody watching leaves out."""
        kind = event.kind
        if kind == CARDS:
            self._follow(event)
        elif kind in ("look", "show") and HIDDEN not in event.cards:
            trail = self.trails[hand_of(event.other or event.player)]
            trail.known = ({} if len(event.cards) >= trail.size else trail.known) | Counter(event.cards)
        elif kind == FACET:
            self.trails[hand_of(event.other)].search(event.player, _SHOWN_WHOLE.get(event.text, ()), event.cards)
        elif kind == "reveal":
            for colour, card in zip((event.player, event.other), event.cards, strict=False):
                if card == NEGOTIATE or (is_attack(card) and value_of(card) < 20):
                    self.trails[hand_of(colour)].strong *= _DOUBT
        elif kind == "join" and event.text in USUAL_FLEET:
            self.fleets[event.player, event.text] = (self.usual_fleet(event.player, event.text) + event.count) / 2
        elif kind == "terms" and event.target:
            self.granted[event.other] = event.target
        elif kind in ("deal", "failed deal"):
            self.granted = {}

    def _follow(self, event: Event) -> None:
        source, target, cards = event.source, event.target, event.cards
        if target == DECK and event.why == "reshuffle":
            self.reshuffled = Counter(cards)
            for trail in self.trails.values():
                trail.fresh = 0
            return
        if self.face_down.get(source):
            source = self.face_down[source].pop(0)
        unseen = HIDDEN in cards
        if unseen and target in PLAYED.values():
            self.face_down.setdefault(target, []).append(source)
            return
        leaving = self.trails[source] if watchers(source) else Trail()
        arriving = self.trails[target] if watchers(target) else Trail()
        if unseen:
            leaving.spill(len(cards), arriving)
            arriving.fresh += len(cards) * (source == DECK)
            arriving.strong += (leaving.strong - arriving.strong) * len(cards) / (arriving.size + len(cards))
        else:
            for card in cards:
                drawn = source == DECK or (leaving.fresh >= 0.5 and leaving.known.get(card, 0) < 0.5)
                if drawn and self.reshuffled[card] > 0:
                    self.reshuffled[card] -= 1
                    leaving.fresh = max(0, leaving.fresh - 1)
                leaving.lose(card)
                arriving.known[card] = arriving.known.get(card, 0) + 1
        arriving.size += len(cards)
