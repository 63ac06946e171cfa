"""The lobby's seats round the warp, which shows the join code."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from client.net.api import Member, Room, Seat
from client.settings import LONGEST_NAME, Settings
from client.ui.art import chrome, pieces
from client.ui.art.canvas import Canvas
from client.ui.art.light import halo
from client.ui.art.palette import GOLD, LIT, QUIET, TEXT, WARNING
from client.ui.art.text import Run, text
from client.ui.controls import ENTER, Controls, Spot
from client.ui.screens import seat_ring
from client.ui.screens.lan.opening import USUAL_NAMES
from client.ui.screens.lan.visit import Visit
from client.ui.screens.lineup import FEWEST_SEATS
from client.ui.screens.text_field import TextField
from client.ui.screens.widgets import choice_row
from client.ui.table.lettering import squeezed
from engine.encounter.places import COLOURS

_CODE = FRect(0, 552, 380, 158).move_to(centerx=seat_ring.WARP[0])
_READY = "#45d1a2"
_BOTS = {level: label for level, label in seat_ring.SITTERS.items() if level}


class Names:
    """The names of those who are seated. One's own can be changed."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._naming: TextField | None = None
        self.renamed = False

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event went into a name."""
        field = self._naming
        if field is None:
            return False
        if field.handle(event):
            return True
        key = event.key if event.type == pygame.KEYDOWN else None
        if key is not None or event.type == pygame.MOUSEBUTTONDOWN:
            if key != pygame.K_ESCAPE and field.value.strip():
                self._room.rename(field.value)
                self.renamed = True
            field.close()
            self._naming = None
        return key in (*ENTER, pygame.K_ESCAPE)

    def remember(self, settings: Settings) -> None:
        if (me := self._room.me) and me.name not in USUAL_NAMES and self.renamed:
            settings.lan.name = me.name[:LONGEST_NAME]

    def paint_name(self, c: Canvas, controls: Controls, member: Member, colour: str, line: FRect) -> None:
        mine = self._room.me is not None and self._room.me.id == member.id
        if mine and self._naming:
            self._naming.paint(c, line)
            controls.add(Spot("name", line, region="seats"))
        elif mine:
            hover = controls.add(Spot("name", line, partial(self._start_naming, member), region="seats"))
            seat_ring.paint_name(c, line, member.name, colour, hover)
        else:
            squeezed(c, [Run(member.name, colour, "heading")], line.left + 4, line.centery, 28, line.width - 8)

    def _start_naming(self, member: Member) -> None:
        self._naming = TextField("", LONGEST_NAME, placeholder=member.name)


class LobbySeats(Names):
    def __init__(self, visit: Visit, set_players: Callable[[int], None], kick: Callable[[Member], None]) -> None:
        super().__init__(visit.room)
        self._visit, self._set_players, self._kick = visit, set_players, kick

    def paint(self, c: Canvas, controls: Controls) -> None:
        lobby = self._visit.lobby
        self._paint_code(c)
        for seat, plate in zip(lobby.seats, seat_ring.PLATES, strict=False):
            seat_ring.paint_system(c, seat.colour, plate, lobby.rules.options.planets, lit=seat.member is not None)
            chrome.panel(c, plate, *((seat.colour, seat.colour) if seat.member else ("#66729a",)))
            pieces.ship(c, seat.colour, plate.left + 40, plate.top + 40, 48, alpha=255 if seat.member else 130)
            if seat.member:
                self._paint_person(c, controls, seat, seat.member, plate)
            else:
                self._paint_free(c, controls, seat, plate)
        for index in range(len(lobby.seats), len(COLOURS) if self._visit.host else 0):
            seat_ring.paint_spare(c, controls, index, partial(self._set_players, len(lobby.seats) + 1))

    def _paint_code(self, c: Canvas) -> None:
        visit, (x, top) = self._visit, _CODE.midtop
        pieces.warp(c, x, top - 76, 380)
        halo(c, _CODE, GOLD, 70)
        chrome.panel(c, _CODE, GOLD)
        chrome.tag(c, "JOIN CODE", x, top, GOLD, filled=True, size=19)
        room, others = _CODE.width - 32, visit.addresses[1:3]
        aside = Run("This computer only", WARNING) if visit.out_of_reach else None
        aside = Run(f"or {', '.join(others)}", QUIET) if others else aside
        squeezed(c, [Run(visit.code, GOLD, "heading")], x, top + (56 if aside else 64), 80, room, "centre")
        squeezed(c, [Run(visit.addresses[0], TEXT, "heading")], x, top + (108 if aside else 124), 30, room, "centre")
        if aside:
            squeezed(c, [aside], x, top + 139, 18, room, "centre")

    def _paint_person(self, c: Canvas, controls: Controls, seat: Seat, member: Member, plate: FRect) -> None:
        me = self._room.me
        mine = me is not None and me.id == member.id
        removable = self._visit.host is not None and not mine
        line = FRect(plate.left + 74, plate.top + 15, plate.width - (132 if removable else 90), 50)
        self.paint_name(c, controls, member, seat.colour, line)
        if mine:
            label = "YOU · CLICK THE NAME TO CHANGE IT" if member.name.split()[0] in USUAL_NAMES else "YOU"
            chrome.tag(c, label, plate.centerx, plate.bottom + 4, seat.colour, filled=True)
        if removable:
            seat_ring.paint_cross(c, controls, ("kick", member.id), plate, partial(self._kick, member))
        row = _lower_row(plate)
        sign, words, ink = standing_of(member)
        chrome.icon(c, sign, row.left + 24, row.centery, 24, ink)
        text(c, words, row.left + 60, row.centery, 23, ink, "heading")
        if mine and (self._visit.host or self._visit.lobby.rules.spectators):
            watch = FRect(row.right - 120, row.top, 120, row.height)
            controls.button(c, "watch", watch, "Watch", partial(self._room.sit, None), region="seats")

    def _paint_free(self, c: Canvas, controls: Controls, seat: Seat, plate: FRect) -> None:
        host, seats = self._visit.host, self._visit.lobby.seats
        removable = host is not None and seat == seats[-1] and len(seats) > FEWEST_SEATS
        text(c, "Free seat", plate.left + 76, plate.top + 40, 26, QUIET, "heading")
        sit = FRect(plate.right - (172 if removable else 128), plate.top + 17, 112, 46)
        controls.button(c, ("sit", seat.colour), sit, "Sit here", partial(self._room.sit, seat.colour), region="seats")
        if removable:
            seat_ring.paint_cross(c, controls, "remove", plate, partial(self._set_players, len(seats) - 1))
        row = _lower_row(plate)
        if host:
            text(c, "Bot", row.left, row.centery, 19, QUIET)
            levels = FRect(row.left + 38, row.top, row.width - 38, row.height)
            choice_row(c, controls, seat.colour, levels, _BOTS, seat.bot, partial(host.set_bot, seat.colour), "seats")
        else:
            text(
                c, f"or the {seat.bot} bot plays here", row.left + 60, row.centery, 20, QUIET, max_width=row.width - 60
            )


def _lower_row(plate: FRect) -> FRect:
    return FRect(plate.left + 16, plate.bottom - 64, plate.width - 32, 48)


def standing_of(member: Member) -> tuple[str, str, str]:
    """The icon, the words and their colour."""
    if not member.connected:
        return "warning", "Offline", WARNING
    if member.host:
        return "star", "Hosting", GOLD
    return ("tick", "Ready", _READY) if member.ready else ("pause", "Not ready", LIT)
