import pygame
import pytest
from pygame import FRect

from client.ui.art.canvas import Canvas
from client.ui.art.card_art import GLYPHS
from client.ui.art.cards import HAND_WIDTH, Face, card
from client.ui.art.palette import PLAYER

FACES = [
    *(Face("attack", value) for value in (-7, 0, 1, 4, 10, 12, 14, 40, 140)),
    *(Face("reinforcement", value) for value in (2, 3)),
    *(Face(kind) for kind in ("negotiate", "morph", "back", "destiny back")),
    *(Face("artifact", name=name) for name in GLYPHS),
    *(Face("flare", name=name) for name in ("Philanthropist", "Anti-Matter", "No such alien")),
    *(Face("destiny", name=name) for name in (*PLAYER, "wild", "most cards", "fewest ships in the warp")),
]


def test_every_card_can_be_told_by_its_top_left_corner(c):
    corner = c.to_pixels(FRect(300 - HAND_WIDTH / 2, 212, 40, 50))
    seen = set()
    for face in FACES[:-1]:  # The special destiny cards share a badge, and are never in a hand.
        c.surface.fill(0)
        card(c, face._replace(covered=True), 300, 300)
        seen.add(pygame.image.tobytes(c.surface.subsurface(corner), "RGB"))
    assert len(seen) == len(FACES) - 1


def test_the_whole_title_shows_on_a_card_in_a_hand_of_eleven(c):
    hidden = c.to_pixels(FRect(300 - HAND_WIDTH / 2 + 95, 366, 30, 22))
    seen = set()
    for name in ("Philanthropist", "Zombie"):
        c.surface.fill(0)
        card(c, Face("flare", name=name, covered=True), 300, 300)
        seen.add(pygame.image.tobytes(c.surface.subsurface(hidden), "RGB"))
    assert len(seen) == 1


@pytest.mark.parametrize("size", [(1280, 720), (1504, 846), (1920, 1080)])
def test_titles_and_short_wording_fit(size):
    c = Canvas(pygame.Surface(size))
    for face in FACES:
        card(c, face._replace(wording="Deal, or yield and take cards."), 300, 300)
    assert c.clipped == []


def test_cut_wording_is_noted_even_when_the_card_comes_from_the_cache(c):
    face = Face("negotiate", wording="far too many words " * 9)
    card(c, face, 300, 300, 150, brief=False)
    c.clipped.clear()
    card(c, face, 300, 300, 150, brief=False)
    assert c.clipped == [face.wording]


def test_flipping_narrows_a_card(c):
    card(c, Face("back"), 300, 300, flip=0)
    card(c, Face("back"), 300, 300, flip=0.5)
    assert c.surface.get_bounding_rect(240).size == pytest.approx((42, 118), abs=3)


def test_zooming_reuses_the_painted_card(c):
    card(c, Face("back"), 300, 300, zoom=0.5)
    assert c.surface.get_bounding_rect(240).size == pytest.approx((42, 59), abs=3)
    card(c, Face("back"), 300, 300, angle=20, zoom=0.7)
    assert c.sprites.misses == 1


def test_an_unknown_kind_is_named(c):
    with pytest.raises(ValueError, match="no kind of card called 'joker'"):
        card(c, Face("joker"), 0, 0)
