import pygame
import pytest
from pygame import FRect

from client.ui.art import cards, chrome, icons, images, pieces
from client.ui.art.palette import PLAYER, WARNING

CALLS = {
    "panel": lambda c, x, y: chrome.panel(c, FRect(x - 99, y - 40, 198, 80), "red", "red"),
    "well": lambda c, x, y: chrome.well(c, FRect(x - 99, y - 40, 198, 80)),
    "slot": lambda c, x, y: chrome.slot(c, FRect(x - 60, y - 80, 120, 160), lit=True),
    "button": lambda c, x, y: chrome.button(c, FRect(x - 80, y - 25, 160, 50), "Confirm", "primary", "Enter"),
    "round button": lambda c, x, y: chrome.round_button(c, x, y, "menu", hover=True),
    "tag": lambda c, x, y: chrome.tag(c, "DEFENSE", x, y, "blue"),
    "glow": lambda c, x, y: chrome.glow(c, x, y, 90, "green", 0.5),
    "burst": lambda c, x, y: chrome.burst(c, x, y, 200, "#30c8b8", 150),
    "phase": lambda c, x, y: chrome.phase_tab(c, FRect(x - 73, y - 18, 146, 36), "Resolution", "done"),
    "ring": lambda c, x, y: chrome.lit_ring(c, x, y, 50),
    "frame": lambda c, x, y: chrome.lit_frame(c, FRect(x - 60, y - 30, 120, 60)),
    "focus": lambda c, x, y: chrome.focus_ring(c, FRect(x - 60, y - 30, 120, 60)),
    "clock": lambda c, x, y: chrome.clock(c, x, y, 42, 60),
    "pips": lambda c, x, y: chrome.pips(c, "red", 3, 5, x - 40, y, 20),
    "planet": lambda c, x, y: pieces.planet(c, "red", 0, x, y, 48),
    "orbit": lambda c, x, y: pieces.orbit(c, "red", [(x - 90, y - 20), (x, y + 20), (x + 90, y - 20)]),
    "warp": pieces.warp,
    "gate": lambda c, x, y: pieces.gate(c, x, y, 88, lit=True),
    "beam": lambda c, x, y: pieces.beam(c, (x - 150, y), (x + 150, y)),
    "flyer": lambda c, x, y: pieces.flyer(c, "blue", x, y, 20, x / 9000),
    "stack": lambda c, x, y: pieces.stack(c, "green", 20, x, y),
    "portrait": lambda c, x, y: pieces.portrait(c, "Anti-Matter", "red", x, y, 48, off=True),
    "hidden portrait": lambda c, x, y: pieces.portrait(c, None, None, x, y, 48),
    "card": lambda c, x, y: cards.card(c, cards.Face("attack", 8), x, y, angle=8, lit=True),
}


@pytest.mark.parametrize("draw", CALLS.values(), ids=CALLS)
def test_a_drawing_lands_on_its_point_and_moves_without_being_remade(c, draw):
    draw(c, 600, 450)
    assert c.surface.get_bounding_rect().center == pytest.approx((400, 300), abs=8)
    assert c.clipped == []
    made = c.sprites.misses
    draw(c, 1001, 333)
    assert c.sprites.misses == made


def test_every_planet_is_baked_in_both_sizes():
    names = [f"planets/{colour}-{i}{size}.webp" for colour in PLAYER for i in range(5) for size in ("", "-large")]
    assert [name for name in names if not images.exists(name)] == []


def test_every_icon_has_its_own_picture(c):
    seen = set()
    for name in icons.ICONS:
        c.surface.fill(0)
        chrome.icon(c, name, 30, 30, 20, "#ffffff")
        seen.add(pygame.image.tobytes(c.surface.subsurface(0, 0, 40, 40), "RGBA"))
    assert len(seen) == len(icons.ICONS)


@pytest.mark.parametrize(("seconds", "amber"), [(10.5, False), (10, True), (-3, True)])
def test_the_clock_is_amber_for_the_last_ten_seconds(c, seconds, amber):
    chrome.clock(c, 300, 300, seconds, 60)
    assert (pygame.mask.from_threshold(c.surface, WARNING, (2, 2, 2)).count() > 100) == amber
