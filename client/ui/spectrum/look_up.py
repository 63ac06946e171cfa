"""The ways from the table to an entry of the rules: the ? by the bar, a line of the log, and the R key."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.controls import Controls, Spot
from client.ui.screens.rules import RulesScreen
from client.ui.spectrum.furniture import SCORE
from client.ui.table.layout import centred
from client.wording import spectrum_rules
from client.wording.leads import Subject
from client.wording.spectrum_rules import KIND

_BESIDE_THE_BAR = centred((SCORE.right - 30, SCORE.top + 24), (48, 48))
"""Above the bar it would cover a corner of the table, where a unit may stand."""
_BY_SPOT = {
    "hand": "cards",
    "discards": "cards",
    "order": "orders",
    "line": "profile",
    "unit": "profile",
    "listed": "profile",
    "card": "profile",
}


def rules_screen(close: Callable[[], None], first: Subject = spectrum_rules.OVERVIEW) -> RulesScreen:
    return RulesScreen(close, spectrum_rules.volume(), first)


def paint_look_up(c: Canvas, controls: Controls, asked: Subject | None, turn_to: Callable[[Subject], None]) -> None:
    """After every spot of the table has been declared. Without `asked` there is no bar, and so no ?."""
    for spot in controls.spots:
        if spot.topic and not spot.click:
            spot.click = partial(turn_to, _of_spot(spot) or spectrum_rules.OVERVIEW)

    def pointed_at() -> None:
        spot = controls.find(controls.focused) or controls.find(controls.hovered)
        turn_to((spot and _of_spot(spot)) or asked or spectrum_rules.OVERVIEW)

    if asked:
        lit = controls.add(Spot("look up", _BESIDE_THE_BAR, partial(turn_to, asked)))
        chrome.round_button(c, *_BESIDE_THE_BAR.center, "help", lit)
    controls.add(Spot("look up key", FRect(), pointed_at, keys=(pygame.K_r,)))


def _of_spot(spot: Spot) -> Subject | None:
    match spot.topic, spot.id:
        case ("contest", _), _:
            return KIND, "contest"
        case (kind, name), _ if kind == KIND:
            return KIND, name
        case _, (str(what), *_) if what in _BY_SPOT:
            return KIND, _BY_SPOT[what]
    return None
