"""The seats round the warp on the new-game screen, and the parts of them that the lobby shares."""

from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import FRect

from client.settings import LONGEST_NAME, SeatChoice
from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.palette import QUIET, TEXT
from client.ui.art.text import Run, text
from client.ui.controls import ENTER, Controls, Spot
from client.ui.screens.lineup import FEWEST_SEATS, Lineup
from client.ui.screens.text_field import TextField
from client.ui.screens.widgets import choice_row
from client.ui.table.lettering import squeezed
from engine.bots.levels import DEFAULT_LEVEL, LEVELS
from engine.encounter.places import COLOURS, Colour

WARP = (630, 572)
PLATES = [
    FRect(0, 0, 380, 140).move_to(center=centre)
    for centre in ((630, 902), (230, 640), (370, 312), (890, 312), (1030, 640))
]
"""Clockwise from the bottom, as at the table."""
SITTERS = {"": "Person"} | {level: level.title() for level in reversed(LEVELS)}


def paint_system(c: Canvas, colour: Colour, plate: FRect, count: int, lit: bool = True) -> None:
    offsets = [index - (count - 1) / 2 for index in range(count)]
    points = [(plate.centerx + offset * 78, plate.top - 72 + offset * offset * 8) for offset in offsets]
    if lit:
        chrome.glow(c, plate.centerx, plate.top - 20, 300, colour, 0.3, 170)
        pieces.orbit(c, colour, points)
    for index, point in enumerate(points):
        pieces.planet(c, colour, index, *point, 29, 255 if lit else 90)


def paint_spare(c: Canvas, controls: Controls, index: int, add: Callable[[], None]) -> None:
    """The place of a seat that the table does not have."""
    plate = PLATES[index]
    hover = controls.add(Spot(("add", index), plate, add, region="seats"))
    chrome.slot(c, plate, lit=hover)
    pieces.ship(c, COLOURS[index], plate.centerx, plate.top + 46, 46, alpha=220 if hover else 110)
    text(c, "+ Add a player", plate.centerx, plate.bottom - 40, 24, TEXT if hover else QUIET, "heading", "centre")


def paint_name(c: Canvas, line: FRect, name: str, colour: Colour, hover: bool) -> None:
    """A name that a click will change."""
    chrome.well(c, line)
    if hover:
        chrome.lit_frame(c, line)
    squeezed(c, [Run(name, colour, "heading")], line.left + 14, line.centery, 26, line.width - 54)
    chrome.icon(c, "pencil", line.right - 24, line.centery, 22)


def paint_cross(c: Canvas, controls: Controls, id: Hashable, plate: FRect, click: Callable[[], None]) -> None:
    button = FRect(plate.right - 56, plate.top + 15, 50, 50)
    chrome.round_button(c, *button.center, "cross", controls.add(Spot(id, button, click, region="seats")))


class SeatRing:
    def __init__(self, lineup: Lineup) -> None:
        self._lineup = lineup
        self._naming: tuple[SeatChoice, TextField] | None = None

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event went into a name."""
        if self._naming is None:
            return False
        seat, field = self._naming
        if field.handle(event):
            return True
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_ESCAPE:
            field.value = seat.name
        if key is not None or event.type == pygame.MOUSEBUTTONDOWN:
            self.stop_naming()
        return key in (*ENTER, pygame.K_ESCAPE)

    def stop_naming(self) -> None:
        if self._naming:
            seat, field = self._naming
            seat.name = " ".join(field.value.split())[:LONGEST_NAME]
            field.close()
        self._naming = None

    def paint(self, c: Canvas, controls: Controls) -> None:
        lineup = self._lineup
        pieces.warp(c, *WARP, 440)
        for index, colour in enumerate(lineup.colours):
            paint_system(c, colour, PLATES[index], lineup.options().planets)
            self._paint_seat(c, controls, index, colour)
        for index in range(len(lineup.seats), 0 if lineup.position else len(COLOURS)):
            paint_spare(c, controls, index, self._add_seat)

    def _paint_seat(self, c: Canvas, controls: Controls, index: int, colour: Colour) -> None:
        lineup, plate = self._lineup, PLATES[index]
        seat, name = lineup.seats[index], lineup.sitters()[colour].name
        removable = not lineup.position and index == len(lineup.seats) - 1 >= FEWEST_SEATS
        chrome.panel(c, plate, colour, colour)
        pieces.ship(c, colour, plate.left + 40, plate.top + 40, 48)
        line = FRect(plate.left + 74, plate.top + 15, plate.width - (132 if removable else 90), 50)
        if self._naming and self._naming[0] is seat:
            self._naming[1].paint(c, line)
            controls.add(Spot(("name", index), line, region="seats"))
        elif seat.bot:
            used = text(c, name, line.left + 4, line.centery, 28, colour, "heading")
            chrome.tag(c, "BOT", line.left + used + 46, line.centery, QUIET, size=16)
        else:
            hover = controls.add(Spot(("name", index), line, partial(self._start_naming, seat), region="seats"))
            paint_name(c, line, name, colour, hover)
        if removable:
            paint_cross(c, controls, "remove", plate, self._remove_seat)
        row = FRect(plate.left + 12, plate.bottom - 64, plate.width - 24, 48)
        choice_row(c, controls, f"seat {index}", row, SITTERS, seat.bot, partial(setattr, seat, "bot"), "seats")

    def _start_naming(self, seat: SeatChoice) -> None:
        self._naming = seat, TextField(seat.name, LONGEST_NAME, placeholder="Type a name")

    def _add_seat(self) -> None:
        if len(self._lineup.seats) < len(COLOURS):
            self._lineup.seats.append(SeatChoice(bot=DEFAULT_LEVEL))

    def _remove_seat(self) -> None:
        if len(self._lineup.seats) > FEWEST_SEATS:
            self._lineup.seats.pop()
