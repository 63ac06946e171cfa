"""What a person's screen is told of the link. Home is the table of their own host, wherever they sit."""

from msgspec import Struct

from client.table.connection import Sitter
from engine.encounter.cards import Card
from engine.encounter.places import Colour
from engine.encounter.state import FarTable

Lineups = tuple[dict[Colour, Sitter], dict[Colour, Sitter]]
"""Who began at each of the two tables, in either order."""


def exchange(sitters: dict[Colour, Sitter], colour: Colour, lineups: Lineups) -> None:
    one, other = (lineup[colour] for lineup in lineups)
    sitters[colour] = other if sitters[colour] == one else one


class Crossing(Struct, frozen=True):
    colour: Colour
    ships: int
    outward: bool
    """From home to the far table."""


class LinkStatus(Struct, frozen=True, kw_only=True, omit_defaults=True):
    up: bool = False
    severed: bool = False
    problem: str = ""
    """Why the latest attempt to link failed."""
    teams: bool = False
    show_hands: bool = True
    home: dict[Colour, Sitter] = {}
    """Who began at each table, once its host has started."""
    far: dict[Colour, Sitter] = {}
    swapped: tuple[Colour, ...] = ()
    """The colours whose two players are each at the other's table."""
    latest: dict[Colour, Crossing] = {}
    """Each colour's last jump."""
    pending: Crossing | None = None
    """A jump that has been asked for and not made."""
    home_report: FarTable = FarTable()
    """The latest score and markers, which a view learns only at its table's next safe point."""
    far_report: FarTable = FarTable()
    stopped: bool = False
    """The home table cannot go on without the link."""
    sever_in: int = 0
    """While the link is down: the seconds until its host may sever."""
    both_over: bool = False
    sharing: bool = False
    """Whether this person shows their hand to their teammate."""
    teammates_hand: tuple[Card, ...] | None = None
