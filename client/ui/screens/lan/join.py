"""Finding a table, or typing its address, and giving the join code."""

import math
from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import FRect

from client.net import discovery, guest, tickets
from client.net.api import EVERYWHERE, Finder, FoundTable, JoinSetup, Room
from client.net.text import written_code
from client.settings import LONGEST_ADDRESS, LONGEST_NAME
from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import BRASS, QUIET, TEXT, WARNING
from client.ui.art.text import paragraph, text
from client.ui.controls import ENTER, Spot
from client.ui.scene import Scene
from client.ui.screens import widgets
from client.ui.screens.lan.found import paint_found
from client.ui.screens.lan.opening import USUAL_NAMES
from client.ui.screens.lan.visit import Visit, wake_window
from client.ui.screens.menu import MenuScene
from client.ui.screens.text_field import TextField, paint_resting
from engine.core.names import BadInput

if TYPE_CHECKING:
    from client.ui.app import App

PATIENCE_SECONDS = 3.0
"""How long the search runs before the screen says what to try."""
_FORM = FRect(1160, 140, 680, 820)
_ROLES = {False: "Take a seat", True: "Only watch"}


class _Blank(NamedTuple):
    label: str
    placeholder: str
    longest: int


_BLANKS = {
    "name": _Blank("Your name", "What the others will call you", LONGEST_NAME),
    "address": _Blank("Address", "Pick a table, or type its address", LONGEST_ADDRESS),
    "code": _Blank("Join code", "It is on the host's screen", 64),
}


