"""What must hold over both tables whenever no jump is half made."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from engine.encounter.cards import Card, unmarked
from engine.encounter.invariants import BrokenInvariant
from engine.encounter.piles import ADDED_CARDS
from engine.encounter.places import Colour, total
from engine.encounter.state import State
from engine.encounter.variants.wormholes.arrival import ARRIVING
from engine.encounter.variants.wormholes.variant import MARKERS, is_over


class Balance:
    def __init__(self, tables: Sequence[State]) -> None:
        """Once both tables have their aliens and flares, and before any jump."""
        self._ships, self._cards, self._players = _ships(tables), _cards(tables), _players(tables)

    def check(self, tables: Sequence[State]) -> None:
        if (ships := _ships(tables)) != self._ships:
            raise BrokenInvariant(f"the tables have these ships between them: {dict(ships)}")
        if (cards := _cards(tables)) != self._cards:
            raise BrokenInvariant(f"cards lost: {dict(self._cards - cards)}; cards made: {dict(cards - self._cards)}")
        if (players := _players(tables)) != self._players:
            raise BrokenInvariant(f"the players are now {sorted(players.elements())}")
        links = [state.link for state in tables if state.link and not is_over(state.link)]
        markers = sum(len(link.markers) for link in links)
        if len(links) == len(tables) and markers != MARKERS * len(tables):
            raise BrokenInvariant(f"the tables have {markers} markers between them")
        if any(map(_has_stray_marker, tables)):
            raise BrokenInvariant("a marker lies in no system")


def _has_stray_marker(state: State) -> bool:
    arriving = any(mark.key == ARRIVING for encounter in state.encounters for mark in encounter.marks)
    return state.link is not None and state.link.markers.count("") > arriving


def _ships(tables: Sequence[State]) -> Counter[Colour]:
    ships = Counter[Colour]()
    for state in tables:
        ships.update({colour: total(held) - state.ships_added.get(colour, 0) for colour, held in state.ships.items()})
    return ships


def _cards(tables: Sequence[State]) -> Counter[Card]:
    held = Counter(map(unmarked, chain.from_iterable(pile for state in tables for pile in state.cards.values())))
    return held - Counter(card for state in tables for card in state.stocks.get(ADDED_CARDS, ()))


def _players(tables: Sequence[State]) -> Counter[tuple[Colour, str]]:
    return Counter((colour, player.first_alien) for state in tables for colour, player in state.players.items())
