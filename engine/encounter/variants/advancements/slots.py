"""What ships are invested in: unfinished advancements and face-down techs. A view can work all of this out."""

from engine.encounter.faces import Face
from engine.encounter.options import Options
from engine.encounter.piece import Piece
from engine.encounter.places import Colour, Place
from engine.encounter.variants.advancements.cards import TECHS, under_research
from engine.encounter.variants.advancements.variant import (
    ADVANCEMENT,
    TECH,
    Moment,
    Test,
    advancement_kind,
    advancements,
    owned,
)

ADVANCEMENTS: "dict[str, Advancement]" = {}
_MOST_COST = 12


class Advancement(Face):
    """Its piece lies face up from the start, and is `spent` until it is finished."""

    def __init__(self, name: str, cost: int, extra: bool = False) -> None:
        super().__init__(ADVANCEMENT, name)
        self.cost = advancements.number(f"cost.{self.slug}", cost, 1, _MOST_COST)
        """The author's costs are lost. These are ours."""
        self.extra = extra
        self.finished: Moment | None = None
        self.can_finish: Test = lambda game, me: True
        ADVANCEMENTS[name] = self
        advancement_kind.borrow(self)

    def slot_of(self, colour: Colour) -> Place:
        return f"{colour} {self.name.lower()}"


science_labs = Advancement("Science Labs", 2)
memory_banks = Advancement("Memory Banks", 3)
collapsium_hulls = Advancement("Collapsium Hulls", 4)
space_station = Advancement("Space Station", 5)
salvage_vessel = Advancement("Salvage Vessel", 6)
flagship = Advancement("Flagship", 7)
slave_labor = Advancement("Slave Labor", 8)
xenon_lasers = Advancement("Xenon Lasers", 3, extra=True)
plasma_thrusters = Advancement("Plasma Thrusters", 6, extra=True)


def open_slots(pieces: dict[Place, Piece], colour: Colour) -> list[Piece]:
    return [piece for piece in owned(pieces, colour, ADVANCEMENT) if piece.spent] + under_research(pieces, colour)


def cost_of(piece: Piece, options: Options) -> int:
    """Of an advancement, or of a tech whose face is known."""
    return TECHS[piece.face].cost if piece.kind == TECH else ADVANCEMENTS[piece.face].cost.of(options)
