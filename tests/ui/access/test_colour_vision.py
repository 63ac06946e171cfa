"""Owners must differ by more than hue. The matrices are those of Machado, Oliveira and Fernandes (2009)."""

from itertools import combinations
from math import dist

import pygame
import pytest

from client.ui.art import pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import INK, PLAYER
from client.ui.spectrum import art
from engine.spectrum.setup import SEATS

SIGHTS = {
    "greyscale": [(0.2126, 0.7152, 0.0722)] * 3,
    "protanopia": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deuteranopia": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritanopia": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}
PLAINLY = 0.25
"""Of the way from black to white."""
ENOUGH = 0.2
MARKS = {
    "home stack": (PLAYER, lambda c, owner: pieces.stack(c, owner, 3, 45, 45)),
    "foreign stack": (PLAYER, lambda c, owner: pieces.stack(c, owner, 3, 45, 45, foreign=True)),
    "ship in the log": (PLAYER, lambda c, owner: pieces.ship(c, owner, 45, 45, 20)),
    "beacon": (SEATS, lambda c, owner: art.beacon(c, 45, 138, owner, 93)),
    "unit": (SEATS, lambda c, owner: art.medal(c, "ranger", owner, 45, 45, art.TOKEN - 1)),
}


def seen(pixel, sight):
    light = [(channel / 255) ** 2.2 for channel in pixel[:3]]
    return [min(1, max(0, sum(a * b for a, b in zip(row, light, strict=True)))) ** (1 / 2.2) for row in SIGHTS[sight]]


def share_told_apart(first, second, sight):
    """Of the pixels that differ to a person who sees every colour."""
    differing = [(a, b) for a, b in zip(first, second, strict=True) if dist(a, b) > 40]
    return sum(dist(seen(a, sight), seen(b, sight)) > PLAINLY * 3**0.5 for a, b in differing) / len(differing)


def pixels(paint, owner):
    c = Canvas(pygame.Surface((1280, 720)))
    c.surface.fill(INK)
    paint(c, owner)
    return [c.surface.get_at((x, y)) for x in range(60) for y in range(60)]


@pytest.mark.parametrize("mark", MARKS)
def test_any_two_owners_differ_plainly_in_the_smallest_window(app, mark):
    owners, paint = MARKS[mark]
    drawn = {owner: pixels(paint, owner) for owner in owners}
    for first, second in combinations(owners, 2):
        for sight in SIGHTS:
            assert share_told_apart(drawn[first], drawn[second], sight) > ENOUGH, (first, second, sight)


def test_colour_alone_would_not_pass(app):
    red, green = (pixels(lambda c, owner: c.surface.fill(PLAYER[owner]), owner) for owner in ("red", "green"))
    assert share_told_apart(red, green, "greyscale") < ENOUGH
