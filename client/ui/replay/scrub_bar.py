"""The whole game as a line: a band for each turn, and a diamond for each foreign colony won or lost."""

from typing import Any

from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, INK, LIT, mix, solid
from client.ui.art.vector import line, path, placed
from client.ui.controls import Controls, Spot
from client.ui.replay.spool import Spool
from client.ui.replay.timeline import Timeline

SCRUB = "scrub"
AREA = FRect(436, 812, 1048, 56)
TRACK = FRect(458, 844, 1004, 14)
_DIAMOND = "M0 -7L6 0L0 7L-6 0Z"
_ROOMY = 12
"""The width that an encounter needs before the marks between encounters help more than they clutter."""


def x_of(recording: Timeline, step: int) -> float:
    return TRACK.left + TRACK.width * step / max(1, len(recording.steps) - 1)


def step_at(recording: Timeline, x: float) -> int:
    return round(min(1, max(0, (x - TRACK.left) / TRACK.width)) * (len(recording.steps) - 1))


def _drawing(recording: Timeline) -> str:
    """In design coordinates."""
    roomy = TRACK.width / len(recording.encounters) >= _ROOMY
    parts = [path(f"M{TRACK.left - 2} {TRACK.top - 2}H{TRACK.right + 2}V{TRACK.bottom + 2}H{TRACK.left - 2}Z", INK)]
    rights = [*(x_of(recording, step) - 2 * roomy for step in recording.turns[1:]), TRACK.right]
    for step, right in zip(recording.turns, rights, strict=True):
        band = f"M{x_of(recording, step):.1f} {TRACK.top}H{right:.1f}V{TRACK.bottom}H{x_of(recording, step):.1f}Z"
        parts.append(path(band, mix(recording.steps[step].offense, INK, 0.2)))
    for step in sorted(set(recording.encounters) - set(recording.turns)) if roomy else ():
        parts.append(line(f"M{x_of(recording, step):.1f} {TRACK.centery}V{TRACK.bottom}", INK, 1.5))
    # Allies land together, so their diamonds are nudged apart rather than hide each other.
    size, x = 1.0 if roomy else 0.7, 0.0
    spread = []
    for mark in recording.colonies:
        x = max(x_of(recording, mark.step), x + 8 * roomy)
        spread.append(x)
    x = TRACK.right + 8
    for mark, wanted in zip(reversed(recording.colonies), reversed(spread), strict=True):
        x = min(wanted, x - 8 * roomy)
        ink = solid(mark.colour)
        diamond = path(_DIAMOND, ink, INK, 1) if mark.gained else path(_DIAMOND, INK, ink, 1.5)
        parts.append(placed(diamond, round(x, 1), TRACK.top - 14, size))
    return "".join(parts)


def paint_scrub_bar(c: Canvas, controls: Controls, reel: Spool[Any], dragging: bool) -> None:
    recording = reel.recording
    controls.add(Spot(SCRUB, AREA, scroll=lambda notches: reel.step_by(-notches)))
    c.figure(("scrub bar", recording.key), 0, 0, AREA, lambda: _drawing(recording))
    x = x_of(recording, reel.step)
    with c.clip(FRect(x, TRACK.top - 1, TRACK.right - x + 1, TRACK.height + 2)):
        c.svg(path(f"M0 0h{TRACK.width}v{TRACK.height}H0Z", INK, opacity=0.5), TRACK)
    ink = LIT if dragging or controls.hovered == SCRUB else GOLD
    chrome.glow(c, x, TRACK.centery, 26, ink, 0.7)
    c.shape(path("M0 -15L6 -10V10L0 15L-6 10V-10Z", ink, INK, 2), x, TRACK.centery, 18)
