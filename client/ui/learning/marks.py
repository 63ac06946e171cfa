"""The coach's card, and the gold rings and arrows with which it points."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from client.ui.art import chrome
from client.ui.art.canvas import HEIGHT, WIDTH, Canvas, square
from client.ui.art.palette import GOLD, INK, TEXT
from client.ui.art.text import paragraph, text
from client.ui.art.vector import arc, bevelled, line, path, placed, polyline
from client.ui.controls import Controls, Spot
from client.ui.table.bar_spec import BarButton

_HEAD = "M4 0L-26 -16L-19 0L-26 16Z"
_TAP, _TAP_SIZE = "M0 0L-20 -24H-8V-46H8V-24H20Z", (40, 46)
_BOWS = (0.16, -0.16, 0.04, 0.28, -0.28, 0.4, -0.4, 0.55, -0.55)
_ALONG = [step / 32 for step in range(33)]
_SCREEN = FRect(0, 0, WIDTH, HEIGHT)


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


def body_of_tap(tip: Vector2, angle: int) -> FRect:
    size = _TAP_SIZE[::-1] if angle % 180 else _TAP_SIZE
    return FRect((0, 0), size).move_to(center=tip + Vector2(0, -_TAP_SIZE[1] / 2).rotate(angle))


def tip_of_tap(spot: Spot, controls: Controls, words: Sequence[FRect]) -> tuple[Vector2, int]:
    """Where the arrow touches a spot, and its angle. One that lay on another button would seem to mean that one."""
    box, inside = spot.rect.inflate(24, 24), spot.rect
    ways = [(box.midtop, 0), (box.midleft, -90), (box.midright, 90), (box.midbottom, 180)]
    ways += [((box.centerx + slide * inside.width, box.top), 0) for slide in (0.3, -0.3)]
    if inside.height > _TAP_SIZE[1] * 2:  # A card in the hand is hemmed in, but there is room on its picture.
        ways += [((inside.centerx, inside.top + inside.height * share), 0) for share in (0.55, 0.65)]
        ways.append(((inside.right - _TAP_SIZE[0] / 2 - 8, inside.top + _TAP_SIZE[1] + 10), 0))
    rivals = [o.rect for o in controls.spots if o.region == spot.region and o.click and not o.rect.colliderect(inside)]

    def harm(way: tuple[Vector2, int]) -> tuple[bool, bool, int]:
        body = body_of_tap(*way)
        on_rival = any(rect.collidepoint(body.center) for rect in rivals)
        return not _SCREEN.contains(body), on_rival, len(body.collidelistall(words))

    return min(((Vector2(tip), angle) for tip, angle in ways), key=harm)


def tap(c: Canvas, spot: Spot, controls: Controls, words: Sequence[FRect]) -> None:
    """An arrow onto something to click."""
    tip, angle = tip_of_tap(spot, controls, words)
    c.shape(placed(path(_TAP, GOLD, INK, 2.5), angle=angle), tip.x, tip.y, 50)


def head_of_drag(points: Sequence[Vector2]) -> FRect:
    return square(15).move(points[-1] - (points[-1] - points[-2]).normalize() * 11)


def course_of_drag(source: Spot, target: Spot, words: Sequence[FRect]) -> list[Vector2]:
    """The gentlest curve from one to the other that crosses the fewest words."""
    start, end = Vector2(source.rect.center), Vector2(target.rect.center)
    ends = [spot.rect.inflate(8, 8) for spot in (source, target)]
    near = [word.inflate(12, 12) for word in words]

    def course(bow: float) -> list[Vector2]:
        middle = (start + end) / 2 + (end - start).rotate(90) * bow
        curve = (start.lerp(middle, share).lerp(middle.lerp(end, share), share) for share in _ALONG)
        return [point for point in curve if not any(rect.collidepoint(point) for rect in ends)]

    def harm(points: list[Vector2]) -> tuple[bool, bool, int]:
        crossed = {index for point in points for index in square(6).move(point).collidelistall(near)}
        off_screen = not all(_SCREEN.collidepoint(point) for point in points)
        return off_screen, head_of_drag(points).collidelist(words) >= 0, len(crossed)

    points = min((points for points in map(course, _BOWS) if len(points) > 1), key=harm, default=[])
    while len(points) > 2 and head_of_drag(points).collidelist(words) >= 0:  # It stops short of its target's name.
        points.pop()
    return points


def drag(c: Canvas, source: Spot, target: Spot, words: Sequence[FRect]) -> None:
    if not (points := course_of_drag(source, target, words)):
        return
    box = FRect(points[0], (0, 0)).unionall([FRect(point, (1, 1)) for point in points]).inflate(64, 64)
    local = [(round(point.x - box.left), round(point.y - box.top)) for point in points]
    shaft, angle = polyline(local[:-1]), (points[-1] - points[-2]).as_polar()[1]
    head = placed(path(_HEAD, GOLD, INK, 2), *local[-1], angle=round(angle))
    c.svg(line(shaft, INK, 9, 0.7) + line(shaft, GOLD, 5, dash="14 9") + head, box)
