"""What one seat knows. A view is kept current by its events alone, without running any rules."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias, TypeVar

from msgspec import Struct

from engine.encounter.cards import HIDDEN, Card, Zone, hand_of, take_out, watchers
from engine.encounter.events import CARDS, PIECE, PLANET, SHIPS, Event
from engine.encounter.options import Options
from engine.encounter.piece import ANNEX, OUTPOST, Piece, annexes
from engine.encounter.places import Colour, Place, Ships, add, set_system, transfer
from engine.encounter.status import EncounterStatus, PlayerStatus

EVERY_SEAT = "all"
"""The view of a finished game's replay: every hand, though never the order of a deck."""

T = TypeVar("T")
_Forecast: TypeAlias = Callable[["View", Piece, Colour, Place], T]
EXTRA_COLONIES: dict[str, _Forecast[int]] = {}
"""By the key of a face that is up and occupied: what it adds to a player's new foreign colony at a place."""
VICTORY_BARS: dict[str, _Forecast[bool]] = {}
"""Likewise: whether it would keep that player from winning by it."""


@cache
def may_look(seat: Colour | None, zone: Zone) -> bool:
    allowed = watchers(zone)
    return allowed is None or seat in allowed or (seat == EVERY_SEAT and bool(allowed))


class View(Struct, kw_only=True):
    seat: Colour | None
    """None for a spectator."""
    options: Options
    planets: dict[Place, Colour]
    players: dict[Colour, PlayerStatus]
    ships: dict[Colour, Ships]
    cards: dict[Zone, list[Card]]
    """Cards that this seat may not see are HIDDEN. An empty zone is left out."""
    encounter: EncounterStatus
    pieces: dict[Place, Piece] = {}

    def apply(self, event: Event) -> None:
        if event.kind == SHIPS:
            transfer(self.ships[event.player], event.source, event.target, event.count)
        elif event.kind == CARDS:
            source_seen, target_seen = may_look(self.seat, event.source), may_look(self.seat, event.target)
            for card in event.cards:
                if event.source:
                    take_out(self.cards[event.source], card if source_seen else HIDDEN)
                if event.target:
                    self.cards.setdefault(event.target, []).append(card if target_seen else HIDDEN)
            if event.source and not self.cards[event.source]:
                del self.cards[event.source]
        elif event.kind == PIECE:
            if event.piece:
                self.pieces[event.target] = event.piece
            else:
                del self.pieces[event.target]
        elif event.kind == PLANET:
            set_system(self.planets, event.target, event.player, first=bool(event.count))
        if event.encounter:
            self.encounter = event.encounter
        if event.seats:
            self.players.update(event.seats)

    def zone(self, zone: Zone) -> list[Card]:
        return self.cards.get(zone, [])

    def hand(self, colour: Colour) -> list[Card]:
        return self.zone(hand_of(colour))

    def count(self, colour: Colour, place: Place) -> int:
        return self.ships[colour].get(place, 0)

    def at(self, place: Place) -> dict[Colour, int]:
        return {colour: ships[place] for colour, ships in self.ships.items() if place in ships}

    def colonies(self, colour: Colour) -> Ships:
        """By planet, counting the ships on a piece that is part of the colony."""
        ships = self.ships[colour]
        colonies = {place: ships[place] for place in self.planets if place in ships}
        for annex, planet in annexes(self.pieces).items():
            add(colonies, planet, ships.get(annex, 0))
        return colonies

    def system_of(self, place: Place) -> Colour:
        """Empty for a place that is in no system."""
        return self.pieces[place].system if place in self.pieces else self.planets.get(place, "")

    def colony_ships(self, colour: Colour) -> Ships:
        """The ships that can be taken from colonies, by where they lie."""
        homely = {piece.id for piece in self.pieces.values() if piece.berth in (ANNEX, OUTPOST)}
        return {place: n for place, n in self.ships[colour].items() if place in self.planets or place in homely}

    def havens(self, colour: Colour) -> list[Place]:
        """The colonies that ships can be put in."""
        outposts = [
            piece.id for piece in self.pieces.values() if piece.berth == OUTPOST and self.count(colour, piece.id)
        ]
        return [*self.colonies(colour), *outposts]

    def occupant(self, piece: Place) -> Colour:
        """Empty for a vacant piece."""
        return next(iter(self.at(piece)), "")

    def would_score(self, colour: Colour, place: Place) -> bool:
        """Whether landing there would be a new foreign colony."""
        held = self.colonies(colour) if self.pieces else self.ships[colour]
        return self.planets.get(place, colour) != colour and place not in held

    @property
    def goal(self) -> int:
        link = self.encounter.link
        return (link and link.team_goal) or self.options.goal

    def score(self, colour: Colour) -> int:
        """The foreign colonies that count towards `goal`: for a team, those at both tables."""
        link, held = self.encounter.link, self.players[colour].foreign_colonies
        return held + link.far.colonies.get(colour, 0) if link and link.team_goal else held

    def needs(self, colour: Colour) -> int:
        """Foreign colonies short of a win."""
        return self.goal - self.score(colour)

    def would_win(self, colour: Colour, place: Place) -> bool:
        gain = self.would_gain(colour, place)
        return gain > 0 and self.needs(colour) <= gain and not self.would_be_barred(colour, place)

    def would_gain(self, colour: Colour, place: Place) -> int:
        """What landing there would add to its `score`."""
        return 1 + sum(self._forecasts(EXTRA_COLONIES, colour, place)) if self.would_score(colour, place) else 0

    def would_be_barred(self, colour: Colour, place: Place) -> bool:
        return any(self._forecasts(VICTORY_BARS, colour, place))

    def _forecasts(self, rules: dict[str, _Forecast[T]], colour: Colour, place: Place) -> list[T]:
        in_force = [p for p in self.pieces.values() if p.face_up and p.key in rules and self.occupant(p.id)]
        return [rules[piece.key](self, piece, colour, place) for piece in in_force]
