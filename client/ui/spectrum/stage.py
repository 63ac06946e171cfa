"""What every part of the table needs in order to paint itself."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from functools import partial

from pygame import FRect

from client.table.connection import Sitter
from client.ui.controls import Controls, Spot
from client.ui.spectrum.drafts import Draft
from client.ui.spectrum.playback import Playback
from engine.spectrum.setup import Seat
from engine.spectrum.view import Unit, View


@dataclass
class Stage:
    view: View
    """As far as the animations have got, and with the draft's move made."""
    controls: Controls
    sitters: Mapping[Seat, Sitter]
    playback: Playback
    press: Callable[[Hashable], None]
    draft: Draft | None = None
    lit: frozenset[Hashable] = frozenset()
    chosen: frozenset[Hashable] = frozenset()
    absences: dict[Seat, str] = field(default_factory=dict)

    def spot(self, id: Hashable, rect: FRect, region: str = "") -> bool:
        return self.controls.add(Spot(id, rect, partial(self.press, id), region=region))

    @property
    def pointed_at(self) -> Unit | None:
        """On the table, by the mouse or the keyboard."""
        for id in (self.controls.hovered, self.controls.focused):
            match id:
                case ("unit", str(unit)) if self.view.units[unit].present:
                    return self.view.units[unit]
        return None
