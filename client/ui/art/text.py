"""Lines and paragraphs of text. Any string is safe to draw, and none is drawn under the canvas's smallest size."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import FRect

from client.ui.art import fonts, images
from client.ui.art.cache import Sprite
from client.ui.art.canvas import Canvas
from client.ui.art.fonts import Typeface
from client.ui.art.palette import BLACK, TEXT, legible

Align = Literal["left", "centre", "right"]

LINE_SPACING = 1.4
_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}
_LONGEST_LINE = 400  # Characters. More than any window shows, and few enough to keep a sprite small.


class Run(NamedTuple):
    """A stretch of text in one colour and face."""

    text: str
    colour: str = TEXT
    face: Typeface = "body"


Words = str | Sequence[Run | str]
_Line = tuple[Run, ...]


def pixel_size(c: Canvas, size: float) -> int:
    return max(c.smallest_text, round(max(size, c.least_size) * c.scale))


def width(c: Canvas, s: str, size: float, face: Typeface = "body") -> float:
    return fonts.measure(s[:_LONGEST_LINE], face, pixel_size(c, size)) / c.scale


def text(
    c: Canvas,
    s: str,
    x: float,
    y: float,
    size: float,
    colour: str = TEXT,
    face: Typeface = "body",
    align: Align = "left",
    shadow: bool = False,
    max_width: float | None = None,
) -> float:
    """Draw one line with its middle at `y`, and return its width.

    A line over `max_width` shrinks, and if that is not enough it is cut short and noted in `c.clipped`.
    """
    return rich(c, [Run(s, colour, face)], x, y, size, align, max_width, shadow)


def rich(
    c: Canvas,
    runs: Words,
    x: float,
    y: float,
    size: float,
    align: Align = "left",
    max_width: float | None = None,
    shadow: bool = False,
) -> float:
    """Like `text`, for a line of several colours or faces."""
    whole = _runs(runs, TEXT)
    line, pixels = tuple(run._replace(text=run.text[:_LONGEST_LINE]) for run in whole), pixel_size(c, size)
    if max_width is not None:
        line, pixels = _fitted(line, pixels, c.smallest_text, _room(c, max_width))
    if line != whole:
        c.note_clipped(_plain(whole))
    return _draw_line(c, line, x, y, pixels, align, shadow)


def condensed(c: Canvas, run: Run, x: float, y: float, size: float, room: float, shadow: bool = False) -> None:
    """Draw centred text at its full height, with its letters narrowed as far as it takes to fit `room`."""
    pixels = pixel_size(c, size)
    if width(c, run.text, size, run.face) <= room:
        _draw_line(c, (run,), x, y, pixels, "centre", shadow)
        return
    # Narrowing a rendering of three times the size keeps the stems even.
    large = fonts.render(run.text[:_LONGEST_LINE], run.face, pixels * 3, legible(run.colour))
    image = images.resized(large.image, min(room * c.scale, large.image.width / 3), large.image.height / 3)
    sprite = Sprite(image, -image.width // 2, round(large.top / 3))
    c.place(_shadowed(sprite, pixels) if shadow else sprite, x, y)


def wrap(c: Canvas, runs_or_str: Words, size: float, width: float) -> list[list[Run]]:
    """Break text into lines at spaces and line breaks, and inside any word that is wider than a line."""
    return [list(line) for line in _wrapped(_runs(runs_or_str, TEXT), pixel_size(c, size), _room(c, width))]


def paragraph(
    c: Canvas,
    runs_or_str: Words,
    rect: FRect,
    size: float,
    line_height: float | None = None,
    colour: str = TEXT,
    align: Align = "left",
) -> float:
    """Draw wrapped text from the top of `rect`, and return its height. `colour` is for plain strings.

    Text that is too tall shrinks, and if that is not enough it is cut short and noted in `c.clipped`.
    """
    runs, room, largest = _runs(runs_or_str, colour), _room(c, rect.width), pixel_size(c, size)
    spacing = line_height / size if line_height else LINE_SPACING
    for pixels in range(largest, c.smallest_text - 1, -1):
        lines = _wrapped(runs, pixels, room)
        # Where the smallest size has enlarged the letters, they keep the asked spacing until they would touch.
        step = max(size * spacing * pixels / largest, pixels / c.scale * min(spacing, 1.15))
        rows = max(1, int(rect.height / step + 0.01))
        if len(lines) <= rows:
            break
    else:
        c.note_clipped(_plain(runs))
        lines = (*lines[: rows - 1], _with_ellipsis(lines[rows - 1], pixels, room))
    x = rect.left + rect.width * _SHARE_BEFORE[align]
    for row, line in enumerate(lines):
        _draw_line(c, line, x, rect.top + (row + 0.5) * step, pixels, align, shadow=False)
    return len(lines) * step


def _runs(words: Words, colour: str) -> _Line:
    parts = [words] if isinstance(words, str) else words
    return tuple(Run(part, colour) if isinstance(part, str) else part for part in parts)


def _plain(line: _Line) -> str:
    return "".join(run.text for run in line)


def _room(c: Canvas, width: float) -> int:
    return int(width * c.scale + 0.01)


def _measure(line: _Line, pixels: int) -> int:
    return sum(fonts.measure(run.text, run.face, pixels) for run in line)


def _draw_line(c: Canvas, line: _Line, x: float, y: float, pixels: int, align: Align, shadow: bool) -> float:
    total = _measure(line, pixels)
    offset = -round(total * _SHARE_BEFORE[align])
    for run in line:
        sprite = _lettering(c, run, pixels, shadow)
        c.place(Sprite(sprite.image, sprite.left + offset, sprite.top), x, y)
        offset += fonts.measure(run.text, run.face, pixels)
    return total / c.scale


def _lettering(c: Canvas, run: Run, pixels: int, shadow: bool) -> Sprite:
    def make() -> Sprite:
        sprite = fonts.render(run.text, run.face, pixels, legible(run.colour))
        return _shadowed(sprite, pixels) if shadow else sprite

    return c.cached((run, pixels, shadow), make)


def _shadowed(sprite: Sprite, pixels: int) -> Sprite:
    radius = 2 if pixels < 60 else 3
    margin = radius * 3
    outline = images.blank(sprite.image.width + margin * 2, sprite.image.height + margin * 2)
    outline.blit(sprite.image, (margin, margin + 1))
    outline.fill(BLACK, special_flags=pygame.BLEND_RGB_MULT)
    sheet = pygame.transform.box_blur(pygame.transform.box_blur(outline, radius), radius - 1)
    sheet.blit(sheet.copy(), (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    sheet.blit(sprite.image, (margin, margin))
    return Sprite(sheet, sprite.left - margin, sprite.top - margin)


@lru_cache(maxsize=1024)
def _fitted(line: _Line, largest: int, smallest: int, room: int) -> tuple[_Line, int]:
    for pixels in range(largest, smallest - 1, -1):
        if _measure(line, pixels) <= room:
            return line, pixels
    return _with_ellipsis(line, smallest, room), smallest


def _split(line: _Line, count: int) -> tuple[_Line, _Line]:
    """The first `count` characters of a line, and the rest."""
    head, tail = [], []
    for run in line:
        head.append(run._replace(text=run.text[:count]))
        tail.append(run._replace(text=run.text[count:]))
        count = max(0, count - len(run.text))
    return tuple(run for run in head if run.text), tuple(run for run in tail if run.text)


def _most_that_fit(line: _Line, pixels: int, room: int) -> int:
    counts = range(1, min(len(_plain(line)), _LONGEST_LINE) + 1)
    return bisect_right(counts, room, key=lambda count: _measure(_split(line, count)[0], pixels))


def _with_ellipsis(line: _Line, pixels: int, room: int) -> _Line:
    dots = line[-1]._replace(text="…") if line else Run("…")
    room -= _measure((dots,), pixels)
    return (*_split(line, _most_that_fit(line, pixels, room))[0], dots) if room >= 0 else ()


@lru_cache(maxsize=1024)
def _wrapped(runs: _Line, pixels: int, room: int) -> tuple[_Line, ...]:
    lines = []
    while rest := _plain(runs):
        before_break = rest.partition("\n")[0]
        end = min(len(before_break), max(1, _most_that_fit(_split(runs, len(before_break))[0], pixels, room)))
        if end < len(before_break) and (space := rest.rfind(" ", 1, end + 1)) > 0:
            end = space
        gap = re.match(" *\n?", rest[end:])
        lines.append(_split(runs, len(rest[:end].rstrip(" ")))[0])
        runs = _split(runs, end + (gap.end() if gap else 0))[1]
    return tuple(lines)
