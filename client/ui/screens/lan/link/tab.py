"""The lobby's Wormholes tab: how to find the other table, teams, and who shares this screen."""

from collections.abc import Callable
from functools import partial
from math import inf

import pygame
from msgspec.structs import replace
from pygame import FRect

from client.net import discovery
from client.net.api import EVERYWHERE, Finder, FoundTable, LinkSetup
from client.net.hosting import HostedRoom
from client.net.link.room import LinkedRoom, relink
from client.net.link.status import LinkStatus
from client.settings import LONGEST_ADDRESS, LONGEST_NAME
from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, QUIET, TEXT, WARNING
from client.ui.art.text import Run, paragraph, text
from client.ui.controls import ENTER, Controls, Spot
from client.ui.screens import widgets
from client.ui.screens.lan.visit import Visit
from client.ui.screens.table_options import PANEL
from client.ui.screens.text_field import TextField, paint_resting
from client.ui.table.lettering import squeezed
from client.ui.table.wormholes.moments import TEAL
from client.wording import variant_text
from engine.core.names import BadInput
from engine.encounter.variants.wormholes.variant import TEAM_GOAL

_INNER = PANEL.inflate(-48, -36)
_WAYS = {"none": "None", "bots": "Bots, here", "offer": "Offer a link", "find": "Find a table"}
_BLANKS = {
    "address": ("Its address", LONGEST_ADDRESS),
    "code": ("Its join code", 64),
    "neighbour": ("Name of someone at this screen", LONGEST_NAME),
}
_MOST_FOUND = 2


def _way_of(link: LinkSetup | None) -> str:
    return "none" if link is None else "bots" if link.second_table else "offer" if link.address is None else "find"