class JoinScene(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.values = {"name": app.settings.lan.name, "address": app.settings.lan.address, "code": ""}
        self.watch = False
        self.failure = ""
        """Why the last try came to nothing."""
        self._kept_seat: dict[str, str] = {}
        """What to fill in to return to an unfinished game."""
        if ticket := tickets.last_table():
            self._fill(ticket)
            self._kept_seat = dict(self.values)
        self._finder: Finder | None = None
        self._found: list[FoundTable] = []
        self._searched = 0.0
        self._first_row = 0
        self._trying: tuple[Room, JoinSetup] | None = None
        self._field: tuple[str, TextField] | None = None
        self._shown: object = None
        self._focus(None if self._kept_seat else self._first_empty())

    def join(self, setup: JoinSetup) -> None:
        """Raises BadInput if the address or code is malformed."""
        self._fill(setup)
        self._focus(None)
        room = guest.join_table(setup)
        room.wake = wake_window
        self._trying, self.failure = (room, setup), ""

    def handle(self, event: pygame.Event) -> None:
        before = self.controls.focused
        if self._field and self._field[1].handle(event):
            self.values[self._field[0]] = self._field[1].value
            self.dirty = True
        elif self._field and event.type == pygame.KEYDOWN and event.key in ENTER:
            self._next_or_submit()
            self.dirty = True
        else:
            super().handle(event)
        if self.controls.focused != before and self.app.scene is self:
            self._focus(self.controls.focused)
            self.draw(self.app.canvas)  # A field takes letters once it is painted, and more may be waiting.

    def update(self, seconds: float) -> None:
        if self._trying:
            self._follow(*self._trying)
        else:
            self._search(seconds)
        trouble = self._trying and self._trying[0].problem
        shown = (self._found, self._searched > PATIENCE_SECONDS, self._finder and self._finder.problem, trouble)
        self.dirty |= shown != self._shown
        self._shown = shown

    def leave(self) -> None:
        self._give_up()
        if self._finder:
            self._finder.close()
        last, name = self.app.settings.lan, self.values["name"].strip()[:LONGEST_NAME]
        last.name, last.address = name, self.values["address"].strip()[:LONGEST_ADDRESS]
        self.app.settings.save()

    def _search(self, seconds: float) -> None:
        # Someone who gave an address on the command line gets in without the network being searched.
        self._finder = self._finder or discovery.find_tables(self.app.bind or EVERYWHERE)
        self._found = self._finder.tables()
        self._searched += seconds
        lobbies = [table.address for table in self._found if table.free_seats and not table.started]
        if self._returning() and self.values["address"] in lobbies:  # The host has moved on to a new game.
            self._kept_seat, self.values["code"] = {}, ""
            self._focus(None)
            self._focus("code")

    def _follow(self, room: Room, setup: JoinSetup) -> None:
        room.poll()
        if room.lobby:
            self._trying = None
            Visit(self.app, room, written_code(setup.code), [setup.address]).arrive()
        elif room.status == "ended":
            self._give_up()
            self._refuse(room.problem)
            if self.app.quit_at_end:
                self.app.quit()

    def _refuse(self, problem: object) -> None:
        self.failure, self.dirty = widgets.sentence(problem), True
        self.app.sounds.play("thud")
        self._focus("code" if "code" in self.failure else "address")

    def _give_up(self) -> None:
        if self._trying:
            self._trying[0].close()
        self._trying = None

    def _fill(self, setup: JoinSetup) -> None:
        name = "" if setup.name in USUAL_NAMES else setup.name
        self.values, self.watch = {"name": name, "address": setup.address, "code": setup.code}, setup.watch

    def _first_empty(self) -> str | None:
        return next((blank for blank in _BLANKS if not self.values[blank].strip()), None)

    def _focus(self, id: Hashable) -> None:
        """The keyboard's focus and the open field go together."""
        if self._field and self._field[0] != id:
            self._field[1].close()
            self._field = None
        if isinstance(id, str) and id in _BLANKS and not self._field:
            self._field = id, TextField(self.values[id], _BLANKS[id].longest, _BLANKS[id].placeholder)
        self.controls.focused = id

    def _next_or_submit(self) -> None:
        if empty := next((other for other in ("address", "code") if not self.values[other].strip()), None):
            self._focus(empty)
        else:
            self._submit()

    def _pick(self, table: FoundTable) -> None:
        self.values["address"], self.failure = table.address, ""
        self._focus(None)
        self._focus(self._first_empty() or "code")

    def _submit(self) -> None:
        name, address, code = (self.values[blank].strip() for blank in _BLANKS)
        name = name or JoinSetup(address="", code="").name
        try:
            self.join(JoinSetup(address=address, code=code, name=name, watch=self.watch, patience=math.inf))
        except BadInput as problem:
            self._refuse(problem)

    def _scroll(self, rows: int) -> None:
        self._first_row = max(0, min(len(self._found) - 1, self._first_row - rows))

    def draw(self, c: Canvas) -> None:
        self.paint(c)
        if not self._field:  # An open field is lit already.
            self.controls.draw_focus(c)

    def paint(self, c: Canvas) -> None:
        controls = self.controls
        widgets.page(c, controls, "Join a table", "Everyone plays on the same network, and no internet is needed")
        self._first_row = max(0, min(self._first_row, len(self._found) - 1))
        problem = self._finder.problem if self._finder else ""
        advise = bool(problem) or self._searched > PATIENCE_SECONDS
        chosen = self.values["address"]
        paint_found(c, controls, self._found, self._first_row, chosen, self._pick, self._scroll, advise, problem)
        self._paint_form(c)
        if self._trying:
            controls.begin()
            widgets.back_button(c, controls, self._give_up, "Cancel")
            widgets.go_on_button(c, controls, "Joining…", None)
            return
        widgets.back_button(c, controls, lambda: self.app.go(MenuScene(self.app)))
        complete = self.values["address"].strip() and self.values["code"].strip()
        label = "Rejoin" if self._returning() else "Watch" if self.watch else "Join"
        widgets.go_on_button(c, controls, label, self._submit if complete else None)

    def _returning(self) -> bool:
        return self._kept_seat == self.values

    def _paint_form(self, c: Canvas) -> None:
        chrome.panel(c, _FORM)
        inner = _FORM.inflate(-72, -72)
        for row, (id, blank) in enumerate(_BLANKS.items()):
            top = inner.top + row * 132
            widgets.caption(c, blank.label, inner.left, inner.right, top + 6)
            line = FRect(inner.left, top + 32, inner.width, 62)
            hover = self.controls.add(Spot(id, line, partial(self._focus, id), region=id))
            if self._field and self._field[0] == id:
                self._field[1].paint(c, line)
            else:
                paint_resting(c, line, self.values[id], blank.placeholder, hover)
        widgets.caption(c, "At the table", inner.left, inner.right, inner.top + 402)
        roles, pick = FRect(inner.left, inner.top + 428, inner.width, 58), partial(setattr, self, "watch")
        widgets.choice_row(c, self.controls, "watch", roles, _ROLES, self.watch, pick, "role")
        self._paint_state(c, FRect(inner.left, roles.bottom + 36, inner.width, inner.bottom - roles.bottom - 36))

    def _paint_state(self, c: Canvas, box: FRect) -> None:
        if self._trying:
            trouble = self._trying[0].problem
            title, ink = ("Still trying…", WARNING) if trouble else ("Knocking…", TEXT)
            words = widgets.sentence(trouble) if trouble else "Waiting for the host's computer to answer."
        elif self.failure:
            title, words, ink = "Not joined", self.failure, WARNING
        elif self._returning():
            title, words, ink = "Your seat is kept", "You left a game unfinished at this table.", BRASS
        elif self.watch:
            title, words, ink = "A spectator", "You see the table and the chat, but nobody's hand.", BRASS
        else:
            title, words, ink = "Ask the host for the code", "Nobody gets a seat or a view without it.", BRASS
        chrome.well(c, box)
        chrome.icon(c, "warning" if ink == WARNING else "star", box.left + 38, box.top + 40, 26)
        text(c, title, box.left + 66, box.top + 40, 26, ink, "heading")
        note = FRect(box.left + 26, box.top + 72, box.width - 52, box.height - 84)
        paragraph(c, words, note, 21, colour=TEXT if ink == WARNING else QUIET)
