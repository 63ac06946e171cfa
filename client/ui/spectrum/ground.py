"""The table itself: where an inch is on the screen, and the ground with its terrain."""

from functools import partial

from pygame import FRect

from client.ui.art import images
from client.ui.art.canvas import Canvas
from client.ui.art.light import halo
from client.ui.art.palette import BRASS, INK, WHITE, solid
from client.ui.art.vector import POLISHED_BRASS, bevelled, gradient, line, path
from engine.spectrum.geometry import DEPTH, WIDTH, Box, Point
from engine.spectrum.setup import EAST_ZONE, WEST_ZONE, Scenario, Seat, rival

INCH = 31
BOARD = FRect(402, 61, WIDTH * INCH, DEPTH * INCH)
_USUAL_GROUND = "spectrum/the-observatory.webp"


def on_screen(point: Point) -> Point:
    return BOARD.left + point[0] * INCH, BOARD.top + point[1] * INCH


def on_table(x: float, y: float) -> Point:
    """To a twentieth of an inch."""
    return round((x - BOARD.left) / INCH * 20) / 20, round((y - BOARD.top) / INCH * 20) / 20


def rect_of(box: Box, inch: float = INCH) -> FRect:
    """From the table's own corner."""
    return FRect(box[0] * inch, box[1] * inch, (box[2] - box[0]) * inch, (box[3] - box[1]) * inch)


def paint_ground(c: Canvas, scenario: Scenario, area: FRect, west: Seat = "") -> None:
    """At any size. With `west`, the deployment zones are tinted."""
    paint = partial(_paint, scenario, area.width / WIDTH, west)
    c.group(("ground", scenario, area.size, west), *area.topleft, FRect((0, 0), area.size).inflate(10, 10), paint)


def _paint(scenario: Scenario, inch: float, west: Seat, c: Canvas) -> None:
    table, terrain = rect_of((0, 0, WIDTH, DEPTH), inch), scenario.terrain
    ground = f"spectrum/{scenario.name.lower().replace(' ', '-')}.webp"
    known = scenario.name.replace(" ", "").isalpha() and images.exists(ground)
    c.picture(ground if known else _USUAL_GROUND, *table.center, table.height, table.width)
    dots = "".join(f"M{x * inch - 2} {y * inch}h4m-2 -2v4" for x in range(3, WIDTH, 3) for y in range(3, DEPTH, 3))
    zones = ((WEST_ZONE, west), (EAST_ZONE, rival(west))) if west else ()
    tints = "".join(path(_outline(rect_of(zone, inch)), solid(seat), solid(seat), 2, 0.1) for zone, seat in zones)
    c.svg(tints + line(dots, WHITE, 1, 0.2), table)
    rough, pits, blocks = ([rect_of(b, inch) for b in kind] for kind in (terrain.rough, terrain.pits, terrain.blocks))
    for piece in rough:
        with c.clip(table):
            halo(c, piece, INK, 150, inch / 6)
    _fill(c, "rough", rough, table, 215)
    c.svg("".join(line(_outline(piece), "#8fe8c0", 1.4, 0.7, "5 4") for piece in rough), table)
    with c.clip(table):
        for piece in pits:
            halo(c, piece, "#ff5820", 120, inch / 4)
        _fill(c, "pit", pits, table)
        c.svg("".join(_bevel(piece, inch * 0.24, INK, "#7a4030") for piece in pits), table)
        barricades = [rect_of(box, inch) for box in terrain.barricades]
        for piece in barricades:
            halo(c, piece.move(inch / 8, inch / 6), INK, 230, inch / 8)
        for piece in blocks:
            halo(c, piece.move(inch / 4, inch / 3), INK, 235, inch / 4)
    _fill(c, "block", blocks, table)
    c.svg("".join(_bevel(piece, inch * 0.2, WHITE, INK) for piece in blocks), table)
    c.svg("".join(_barricade(piece, inch) for piece in barricades), table)
    ticks = "".join(f"M{x * inch} 0v{inch / (3 if x % 6 == 0 else 7)}" for x in range(1, WIDTH))
    ticks += "".join(f"M0 {y * inch}h{inch / (3 if y % 6 == 0 else 7)}" for y in range(1, DEPTH))
    frame = _outline(table.inflate(2, 2))
    brass = gradient("brass", POLISHED_BRASS, (0, 0), table.size)
    c.svg(brass + line(ticks, BRASS, 1.2, 0.8) + line(frame, INK, 6) + line(frame, "url(#brass)", 2.6), table)


def _outline(rect: FRect) -> str:
    return bevelled(*rect.topleft, *rect.size, 0)


def _fill(c: Canvas, material: str, pieces: list[FRect], table: FRect, alpha: float = 255) -> None:
    for piece in pieces:
        with c.clip(piece):
            c.picture(f"spectrum/{material}.webp", *table.center, table.height, table.width, alpha)


def _bevel(rect: FRect, depth: float, upper: str, lower: str) -> str:
    """Faces along the inside of the edge: one colour to the upper left, and another to the lower right."""
    (left, top), (right, bottom), d = rect.topleft, rect.bottomright, depth
    lit = f"M{left} {bottom}V{top}H{right}l{-d} {d}H{left + d}V{bottom - d}Z"
    shaded = f"M{right} {top}V{bottom}H{left}l{d} {-d}H{right - d}V{top + d}Z"
    return (
        path(lit, upper, opacity=0.75 if upper == INK else 0.35)
        + path(shaded, lower, opacity=0.6)
        + line(_outline(rect), INK, 1.6)
    )


def _barricade(rect: FRect, inch: float) -> str:
    """A row of hazard-striped plates."""
    upright, count = rect.height >= rect.width, max(1, round(max(rect.size) / inch))
    w, h = (rect.width, rect.height / count) if upright else (rect.width / count, rect.height)
    body = ""
    for x, y in ((rect.left + i * w * (not upright), rect.top + i * h * upright) for i in range(count)):
        stripes = "".join(f"M{x} {y + h * t}l{w} {-h * 0.2}v{h * 0.2}l{-w} {h * 0.2}Z" for t in (0.28, 0.7))
        plate = FRect(x, y, w, h)
        body += path(_outline(plate), "#d8a848") + path(stripes, "#2a2018") + _bevel(plate, inch * 0.08, WHITE, INK)
    return body
