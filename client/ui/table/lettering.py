"""Text that must be shown whole in a fixed space, such as a long name on a plate."""

from client.ui.art.canvas import Canvas
from client.ui.art.text import Align, Run, condensed, rich, width

_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}


def span_of(c: Canvas, runs: list[Run], size: float) -> float:
    return sum(width(c, run.text, size, run.face) for run in runs)


def halves(label: str) -> list[str]:
    """Two lines as nearly equal as the spaces allow, or one if there are no spaces."""
    spaces = [index for index, letter in enumerate(label) if letter == " "]
    cut = min(spaces, key=lambda index: abs(index - len(label) / 2), default=0)
    return [label[:cut], label[cut + 1 :]] if cut else [label]


def squeezed(
    c: Canvas,
    runs: list[Run],
    x: float,
    y: float,
    size: float,
    room: float,
    align: Align = "left",
    shadow: bool = False,
) -> float:
    """Draw one line that shrinks, and then narrows its letters, rather than lose its end. Returns its width."""
    smallest = c.smallest_text / c.scale
    while span_of(c, runs, size) > room and size > smallest:
        size = max(smallest, size - 1)
    natural = span_of(c, runs, size)
    if natural <= room:
        return rich(c, runs, x, y, size, align, shadow=shadow)
    left = x - room * _SHARE_BEFORE[align]
    for run in runs:
        if share := width(c, run.text, size, run.face) * room / natural:
            condensed(c, run, left + share / 2, y, size, share, shadow)
            left += share
    return room
