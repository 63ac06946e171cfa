"""How to play: a few illustrated pages, and the controls."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import WIDTH, Canvas
from client.ui.art.palette import BRASS, LIT, TEXT
from client.ui.art.text import paragraph, text
from client.ui.controls import ENTER, Controls, Spot
from client.ui.screens import help_pictures as pictures
from client.ui.screens import widgets


class Point(NamedTuple):
    picture: Callable[[Canvas, float, float], None]
    title: str
    text: str


PAGES = {
    "The goal": (
        Point(
            pictures.home,
            "Start at home",
            "You have five planets with four ships on each. Any planet that holds a ship of yours is a colony. "
            "Keep at least three colonies at home, or your alien's power switches off until you have three again. "
            "At a table of four planets, keep two.",
        ),
        Point(
            pictures.colonies,
            "Settle five foreign planets",
            "Land on five planets in other players' systems and you win; at a table of four planets, four will do. "
            "Players can share a planet, and the victory too, if they get there in the same encounter.",
        ),
        Point(
            pictures.warp,
            "Lost ships come back",
            "Beaten ships fall into the warp. You take one back whenever you begin an encounter, and rewards and "
            "cards can free more. Nobody is ever knocked out of the game.",
        ),
    ),
    "Your turn": (
        Point(
            pictures.destiny,
            "Destiny picks your rival",
            "On your turn you are the offense. You take a ship back from the warp, and then a destiny card names the "
            "defense. If it shows your own colour, you may draw again or win back ground at home.",
        ),
        Point(
            pictures.launch,
            "Launch",
            "Aim the gate at a planet in that system, and load it with one to four ships from your colonies. "
            "Take the last ship from a planet and that colony is gone.",
        ),
        Point(
            pictures.allies,
            "Call for allies",
            "Both sides may invite the others, who join with up to four ships. Allies of a winning offense land with "
            "it. Allies of a winning defense earn a card, or a ship from the warp, for each ship they sent.",
        ),
    ),
    "The encounter": (
        Point(
            pictures.attacks,
            "Attack against attack",
            "Offense and defense each play a card in secret. Add the ships on each side to its card: the higher total "
            "wins, and a tie goes to the defense. The losers' ships go to the warp. Win or make a deal in your first "
            "encounter and you may have a second.",
        ),
        Point(
            pictures.yielding,
            "Negotiate against attack",
            "The attack wins, whatever the ships. The player who negotiated takes compensation: one random card from "
            "the winner's hand for each of their own ships that went to the warp.",
        ),
        Point(
            pictures.dealing,
            "Both negotiate",
            "The allies go home, and the two of you bargain against the clock. Each may give cards and at most one "
            "colony, and something must change hands. With no deal, you each lose three ships.",
        ),
    ),
    "Cards and aliens": (
        Point(
            pictures.hand,
            "Make your hand last",
            "You start with eight cards and do not draw each turn. A new hand comes only when you need an encounter "
            "card and have none. A morph is an encounter card too: it copies the card that it meets.",
        ),
        Point(
            pictures.tricks,
            "Tip the balance",
            "After the reveal, anyone in the fight may add a reinforcement to either side. Artifacts work once: they "
            "can zap a power, cancel a card, send allies home or empty the warp.",
        ),
        Point(
            pictures.aliens,
            "Break the rules",
            "Each alien has a power that overrules these pages, and a flare card. A flare is wild for most players "
            "and super for its own alien. It usually stays in your hand, and you may use one flare an encounter.",
        ),
    ),
}

MOUSE = (
    ("Drag", "Move a ship or play a card. Lit targets can take it."),
    ("Shift + drag", "Take a whole stack."),
    ("Wheel", "Change how many ships you are carrying."),
    ("Click a stack", "Pick up a ship. Click a lit target to put it down."),
    ("Click a placed ship", "Send it back."),
    ("Click a card", "Play it if it is lit, or ready it for its moment."),
    ("Hover, right-click", "Explain any card, alien or piece."),
    ("Gold button", "Go on. Until then, your move can be undone."),
)
KEYS = (
    ("Tab, arrows", "Move between areas, and between choices."),
    ("Enter", "Choose, or confirm."),
    ("+  −", "Pick up a ship, or put one back."),
    ("1 to 4", "Set how many ships you are carrying."),
    ("A", "Place the ships automatically."),
    ("Ctrl + Z", "Undo."),
    ("P", "Pass."),
    ("H, S, T", "A hint; your sheet or techs; the chat."),
    ("B", "See the board during a reveal or a deal."),
    ("Space", "Hold: stop the game so that you can step in."),
    ("I, R", "Explain what has the focus; open its rule."),
    ("Esc", "Cancel, or open the menu."),
    ("L, Page Up", "Expand the log; scroll it."),
    ("F1, F11", "How to play; full screen."),
)
TITLES = (*PAGES, "Controls")
_TOP, _HEIGHT = 186, 784


class Manual(NamedTuple):
    pages: dict[str, tuple[Point, Point, Point]] = PAGES
    mouse: tuple[tuple[str, str], ...] = MOUSE
    keys: tuple[tuple[str, str], ...] = KEYS


class HelpPages:
    """The whole screen."""

    def __init__(
        self, close: Callable[[], None], manual: Manual | None = None, rules: Callable[[], None] | None = None
    ) -> None:
        self._close, self._manual, self._rules = close, manual or Manual(), rules
        self.page = 0

    def paint(self, c: Canvas, controls: Controls) -> None:
        widgets.page(c, controls, "How to play")
        manual, titles = self._manual, (*self._manual.pages, "Controls")
        for index, title in enumerate(titles):
            tab = FRect(WIDTH / 2 + (index - len(titles) / 2) * 270, 106, 274, 50)
            if controls.add(Spot(("page", index), tab, partial(self._turn_to, index))) and index != self.page:
                chrome.glow(c, *tab.center, 170, LIT, 0.5, 50)
            chrome.phase_tab(c, tab, title, "now" if index == self.page else "next")
        if points := manual.pages.get(titles[self.page]):
            for index, point in enumerate(points):
                _paint_point(c, point, FRect(40 + index * 621, _TOP, 598, _HEIGHT))
        else:
            paint_controls(c, "Mouse", manual.mouse, FRect(40, _TOP, 988, _HEIGHT), 270)
            paint_controls(c, "Keyboard", manual.keys, FRect(1052, _TOP, 828, _HEIGHT), 190)
        widgets.back_button(c, controls, self._close, "Close")
        if self._rules:
            button = widgets.BACK.move_to(left=widgets.BACK.right + 16, width=300)
            controls.button(c, "rules", button, "Search the rules", self._rules, hint="R", keys=(pygame.K_r,))
        earlier, later = partial(self._turn_to, self.page - 1), partial(self._turn_to, self.page + 1)
        if self.page:
            button = FRect(widgets.GO_ON.left - 236, widgets.GO_ON.top, 220, widgets.GO_ON.height)
            controls.button(c, "earlier", button, "Previous", earlier, hint="Left", keys=(pygame.K_LEFT,))
        if self.page < len(titles) - 1:
            keys = (*ENTER, pygame.K_RIGHT)
            controls.button(c, "go on", widgets.GO_ON, "Next", later, "primary", hint="Enter", keys=keys)
        else:
            widgets.go_on_button(c, controls, "Done", self._close)

    def _turn_to(self, page: int) -> None:
        self.page = page


def _paint_point(c: Canvas, point: Point, box: FRect) -> None:
    chrome.panel(c, box)
    frame = FRect(box.left + 20, box.top + 20, box.width - 40, 400)
    chrome.well(c, frame)
    with c.clip(frame.inflate(-4, -4)):
        point.picture(c, *frame.center)
    text(c, point.title, box.left + 36, frame.bottom + 48, 33, BRASS, "heading", max_width=box.width - 72)
    paragraph(c, point.text, FRect(box.left + 36, frame.bottom + 84, box.width - 72, 260), 25)


def paint_controls(c: Canvas, title: str, rows: tuple[tuple[str, str], ...], box: FRect, column: float) -> None:
    chrome.panel(c, box)
    text(c, title, box.left + 36, box.top + 52, 33, BRASS, "heading")
    step = (box.height - 116) / len(rows)
    for index, (control, does) in enumerate(rows):
        y = box.top + 96 + (index + 0.5) * step
        chrome.rule(c, box.left + 36, box.right - 36, y - step / 2)
        cap = FRect(box.left + 36, y - 21, column - 20, 42)
        chrome.well(c, cap)
        text(c, control, *cap.center, 22, LIT, "heading", "centre", max_width=cap.width - 16)
        text(c, does, cap.right + 24, y, 22, TEXT, max_width=box.right - cap.right - 50)
