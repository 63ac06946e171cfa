"""The fixed geometry of the table: plates, orbits, the warp and the fleets' posts, in design coordinates."""

from typing import NamedTuple

from pygame import FRect, Vector2

BOARD = FRect(0, 56, 1920, 748)
GATE_RADIUS = 84
PLATE_SIZE = (370, 100)
STACK_SIZE = (62, 48)
"""Its hit area: 32 pixels high in the smallest window."""
WARP_SIZE = (360, 210)
POSTS = (Vector2(730, 528), Vector2(1190, 528))
FROZEN_POSTS = (Vector2(715, 396), Vector2(1205, 396))
FROZEN_SIZE = (128, 90)
EFFECTS_STRIP = FRect(16, 770, 416, 28)
"""Above the tags of the plate in the dock."""
MARKS_STRIP = FRect(1484, 776, 420, 28)
BAR_TABS = (FRect(434, 764, 48, 40), FRect(1374, 772, 104, 32))
"""The buttons that stand on the prompt bar."""
OUT_OF_GAME = FRect(16, 722, 470, 48)
CROWDED_RADIUS = 38
MOST_IN_ORBIT = 7

_PLATES = {
    3: ((372, 232), (1548, 232)),
    4: ((326, 336), (960, 126), (1594, 336)),
    5: ((326, 456), (505, 126), (1415, 126), (1594, 456)),
}
_HARBOURS = {
    3: ((1450, 716), (330, 540), (1590, 540)),
    4: ((1450, 716), (250, 630), (400, 130), (1670, 630)),
    5: ((1430, 716), (110, 700), (96, 250), (1824, 250), (1810, 700)),
}
_ARC = ((-252, 42), (-142, 142), (0, 164), (142, 142), (252, 42))
_ARC_OF_FOUR = ((-246, 52), (-88, 158), (88, 158), (246, 52))
_FLAT = ((-410, 30), (-250, 96), (0, 124), (250, 96), (410, 30))
_FLAT_OF_FOUR = ((-330, 50), (-112, 124), (112, 124), (330, 50))
_CROWDED = ((-256, 10), (-254, 136), (-127, 140), (0, 142), (127, 140), (254, 136), (256, 10))


class Disc(NamedTuple):
    centre: Vector2
    radius: float

    @property
    def rect(self) -> FRect:
        return centred(self.centre, (self.radius * 2, self.radius * 2))


def centred(centre: Vector2 | tuple[float, float], size: tuple[float, float]) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)


def plate_of(seat: int, seats: int) -> Vector2:
    """Seats count clockwise from 0, whose plate is in the dock."""
    return Vector2(_PLATES[seats][seat - 1] if seat else (110, 872))


def harbour_of(seat: int, seats: int) -> Vector2:
    """Where the pieces that belong to a system, and to no planet, gather."""
    return Vector2(_HARBOURS[seats][seat])


def harbours_of(seat: int, seats: int) -> list[Vector2]:
    """The row at the bottom has a second harbour at its other end."""
    first = harbour_of(seat, seats)
    return [first] if seat else [first, Vector2(BOARD.width - first.x, first.y)]


def warp_of(seats: int) -> Vector2:
    return Vector2(960, 432 if seats == 4 else 380)


def far_panel_of(seats: int) -> FRect:
    """Room for news of a linked table."""
    return FRect(1604, 64, 300, 130) if seats == 4 else FRect(824, 64, 272, 130)


def orbit_of(seat: int, seats: int, count: int) -> list[Vector2]:
    """Where a system's planets lie. There may be too few places for a very large system."""
    if not seat:
        count = min(count, MOST_IN_ORBIT)
        steps = [index - (count - 1) / 2 for index in range(count)]
        return [Vector2((960 + s * 168, 702 + s * s * 6) if count <= 5 else (960 + s * 127, 716)) for s in steps]
    plate = plate_of(seat, seats)
    if count > 5:
        return [plate + offset for offset in _CROWDED[:count]]
    odd, even = (_FLAT, _FLAT_OF_FOUR) if plate.x == 960 else (_ARC, _ARC_OF_FOUR)
    arc = odd if count % 2 else even
    skipped = (len(arc) - count) // 2
    return [plate + Vector2(offset) * (1.08 if seats == 3 else 1) for offset in arc[skipped : skipped + count]]


def numeral_of(planet: Disc) -> Vector2:
    return planet.centre + Vector2(-0.86 * planet.radius - 12, 0.86 * planet.radius)


def home_stack(planet: Disc) -> Vector2:
    return planet.centre + Vector2(1, planet.radius - 3)


def across_of(index: int, count: int) -> float:
    """Stacks lie two to a row, so that four visitors still keep clear of the next planet."""
    return 0 if index == count - 1 and count % 2 else (index % 2 - 0.5) * 62


def visiting_stack(planet: Disc, index: int, count: int) -> Vector2:
    return planet.centre + Vector2(across_of(index, count) + 1, -planet.radius + 4 + index // 2 * 36)


def ground_of(planet: Disc, seats: int) -> list[FRect]:
    """All that a planet may come to cover, with every colour on it."""
    stacks = [home_stack(planet), *(visiting_stack(planet, index, seats - 1) for index in range(seats - 1))]
    return [planet.rect, *(centred(at, STACK_SIZE) for at in stacks)]


def middle_of(seats: int) -> list[FRect]:
    """What an encounter needs between the systems: the warp, both fleets with their tags, and the played cards."""
    fleets = [centred(post, (GATE_RADIUS * 2,) * 2) for post in POSTS]
    tags = [centred(post + Vector2(0, GATE_RADIUS + 14), (170, 26)) for post in POSTS]
    return [centred(warp_of(seats), WARP_SIZE), FRect(814, 470, 292, 172), *fleets, *tags]
