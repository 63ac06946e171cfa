"""A tip on the table, for as long as the move that it warns of is being made."""

from typing import TYPE_CHECKING, Any

from pygame import FRect

from client.learning.tips import tips_for
from client.ui.art.canvas import Canvas
from client.ui.art.palette import WARNING
from client.ui.learning.marks import paint_card
from client.ui.table import log
from client.ui.table.bar_spec import BarButton
from client.ui.table.chat import ChatPanel
from client.ui.table.choices.ships import ShipChoice
from client.ui.table.dock import in_order
from engine.core.prompts import PickPlayers
from engine.encounter.places import Colour

if TYPE_CHECKING:
    from client.ui.table.scene import TableScene

IN_THE_CHAT = FRect(log.AREA.left, log.AREA.top + 46, log.AREA.width, log.AREA.height - 94)
"""At a table with a chat, it leaves the tabs above and the line that is typed below."""


class Tips:
    """Each is given to a seat for one question in a game."""

    def __init__(self, scene: "TableScene") -> None:
        self._scene = scene
        self._given: dict[tuple[Colour, str], int] = {}
        """The number of that question."""
        self.shown = ""

    def _draft(self) -> Any:
        scene, choice = self._scene, self._scene.choice
        if choice is None:
            return scene.deal.offer
        if isinstance(choice, ShipChoice):
            return choice.draft.fleet()
        if isinstance(choice.prompt, PickPlayers):
            return [colour for colour in choice.prompt.among if ("player", colour) in choice.chosen()]
        hand = in_order(scene.view.hand(choice.prompt.player))
        return [card for index, card in enumerate(hand) if ("hand", index) in choice.chosen()]

    def _due(self) -> str:
        scene, question = self._scene, self._scene.question
        if not (question and scene.app.settings.tips) or question.soft or scene.errands.choice or scene.turns.curtain:
            return ""
        for name in tips_for(scene.view, question.prompt, self._draft()):
            if self._given.setdefault((question.prompt.player, name), question.number) == question.number:
                return name
        return ""

    def paint(self, c: Canvas) -> None:
        scene = self._scene
        self.shown = self._due()
        if self.shown:
            tip = scene.words.explain("term", f"tip.{self.shown}", scene.view)
            buttons = [BarButton("no tips", "No more tips", self._stop), BarButton("tip read", "Got it", self._close)]
            box = IN_THE_CHAT if isinstance(scene.playback.logs[scene.turns.looking], ChatPanel) else log.AREA
            paint_card(c, scene.controls, box, tip.title, tip.sections[0][1], buttons, WARNING)

    def _close(self) -> None:
        if question := self._scene.question:
            self._given[question.prompt.player, self.shown] = -1

    def _stop(self) -> None:
        settings = self._scene.app.settings
        settings.tips = False
        settings.save()
