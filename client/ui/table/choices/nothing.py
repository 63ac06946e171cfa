"""A question that its player's cards leave only one answer to. It is still put, so that the others learn nothing."""

from functools import partial

import pygame

from client.ui.controls import ENTER
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.choices.choice import Choice
from client.wording import Span
from engine.core.prompts import LACKING, Prompt
from engine.encounter.prompts import Act


class NoChoice(Choice[Prompt]):
    def buttons(self) -> list[BarButton]:
        go_on = partial(self.asker.send, self.prompt.first_legal())
        return [BarButton("decline", "Go on", go_on, True, "Enter", (*ENTER, pygame.K_p))]

    def bar(self) -> Bar:
        bar, use = super().bar(), ""
        if isinstance(self.prompt, Act):
            use = f" for {self.asker.words.effect(str(self.prompt.about[LACKING]))}"
        bar.hint = [Span(f"You have no card{use} that fits. You are asked so that nobody can tell.")]
        return bar
