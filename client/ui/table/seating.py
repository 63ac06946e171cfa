"""The fixed geometry of the table: plates, orbits, the warp and the fleets' posts, in design coordinates."""

from typing import NamedTuple

from pygame import FRect, Vector2

BOARD = FRect(0, 56, 1920, 748)
GATE_RADIUS = 84
PLATE_SIZE = (370, 100)
STACK_SIZE = (62, 48)
"""Its hit area: 32 pixels high in the smallest window."""
UPRIGHT_SIZE = (48, 48)
"""Likewise for a visitor to a crowded planet. Those of neighbours overlap, since only one player's can be moved."""
MOST_LYING = 2
"""More visitors than this stand upright, or they would hide the planet."""
NUMERAL_SIZE = (26, 16)
LABEL_HEIGHT = 20
WARP_SIZE = (360, 210)
POSTS = (Vector2(730, 528), Vector2(1190, 528))
FROZEN_POSTS = (Vector2(715, 396), Vector2(1205, 396))
FROZEN_SIZE = (128, 90)
EFFECTS_STRIP = FRect(16, 770, 416, 28)
"""Above the tags of the plate in the dock. Further rows lie above it."""
MARKS_STRIP = FRect(1484, 776, 420, 28)
BAR_TABS = (FRect(434, 764, 48, 40), FRect(1374, 772, 104, 32))
"""The buttons that stand on the prompt bar."""
BOARD_TAB = FRect(1788, 776, 116, 32)
"""The button that shows the board during a reveal or a deal."""
CROWDED_RADIUS = 38
MOST_IN_ORBIT = 7
RINGED = ("red 1", "yellow 3", "green 2", "blue 3", "purple 3")

_PLATES = {
    3: ((372, 232), (1548, 232)),
    4: ((326, 336), (960, 126), (1594, 336)),
    5: ((326, 436), (505, 122), (1415, 122), (1594, 436)),
}
_HARBOURS = {
    3: ((330, 540), (1590, 540)),
    4: ((250, 630), (400, 130), (1670, 630)),
    5: ((130, 696), (104, 130), (1816, 130), (1790, 696)),
}
_ARC = ((-254, 24), (-142, 122), (0, 128), (142, 122), (254, 24))
_ARC_OF_FOUR = ((-250, 36), (-88, 128), (88, 128), (250, 36))
_FLAT = ((-410, 30), (-250, 96), (0, 124), (250, 96), (410, 30))
_FLAT_OF_FOUR = ((-330, 50), (-112, 124), (112, 124), (330, 50))
_ARC_OF_SIX = ((-256, 8), (-216, 142), (-72, 146), (72, 146), (216, 142), (256, 8))
_ARC_OF_SEVEN = ((-256, 8), (-258, 142), (-129, 144), (0, 146), (129, 144), (258, 142), (256, 8))
_BOTTOM_STEP = 206
_STACK_STEP, _UPRIGHT_STEP = 66, 32
_AS_DRAWN, _UPRIGHT_AS_DRAWN = (60, 36), (30, 48)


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


def harbours_of(seat: int, seats: int) -> list[Vector2]:
    """Where the pieces that belong to a system, and to no planet, gather. At the bottom, that is among the planets."""
    if seat:
        return [Vector2(_HARBOURS[seats][seat - 1])]
    return [Vector2(954 + gap * _BOTTOM_STEP, 734) for gap in (1.5, 0.5, -0.5, -1.5)]


def warp_of(seats: int) -> Vector2:
    return Vector2(960, 432 if seats == 4 else 380)


def far_panel_of(seats: int) -> FRect:
    """Room for news of a linked table."""
    return FRect(1604, 64, 300, 130) if seats == 4 else FRect(824, 64, 272, 130)


def effects_row(row: int) -> FRect:
    return EFFECTS_STRIP.move(0, -row * EFFECTS_STRIP.height)


def out_of_game_of(seats: int) -> FRect:
    """Room for the ships that have left the game."""
    return FRect(10, 64, 320, 76) if seats == 4 else FRect(800, 198, 320, 76)


def orbit_of(seat: int, seats: int, count: int) -> list[Vector2]:
    """Where a system's planets lie. There may be too few places for a very large system."""
    if not seat:
        count = min(count, MOST_IN_ORBIT)
        steps = [index - (count - 1) / 2 for index in range(count)]
        if count > 5:
            return [Vector2(960 + s * (160 if count == 6 else 136), 716) for s in steps]
        return [Vector2(960 + s * _BOTTOM_STEP, 713 - 2 * s * s) for s in steps]
    plate = plate_of(seat, seats)
    if count > 5:
        return [plate + offset for offset in (_ARC_OF_SIX if count == 6 else _ARC_OF_SEVEN)]
    odd, even = (_FLAT, _FLAT_OF_FOUR) if plate.x == 960 else (_ARC, _ARC_OF_FOUR)
    arc = odd if count % 2 else even
    skipped = (len(arc) - count) // 2
    return [plate + Vector2(offset) * (1.08 if seats == 3 else 1) for offset in arc[skipped : skipped + count]]


def numeral_room(planet: Disc) -> FRect:
    """Below any rings, and clear of the home stack. A short one keeps to the right, away from the next planet."""
    return FRect((0, 0), NUMERAL_SIZE).move_to(midright=planet.centre + Vector2(-39, planet.radius + 2))


def rings_of(planet: Disc) -> FRect:
    return centred(planet.centre, (planet.radius * 2.9, planet.radius * 1.1))


def home_stack(planet: Disc) -> Vector2:
    return planet.centre + Vector2(1, planet.radius - 3)


def across_of(index: int, count: int) -> float:
    """Stacks lie two to a row."""
    return 0 if index == count - 1 and count % 2 else (index % 2 - 0.5) * _STACK_STEP


def visiting_stack(planet: Disc, index: int, count: int) -> Vector2:
    """On the upper rim, which upright ones follow like a crown."""
    if count <= MOST_LYING:
        return planet.centre + Vector2(across_of(index, count) + 1, 4 - planet.radius)
    across = (index - (count - 1) / 2) * _UPRIGHT_STEP
    return planet.centre + Vector2(across, across**2 / 110 - planet.radius - 2)


def as_drawn(at: Vector2, upright: bool) -> FRect:
    """What a stack hides, which is less than its hit area."""
    return centred(at, _UPRIGHT_AS_DRAWN if upright else _AS_DRAWN)


def ground_of(planet: Disc, seats: int) -> list[FRect]:
    """All that a planet may come to cover, with few visitors or with every colour on it."""
    lying = [home_stack(planet), *(visiting_stack(planet, index, MOST_LYING) for index in range(MOST_LYING))]
    upright = [visiting_stack(planet, index, seats - 1) for index in range(seats - 1) if seats - 1 > MOST_LYING]
    return [planet.rect, *(centred(at, STACK_SIZE) for at in lying), *(as_drawn(at, True) for at in upright)]


def middle_of(seats: int) -> list[FRect]:
    """What an encounter needs between the systems: the warp, both fleets with their tags, and the played cards."""
    fleets = [centred(post, (GATE_RADIUS * 2,) * 2) for post in POSTS]
    tags = [centred(post + Vector2(0, GATE_RADIUS + 14), (216, 26)) for post in POSTS]
    return [centred(warp_of(seats), WARP_SIZE), FRect(814, 470, 292, 172), *fleets, *tags]
