"""The keys of a replay, and the sheet that lists them."""

from collections.abc import Callable
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import HEIGHT, WIDTH, Canvas
from client.ui.art.palette import BRASS, QUIET, TEXT
from client.ui.art.text import text
from client.ui.controls import ENTER, Controls
from client.ui.replay.spool import Spool
from client.ui.replay.timeline import Seat
from client.ui.screens.dialog import cover
from engine.encounter.view import EVERY_SEAT

_MOVES = (
    ("Space", "Play or pause"),
    ("Left, Right", "One step back or forward"),
    ("Up, Down", "Previous or next {chapter}"),
    ("Home, End", "The start or the end"),
    ("−, +", "Slower or faster"),
)
_ROW, _MARGIN = 38, 44


def bindings(reel: Spool[Any], look: Callable[[Seat], None], arrows: bool) -> dict[int, Callable[[], None]]:
    """Without `arrows`, they are left to move the focus."""
    keys: dict[int, Callable[[], None]] = {
        pygame.K_SPACE: reel.toggle,
        pygame.K_HOME: partial(reel.seek, 0),
        pygame.K_END: partial(reel.seek, reel.last),
    }
    keys |= dict.fromkeys((pygame.K_MINUS, pygame.K_KP_MINUS), partial(reel.change_speed, -1))
    keys |= dict.fromkeys((pygame.K_PLUS, pygame.K_EQUALS, pygame.K_KP_PLUS), partial(reel.change_speed, 1))
    if arrows:
        keys |= {pygame.K_LEFT: partial(reel.step_by, -1), pygame.K_RIGHT: partial(reel.step_by, 1)}
        keys |= {pygame.K_UP: reel.previous_encounter, pygame.K_DOWN: reel.next_encounter}
    letters = {EVERY_SEAT: pygame.K_a, None: pygame.K_p}
    for number, seat in enumerate(reel.recording.seats):
        keys[letters.get(seat, pygame.K_0 + number)] = partial(look, seat)
    return keys


def paint_sheet(
    c: Canvas, controls: Controls, reel: Spool[Any], stay: Callable[[], None], leave: Callable[[], None]
) -> None:
    views = (f"1 to {len(reel.recording.sitters)}", "That player’s view"), ("A, P", "All hands, or the public view")
    rows = [*_MOVES, *(views if reel.recording.winners else ())]
    cover(c, controls)
    box = FRect(0, 0, 780, len(rows) * _ROW + 310).move_to(center=(WIDTH / 2, HEIGHT / 2 - 40))
    left, right = box.left + _MARGIN, box.right - _MARGIN
    chrome.panel(c, box)
    text(c, "Replay", left, box.top + 54, 32, TEXT, "heading")
    chrome.rule(c, left, right, box.top + 90)
    for index, (keys, does) in enumerate(rows):
        text(c, keys, left, box.top + 124 + index * _ROW, 22, BRASS, "heading")
        text(c, does.format(chapter=reel.recording.chapter.lower()), left + 190, box.top + 124 + index * _ROW, 22)
    for index, note in enumerate(("On the bar, each band is a turn in its player’s colour.", reel.recording.marks)):
        text(c, note, left, box.bottom - 168 + index * 28, 19, QUIET, max_width=right - left)
    go_on = FRect(right - 300, box.bottom - 96, 300, 62)
    controls.button(c, "leave", go_on.move_to(left=left), "Leave replay", leave, hint="Q", keys=(pygame.K_q,))
    keys_to_stay = (*ENTER, pygame.K_ESCAPE, pygame.K_F1)
    controls.button(c, "stay", go_on, "Keep watching", stay, "primary", hint="Esc", keys=keys_to_stay)
