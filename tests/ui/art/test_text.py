import pygame
import pytest
from pygame import FRect

from client.ui.art import fonts
from client.ui.art.text import Run, paragraph, pixel_size, rich, text, width, wrap

HOSTILE = {
    "empty": "",
    "nul": "a\0b",
    "surrogate": "\ud800",
    "zero width": "\u200b\u200d\u00ad",
    "lone marks": "\ufe0f\u034f",
    "stacked marks": "e" + "\u0301" * 300,
    "reversed": "\u202eabc",
    "blank lines": " \n\n\t\r",
    "markup": "<img src=x>",
    "scripts": "你好 안녕 שלום مرحبا 😀",
    "endless": "W" * 5000,
}


@pytest.mark.parametrize("face", ["body", "heading"])
@pytest.mark.parametrize("string", HOSTILE.values(), ids=HOSTILE)
def test_hostile_text_stays_within_its_room(c, string, face):
    assert text(c, string, 300, 300, 20, face=face, shadow=True, max_width=200) <= 200
    assert rich(c, [Run(string, "red", face), string], 300, 340, 20, max_width=200) <= 200
    assert paragraph(c, [Run(string, face=face)], FRect(300, 400, 200, 100), 20) <= 100
    assert c.surface.get_bounding_rect().right <= c.to_pixel(510, 0)[0]


def test_text_is_never_under_twelve_pixels(c):
    assert pixel_size(c, 5) == 12
    assert width(c, "Warp", 5) == width(c, "Warp", 18)


def test_a_line_shrinks_before_it_is_cut_and_is_noted_once(c):
    words = "Send up to four ships"
    text(c, words, 0, 50, 30, max_width=width(c, words, 22))
    assert c.clipped == []
    for _ in range(2):
        text(c, words, 0, 50, 30, max_width=80)
    assert c.clipped == [words]


def test_y_is_the_middle_of_a_capital(c):
    text(c, "H", 300, 300, 60, align="centre")
    assert c.surface.get_bounding_rect(128).center == pytest.approx((200, 200), abs=1)


def test_wrapping_keeps_every_word_and_its_colour(c):
    runs = [Run("Green", "green", "bold"), Run(" landed a fourth foreign colony\nand won")]
    lines = wrap(c, runs, 18, 200)
    plain = ["".join(run.text for run in line) for line in lines]
    assert (lines[0][0], plain[-1]) == (runs[0], "and won")
    assert " ".join(plain) == "Green landed a fourth foreign colony and won"
    assert all(sum(width(c, run.text, 18, run.face) for run in line) <= 200 for line in lines)


def test_a_paragraph_notes_only_what_shrinking_cannot_fit(c):
    paragraph(c, "word " * 12, FRect(0, 0, 300, 60), 30)
    assert c.clipped == []
    paragraph(c, "word " * 50, FRect(0, 0, 300, 60), 30)
    assert c.clipped == ["word " * 50]


@pytest.mark.parametrize(
    ("letter", "font"), [("Ж", "Play"), ("★", "Inter"), ("你", "NotoSansSC"), ("안", "NotoSansKR")]
)
def test_a_missing_glyph_comes_from_the_next_font(letter, font):
    assert fonts.file_for(letter, "heading").name.startswith(font)


def test_fonts_are_reopened_after_pygame_quits(c):
    text(c, "beforé", 0, 50, 20)
    pygame.quit()
    assert text(c, "aftèr", 0, 50, 20) > 0
