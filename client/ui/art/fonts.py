"""Finds a font for every character, and measures and renders one line of any text in pixels."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from importlib.util import find_spec
from itertools import product
from pathlib import Path
from typing import Literal

import pygame
import pygame.freetype
from pygame import Surface

from client.ui.art.cache import Sprite
from client.ui.art.images import blank

Typeface = Literal["body", "bold", "heading"]

_OURS = {"body": ["Inter-Medium.otf"], "bold": ["Inter-Bold.otf"], "heading": ["Play-Bold.ttf", "Inter-Bold.otf"]}
_NOTO_SCRIPTS = ("", "Arabic", "Hebrew", "Georgian", "SC", "JP", "KR")
_RIGHT_TO_LEFT = {"NotoSansArabic": "Arab", "NotoSansHebrew": "Hebr"}
_HALF_CAPITAL = {"body": 0.365, "bold": 0.365, "heading": 0.33}  # As a share of the size.


def printable(string: str) -> str:
    """The string with tabs and line breaks as spaces, and without what cannot be drawn, such as NUL and surrogates."""
    if string.isascii() and string.isprintable():
        return string
    spaced = (" " if letter.isspace() else letter for letter in unicodedata.normalize("NFC", string))
    return "".join(letter for letter in spaced if letter.isprintable())


@cache
def _candidates(face: Typeface) -> list[Path]:
    """The font files to try, in order. The download has the largest Noto fonts in one weight only."""
    found = [Path(str(files("assets").joinpath(f"fonts/{name}"))) for name in _OURS[face]]
    package = find_spec("pygame_gui")
    if package and package.origin:
        for weight, script in product(("Regular",) if face == "body" else ("Bold", "Regular"), _NOTO_SCRIPTS):
            found += (Path(package.origin).parent / "data").glob(f"NotoSans{script}-{weight}.?tf")
    return found


@lru_cache(maxsize=64)
def _font(file: Path, pixels: int) -> pygame.Font:
    if not _font.cache_info().currsize:
        pygame.font.init()
        pygame.register_quit(_font.cache_clear)  # A font does not outlive pygame.quit().
    font = pygame.Font(file, pixels)
    if script := _RIGHT_TO_LEFT.get(file.stem.partition("-")[0]):
        font.set_script(script)
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _glyph_table(file: Path) -> pygame.freetype.Font:
    """Only the freetype module tells a missing glyph from a real one."""
    if not _glyph_table.cache_info().currsize:
        pygame.freetype.init()
        pygame.register_quit(_glyph_table.cache_clear)
    return pygame.freetype.Font(file, 12)


def has_letter(file: Path, letter: str) -> bool:
    return any(_glyph_table(file).get_metrics(letter))


@lru_cache(maxsize=4096)
def file_for(letter: str, face: Typeface) -> Path:
    """The first font that has the letter, or else our own, which draws a box."""
    candidates = _candidates(face)
    return next((file for file in candidates if has_letter(file, letter)), candidates[0])


def _spans(string: str, face: Typeface, pixels: int) -> list[tuple[pygame.Font, str]]:
    """The string split wherever the font changes, without spans of no width, which pygame refuses to render."""
    spans: list[tuple[Path, str]] = []
    if string.isascii():
        spans.append((_candidates(face)[0], string))
    else:
        for letter in string:
            file = file_for(letter, face)
            if spans and (letter == " " or file == spans[-1][0]):
                spans[-1] = (spans[-1][0], spans[-1][1] + letter)
            else:
                spans.append((file, letter))
    return [(font, span) for file, span in spans if (font := _font(file, pixels)).size(span)[0] > 0]


@lru_cache(maxsize=4096)
def measure(string: str, face: Typeface, pixels: int) -> int:
    return sum(font.size(span)[0] for font, span in _spans(printable(string), face, pixels))


def render(string: str, face: Typeface, pixels: int, colour: str) -> Sprite:
    """One line, anchored at its left end, level with the middle of a capital letter."""
    parts: list[tuple[Surface, int]] = [
        (font.render(span, True, colour), font.get_ascent()) for font, span in _spans(printable(string), face, pixels)
    ]
    ascent = max((rise for _, rise in parts), default=0)
    height = max((image.height + ascent - rise for image, rise in parts), default=0)
    sheet = blank(sum(image.width for image, _ in parts), height)
    sheet.fill((*pygame.Color(colour)[:3], 0))
    left = 0
    for image, rise in parts:
        sheet.blit(image, (left, ascent - rise))
        left += image.width
    return Sprite(sheet, 0, round(pixels * _HALF_CAPITAL[face]) - ascent)
