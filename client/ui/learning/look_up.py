"""The ways from the table to an entry of the rules: a ? on the bar and on a card, a line of the log, and the R key."""

from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.controls import Spot, Topic
from client.ui.table.layout import BAR, centred
from client.wording import leads

if TYPE_CHECKING:
    from client.ui.table.scene import TableScene

ON_THE_BAR = centred((BAR.left + 28, BAR.top - 24), (48, 48))


class LookUp:
    def __init__(self, scene: "TableScene") -> None:
        self._scene = scene

    def topic(self, topic: Topic) -> None:
        self._open(leads.of_topic(*topic, self._scene.view))

    def _question(self) -> None:
        scene = self._scene
        prompt = scene.choice.prompt if scene.choice else scene.question.prompt if scene.question else None
        self._open(leads.of_prompt(prompt, scene.view) if prompt else ("phase", scene.view.encounter.phase))

    def _open(self, subject: leads.Subject) -> None:
        self._scene.controls.hush()
        self._scene.dialogs.rules(subject, self._scene.view)

    def _pointed_at(self) -> None:
        controls = self._scene.controls
        spot = controls.explained or controls.find(controls.focused) or controls.find(controls.hovered)
        if spot and spot.topic:
            self.topic(spot.topic)
        else:
            self._question()

    def paint(self, c: Canvas) -> None:
        """After every spot of the table has been declared."""
        controls = self._scene.controls
        for spot in controls.spots[:]:
            if not spot.topic:
                continue
            if not spot.click and not spot.quiet and isinstance(spot.id, tuple):
                spot.click = partial(self.topic, spot.topic)
            elif spot.region == "hand" and controls.hovered in (spot.id, ("look up", spot.id)):
                self._paint_button(c, Spot(("look up", spot.id), self._on_card(spot), partial(self.topic, spot.topic)))
        if not self._scene.turns.curtain:
            self._paint_button(c, Spot("look up", ON_THE_BAR, self._question))
        controls.add(Spot("look up key", FRect(), self._pointed_at, keys=(pygame.K_r,)))

    def _on_card(self, card: Spot) -> FRect:
        """Where cards overlap it goes below, or it would fill the strip that is left for clicking the card."""
        others = [spot.rect for spot in self._scene.controls.spots if spot.region == "hand" and spot.id != card.id]
        crowded = card.rect.inflate(-8, 0).collidelist(others) >= 0
        return centred((card.rect.left + 20, card.rect.bottom + 10 if crowded else card.rect.centery + 14), (40, 40))

    def _paint_button(self, c: Canvas, spot: Spot) -> None:
        chrome.round_button(c, *spot.rect.center, "help", self._scene.controls.add(spot))
