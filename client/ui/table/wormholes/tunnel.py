"""The inside of a wormhole."""

import math

import pygame
from pygame import Vector2

from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import INK, WHITE, mix
from client.ui.table.wormholes.moments import TEAL
from engine.encounter.places import Colour

_GOLDEN_ANGLE = 137.508
_STREAKS, _RINGS, _REACH = 150, 9, 1250


def paint_tunnel(c: Canvas, eye: Vector2, colour: Colour, distance: float, speed: float) -> None:
    """`distance` grows by 1 while a star passes from the eye to the window's edge. `speed` is from 0 to 1."""
    c.surface.fill(INK)
    chrome.glow(c, eye.x, eye.y, 1000, TEAL, 0.55, 760)
    c.picture("wormhole.webp", eye.x, eye.y, 900, alpha=150 + 105 * speed)
    centre = Vector2(c.to_pixel(*eye))
    for ring in range(_RINGS):
        near = (ring / _RINGS + distance * 0.5) % 1
        ink = mix("#0c3040", colour if ring % 3 == 0 else TEAL, speed * math.sin(math.pi * near) * 0.8)
        radius = c.scale * (150 + _REACH * near**3)
        pygame.draw.aacircle(c.surface, ink, centre, radius, max(1, round(c.scale * 7 * near * speed)))
    for streak in range(_STREAKS):
        near = (streak * 0.7549 + distance * (0.7 + streak % 5 * 0.15)) % 1
        way = Vector2(c.scale, 0).rotate(streak * _GOLDEN_ANGLE + 30 * near)
        start = 110 + _REACH * near**2.5
        end = start + 3 + 300 * near**2 * speed
        ink = mix(TEAL, colour if streak % 4 == 0 else WHITE, near + 0.2)
        pygame.draw.aaline(c.surface, ink, centre + way * start, centre + way * end, 1 + round(2 * near * c.scale))


def paint_convoy(c: Canvas, eye: Vector2, colour: Colour, ships: int, progress: float) -> None:
    """Ships that circle in towards the eye."""
    for index in range(min(ships, 8)):
        offset = Vector2(620 - 420 * progress, 0).rotate(360 * index / min(ships, 8) + 200 * progress)
        at = eye + Vector2(offset.x, offset.y * 0.62)
        pieces.flyer(c, colour, at.x, at.y, 96, round((Vector2(0, -1).angle_to(offset) + 125) / 15) * 15 % 360)
