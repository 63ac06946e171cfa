"""Win rates with their confidence intervals: as lines of text, as CSV and as a chart."""

import csv
import io
import math
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

Z_95 = 1.96
_ROW, _TOP, _LEFT, _PLOT, _RIGHT = 22, 84, 140, 560, 190
_INK, _QUIET, _GRID, _MARK = "#1c2233", "#5d667d", "#e1e4ec", "#2a63c4"


class WinRate(NamedTuple):
    name: str
    wins: int
    games: int

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%. Unlike the textbook one, it is sound for few games and for a rate near 0 or 1."""
        pull = Z_95**2 / self.games
        middle = (self.rate + pull / 2) / (1 + pull)
        half = math.sqrt(pull * self.rate * (1 - self.rate) + pull**2 / 4) / (1 + pull)
        return max(0.0, middle - half), min(1.0, middle + half)

    @property
    def span(self) -> str:
        return "{:.0%} to {:.0%}".format(*self.interval)

    def line(self) -> str:
        return f"  {self.name:<18}{self.rate:>5.0%}  {f'({self.span})':<15}{self.wins:,} of {self.games:,}"


def ranked(rates: list[WinRate]) -> list[WinRate]:
    return sorted(rates, key=lambda row: (-row.rate, -row.games, row.name))


def as_csv(rates: list[WinRate]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["alien", "games", "wins", "win_rate", "low", "high"])
    writer.writerows([r.name, r.games, r.wins, *(f"{x:.4f}" for x in (r.rate, *r.interval))] for r in rates)
    return text.getvalue().encode()


def as_chart(rates: list[WinRate], games: int) -> bytes:
    """SVG: a dot for each rate on a line for its interval, against the average."""
    width, bottom = _LEFT + _PLOT + _RIGHT, _TOP + _ROW * len(rates)
    tenths = max(math.ceil(10 * row.interval[1]) for row in rates)
    size = {"width": str(width), "height": str(bottom + 40), "font-family": "sans-serif"}
    svg = Element("svg", size, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {bottom + 40}")

    def x_of(rate: float) -> float:
        return round(_LEFT + _PLOT * rate * 10 / tenths, 1)

    def add(tag: str, text: str = "", **attributes: object) -> None:
        SubElement(svg, tag, {key.replace("_", "-"): str(value) for key, value in attributes.items()}).text = text

    add("rect", width="100%", height="100%", fill="white")
    add("text", "Win rate by starting alien", x=20, y=30, font_size=18, font_weight="bold", fill=_INK)
    add("text", f"{games:,} games. Each line is a 95% interval.", x=20, y=50, font_size=13, fill=_QUIET)
    for tenth in range(tenths + 1):
        x = x_of(tenth / 10)
        add("line", x1=x, x2=x, y1=_TOP - 4, y2=bottom, stroke=_GRID)
        add("text", f"{10 * tenth}%", x=x, y=_TOP - 10, font_size=12, text_anchor="middle", fill=_QUIET)
    average = sum(row.wins for row in rates) / sum(row.games for row in rates)
    x = x_of(average)
    add("line", x1=x, x2=x, y1=_TOP - 4, y2=bottom + 4, stroke=_QUIET, stroke_dasharray="4 3")
    add("text", f"average {average:.0%}", x=x, y=bottom + 20, font_size=12, text_anchor="middle", fill=_QUIET)
    for index, row in enumerate(rates):
        y, (low, high) = _TOP + _ROW * index + _ROW // 2, row.interval
        add("text", row.name, x=_LEFT - 12, y=y + 4, font_size=13, text_anchor="end", fill=_INK)
        add("line", x1=x_of(low), x2=x_of(high), y1=y, y2=y, stroke=_MARK, stroke_width=2, stroke_opacity=0.5)
        add("circle", cx=x_of(row.rate), cy=y, r=4.5, fill=_MARK)
        label = f"{row.rate:.0%}, {row.wins:,} of {row.games:,}"
        add("text", label, x=_LEFT + _PLOT + 16, y=y + 4, font_size=12, fill=_QUIET)
    return tostring(svg, encoding="unicode").encode()
