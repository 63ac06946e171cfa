"""A thing on the table that is no ship, hand card or planet: a moon, a dreadnaught, a tech, a token."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.encounter.cards import HIDDEN
from engine.encounter.places import Colour, Place

Berth: TypeAlias = Literal["", "annex", "outpost", "slot", "crew", "limbo"]
"""How the ships on a piece count."""
ANNEX: Berth = "annex"
"""They are part of their owner's colony on the piece's planet. Returning ships go to the planet."""
OUTPOST: Berth = "outpost"
"""They launch from it and return to it as at a colony, but it scores nothing."""
SLOT: Berth = "slot"
"""They are in no colony, but any loss may pick them."""
CREW: Berth = "crew"
"""They are in no colony, and are lost only by a player who has no others to lose."""
LIMBO: Berth = "limbo"
"""They are in no colony, and no loss or pick reaches them."""

WARP_WORLD = "warp world"
"""The kind of piece that marks a planet as lying in the warp, out of its system."""


class Piece(Struct, frozen=True, omit_defaults=True):
    """It is at a `planet` of a `system`, or loose in a `system`, or else in its `owner`'s area."""

    id: Place
    """Also the place of the ships on it. It is public, so it never names a hidden face."""
    kind: str
    face: str = ""
    """The name of its effect, if it has one. HIDDEN to a seat that does not know it."""
    back: str = ""
    """What everyone can read on it while it is face down."""
    system: Colour = ""
    planet: Place = ""
    owner: Colour = ""
    berth: Berth = ""
    face_up: bool = True
    known_to: tuple[Colour, ...] = ()
    """The seats that see its face while it is face down."""
    tokens: int = 0
    spent: bool = False
    note: str = ""
    """Any other public fact, such as a second planet that it touches."""
    rides: Place = ""
    """For a special ship: its place, or another special ship that it is the same as. See special_ships.py."""
    stash: str = ""
    """The name of a private zone of its owner's that belongs with it."""

    @property
    def key(self) -> str:
        """Its face among all effects, such as "moon:Hulk Out"."""
        return f"{self.kind}:{self.face}"

    def as_seen_by(self, seat: Colour | None) -> "Piece":
        return self if self.face_up or seat in self.known_to else replace(self, face=HIDDEN)


def place_of_ship(pieces: dict[Place, Piece], ship: Piece) -> Place:
    """Empty for one that is no longer at this table."""
    carrier = pieces.get(ship.rides)
    return carrier.rides if carrier and not carrier.berth else ship.rides


def special_ships(pieces: dict[Place, Piece], colour: Colour) -> dict[Place, Place]:
    """The place of each of a player's ships that can be told from the rest, by its piece."""
    mine = (piece for piece in pieces.values() if piece.rides and piece.owner == colour)
    return {piece.id: piece.rides for piece in mine if place_of_ship(pieces, piece) == piece.rides}


def annexes(pieces: dict[Place, Piece]) -> dict[Place, Place]:
    """The planet of each piece whose ships are part of a colony there."""
    return {piece.id: piece.planet for piece in pieces.values() if piece.berth == ANNEX}