class LinkTab:
    def __init__(self, visit: Visit, reopened: Callable[[HostedRoom], None]) -> None:
        self._visit, self._reopened = visit, reopened
        self._room = visit.host if isinstance(visit.host, LinkedRoom) else None
        self._setup = self._room.host.link_setup if self._room else None
        self.way = _way_of(self._setup)
        self.values = dict.fromkeys(_BLANKS, "")
        if self._setup and self._setup.address:
            self.values |= {"address": self._setup.address, "code": self._setup.code or visit.code}
        self.problem = ""
        self._field: tuple[str, TextField] | None = None
        self._finder: Finder | None = None
        self._offers: list[FoundTable] = []

    def obstacle(self) -> str:
        """Why the game cannot be started yet, if it cannot."""
        link = self._visit.lobby.link
        if link and link.home:
            return "Waiting for the other table to start"
        if self.way in ("offer", "find") and not (link and link.up):
            return "Waiting for the other table to link"
        return ""

    def update(self) -> bool:
        """Returns whether there is something new to show."""
        if self.way != "find" or not self._visit.host:
            return False
        self._finder = self._finder or discovery.find_tables(self._visit.app.bind or EVERYWHERE)
        before, self._offers = self._offers, [table for table in self._finder.tables() if table.link_address]
        return before != self._offers

    def close(self) -> None:
        self._focus(None)
        if self._finder:
            self._finder.close()

    def handle(self, event: pygame.Event) -> bool:
        """Returns whether the event went into a field."""
        if self._field is None:
            return False
        blank, field = self._field
        if field.handle(event):
            self.values[blank] = field.value
            return True
        key = event.key if event.type == pygame.KEYDOWN else None
        if key is not None or event.type == pygame.MOUSEBUTTONDOWN:
            self._focus("code" if blank == "address" and key in (*ENTER, pygame.K_TAB) else None)
        if key in ENTER and blank != "address":
            (self._dial if blank == "code" else self._add_neighbour)()
        return key in (*ENTER, pygame.K_ESCAPE, pygame.K_TAB)

    def _focus(self, blank: str | None) -> None:
        if self._field:
            self._field[1].close()
        self._field = (blank, TextField(self.values[blank], _BLANKS[blank][1], _BLANKS[blank][0])) if blank else None

    def _choose(self, way: str) -> None:
        self.way, self.problem = way, ""
        if way not in ("find", _way_of(self._setup)):
            self._relink(None if way == "none" else LinkSetup(port=0, second_table=way == "bots"))

    def _dial(self) -> None:
        self._relink(LinkSetup(address=self.values["address"].strip(), code=self.values["code"].strip()))

    def _relink(self, link: LinkSetup | None) -> None:
        room, status = self._visit.host, self._visit.lobby.link or LinkStatus()
        assert isinstance(room, HostedRoom)
        link = link and replace(link, teams=status.teams, show_hands=status.show_hands, patience=inf)
        try:
            self._reopened(relink(room, link))
        except BadInput as problem:
            self.problem = widgets.sentence(problem)

    def _pick(self, table: FoundTable) -> None:
        self.values["address"] = table.link_address
        self._focus("code")

    def _add_neighbour(self) -> None:
        if self._room and (name := self.values["neighbour"].strip()):
            self._room.add_neighbour(name)
            self.values["neighbour"] = ""

    def paint(self, c: Canvas, controls: Controls) -> None:
        chrome.panel(c, PANEL)
        link, host = self._visit.lobby.link, self._visit.host
        about = FRect(_INNER.left, _INNER.top + 4, _INNER.width, 84)
        paragraph(c, variant_text("wormholes").text, about, 20, 27)
        widgets.caption(c, "The other table", _INNER.left, _INNER.right, _INNER.top + 100)
        if host:
            ways = FRect(_INNER.left, _INNER.top + 120, _INNER.width, 50)
            widgets.choice_row(c, controls, "link", ways, _WAYS, self.way, self._choose, "link")
        box = FRect(_INNER.left, _INNER.top + 184, _INNER.width, 170)
        if host and self.way == "find" and not (link and link.up and _way_of(self._setup) == "find"):
            self._paint_search(c, controls, box)
        elif self._room and self.way == "offer":
            self._paint_offer(c, self._room, box)
        self._paint_state(c, link, FRect(box.left, box.bottom + 10, box.width, 124), box)
        if link:
            self._paint_options(c, controls, link, box.bottom + 160)

    def _paint_offer(self, c: Canvas, room: LinkedRoom, box: FRect) -> None:
        chrome.well(c, box)
        words = "The other host chooses Find a table, and types"
        text(c, words, box.centerx, box.top + 28, 19, QUIET, align="centre", max_width=box.width - 24)
        squeezed(c, [Run(room.addresses[0], TEXT, "heading")], box.centerx, box.top + 72, 32, box.width - 24, "centre")
        squeezed(c, [Run(room.code, GOLD, "heading")], box.centerx, box.top + 126, 46, box.width - 24, "centre")

    def _paint_search(self, c: Canvas, controls: Controls, box: FRect) -> None:
        half = FRect(box.left, box.top, box.width / _MOST_FOUND - 4, 50)
        for index, table in enumerate(self._offers[:_MOST_FOUND]):
            place, chosen = half.move(index * (half.width + 8), 0), table.link_address == self.values["address"]
            pick = partial(self._pick, table)
            controls.button(c, ("offer", index), place, table.title, pick, chosen=chosen, region="offers")
        if not self._offers:
            text(c, "Looking for tables that offer a link…", box.left, half.centery, 20, QUIET)
        self._paint_blank(c, controls, "address", FRect(box.left, box.top + 60, box.width, 50))
        self._paint_blank(c, controls, "code", FRect(box.left, box.top + 120, box.width - 170, 50))
        complete = self.values["address"].strip() and self.values["code"].strip()
        dial = FRect(box.right - 160, box.top + 120, 160, 50)
        controls.button(c, "dial", dial, "Link", self._dial if complete else None, region="code")

    def _paint_blank(self, c: Canvas, controls: Controls, blank: str, line: FRect) -> None:
        hover = controls.add(Spot(blank, line, partial(self._focus, blank), region=blank))
        if self._field and self._field[0] == blank:
            self._field[1].paint(c, line)
        else:
            paint_resting(c, line, self.values[blank], _BLANKS[blank][0], hover)

    def _paint_state(self, c: Canvas, link: LinkStatus | None, box: FRect, above: FRect) -> None:
        problem = self.problem or (link.problem if link else "")
        if self.way == "bots":
            words, ink = "A second table of bots runs on this computer, with the same rules, and keeps your pace.", TEAL
        elif link and link.up:
            words, ink = f"Linked. {'The other table has started.' if link.far else 'Both hosts start the game.'}", TEAL
        elif problem:
            words, ink = f"Not linked. {problem}", WARNING
        elif link:
            words, ink = "Not linked yet. Both tables need the same seats and rules.", QUIET
        else:
            words, ink = "This is a game at one table.", QUIET
        alone = not self._visit.host or self.way in ("none", "bots") or (self.way == "find" and link and link.up)
        paragraph(c, words, box.move_to(top=above.top) if alone else box, 20, 27, ink)

    def _paint_options(self, c: Canvas, controls: Controls, link: LinkStatus, top: float) -> None:
        room = self._room if not link.home else None
        plays = {
            (False, True): "No teams",
            (True, True): "Open hands",
            (True, False): "Secret hands",
        }
        widgets.caption(c, "Teams", _INNER.left, _INNER.right, top)
        pick = (lambda play: room.set_teams(*play)) if room else None
        row, chosen = FRect(_INNER.left, top + 20, _INNER.width, 50), (link.teams, link.show_hands or not link.teams)
        widgets.choice_row(c, controls, "teams", row, plays, chosen, pick, "teams")
        note = (
            f"The two players of a colour need {TEAM_GOAL} foreign colonies between them."
            if link.teams
            else "Each table has its own winners."
        )
        text(c, note, _INNER.left, row.bottom + 22, 19, QUIET, max_width=_INNER.width)
        if room:
            widgets.caption(c, "Share this screen", _INNER.left, _INNER.right, top + 132)
            line = FRect(_INNER.left, top + 152, _INNER.width - 170, 50)
            self._paint_blank(c, controls, "neighbour", line)
            add = self._add_neighbour if self.values["neighbour"].strip() else None
            controls.button(
                c, "add neighbour", FRect(line.right + 10, line.top, 160, 50), "Seat", add, region="neighbour"
            )
