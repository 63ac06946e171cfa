"""Points, segments and axis-aligned boxes, in inches. The origin is the table's top left."""

from math import dist, hypot
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]
"""Left, top, right and bottom. Its boundary is part of it."""

WIDTH, DEPTH = 36, 24
RADIUS = 0.5
"""Of a base."""
TOLERANCE = 1e-6


def gap(a: Point, b: Point) -> float:
    """The distance between two units, which is that between their bases."""
    return dist(a, b) - 2 * RADIUS


def within(a: Point, b: Point, inches: float) -> bool:
    return gap(a, b) <= inches + TOLERANCE


def along(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def base_inside(point: Point, box: Box) -> bool:
    margin = RADIUS - TOLERANCE
    return box[0] + margin <= point[0] <= box[2] - margin and box[1] + margin <= point[1] <= box[3] - margin


def to_box(point: Point, box: Box) -> float:
    x, y = point
    left, top, right, bottom = box
    across = left - x if x < left else x - right if x > right else 0.0
    return hypot(across, top - y if y < top else y - bottom if y > bottom else 0.0)


def to_segment(point: Point, a: Point, b: Point) -> float:
    dx, dy, px, py = b[0] - a[0], b[1] - a[1], point[0] - a[0], point[1] - a[1]
    ahead, length = px * dx + py * dy, dx * dx + dy * dy
    share = 0.0 if ahead <= 0 else 1.0 if ahead >= length else ahead / length
    return hypot(px - dx * share, py - dy * share)


def crossing(a: Point, b: Point, box: Box, margin: float = 0.0) -> tuple[float, float] | None:
    """The part of a segment that is in the box grown by `margin`, as shares of the way from `a` to `b`."""
    (ax, ay), (bx, by) = a, b
    left, right = box[0] - margin, box[2] + margin
    if (ax < left and bx < left) or (ax > right and bx > right):
        return None
    top, bottom = box[1] - margin, box[3] + margin
    if (ay < top and by < top) or (ay > bottom and by > bottom):
        return None
    enter, leave = 0.0, 1.0
    for start, step, low, high in ((ax, bx - ax, left, right), (ay, by - ay, top, bottom)):
        if step:
            first, last = (low - start) / step, (high - start) / step
            if step < 0:
                first, last = last, first
            enter, leave = first if first > enter else enter, last if last < leave else leave
    return (enter, leave) if enter <= leave else None


def touches(a: Point, b: Point, box: Box) -> bool:
    return crossing(a, b, box, TOLERANCE) is not None


def sweeps(a: Point, b: Point, box: Box) -> bool:
    """Whether a base that slides along the segment overlaps the box. Touching is not overlapping."""
    reach = RADIUS - TOLERANCE
    if crossing(a, b, box, reach) is None:
        return False
    if crossing(a, b, box) or to_box(a, box) < reach or to_box(b, box) < reach:
        return True
    return any(to_segment((x, y), a, b) < reach for x in (box[0], box[2]) for y in (box[1], box[3]))
