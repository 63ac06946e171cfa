"""What is drawn on the ground to help with a move: reach, range, sight, cover and the tape."""

from functools import lru_cache
from itertools import pairwise
from math import dist

import pygame
from pygame import FRect, Surface, Vector2

from client.ui.art import chrome, images
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, INK, LIT, QUIET, WARNING, solid
from client.ui.art.vector import line, oval
from client.ui.spectrum.art import SUIT_COLOURS
from client.ui.spectrum.ground import BOARD, INCH, on_screen, rect_of
from client.ui.spectrum.tape import Tape
from client.wording.spectrum import inches
from engine.spectrum.cards import Suit
from engine.spectrum.geometry import RADIUS, Box, Point, along, crossing, gap
from engine.spectrum.profiles import Line
from engine.spectrum.view import Unit, View

_SHADOW, _REACH, _REACH_RIM = (4, 5, 14, 125), (190, 245, 255, 44), (223, 251, 255, 170)


def stroke(c: Canvas, a: Point, b: Point, colour: str, width: float = 2, dash: float = 0) -> None:
    """Between two points of the screen."""
    count = max(1, round(dist(a, b) / dash / 2)) if dash else 1
    for index in range(count):
        first, last = (c.to_pixel(*along(a, b, (index + share) / count)) for share in (0, 0.55 if dash else 1))
        pygame.draw.aaline(c.surface, solid(colour), first, last, max(1, round(width * c.scale)))


def label(c: Canvas, words: str, at: Point, colour: str, filled: bool = False) -> None:
    """A tag that keeps to the table."""
    chrome.tag(c, words, *_tag_at(words, at).center, colour, filled, 16)


@lru_cache(maxsize=1)
def _sheet(size: tuple[int, int]) -> Surface:
    return images.blank(*size)


def paint_washes(c: Canvas, view: View, eye: Point | None, tape: Tape | None) -> None:
    """Darken what cannot be seen from `eye`, and lighten where the tape's unit can get to."""
    area = c.to_pixels(BOARD)
    sheet = _sheet(area.size)

    def pixels(points: list[Point]) -> list[Point]:
        return [(x * INCH * c.scale, y * INCH * c.scale) for x, y in points]

    if eye and view.terrain.blocks:
        sheet.fill((0, 0, 0, 0))
        for block in view.terrain.blocks:
            corners = [(block[0], block[1]), (block[2], block[1]), (block[2], block[3]), (block[0], block[3])]
            for a, b in pairwise([*corners, corners[0]]):
                beyond = [along(eye, point, 1 + 44 / max(0.01, dist(eye, point))) for point in (b, along(a, b, 0.5), a)]
                pygame.draw.polygon(sheet, _SHADOW, pixels([a, b, *beyond]))
        for block in view.terrain.blocks:
            sheet.fill((0, 0, 0, 0), c.to_pixels(rect_of(block).move(BOARD.topleft)).move(-area.left, -area.top))
        c.surface.blit(sheet, area)
    if tape:
        sheet.fill((0, 0, 0, 0))
        fans = [pixels(fan) for fan in tape.reachable]
        for colour, width in ((_REACH_RIM, max(3, round(3 * c.scale))), (_REACH, 0)):
            for fan in fans:
                pygame.draw.polygon(sheet, colour, fan, width)
        c.surface.blit(sheet, area)


def _by_range(lines: dict[Suit, Line]) -> dict[float, tuple[Suit, Line]]:
    return {line.range: (suit, line) for suit, line in reversed(lines.items()) if line.range}


def paint_ranges(c: Canvas, unit: Unit, lines: dict[Suit, Line]) -> None:
    """An enemy whose base touches a ring is in its range."""
    centre, thickness = c.to_pixel(*on_screen(unit.at)), max(1, round(1.6 * c.scale))
    for reach, (suit, _) in _by_range(lines).items():
        pygame.draw.aacircle(c.surface, SUIT_COLOURS[suit], centre, (reach + RADIUS) * INCH * c.scale, thickness)


