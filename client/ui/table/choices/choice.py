"""What all choices share."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

import pygame
from pygame import FRect, Vector2

from client.ui.art import cards, chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import LIT
from client.ui.art.text import text
from client.ui.controls import ENTER, Spot, Topic
from client.ui.faces import face_of
from client.ui.table.asker_tags import tag_of
from client.ui.table.bar_spec import Bar, BarButton
from client.ui.table.context import Context
from client.ui.table.dock import button_width, in_order, paint_button
from client.ui.table.layout import Layout, centred
from client.wording import Words
from client.wording.askers import askers
from engine.core.prompts import Prompt
from engine.encounter.cards import Card, private_zone
from engine.encounter.catalog import catalog
from engine.encounter.places import Colour, Place
from engine.encounter.prompts import Action
from engine.encounter.view import View

P = TypeVar("P", bound=Prompt)
TRAY_BOTTOM = 640
_LETTERS_IN_BAR = 34


@dataclass
class Asker:
    """What a choice needs from the screen."""

    view: View
    words: Words
    send: Callable[[Any], None]
    refuse: Callable[[str], None]
    warn: Callable[[str, str, str, Callable[[], None]], None]
    """Title, text, the label that goes on anyway, and what that does."""
    sound: Callable[[str], None]
    layout: Layout


def place_in(id: Hashable) -> Place:
    """The place or system that a spot is part of; empty if none."""
    return str(id[1]) if isinstance(id, tuple) and id[0] in ("place", "stack", "plate") else ""


def subject_of_prompt(prompt: Prompt) -> Place:
    """The piece or place that a question is about; empty if none."""
    return str(prompt.about.get("piece") or prompt.about.get("place") or "")


def bill(prompt: Prompt, count: int) -> str:
    """What so many would cost, if the question is about a purchase."""
    if not {"price", "store"} <= prompt.about.keys():
        return ""
    cost = count * int(prompt.about["price"])
    return f"Pay {cost} Lucre, keep {int(prompt.about['store']) - cost}"


class Choice(Generic[P]):
    needs_board = False
    """It cannot be made on the reveal or deal panel."""

    def __init__(self, prompt: P, asker: Asker) -> None:
        self.prompt, self.asker = prompt, asker
        self.text = asker.words.prompt(prompt, asker.view)

    def lit(self) -> set[Hashable]:
        return set()

    def chosen(self) -> set[Hashable]:
        subject = subject_of_prompt(self.prompt)
        return {("place", subject)} if subject in self.asker.view.pieces else set()

    @property
    def begun(self) -> bool:
        """Some of the answer has been drafted."""
        return False

    def press(self, id: Hashable) -> bool:
        """A click on a card, plate, place or stack. False if it means nothing to this choice."""
        return False

    def throw(self, id: Hashable) -> bool:
        """A card was dragged from the hand onto the table."""
        return False

    def carries(self, id: Hashable) -> bool:
        """Whether what is at that spot can be dragged to a place. If so, the next three say how."""
        return False

    def landing(self, point: Vector2, over: Hashable) -> Place:
        """Where it would go if it were dropped at that point, on that spot; empty if nowhere."""
        return ""

    def land(self, place: Place) -> None:
        raise NotImplementedError

    def paint_carried(self, c: Canvas, point: Vector2, landing: Place) -> None:
        raise NotImplementedError

    def key(self, event: pygame.Event) -> bool:
        return False

    def options(self) -> list[BarButton]:
        """Alternatives. They go in the bar if they fit, and otherwise in a tray on the board."""
        return []

    def buttons(self) -> list[BarButton]:
        return []

    def bar(self) -> Bar:
        buttons = self.buttons() + (self.options() if self._options_fit() else [])
        offered = self.on_offer()
        tags = [tag_of(self.asker.words, effect, bool(offered)) for effect in askers(self.prompt, offered)]
        return Bar(self.text.title, self.text.hint, sorted(buttons, key=lambda button: button.primary), tags)

    def on_offer(self) -> list[Action]:
        """The actions that have a button."""
        return []

    def paint(self, c: Canvas, ctx: Context) -> None:
        for effect in self.effects():
            if (alien := catalog().aliens.get(effect.partition("power:")[2])) and alien.stash:
                _paint_stash(c, ctx, alien.stash, ctx.view.zone(private_zone(self.prompt.player, alien.stash)))
        if not self._options_fit():
            paint_tray(c, ctx, self.options())

    @property
    def has_tray(self) -> bool:
        return bool(self.options()) and not self._options_fit()

    def berths(self) -> dict[Colour, FRect]:
        """The empty berths that it lays on the board, by system."""
        return {}

    def effects(self) -> set[str]:
        """What the choice is about. If that is a power with cards of its own, they are laid out to decide by."""
        return {self.prompt.cause}

    def _options_fit(self) -> bool:
        labels = [button.label for button in self.options() + self.buttons()]
        return len(labels) <= 3 and sum(map(len, labels)) <= _LETTERS_IN_BAR

    def confirm_button(self, click: Callable[[], None] | None, label: str = "") -> BarButton:
        return BarButton("confirm", label or self.text.confirm, click, True, "Enter", ENTER)

    def decline_button(self, answer: Any) -> BarButton:
        return BarButton("decline", self.text.decline, partial(self.asker.send, answer), hint="P", keys=(pygame.K_p,))


def _paint_stash(c: Canvas, ctx: Context, name: str, stash: list[Card]) -> None:
    rect = centred((960, 300), (max(2, len(stash)) * 112 + 40, 210))
    chrome.panel(c, rect)
    text(c, f"Your {name}", rect.left + 24, rect.top + 26, 20, face="heading")
    for index, card in enumerate(in_order(stash)):
        place = centred((rect.left + 76 + index * 112, rect.top + 122), (104, 146))
        ctx.controls.add(Spot(("stashed", index), place, topic=Topic("card", card)))
        cards.card(c, face_of(card, ctx.view), *place.center, 104, brief=True)


def paint_tray(c: Canvas, ctx: Context, buttons: list[BarButton]) -> None:
    if not buttons:
        return
    across = max(170, *(button_width(c, button) + 10 for button in buttons))
    # A few stand in one column, between the two fleets, where they hide nothing that the choice depends on.
    columns = min(-(-len(buttons) // 4), max(1, int(1700 // (across + 10))))
    rows = -(-len(buttons) // columns)
    rect = centred((960, 0), (columns * (across + 10) + 30, rows * 62 + 28))
    rect.bottom = TRAY_BOTTOM
    chrome.panel(c, rect, LIT)
    for index, button in enumerate(buttons):
        row, column = divmod(index, columns)
        place = FRect(rect.left + 20 + column * (across + 10), rect.top + 18 + row * 62, across, 52)
        paint_button(c, ctx, button, place, "tray")
