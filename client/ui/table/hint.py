"""The Hint: a tab on the prompt bar, which calls up the expert's answer and its reason."""

from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from client.table.hints import Consultation
from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, QUIET
from client.ui.art.text import rich
from client.ui.controls import Spot, Topic
from client.ui.faces import runs
from client.ui.table.layout import BAR
from client.wording import hints

if TYPE_CHECKING:
    from client.ui.table.scene import TableScene

ON_THE_BAR = FRect(BAR.right - 116, BAR.top - 37, 104, 34)
BESIDE_MENU = ON_THE_BAR.move_to(midright=(1846, 24))
"""For the choice of an alien, which has no bar."""
_PLAQUE = BAR.move_to(top=2, height=60)
"""Over the phases, where it hides nothing that an answer needs."""
_KEYS = (pygame.K_h,)


class Hint:
    def __init__(self, scene: "TableScene") -> None:
        self._scene = scene
        self._asked: Consultation | None = None
        self._shown = False

    @property
    def thinking(self) -> bool:
        return self._asked is not None and not self._shown

    def update(self) -> None:
        """A hint goes with its question, so the next person at the screen never sees it."""
        question, asked = self._scene.question, self._asked
        if asked and (question is None or question.prompt != asked.prompt):
            self._asked = None
            self._scene.repaint()
        elif asked and asked.over and not self._shown:
            self._shown = True
            self._scene.repaint()

    def _toggle(self) -> None:
        scene = self._scene
        question, seat = scene.question, scene.turns.looking
        if self._asked or question is None or seat is None:
            self._asked = None
        else:
            self._asked, self._shown = Consultation(question.prompt, scene.view, scene.playback.memories[seat]), False
            if question.soft:
                scene.table.hold(seat, True)  # Or the chance would go by while the hint is being read.
        scene.repaint()

    def _follow(self, answer: Any) -> None:
        self._scene.deal.adopt(answer)
        self._scene.answer(answer)

    def paint(self, c: Canvas, tab: FRect) -> None:
        scene, asked = self._scene, self._asked
        if scene.question is None or scene.turns.curtain or scene.errands.choice:
            return
        button = partial(scene.controls.button, c)
        about = None if asked else Topic("term", "hint")
        label = "Hint" if scene.alien_choice and scene.alien_choice.searchable else "Hint (H)"  # H would be typed.
        button("hint", tab, label, self._toggle, keys=_KEYS, topic=about, chosen=bool(asked), padded=True)
        if asked is None:
            return
        box = _PLAQUE
        scene.controls.add(Spot("hint plaque", box))
        chrome.panel(c, box, GOLD, GOLD)
        words, advice = scene.words, asked.advice if self._shown else None
        close = FRect(box.right - 104, box.top + 6, 92, 47)
        button("close hint", close, "Close", self._toggle, hint="H")
        if advice is None:
            note = words.sentence("hint.failed" if self._shown else "hint.thinking")
            rich(c, runs(note, QUIET), box.left + 24, box.centery, 20)
            return
        follow = FRect(close.left - 108, close.top, 100, 47)
        button("follow hint", follow, "Do it", partial(self._follow, advice.answer), hint="D", keys=(pygame.K_d,))
        room = follow.left - box.left - 36
        title = runs(words.sentence("hint.lead"), GOLD)
        title += runs(hints.suggestion(words, asked.prompt, advice.answer, scene.view))
        rich(c, [run._replace(face="heading") for run in title], box.left + 24, box.top + 19, 23, max_width=room)
        rich(c, runs(hints.reason(words, advice), QUIET), box.left + 24, box.top + 44, 16, max_width=room)
