"""Cards: their frames, values, titles and wording, and how they lie on the table."""

import random
from typing import NamedTuple

import pygame
from pygame import FRect

from client.ui.art import card_art, images
from client.ui.art.cache import Sprite
from client.ui.art.canvas import Canvas
from client.ui.art.card_art import AREA, MIDDLE
from client.ui.art.light import glow, halo
from client.ui.art.palette import CARD, INK, LIT, PLAYER, TEXT, TINT, WHITE, mix
from client.ui.art.ships import ship
from client.ui.art.text import Run, condensed, paragraph, pixel_size, wrap
from client.ui.art.text import width as text_width
from client.ui.art.vector import Corners, bevelled, gradient, line, oval, path, placed

HAND_WIDTH = 126
ASPECT = AREA.height / AREA.width

# Each kind has its own cut, so it can be told by outline as well as by colour.
_CORNERS: dict[str, Corners] = {
    "attack": (7, 16, 4, 12),
    "negotiate": (12, 12, 12, 12),
    "morph": (4, 18, 4, 14),
    "reinforcement": (4, 4, 13, 13),
    "artifact": (14, 14, 4, 4),
    "flare": (4, 18, 4, 9),
    "kicker": (16, 4, 16, 4),
    "back": (9, 9, 9, 9),
    "destiny": (6, 6, 6, 6),
    "destiny back": (6, 6, 6, 6),
}
_TITLES = {"attack": "Attack", "negotiate": "Negotiate", "morph": "Morph", "reinforcement": "Reinforce"}
_SPECIAL_TITLES = {"most foreign colonies": "Most Colonies", "fewest ships in the warp": "Fewest in Warp"}
_TEXT_ROOM = 114
_COVERED_ROOM = 90  # What shows of a card in a hand of eleven.
_CORNER_X, _CORNER_ROOM = 23.5, 33  # What still shows of a card when a large hand overlaps.
_NEVER_OVERLAPPED = 160  # Cards this wide are shown alone.
_NARROWEST_TITLED, _NARROWEST_WORDED = 62, 92  # Pixels.


class Face(NamedTuple):
    """What a card shows. `name` is an artifact's title, a flare's alien, or what a destiny card points to."""

    kind: str
    value: int = 0
    name: str = ""
    wording: str = ""
    covered: bool = False
    """Only its left edge may show, so the corner must tell it from its neighbours."""
    hazard: bool = False


