"""Names beside pieces. A long one spreads, on one line or two, into whatever room is free just now."""

from collections.abc import Sequence
from itertools import product

from pygame import FRect, Vector2

from client.ui.art.canvas import Canvas
from client.ui.art.text import Run, width
from client.ui.table.berths import Berth
from client.ui.table.layout import BOARD, Layout, centred
from client.ui.table.lettering import halves, squeezed
from client.ui.table.seating import LABEL_HEIGHT, as_drawn, ground_of
from engine.encounter.places import Colour, Ships

_SIZE, _GAP = 15, 3
_LONG_LINE = 170
"""A name that is wider reaches over other pieces, so it is better on two lines."""
_ROUND_ABOUT = ((0, 1), (0, -1), (1, 0), (-1, 0))
_SLIDES = (0, -14, 14, -28, 28)
_SHARES = (1, 0.85, 0.7)
"""Of its natural width."""


class Labels:
    """For one painting of the board."""

    def __init__(self, c: Canvas, layout: Layout, ships: dict[Colour, Ships], overlaid: Sequence[FRect]) -> None:
        self._c = c
        seats = len(layout.colours)
        for_stacks = {rect.center for disc in layout.planets.values() for rect in ground_of(disc, seats)[1:]}
        self.taken = [rect for rect in layout.taken if rect.center not in for_stacks] + list(overlaid)
        """All that is on the board, with the names painted so far."""
        for place in layout.planets:
            here = [colour for colour in ships if place in ships[colour]]
            for colour in here:
                at = layout.stack(place, colour, here, "", "")
                self.taken.append(as_drawn(at, layout.upright(place, colour, here)).inflate(4, 2))

    def paint(self, berth: Berth, words: str, ink: str) -> FRect | None:
        """Returns where it lies. A berth with no room for a name goes without one if there is none nearby either."""
        found = self._spread(berth, words, _SHARES) or (([words], berth.label) if berth.label else None)
        return self._write(*found, ink) if found else None

    def offer(self, berth: Berth, words: str, ink: str) -> FRect | None:
        """For a name that the board can do without, which is not worth narrow letters."""
        found = self._spread(berth, words, _SHARES[:2])
        return self._write(*found, ink) if found else None

    def room_for_tag(self, berth: Berth, words: str) -> FRect:
        """Just above the piece: any lower would hide it. At the board's top edge, the freest of its other sides."""
        body, inside = berth.body, BOARD.inflate(-8, 0)
        tag = centred((body.centerx, body.top - 7), (width(self._c, words, 14, "heading") + 20, 24))
        if tag.top >= inside.top:
            return tag.clamp(inside)
        whole = body.union(berth.crew or body)
        sides = (
            tag.move_to(top=whole.bottom),
            tag.move_to(midleft=body.midright),
            tag.move_to(midright=body.midleft),
        )
        own = [area for area in (body, berth.crew) if area]

        def hidden(side: FRect) -> tuple[int, float]:
            return len(side.collidelistall(own)), sum(side.clip(rect).w * side.clip(rect).h for rect in self.taken)

        tag = min((side.clamp(inside) for side in sides), key=hidden)
        self.taken.append(tag)
        return tag

    def _write(self, lines: list[str], room: FRect, ink: str) -> FRect:
        self.taken.append(room.inflate(8, 0))
        for index, line in enumerate(lines):
            y = room.top + (index + 0.5) * room.height / len(lines)
            squeezed(self._c, [Run(line, ink, "heading")], room.centerx, y, _SIZE, room.width + 1, "centre", True)
        return room

    def _spread(self, berth: Berth, words: str, shares: tuple[float, ...]) -> tuple[list[str], FRect] | None:
        body, own = berth.body, [Vector2(area.center) for area in berth.areas]
        others = [rect for rect in self.taken if all(at.distance_to(rect.center) > 0.1 for at in own)]
        others.append(body.inflate(-2, -2))
        ways = sorted(_ROUND_ABOUT, key=lambda way: -Vector2(way).dot(own[-1] - body.center))
        forms = [[words], halves(words)][:: -1 if width(self._c, words, _SIZE, "heading") > _LONG_LINE else 1]
        for share, slide, way, lines in product(shares, _SLIDES, ways, forms):
            size = Vector2(
                share * max(width(self._c, line, _SIZE, "heading") for line in lines), LABEL_HEIGHT * len(lines)
            )
            reach = ((size + body.size) / 2 + (_GAP, 0)).elementwise() * Vector2(way) + Vector2(way).yx * slide
            room = centred(reach + body.center, (size.x, size.y)).clamp(BOARD.inflate(-8, 0))
            if room.collidelist(others) < 0:
                return lines, room
        return None
