"""What every part of the table needs in order to paint itself."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Protocol

from client.table.connection import Connection
from client.ui.controls import Controls
from client.wording import Words
from engine.encounter.cards import Zone
from engine.encounter.places import Colour, Place
from engine.encounter.view import View


class Pointing(Protocol):
    """All that the furniture which both games share needs of a context."""

    controls: Controls
    chosen: frozenset[Hashable]


@dataclass
class Context:
    view: View
    """As far as the animations have got, for the seat that is looking."""
    words: Words
    table: Connection
    controls: Controls
    press_plate: Callable[[Colour], None]
    open_zone: Callable[[Zone], None]
    lit: frozenset[Hashable] = frozenset()
    """The ids of the spots that can be acted on, such as ("plate", "red")."""
    chosen: frozenset[Hashable] = frozenset()
    absences: dict[Colour, str] = field(default_factory=dict)
    """What to say on the plate of a person who is not playing their seat."""
    awaited: tuple[Colour, ...] = ()
    """Whose decision is due, once the animations have got that far."""
    stayed_out: frozenset[Colour] = frozenset()
    """Who has turned down this encounter's invitations."""
    usable: frozenset[Place] = frozenset()
    """The pieces that do something if they are pressed now."""
    queued: frozenset[Place] = frozenset()
    """The pieces that wait to do what they have been told."""
    under_way: frozenset[Place] = frozenset()
    """The pieces that are being dragged or are in flight, and so are not in their berths."""
