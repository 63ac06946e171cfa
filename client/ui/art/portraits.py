"""Aliens' busts, alone or in a brass ring."""

import re

import pygame

from client.ui.art import images
from client.ui.art.canvas import Canvas, square
from client.ui.art.light import burst, glow
from client.ui.art.palette import BRASS, INK, WHITE, mix, solid
from client.ui.art.text import text
from client.ui.art.vector import POLISHED_BRASS, around, gradient, line, oval, path, placed

_SILHOUETTE = (
    "M-42 50C-42 30 -26 24 -12 21C-10 17 -10 14 -12 10C-30 -6 -26 -36 0 -36C26 -36 30 -6 12 10"
    "C10 14 10 17 12 21C26 24 42 30 42 50Z"
)


def bust(c: Canvas, alien: str, x: float, y: float, size: float) -> None:
    """An alien's head and shoulders in a square, or a plain silhouette if it has no emblem.

    A unit of Spectrum Cosmos is given by the name of its picture.
    """
    name = alien if alien.startswith("spectrum/") else f"emblems/{re.sub('[^a-z0-9]+', '-', alien.lower())[:40]}.png"
    if images.exists(name):
        c.picture(name, x, y, size)
    else:
        c.shape(placed(path(_SILHOUETTE, "#161c36", "#7f8fc4", 1.2), scale=size / 100), x, y, size * 0.52)


def portrait(
    c: Canvas, alien: str | None, colour: str | None, x: float, y: float, radius: float, off: bool = False
) -> None:
    """An alien in a ring of its player's colour. No alien is a face-down sheet, and `off` turns it grey."""
    hue, radius = solid(colour or BRASS), c.snap(radius)

    def medal(layer: Canvas) -> None:
        layer.surface.fill(mix(hue, INK, 0.86))
        burst(layer, 0, -radius * 0.15, radius * 3.46, mix(hue, INK, 0.25), 170 if alien else 70)
        if alien:
            bust(layer, alien, 0, 0, radius * 2)
        else:
            layer.shape(path(oval(radius * 0.66), mix(hue, INK, 0.88), hue, 1.2), 0, 0, radius)
            text(layer, "?", 0, 0, radius * 1.1, mix(hue, WHITE, 0.5), "heading", "centre")
        if off:
            pygame.transform.grayscale(layer.surface, layer.surface)
        layer.cut_to(path(oval(radius + 1), WHITE))

    def paint(layer: Canvas) -> None:
        layer.place(layer.compose(square(radius + 1), medal), 0, 0)
        weight = min(1.6, max(0.7, radius / 60))
        stud = placed(path("M0 -5L4 0L0 5L-4 0Z", "#e8cd94", INK), 0, -radius - 3 * weight, weight)
        ring = (
            gradient("brass", POLISHED_BRASS, (-radius, -radius), (radius, radius))
            + line(oval(radius + 2 * weight), INK, 7 * weight)
            + line(oval(radius + 3 * weight), "url(#brass)", 3 * weight)
            + line(oval(radius - weight), hue, 2 * weight)
            + around(stud, 2)
        )
        layer.shape(ring, 0, 0, radius + 14)

    glow(c, x, y, radius * 1.7, hue, 0.1 if off else 0.45)
    c.group(("portrait", alien, hue, radius, off), x, y, square(radius + 14), paint)