def paint_range_labels(c: Canvas, view: View, unit: Unit, lines: dict[Suit, Line]) -> None:
    centre = Vector2(on_screen(unit.at))
    taken: list[FRect] = []
    for index, (reach, (suit, shown)) in enumerate(_by_range(lines).items()):
        radius, colour = (reach + RADIUS) * INCH, SUIT_COLOURS[suit]
        inward = 180 * (centre.x > BOARD.centerx)
        turns = (inward + side * angle for angle in range(38 + 9 * index, 180, 12) for side in (-1, 1))
        spots = (centre + Vector2(radius, 0).rotate(turn) for turn in (*turns, inward))
        words = f"{shown.name} {inches(reach)}"
        on_table = [spot for spot in spots if BOARD.inflate(-60, -30).collidepoint(spot)]
        if on_table and not shown.melee:
            apart = [spot for spot in on_table if _tag_at(words, spot).collidelist(taken) < 0] or on_table
            at = next((spot for spot in apart if _clear_of_units(view, words, spot)), apart[0])
            taken.append(_tag_at(words, at))
            label(c, words, (at.x, at.y), colour)


def _tag_at(words: str, at: Point | Vector2) -> FRect:
    return FRect(0, 0, 32 + 9.2 * len(words), 32).move_to(center=at).clamp(BOARD)


def _clear_of_units(view: View, words: str, at: Vector2) -> bool:
    room = pygame.FRect(0, 0, 9.2 * len(words) + 80, 84).move_to(center=at)
    return not any(unit.present and room.collidepoint(on_screen(unit.at)) for unit in view.units.values())


def paint_sight(c: Canvas, view: View, unit: Unit, foe: Unit) -> None:
    """The line between two units, and what it meets."""
    start, end = on_screen(unit.at), on_screen(foe.at)
    block, cover = view.terrain.obstruction(unit.at, foe.at), view.terrain.cover(foe.at, unit.at)
    stop = along(start, end, (crossing(unit.at, foe.at, block, 0.01) or (1, 1))[0]) if block else end
    stroke(c, start, stop, INK, 5)
    stroke(c, start, stop, WARNING if block else LIT)
    if block:
        stroke(c, stop, end, QUIET, 1.5, dash=6)
    if piece := block or cover:
        _outline(c, piece)


def paint_sight_label(c: Canvas, view: View, unit: Unit, foe: Unit) -> None:
    seen, cover = view.terrain.sees(unit.at, foe.at), view.terrain.cover(foe.at, unit.at)
    note = " · no sight" if not seen else " · in cover" if cover else ""
    x, y = on_screen(foe.at)
    above = y - 46 if y - 62 > BOARD.top else y + 50
    label(c, inches(gap(unit.at, foe.at)) + note, (x, above), WARNING if note else LIT)


def _outline(c: Canvas, box: Box) -> None:
    rect = rect_of(box).move(BOARD.topleft)
    c.svg(line(f"M0 0H{rect.width}V{rect.height}H0Z", WARNING, 2.5), rect)


def paint_tape(c: Canvas, tape: Tape, dragging: bool) -> None:
    if not tape.path:
        return
    points = [on_screen(point) for point in (tape.mover.start, *tape.path)]
    c.shape(line(oval(INCH * RADIUS), LIT, 1.6, 0.8, "4 4"), *points[0], INCH)
    for colour, width in ((INK, 10), (GOLD, 7)):
        for a, b in pairwise(points):
            stroke(c, a, b, colour, width)
    walked = 0.0
    for a, b in pairwise(points):
        length = dist(a, b)
        for mark in range(int(walked / INCH * 2) + 1, int((walked + length) / INCH * 2) + 1):
            at = Vector2(along(a, b, (mark * INCH / 2 - walked) / length))
            across = (Vector2(b) - a).normalize().rotate(90) * 3.5
            first, last = at + across, at - across * (mark % 2 == 0)
            stroke(c, (first.x, first.y), (last.x, last.y), INK, 1.5)
        walked += length
    if dragging and tape.left > RADIUS:
        pygame.draw.aacircle(c.surface, GOLD, c.to_pixel(*points[-1]), tape.left * INCH * c.scale, 1)


def paint_tape_label(c: Canvas, tape: Tape) -> None:
    if tape.path:
        x, y = on_screen(tape.end)
        below = y + 50 if y + 66 < BOARD.bottom else y - 46
        label(c, f"{inches(tape.spent)} · {inches(tape.left)} left", (x, below), GOLD, filled=True)
