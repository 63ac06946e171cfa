"""The scenery, and what it does to sight and cover."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.spectrum.geometry import RADIUS, TOLERANCE, WIDTH, Box, Point, crossing, to_box, touches

_Inches = Annotated[float, Meta(ge=0, le=WIDTH)]
_Boxes = tuple[tuple[_Inches, _Inches, _Inches, _Inches], ...]


class Terrain(Struct, frozen=True, omit_defaults=True):
    blocks: _Boxes = ()
    pits: _Boxes = ()
    rough: _Boxes = ()
    barricades: _Boxes = ()

    def obstruction(self, a: Point, b: Point) -> Box | None:
        """A Block that stops the line of sight."""
        for block in self.blocks:
            if crossing(a, b, block, TOLERANCE):
                return block
        return None

    def sees(self, a: Point, b: Point) -> bool:
        return self.obstruction(a, b) is None

    def cover(self, unit: Point, shooter: Point) -> Box | None:
        """A piece that gives the unit cover from that shooter."""
        x, y = unit
        for piece in self.rough:
            if piece[0] <= x <= piece[2] and piece[1] <= y <= piece[3]:
                return piece
        for piece in self.barricades:
            if to_box(unit, piece) <= RADIUS + 1 + TOLERANCE and touches(unit, shooter, piece):
                return piece
        return None
