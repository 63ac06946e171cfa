"""A demand for a card that the hand cannot meet. It is still put, so that the others learn nothing."""

from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.choices.choice import Choice
from client.wording import Span
from engine.core.prompts import PickCards


class NoCardChoice(Choice[PickCards]):
    def buttons(self) -> list[BarButton]:
        return [self.decline_button([])]

    def bar(self) -> Bar:
        bar = super().bar()
        bar.hint = [Span("No card of yours fits. You are asked so that nobody can tell.")]
        return bar
