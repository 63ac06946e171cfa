"""Choosing a lesson, and the menu's welcome to someone who has never played."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from client.learning.lesson import Lesson, lessons
from client.learning.record import Record
from client.ui.art import chrome, craft
from client.ui.art.canvas import WIDTH, Canvas
from client.ui.art.cards import Face, card
from client.ui.art.palette import BRASS, GOLD, QUIET, TEXT
from client.ui.art.text import paragraph, text
from client.ui.controls import ENTER, Controls
from client.ui.screens import widgets

if TYPE_CHECKING:
    from client.ui.app import App

_WELCOME = FRect(720, 640, 620, 262)
_GAP = 24


def _start(app: "App", lesson: Lesson) -> None:
    from client.ui.learning.scene import start_lesson  # It leads back to the menu, which leads here.

    start_lesson(app, lesson)


def paint_welcome(c: Canvas, controls: Controls, app: "App") -> None:
    lesson = next(iter(lessons().values()))
    chrome.glow(c, *_WELCOME.center, 460, GOLD, 0.3, 240)
    chrome.panel(c, _WELCOME, GOLD, GOLD)
    inner = _WELCOME.inflate(-64, -52)
    text(c, "New to Cosmic Encounter?", inner.left, inner.top + 20, 36, GOLD, "heading")
    words = f"A coach takes you through a whole game in about {lesson.minutes} minutes. You need no rulebook."
    paragraph(c, words, FRect(inner.left, inner.top + 54, inner.width, 70), 23)
    button = FRect(inner.left, inner.bottom - 72, inner.width, 72)
    controls.button(c, "first lesson", button, "Learn to play", partial(_start, app, lesson), "primary")


def _cards(c: Canvas, x: float, y: float) -> None:
    card(c, Face("destiny back"), x - 76, y + 6, 160, angle=-8)
    card(c, Face("destiny", name="blue"), x + 66, y, 184, angle=5)


def _moons(c: Canvas, x: float, y: float) -> None:
    craft.moon(c, x - 56, y + 20, 92, "lesson")
    craft.hidden_moon(c, x + 100, y - 80, 56, "Half")


_PICTURES: dict[str, Callable[[Canvas, float, float], None]] = {
    "dreadnaughts": lambda c, x, y: craft.dreadnaught(c, x, y, 330, "red", 3),
    "moons": _moons,
    "wormholes": lambda c, x, y: craft.wormhole(c, x, y, 120),
}


class LessonShelf:
    """The whole screen. Enter starts the first lesson that has not been finished."""

    def __init__(self, app: "App", close: Callable[[], None]) -> None:
        self._app, self._close = app, close
        self._done = Record.load().lessons

    def paint(self, c: Canvas, controls: Controls) -> None:
        widgets.page(c, controls, "Lessons", "Played on the real table with a coach. You can leave at any time")
        due = next((name for name in lessons() if name not in self._done), "")
        step = (WIDTH - 80 + _GAP) / len(lessons())
        for index, lesson in enumerate(lessons().values()):
            self._paint_lesson(c, controls, lesson, FRect(40 + index * step, 150, step - _GAP, 800), lesson.name == due)
        widgets.back_button(c, controls, self._close)

    def _paint_lesson(self, c: Canvas, controls: Controls, lesson: Lesson, box: FRect, due: bool) -> None:
        chrome.panel(c, box, GOLD if due else BRASS)
        frame = FRect(box.left + 20, box.top + 20, box.width - 40, 400)
        chrome.well(c, frame)
        with c.clip(frame.inflate(-4, -4)):
            _PICTURES.get(lesson.name, _cards)(c, *frame.center)
        left, room = box.left + 32, box.width - 64
        text(c, lesson.title, left, frame.bottom + 46, 36, TEXT, "heading", max_width=room)
        text(c, f"About {lesson.minutes} minutes", left, frame.bottom + 88, 21, QUIET)
        paragraph(c, lesson.blurb, FRect(left, frame.bottom + 118, room, 140), 24)
        if done := lesson.name in self._done:
            chrome.tag(c, "FINISHED", frame.right - 66, frame.top + 28, GOLD, filled=True, size=18)
        controls.button(
            c,
            ("lesson", lesson.name),
            FRect(left, box.bottom - 96, room, 66),
            "Play it again" if done else "Start",
            partial(_start, self._app, lesson),
            "primary" if due else "secondary",
            keys=ENTER * due,
        )
