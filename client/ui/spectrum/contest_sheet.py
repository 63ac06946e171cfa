"""One contest, check by check: the actor on the left and the target on the right."""

from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, GOLD, QUIET, TEXT, WARNING
from client.ui.art.text import Run, paragraph, text
from client.ui.spectrum import art
from client.ui.table.lettering import squeezed
from client.wording.spectrum import effects_won, inches, outcome_of
from engine.spectrum.checks import lines_of
from engine.spectrum.events import Check, Event, Play
from engine.spectrum.profiles import Line
from engine.spectrum.view import Unit, View

_TESTS = ("LOS", "KEYWORD", "RANGE")
_ROWS = ("Sight", "Keywords", "Range", "Skill", "Card", "Edge", "Setbacks", "Cover")
_TOP, _STEP = 232, 33
_PASSED = "#7df0a8"
_COUNTED_BY = 0.6
"""The share of a contest's time in which its rows count in."""


def paint_contest(c: Canvas, view: View, event: Event, area: FRect, progress: float) -> None:
    order, verdict = event.order, event.verdict
    assert order and verdict
    shown = int(progress / _COUNTED_BY * (len(_ROWS) + 1))
    chrome.panel(c, area, GOLD)
    text(c, "CONTEST" if order.target else "ACTION", area.centerx, area.top + 24, 18, BRASS, "heading", "centre")
    for index, name in enumerate(_ROWS):
        y = area.top + _TOP + index * _STEP
        if index % 2 == 0:
            chrome.well(c, FRect(area.left + 8, y - _STEP / 2, area.width - 16, _STEP))
        words = f"Range {inches(verdict.distance)}" if name == "Range" and order.target else name
        text(c, words, area.centerx, y, 18, TEXT if index < shown else QUIET, align="centre")
    action, reaction = lines_of(view, order)
    sides = [("action", -1, order.actor, order.action, action, verdict.action)]
    if order.reaction and verdict.reaction:
        sides.append(("reaction", 1, order.target, order.reaction, reaction, verdict.reaction))
    totals = area.top + _TOP + len(_ROWS) * _STEP + 22
    for side, way, id, play, line, check in sides:
        _paint_head(c, view, view.units[id], play, line, area.centerx + way * 94, area.top)
        x, tested = area.centerx + way * 126, bool(line and order.target and (side == "action" or line.aimed))
        for index in range(min(shown, len(_ROWS))) if line else ():
            _paint_cell(c, index, line, check, tested, x, area.top + _TOP + index * _STEP)
        if shown > len(_ROWS):
            won = side == verdict.winner
            chrome.glow(c, x, totals, 70, GOLD, 0.5 * won)
            text(c, str(check.skill), x, totals, 58, GOLD if won else QUIET, "heading", "centre")
            if check.fault:
                chrome.icon(c, "cross", x + way * 40, totals, 24, WARNING)
    text(c, "Final Skill", area.centerx, totals, 20, TEXT, "heading", "centre")
    if shown > len(_ROWS):
        title, reason = outcome_of(view, order, verdict)
        winner = {"action": action, "reaction": reaction}.get(verdict.winner)
        chrome.rule(c, area.left + 16, area.right - 16, totals + 38)
        squeezed(c, [Run(title, GOLD, "heading")], area.centerx, totals + 64, 27, area.width - 28, "centre")
        story = [
            Run(f"{reason} ", QUIET),
            Run(effects_won(winner, verdict.solid) if winner else "", TEXT, "bold"),
        ]
        paragraph(c, story, FRect(area.left + 16, totals + 86, area.width - 32, 134), 18, 22, align="centre")


def _paint_head(c: Canvas, view: View, unit: Unit, play: Play, line: Line | None, x: float, top: float) -> None:
    squeezed(c, [Run(unit.name, unit.owner, "heading")], x, top + 58, 20, 176, "centre")
    art.medal(c, art.picture(view, unit), unit.owner, x - 42 * bool(play.card), top + 126, 36)
    if play.card:
        art.command_card(c, play.card, x + 42, top + 126, 72)
    ink = art.SUIT_COLOURS[play.suit] if play.suit else QUIET
    squeezed(c, [Run(line.name if line else "No reaction", ink, "heading")], x, top + 195, 21, 176, "centre")


def _paint_cell(c: Canvas, row: int, line: Line | None, check: Check, tested: bool, x: float, y: float) -> None:
    if row >= len(_TESTS):
        value = (check.printed, check.card, check.edge, -check.setbacks, -check.cover)[row - len(_TESTS)]
        words = str(value) if row == len(_TESTS) else f"{value:+}".replace("-", "−") if value else "·"
        text(c, words, x, y, 23, WARNING if value < 0 else TEXT, "heading", "centre")
        return
    failed = _TESTS.index(check.fault) if check.fault in _TESTS else len(_TESTS)
    if row > failed or not line or not (tested or row == failed):
        text(c, "·", x, y, 23, QUIET, "heading", "centre")
        return
    note = ("Indirect" * line.indirect, "", inches(line.range) if line.range else "Any")[row]
    used = text(c, note, x + 12, y, 17, QUIET, align="centre") if note else -28
    chrome.icon(
        c,
        "cross" if row == failed else "tick",
        x - used / 2 - 14 * (not note) - 2 * bool(note),
        y,
        19,
        WARNING if row == failed else _PASSED,
    )