def card(
    c: Canvas,
    face: Face,
    x: float,
    y: float,
    width: float = HAND_WIDTH,
    angle: float = 0,
    lit: bool = False,
    dull: bool = False,
    brief: bool | None = None,
    flip: float = 1.0,
    alpha: float = 255,
    zoom: float = 1.0,
) -> None:
    """A card, centred. `flip` squeezes it from 1 (flat) to 0 (edge on), and `brief` leaves out its wording.

    Each new width paints the card afresh, so to animate its size keep the larger width and vary `zoom`.
    """
    if face.kind not in CARD:
        raise ValueError(f"There is no kind of card called {face.kind!r}. The kinds are {', '.join(CARD)}.")
    width, angle = c.snap(width), round(angle)
    if (c.small if brief is None else brief) or width * c.scale < _NARROWEST_WORDED:
        face = face._replace(wording="")

    def flat(detail: int) -> Sprite:
        return c.cached(
            ("card", face, width, lit, dull, detail), lambda: _lying_flat(c, face, width, lit, dull, detail)
        )

    def turned() -> Sprite:
        # Turning a copy of twice the size keeps the lettering sharp.
        large = flat(2)
        image = pygame.transform.rotozoom(large.image, -angle, 1)
        return large._replace(image=images.resized(image, image.width / 2, image.height / 2))

    sprite = c.cached(("turned card", face, width, lit, dull, angle), turned) if angle and zoom == 1 else flat(1)
    image = sprite.image
    if zoom != 1:
        image = images.resized(image, image.width * zoom, image.height * zoom)
        image = pygame.transform.rotozoom(image, -angle, 1) if angle else image
    if abs(flip) < 1:
        image = images.resized(image, image.width * abs(flip), image.height)
    c.place(Sprite(image, -(image.width // 2), -(image.height // 2), sprite.clipped), x, y, alpha)


def _lying_flat(c: Canvas, face: Face, width: float, lit: bool, dull: bool, detail: int) -> Sprite:
    """The card over its shadow, or over its light, at `detail` times the size."""

    def front(layer: Canvas) -> None:
        layer.smallest_text *= detail
        _paint(layer, face, width, titled=width * c.scale >= _NARROWEST_TITLED)

    def paint(layer: Canvas) -> None:
        sprite = layer.cached(("front", face, width), lambda: layer.compose(AREA, front, width / AREA.width))
        if dull:
            sprite = sprite._replace(image=sprite.image.copy())
            sprite.image.fill((150, 150, 168), special_flags=pygame.BLEND_RGB_MULT)
        if lit:
            halo(layer, outline.inflate(8, 8), LIT, spread=10)
        else:
            halo(layer, outline.move(0, 5), alpha=190, spread=10)
        layer.place(sprite, *outline.topleft)

    outline = FRect(-width / 2, -width * ASPECT / 2, width, width * ASPECT)
    return c.compose(outline.inflate(48, 48), paint, detail)


def _paint(c: Canvas, face: Face, width: float, titled: bool) -> None:
    colour = PLAYER.get(face.name, CARD["destiny"]) if face.kind == "destiny" else CARD[face.kind]
    if face.kind.endswith("back"):
        card_art.back(c, of_destiny=face.kind == "destiny back")
    else:
        _paint_stars(c, face, colour)
        _paint_picture(c, face, colour, y=70 if face.wording else 84)
        if titled:
            top = _paint_wording(c, face.wording, width) if face.wording else AREA.height - 5
            _paint_title(
                c, _title(face), TINT.get(face.name, colour), top, _COVERED_ROOM if face.covered else _TEXT_ROOM
            )
        _paint_corner(c, face, colour, width, titled)
    corners, (w, h) = _CORNERS[face.kind], AREA.size
    c.svg(
        gradient("frame", [mix(colour, WHITE, 0.65), mix(colour, INK, 0.35), colour], (0, 0), (w, h))
        + line(bevelled(1, 1, w - 2, h - 2, corners), INK, 8)
        + line(bevelled(2, 2, w - 4, h - 4, corners), "url(#frame)", 3),
        AREA,
    )
    c.cut_to(path(bevelled(0, 0, w, h, corners), WHITE))


def _paint_stars(c: Canvas, face: Face, colour: str) -> None:
    c.surface.fill(mix(mix(colour, "#14184a", 0.5), INK, 0.8))
    glow(c, 70, 70, 105, colour, 0.55)
    rng = random.Random(face.value)
    dots = (oval(rng.uniform(0.2, 0.7), None, rng.randrange(128), rng.randrange(150)) for _ in range(24))
    c.svg(path("".join(dots), WHITE, opacity=0.7), AREA)


def _paint_picture(c: Canvas, face: Face, colour: str, y: float) -> None:
    match face.kind:
        case "attack":
            card_art.attack(c, face.value, y)
        case "negotiate":
            card_art.negotiate(c, y)
        case "morph":
            card_art.morph(c, y)
        case "reinforcement":
            card_art.reinforcement(c, y)
        case "kicker":
            card_art.kicker(c, face.value, y)
        case "artifact":
            card_art.artifact(c, face.name, y)
        case "flare":
            card_art.flare(c, face.name, y)
        case "destiny":
            card_art.destiny(c, face.name, colour, y + 4)
            if face.hazard:
                card_art.hazard(c, y + 4)


def _title(face: Face) -> str:
    if face.kind == "destiny":
        return _SPECIAL_TITLES.get(face.name, face.name.title())
    return face.name or _TITLES.get(face.kind, face.kind.title())


def _paint_wording(c: Canvas, wording: str, width: float) -> float:
    """Fill the foot of the card with its wording, and return where that starts."""
    size = max(8, 13 * min(1, 150 / width))  # On a large card the words grow less than the picture, so more fit.
    step = pixel_size(c, size) / c.scale * 1.16
    needed = len(wrap(c, wording, size, _TEXT_ROOM))
    rows = max(2, min(needed, int(62 / step)))
    block = FRect(MIDDLE - _TEXT_ROOM / 2, AREA.height - 8 - rows * step, _TEXT_ROOM, rows * step)
    c.svg(path(bevelled(0, block.top - 4, AREA.width, AREA.height, 0), INK, opacity=0.95), AREA)
    paragraph(c, wording, block.move(0, step / 2) if needed == 1 else block, size, size * 1.16, TEXT, "centre")
    return block.top - 3


def _paint_title(c: Canvas, title: str, colour: str, bottom: float, room: float) -> None:
    """A band that ends at `bottom`. A long title shrinks, then takes two lines or narrower letters."""
    title = title if c.small else title.upper()
    size = 15 if text_width(c, title, 15, "heading") <= room else 13
    rows = title.rsplit(" ", 1) if text_width(c, title, size, "heading") > room * 1.14 else [title]
    step = pixel_size(c, 15) / c.scale
    top = bottom - step * len(rows) - 6
    c.svg(
        gradient("shade", [(INK, 0), (INK, 0.9)], (0, top - 14), (0, top + 4))
        + gradient("band", [mix(colour, WHITE, 0.3), colour], (0, top), (0, bottom))
        + path(f"M0 {top - 14}H128V{bottom}H0Z", "url(#shade)")
        + path(f"M4 {top}H124V{bottom}H4Z", "url(#band)"),
        AREA,
    )
    for row, words in enumerate(rows):
        condensed(
            c,
            Run(words, INK, "heading"),
            MIDDLE - (_TEXT_ROOM - room) / 2,
            top + 3 + (row + 0.5) * step,
            size,
            room - 2,
        )


def _paint_corner(c: Canvas, face: Face, colour: str, width: float, titled: bool) -> None:
    """The value, or a badge and the name of the kind."""
    marks = {"attack": str(face.value), "reinforcement": f"{face.value:+}", "negotiate": "N", "morph": "M"}
    marks["kicker"] = f"×{face.value}"
    if face.kind in marks:
        glow(c, 16, 20, 58, INK, 0.85)
        mark = Run(marks[face.kind].replace("-", "−"), WHITE, "heading")
        if width >= _NEVER_OVERLAPPED or not titled:
            size = 44 if titled else 56
            room = min(100, text_width(c, mark.text, size, "heading"))
            condensed(c, mark, 12 + room / 2, size * 0.68, size, room, shadow=True)
        else:
            condensed(c, mark, _CORNER_X, 27, 40 if len(mark.text) < 3 else 30, _CORNER_ROOM, shadow=True)
        return
    if not titled:
        return
    shade = gradient("shade", [(INK, 0.9), (INK, 0)], (0, 10), (0, 46)) + path("M0 0H128V46H0Z", "url(#shade)")
    if face.kind == "flare" and not face.covered:
        c.svg(shade, AREA)
        condensed(c, Run("FLARE", WHITE, "heading"), MIDDLE, 18, 14, 70, shadow=True)
        return
    c.svg(shade + path(bevelled(0, 0, 40, 37, (0, 0, 9, 0)), mix(colour, INK, 0.8), colour, 1.2), AREA)
    if not face.covered:
        condensed(c, Run(face.kind.upper(), WHITE, "heading"), 81, 19, 14, 70, shadow=True)
    if face.kind == "artifact":
        c.shape(placed(card_art.glyph(face.name), scale=1.15), 22, 21, 14)
    elif face.kind == "destiny" and face.name in PLAYER:
        ship(c, face.name, 22, 21, 28)
    else:
        initials = face.name[:3] if face.kind == "flare" else "W" if face.name == "wild" else "S"
        condensed(c, Run(initials, colour, "heading"), 22, 21, 16, 30)
