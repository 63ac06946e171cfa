"""Where everything on the board lies, in design coordinates. Pure: it draws nothing and knows no rules."""

from typing import NamedTuple

from pygame import FRect, Vector2

from engine.encounter.places import GATE, GUARD, REMOVED, WARP, Colour, Place, Side

BOARD = FRect(0, 56, 1920, 748)
BAR = FRect(430, 812, 1060, 70)
HAND = FRect(430, 892, 1060, 180)
GATE_RADIUS = 84
FLEETS_TOP = 440
"""What lies above this line hides neither fleet, nor the cards that have been played."""
STACK_SIZE = (62, 48)
"""Its hit area: 32 pixels high in the smallest window."""

_ARC = ((-252, 42), (-142, 142), (0, 164), (142, 142), (252, 42))
_ARC_OF_FOUR = ((-246, 52), (-88, 158), (88, 158), (246, 52))
_FLAT = ((-400, 30), (-236, 96), (0, 124), (236, 96), (400, 30))
_FLAT_OF_FOUR = ((-330, 50), (-112, 124), (112, 124), (330, 50))
_PLATES = {
    3: ((372, 232), (1548, 232)),
    4: ((326, 336), (960, 112), (1594, 336)),
    5: ((326, 482), (505, 118), (1415, 118), (1594, 482)),
}
_RADII = (45, 48, 50, 44, 47)


class Disc(NamedTuple):
    centre: Vector2
    radius: float

    @property
    def rect(self) -> FRect:
        return centred(self.centre, (self.radius * 2, self.radius * 2))


def centred(centre: Vector2 | tuple[float, float], size: tuple[float, float]) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)


class Layout:
    def __init__(self, planets: dict[Place, Colour], bottom: Colour) -> None:
        colours = list(dict.fromkeys(planets.values()))
        turn = colours.index(bottom)
        self.colours = colours[turn:] + colours[:turn]
        """Clockwise from the bottom of the screen."""
        self.systems = planets
        self.plates = {c: Vector2(at) for c, at in zip(self.colours[1:], _PLATES[len(colours)], strict=True)}
        self.warp = Vector2(960, 432 if len(colours) == 4 else 380)
        self.warp_width = 500 if len(colours) == 4 else 580
        self.planets: dict[Place, Disc] = {}
        for seat, colour in enumerate(colours):
            homes = [place for place, system in planets.items() if system == colour]
            for index, place in enumerate(homes):
                self.planets[place] = Disc(self._orbit(colour, index, len(homes)), _RADII[(index + seat * 2) % 5])

    def _orbit(self, colour: Colour, index: int, count: int) -> Vector2:
        if colour not in self.plates:
            along = index - (count - 1) / 2
            return Vector2(960 + along * 168, 702 + along * along * 6)
        plate = self.plates[colour]
        if plate.x == 960:
            return plate + (_FLAT if count == 5 else _FLAT_OF_FOUR)[index]
        return plate + Vector2((_ARC if count == 5 else _ARC_OF_FOUR)[index]) * (1.08 if len(self.colours) == 3 else 1)

    def plate(self, colour: Colour) -> Vector2:
        return self.plates.get(colour, Vector2(110, 872))

    def portrait(self, colour: Colour, offense: Colour, defense: Colour) -> Vector2:
        """Where a player is while the reveal has the screen."""
        return Vector2({offense: (112, 144), defense: (1808, 144)}.get(colour, (70, 940)))

    def between(self, start: Vector2, target: Place) -> list[Place]:
        """The planets that a beam from `start` may touch, with its target."""
        span = self.planets[target].centre - start

        def touched(disc: Disc) -> bool:
            along = min(1.0, max(0.0, (disc.centre - start).dot(span) / span.length_squared()))
            return disc.centre.distance_to(start + span * along) < disc.radius + GATE_RADIUS

        return [place for place, disc in self.planets.items() if touched(disc)]

    def post(self, side: Side, offense: Colour, defense: Colour) -> Vector2:
        """Where a side's fleet gathers. The gate takes the post nearer to the system that it faces."""
        faced = self.plates.get(defense) or self.plates.get(offense) or Vector2(1920, 0)
        right = (faced.x >= 960) == (side == "offense")
        return Vector2(1190 if right else 730, 528)

    def card_slot(self, side: Side, offense: Colour, defense: Colour) -> Vector2:
        return Vector2(1012 if self.post(side, offense, defense).x > 960 else 908, 588)

    def disc(self, place: Place, offense: Colour, defense: Colour) -> Disc:
        if place in self.planets:
            return self.planets[place]
        if place in (GATE, GUARD):
            return Disc(self.post("offense" if place == GATE else "defense", offense, defense), GATE_RADIUS)
        return Disc(self.warp, 118) if place == WARP else Disc(Vector2(200, 778), 30)

    def stack(self, place: Place, colour: Colour, present: list[Colour], offense: Colour, defense: Colour) -> Vector2:
        """Where `colour`'s ships lie at a place that the `present` colours share."""
        centre, radius = self.disc(place, offense, defense)
        if place == WARP:
            outward = Vector2(0, 1).rotate(360 * self.colours.index(colour) / len(self.colours))
            return centre + Vector2(outward.x * 136, outward.y * 78)
        if self.systems.get(place) == colour:
            return centre + Vector2(1, radius - 3)
        sharing = [c for c in self.colours if (c in present or c == colour) and c != self.systems.get(place)]
        index, count = sharing.index(colour), len(sharing)
        if place == REMOVED:
            return centre + Vector2(index * 64, 0)
        # Two to a row, so that four visitors still keep clear of the next planet.
        across = 0 if index == count - 1 and count % 2 else (index % 2 - 0.5) * 62
        if place in (GATE, GUARD):
            return centre + Vector2(across, (index // 2 - (count - 1) // 2 / 2) * 42)
        return centre + Vector2(across + 1, -radius + 4 + index // 2 * 36)


def hand_positions(count: int) -> list[Vector2]:
    """Card centres. Past eight cards they overlap."""
    step = min(132.0, (HAND.width - 130) / max(1, count - 1))
    return [Vector2(HAND.centerx + (index - (count - 1) / 2) * step, 984) for index in range(count)]
