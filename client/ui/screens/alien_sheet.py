"""Everything about one alien on a panel: its portrait, its power and both sides of its flare."""

from pygame import FRect

from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, CARD, QUIET, TEXT
from client.ui.art.text import Run, paragraph, rich, text, width, wrap
from client.ui.screens.widgets import ALERT_COLOURS, caption
from client.wording import alien_text
from engine.encounter.catalog import catalog

ALERT_MEANINGS = {"green": "easy", "yellow": "tricky", "red": "expert"}

_SPACING = 1.36
_CAPTION_HEIGHT = 54
_LARGEST_ALONE, _LARGEST, _SMALLEST = 32, 25, 18


def alien_sheet(
    c: Canvas,
    name: str,
    rect: FRect,
    colour: str | None = None,
    lit: bool = False,
    record: str = "",
    flares: bool = True,
) -> None:
    """Without `flares` it is for a game that has none."""
    wide = rect.width > 760
    radius, margin = (138, 40) if wide else (88, 28)
    chrome.panel(c, rect, colour or BRASS, colour)
    if lit:
        chrome.lit_frame(c, rect.inflate(10, 10), chosen=True)
    inner = rect.inflate(-2 * margin, -2 * margin + 12)
    pieces.portrait(c, name, colour, inner.left + radius, inner.top + radius + 4, radius)
    if catalog().aliens[name].expansion:
        chrome.tag(c, "EXPANSION", inner.left + radius, inner.top + 2 * radius + 4, BRASS, filled=True, size=16)
    indent = 2 * radius + margin
    _heading(c, name, FRect(inner.left + indent, inner.top, inner.width - indent, 2 * radius + 8), wide)
    top = inner.top + 2 * radius + 20
    _rules(c, name, FRect(inner.left, top, inner.width, inner.bottom - top), flares)
    if record:
        half = width(c, record.upper(), 18, "heading") / 2
        chrome.tag(c, record.upper(), rect.right - half - 40, rect.top, BRASS, filled=True, size=18)


def _heading(c: Canvas, name: str, box: FRect, wide: bool) -> None:
    alien = alien_text(name)
    name_y, tagline_y, role_y, phases_y, alert_y = (52, 108, 160, 192, 242) if wide else (22, 62, 98, 126, 166)
    text(c, name, box.left, box.top + name_y, 64 if wide else 42, TEXT, "heading", shadow=True, max_width=box.width)
    text(c, alien.tagline, box.left, box.top + tagline_y, 27 if wide else 21, BRASS, "heading", max_width=box.width)
    size = 21 if wide else 18
    manner = "Optional" if alien.optional else "Mandatory"
    for y, label, words in ((role_y, "Role: ", alien.role), (phases_y, "When: ", alien.phases)):
        rich(c, [Run(label, QUIET), words], box.left, box.top + y, size, max_width=box.width)
    x, alert = box.left, f"{alien.alert} alert" + f": {ALERT_MEANINGS[alien.alert]}" * wide
    for label, ink, filled in ((alert, ALERT_COLOURS[alien.alert], True), (manner, QUIET, False)):
        half = width(c, label.upper(), 18, "heading") / 2 + 10
        x += chrome.tag(c, label.upper(), x + half, box.top + alert_y, ink, filled, 18) + 10


def _rules(c: Canvas, name: str, box: FRect, flares: bool) -> None:
    alien = alien_text(name)
    sections = (
        ("Power", BRASS, alien.power, 0),
        ("Wild flare · for anyone else", CARD["flare"], alien.wild, 3),
        ("Super flare · for this alien", CARD["flare"], alien.super, 3),
    )[: 3 if flares else 1]
    room = box.height - len(sections) * _CAPTION_HEIGHT
    for largest in range(_LARGEST if flares else _LARGEST_ALONE, _SMALLEST - 1, -1):
        sizes = [max(_SMALLEST, largest - smaller) for *_, smaller in sections]
        heights = [
            len(wrap(c, words, size, box.width)) * size * _SPACING
            for (_, _, words, _), size in zip(sections, sizes, strict=True)
        ]
        if sum(heights) <= room:
            break
    squeeze, spare = min(1, room / sum(heights)), min(16, max(0, room - sum(heights)) / len(sections))
    y = box.top
    for (title, ink, words, _), size, height in zip(sections, sizes, heights, strict=True):
        y += _CAPTION_HEIGHT + spare
        caption(c, title, box.left, box.right, y - 22, ink)
        paragraph(c, words, FRect(box.left, y, box.width, height * squeeze), size, size * _SPACING * squeeze)
        y += height * squeeze
