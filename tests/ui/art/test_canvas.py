import subprocess
import sys
from pathlib import Path

import pytest
from pygame import FRect, Surface

from client.ui.art.cache import Sprite, SpriteCache
from client.ui.art.canvas import Canvas
from client.ui.art.pieces import sky
from client.ui.art.vector import path

RED_BOX = path("M0 0H300V150H0Z", "#ff0000")


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (2560, 1080)])
def test_the_design_is_centred_and_the_sky_fills_the_window(size):
    c = Canvas(Surface(size))
    assert c.to_design((size[0] / 2, size[1] / 2)) == pytest.approx((960, 540))
    assert c.to_pixels(c.bounds) == c.surface.get_rect()
    c.surface.fill("#ff00ff")
    sky(c)
    assert c.surface.get_at((0, 0)).r < 128 > c.surface.get_at((size[0] - 1, size[1] - 1)).r


def test_svg_is_drawn_from_its_rects_corner_and_reused_elsewhere(c):
    c.svg(RED_BOX, FRect(300, 300, 300, 150))
    assert c.surface.get_bounding_rect(128) == (200, 200, 200, 100)
    c.svg(RED_BOX, FRect(911, 47, 300, 150))
    assert c.sprites.misses == 1


def test_clips_nest_and_are_undone(c):
    with c.clip(FRect(0, 0, 150, 150)), c.clip(FRect(75, 75, 600, 600)):
        c.svg(RED_BOX, FRect(0, 0, 300, 150))
    assert c.surface.get_bounding_rect() == (50, 50, 50, 50)
    assert c.surface.get_clip() == c.surface.get_rect()


def test_fading_a_sprite_leaves_the_cached_one_solid(c):
    c.svg(RED_BOX, FRect(0, 0, 300, 150), alpha=50)
    c.svg(RED_BOX, FRect(600, 0, 300, 150))
    assert (c.surface.get_at((50, 50)).a, c.surface.get_at((450, 50)).a) == (pytest.approx(50, abs=1), 255)


def test_the_cache_drops_the_sprite_unused_for_longest():
    sprite = Sprite(Surface((10, 10)))
    cache = SpriteCache(sprite.cost * 2)
    for key in "abaca":
        cache.get(key, lambda: sprite)
    assert (cache.misses, cache.used) == (3, cache.budget)


def test_the_kit_needs_neither_numpy_nor_the_engine():
    script = (
        "import sys; sys.modules['numpy'] = sys.modules['engine'] = None;"
        "from client.ui.art import cards, chrome, pieces"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3]).returncode == 0
