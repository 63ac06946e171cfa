"""Where ships lie and what they count as there: the half of Game that reads the board."""

from abc import ABC, abstractmethod
from collections import defaultdict

from engine.encounter.faces import PieceKind
from engine.encounter.piece import CREW, OUTPOST, SLOT, WARP_WORLD, Berth, Piece, annexes
from engine.encounter.places import WARP, Colour, Place, Ships, total, without
from engine.encounter.queries import Score
from engine.encounter.state import State

_NO_LIMIT = 999


class Geography(ABC):
    def __init__(self, state: State, kinds: dict[str, PieceKind]) -> None:
        self.state = state
        self.kinds = kinds
        self._ground: object = None
        self._unspent: dict[str, list[Piece]] = {}
        self._face_up: set[str] = set()
        self.index_pieces()

    @abstractmethod
    def priority(self) -> list[Colour]: ...

    def index_pieces(self) -> None:
        pieces = self.state.pieces
        self._annexes = annexes(pieces)
        self._berths: dict[Berth, list[Place]] = defaultdict(list)
        self._keys: dict[str, None] = {}
        self._unspent, self._face_up = defaultdict(list), set()
        self._owned: dict[Colour, dict[Place, Piece]] = defaultdict(dict)
        self._of_kind: dict[str, list[Piece]] = defaultdict(list)
        for piece in pieces.values():
            self._berths[piece.berth].append(piece.id)
            self._of_kind[piece.kind].append(piece)
            self._owned[piece.owner][piece.id] = piece
            key = piece.key
            self._keys[key] = None
            if not piece.spent:
                self._unspent[key].append(piece)
                if piece.face_up:
                    self._face_up.add(key)
        ground = (list(self._annexes), self._berths.get(OUTPOST), self.pieces(WARP_WORLD))
        if ground != self._ground:
            self._ground = ground
            self.index_planets()

    def index_travelled(self, before: Piece, piece: Piece) -> None:
        """Enough for a piece that has only changed its system or its ship, as some do in every encounter."""
        self._owned[piece.owner][piece.id] = piece
        for listed in (self._of_kind[piece.kind], self._unspent.get(piece.key, [])):
            listed[:] = [piece if other is before else other for other in listed]

    def index_planets(self) -> None:
        planets, outposts = self.state.planets, self._berths.get(OUTPOST, [])
        self.warp_worlds = [piece.planet for piece in self.pieces(WARP_WORLD)]
        in_systems = [(p, system) for p, system in planets.items() if p not in self.warp_worlds]
        self._homes = {c: [p for p, system in in_systems if system == c] for c in self.state.players}
        self._havens = {c: list(dict.fromkeys([*h, *planets, *outposts])) for c, h in self._homes.items()}
        self._colonies = {colour: [*havens, *self._annexes] for colour, havens in self._havens.items()}

    def home_planets(self, colour: Colour) -> list[Place]:
        return self._homes[colour]

    def count(self, colour: Colour, place: Place) -> int:
        return self.state.ships[colour].get(place, 0)

    def at(self, place: Place) -> dict[Colour, int]:
        """The ships of each player there, in priority order."""
        ships = self.state.ships
        there = {colour: held[place] for colour, held in ships.items() if place in held}
        return there if len(there) < 2 else {colour: there[colour] for colour in self.priority() if colour in there}

    def in_warp(self, colour: Colour) -> int:
        return self.count(colour, WARP)

    def warp_ships(self, colour: Colour) -> Ships:
        """With those on planets that lie in the warp, which are colonies as well."""
        return {place: count for place in (WARP, *self.warp_worlds) if (count := self.count(colour, place))}

    def warp_total(self, colour: Colour) -> int:
        return total(self.warp_ships(colour))

    # Colonies

    def colonies(self, colour: Colour) -> Ships:
        """The ships that can be taken from colonies, by where they lie; home planets first. See also `havens`."""
        ships = self.state.ships[colour]
        return {place: ships[place] for place in self._colonies[colour] if place in ships}

    def has_colony_in(self, colour: Colour, system: Colour) -> bool:
        ships = self.state.ships[colour]
        return any(place in ships and self.system_of(place) == system for place in self._colonies[colour])

    def havens(self, colour: Colour, leaving: Ships | None = None) -> list[Place]:
        """The colonies that ships can be put in, once those that are `leaving` have gone."""
        ships = self.state.ships[colour]
        held = self._reached(without(ships, leaving) if leaving else ships)
        return [place for place in self._havens[colour] if place in held]

    def settled(self, colour: Colour) -> list[Place]:
        """The planets where the player has a colony."""
        return [place for place in self.havens(colour) if place in self.state.planets]

    def colony(self, colour: Colour, place: Place) -> Ships:
        """The player's ships at a planet, with those on a piece that is part of the colony."""
        ships = self.state.ships[colour]
        if not self._annexes or self._annexes.keys().isdisjoint(ships):
            return {place: ships[place]} if place in ships else {}
        parts = [place, *(annex for annex, planet in self._annexes.items() if planet == place)]
        return {part: count for part in parts if (count := self.count(colour, part))}

    def colonists(self, planet: Place) -> dict[Colour, int]:
        """The size of each colony there, in priority order."""
        if not self._annexes:
            return self.at(planet)
        return {colour: count for colour in self.priority() if (count := total(self.colony(colour, planet)))}

    def planet_of(self, place: Place) -> Place:
        """The planet whose colonies include the ships at that place; empty if there is none."""
        return place if place in self.state.planets else self._annexes.get(place, "")

    def system_of(self, place: Place) -> Colour:
        """Empty for a place that is in no system."""
        piece = self.state.pieces.get(place)
        return piece.system if piece else self.state.planets.get(place, "")

    def losable(self, colour: Colour) -> Ships:
        """The ships that a loss may pick, before it comes to the `crews`."""
        return self.colonies(colour) | self._aboard(colour, SLOT)

    def crews(self, colour: Colour) -> Ships:
        return self._aboard(colour, CREW)

    def _aboard(self, colour: Colour, berth: Berth) -> Ships:
        return {place: count for place in self._berths.get(berth, ()) if (count := self.count(colour, place))}

    def _reached(self, ships: Ships) -> Ships:
        """The same ships, with a key for each planet that they hold through a piece."""
        if not self._annexes or self._annexes.keys().isdisjoint(ships):
            return ships
        return {self._annexes[place]: 1 for place in ships if place in self._annexes} | ships

    def _held_at_home(self, colour: Colour) -> int:
        ships = self.state.ships[colour]
        return len((self._reached(ships) if self._annexes else ships).keys() & self._homes[colour])

    def _plain_score(self, colour: Colour) -> Score:
        held = self._reached(self.state.ships[colour]).keys()
        home = len(held & self._homes[colour])
        return Score(colour, home, len(held & self.state.planets.keys()) - home)

    # Pieces

    def pieces(self, kind: str) -> list[Piece]:
        return list(self._of_kind.get(kind, ()))

    def owned_by(self, colour: Colour) -> dict[Place, Piece]:
        return self._owned[colour]

    def pieces_at(self, planet: Place) -> list[Piece]:
        return [piece for piece in self.state.pieces.values() if piece.planet == planet]

    def occupant(self, piece: Place) -> Colour:
        """Empty for a vacant piece."""
        for colour, ships in self.state.ships.items():
            if piece in ships:
                return colour
        return ""

    def room(self, place: Place) -> int:
        """How many more ships it can take."""
        piece = self.state.pieces.get(place)
        if piece and self.kinds[piece.kind].closed and self.occupant(place):
            return 0
        most = self.kinds[piece.kind].room if piece else None
        return _NO_LIMIT if most is None else most - total(self.at(place))

    def counter(self, colour: Colour, name: str) -> int:
        return self.state.counters.get(colour, {}).get(name, 0)
