"""The coach's card, and the gold rings and arrows with which it points."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, INK, TEXT
from client.ui.art.text import paragraph, text
from client.ui.art.vector import arc, bevelled, line, path, placed, polyline
from client.ui.controls import Controls, Spot
from client.ui.table.bar_spec import BarButton

_HEAD = "M4 0L-26 -16L-19 0L-26 16Z"
_BOW, _SEGMENTS = 0.16, 24


def paint_card(
    c: Canvas, controls: Controls, box: FRect, title: str, words: str, buttons: Sequence[BarButton], edge: str = GOLD
) -> None:
    c.svg(path(bevelled(0, 0, *box.size, 16), INK), box)
    chrome.panel(c, box, edge, edge)
    controls.add(Spot("coach", box))
    low = box.height < 200
    inner, buttons_height = box.inflate(-36, -12 if low else -24), 34 if low else 42
    chrome.icon(c, "star", inner.left + 10, inner.top + 16, 20, edge)
    text(c, title, inner.left + 30, inner.top + 16, 24, edge, "heading", max_width=inner.width - 30)
    paragraph(
        c,
        words,
        FRect(inner.left, inner.top + 36, inner.width, inner.height - buttons_height - (36 if low else 42)),
        21 * c.text_scale,
        27 * c.text_scale,
        TEXT,
    )
    step = (inner.width + 8) / max(2, len(buttons))
    for index, button in enumerate(buttons):
        rect = FRect(inner.left + index * step, inner.bottom - buttons_height, step - 8, buttons_height)
        controls.button(
            c,
            button.id,
            rect,
            button.label,
            button.click,
            "primary" if button.primary else "secondary",
            keys=button.keys,
            region="coach",
            padded=low,
        )


def paint_progress(c: Canvas, box: FRect, share: float) -> None:
    track = FRect(box.left + 20, box.top - 2, max(4, round((box.width - 40) * share)), 5)
    c.svg(path(bevelled(0, 0, *track.size, 2), GOLD), track)


def ring(c: Canvas, spot: Spot) -> None:
    box = spot.rect.inflate(14, 14)
    if isinstance(spot.id, tuple) and spot.id[0] == "plate":  # Its tags stand out above it.
        box = box.union(box.move(0, -12))
    is_round = isinstance(spot.id, tuple) and spot.id[0] == "place" and abs(box.width - box.height) < 8
    # A planet's ring is open at the foot, where the count of its ships is.
    outline = arc(box.width / 2, -142, 142) if is_round else bevelled(-box.width / 2, -box.height / 2, *box.size, 12)
    strokes = line(outline, GOLD, 18, 0.22) + line(outline, INK, 8) + line(outline, GOLD, 4.5)
    c.svg(placed(strokes, box.width / 2 + 12, box.height / 2 + 12), box.inflate(24, 24))


def tip_of_tap(spot: Spot, controls: Controls) -> tuple[Vector2, int]:
    """Where the arrow touches a spot, and its angle. One that lay on another button would seem to mean that one."""
    box = spot.rect.inflate(24, 24)
    first = (box.midtop, 0) if spot.rect.top > 150 else (box.midbottom, 180)
    ways = [(Vector2(tip), angle) for tip, angle in (first, (box.midleft, -90), (box.midright, 90))]
    rivals = [other.rect for other in controls.spots if other.region == spot.region and other.click]

    def is_free(tip: Vector2, angle: int) -> bool:
        return not any(rect.collidepoint(tip + Vector2(0, -24).rotate(angle)) for rect in rivals)

    return next((way for way in ways if is_free(*way)), ways[0])


def tap(c: Canvas, spot: Spot, controls: Controls) -> None:
    """An arrow onto something to click."""
    tip, angle = tip_of_tap(spot, controls)
    c.shape(placed(path("M0 0L-20 -24H-8V-46H8V-24H20Z", GOLD, INK, 2.5), angle=angle), tip.x, tip.y, 50)


def drag(c: Canvas, source: Spot, target: Spot) -> None:
    start, end = Vector2(source.rect.center), Vector2(target.rect.center)
    middle = (start + end) / 2 + (end - start).rotate(90) * _BOW
    curve = [start.lerp(middle, t / _SEGMENTS).lerp(middle.lerp(end, t / _SEGMENTS), t / _SEGMENTS) for t in range(25)]
    points = [p for p in curve if not any(spot.rect.inflate(8, 8).collidepoint(p) for spot in (source, target))]
    if len(points) < 2:
        return
    box = FRect(points[0], (0, 0)).unionall([FRect(point, (1, 1)) for point in points]).inflate(64, 64)
    local = [(round(point.x - box.left), round(point.y - box.top)) for point in points]
    shaft, angle = polyline(local[:-1]), (points[-1] - points[-2]).as_polar()[1]
    head = placed(path(_HEAD, GOLD, INK, 2), *local[-1], angle=round(angle))
    c.svg(line(shaft, INK, 9, 0.7) + line(shaft, GOLD, 5, dash="14 9") + head, box)
