"""Builds the small part of SVG that pygame draws: paths, circles, transforms and gradients."""

import math
from collections.abc import Sequence

from client.ui.art.palette import BRASS

Point = tuple[float, float]
Corners = tuple[float, float, float, float]

POLISHED_BRASS = ("#fff0c4", BRASS, "#5a4420")


def _style(fill: str, stroke: str, width: float, opacity: float, dash: str) -> str:
    ends = f'stroke-dasharray="{dash}"' if dash else 'stroke-linecap="round"'
    return f'fill="{fill}" stroke="{stroke}" stroke-width="{width}" opacity="{opacity}" stroke-linejoin="round" {ends}'


def path(
    outline: str, fill: str = "none", stroke: str = "none", width: float = 1, opacity: float = 1, dash: str = ""
) -> str:
    return f'<path d="{outline}" {_style(fill, stroke, width, opacity, dash)}/>'


def line(outline: str, stroke: str, width: float = 1, opacity: float = 1, dash: str = "") -> str:
    """A path that is stroked and not filled."""
    return path(outline, "none", stroke, width, opacity, dash)


def oval(rx: float, ry: float | None = None, x: float = 0, y: float = 0) -> str:
    """The outline of an ellipse, or of a circle when only `rx` is given."""
    ry = rx if ry is None else ry
    quarters = ((x + rx, y), (x, y + ry), (x - rx, y), (x, y - ry))
    return f"M{x} {y - ry}" + "".join(f"A{rx} {ry} 0 0 1 {end_x} {end_y}" for end_x, end_y in quarters) + "Z"


def polar(radius: float, angle: float) -> Point:
    return radius * math.sin(math.radians(angle)), -radius * math.cos(math.radians(angle))


def arc(radius: float, start: float, end: float) -> str:
    """The outline of part of a circle round the origin."""
    (x1, y1), (x2, y2) = polar(radius, start), polar(radius, end)
    return f"M{x1:.2f} {y1:.2f}A{radius} {radius} 0 {int(end - start > 180)} 1 {x2:.2f} {y2:.2f}"


def polyline(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def star(points: int, outer: float, inner: float) -> str:
    return polyline([polar(inner if step % 2 else outer, step * 180 / points) for step in range(points * 2)]) + "Z"


def bevelled(x: float, y: float, width: float, height: float, corners: float | Corners) -> str:
    """The outline of a box with its corners cut off, clockwise from the top left."""
    a, b, c, d = corners if isinstance(corners, tuple) else (corners,) * 4
    right, bottom = x + width, y + height
    return (
        f"M{x + a} {y}H{right - b}L{right} {y + b}V{bottom - c}L{right - c} {bottom}H{x + d}L{x} {bottom - d}V{y + a}Z"
    )


def placed(body: str, x: float = 0, y: float = 0, scale: float = 1, angle: float = 0) -> str:
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({angle:.2f}) scale({scale:.4f})">{body}</g>'


def around(body: str, count: int, start: float = 0) -> str:
    """Copies of a drawing, turned evenly round the origin."""
    return "".join(placed(body, angle=start + step * 360 / count) for step in range(count))


def gradient(name: str, stops: Sequence[str | tuple[str, float]], start: Point, end: Point) -> str:
    """Define a fill, used as "url(#name)". Stops are evenly spaced colours, each with an opacity if wanted."""
    marks = ""
    for step, stop in enumerate(stops):
        colour, opacity = (stop, 1.0) if isinstance(stop, str) else stop
        marks += f'<stop offset="{step / (len(stops) - 1):.3f}" stop-color="{colour}" stop-opacity="{opacity}"/>'
    ends = f'x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}"'
    return f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" {ends}>{marks}</linearGradient></defs>'
