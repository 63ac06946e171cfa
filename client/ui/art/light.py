"""Soft light and shade: glows, coronas, shadows and lightning."""

import math
import random
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect, Surface

from client.ui.art import images
from client.ui.art.cache import Sprite
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BLACK, CARD, WHITE, mix, solid
from client.ui.art.vector import Point


@lru_cache(maxsize=16)
def _spot(colour: str) -> Surface:
    stops = "".join(
        f'<stop offset="{t}" stop-color="{colour}" stop-opacity="{(1 - t * t * (3 - 2 * t)) ** 1.5:.4f}"/>'
        for t in (step / 20 for step in range(21))
    )
    fill = f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="80" cy="80" r="79">{stops}</radialGradient>'
    document = f'<svg width="160" height="160"><defs>{fill}</defs><path d="M0 0H160V160H0Z" fill="url(#g)"/></svg>'
    spot = images.decode(document.encode(), "glow.svg")
    spot.fill(BLACK, special_flags=pygame.BLEND_RGB_MULT)  # Faint pixels lose their hue in the rasteriser.
    spot.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return spot


def glow(c: Canvas, x: float, y: float, rx: float, colour: str, strength: float, ry: float | None = None) -> None:
    """A pool of light. `strength` runs from 0 to 1, and costs nothing to animate."""
    size = round(rx * 2 * c.scale), round((ry or rx) * 2 * c.scale)
    sprite = c.cached(("glow", colour, size), lambda: Sprite(images.resized(_spot(solid(colour)), *size)))
    c.blit(sprite.image, x, y, strength * 255)


def burst(c: Canvas, x: float, y: float, size: float, colour: str, alpha: float = 255) -> None:
    """A corona of rays, `size` across, white at its heart."""
    # Sizes go in steps of 4%, so that a growing burst reuses its sprites.
    pixels = round(1.04 ** round(math.log(max(1, size * c.scale), 1.04)))

    def make() -> Sprite:
        rays = images.resized(images.load("corona.webp"), pixels, pixels)
        rays.fill([255 - level for level in pygame.Color(solid(colour))[:3]], special_flags=pygame.BLEND_RGB_MULT)
        rays.fill(solid(colour), special_flags=pygame.BLEND_RGB_ADD)
        return Sprite(rays)

    c.blit(c.cached(("burst", colour, pixels), make).image, x, y, alpha)


def halo(c: Canvas, rect: FRect, colour: str = BLACK, alpha: float = 255, spread: float = 12) -> None:
    """A box with soft edges, which fades out within twice `spread` of `rect`: a shadow, or a light behind it."""

    def make() -> Sprite:
        # Blurring a thumbnail and enlarging it looks the same as a full blur, in a hundredth of the time.
        across, down = round(rect.width * 3 / spread), round(rect.height * 3 / spread)
        thumbnail = images.blank(across + 12, down + 12)
        thumbnail.fill((*pygame.Color(solid(colour))[:3], 0))
        thumbnail.fill(solid(colour), (6, 6, across, down))
        soft = pygame.transform.box_blur(pygame.transform.box_blur(thumbnail, 2), 2)
        return Sprite(images.resized(soft, (rect.width + spread * 4) * c.scale, (rect.height + spread * 4) * c.scale))

    c.blit(c.cached(("halo", rect.size, colour, spread), make).image, *rect.center, alpha)


def bolt(c: Canvas, start: Point, end: Point, progress: float) -> None:
    """A zap. As `progress` goes from 0 to 1 it reaches `end`, crackles and dies away."""
    if not 0 < progress < 1:
        return
    colour = CARD["artifact"]
    reach, strength = min(1, progress * 2.5), min(1, (1 - progress) * 3)
    origin, span = pygame.Vector2(start), pygame.Vector2(end) - start
    sideways = span.rotate(90).normalize() if span else span
    joints = max(4, int(span.length() * reach / 34))
    rng = random.Random(int(progress * 9))
    for sway, thickness in ((34, 0.4), (18, 1)):
        points = [
            origin + span * reach * joint / joints + sideways * rng.uniform(-sway, sway) * (0 < joint < joints)
            for joint in range(joints + 1)
        ]
        for point in points:
            glow(c, point.x, point.y, 44, colour, 0.4 * strength * thickness)
        pixels = [c.to_pixel(point.x, point.y) for point in points]
        for ink, width in ((mix(colour, WHITE, 0.1), 8), (WHITE, 3.5)):
            for a, b in pairwise(pixels):
                pygame.draw.aaline(c.surface, ink, a, b, max(1, round(width * thickness * strength * c.scale)))
    if reach == 1:
        burst(c, *end, 220, colour, 255 * strength)
