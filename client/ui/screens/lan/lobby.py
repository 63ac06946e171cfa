"""The table being laid, with everyone who has joined looking on."""

from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from client.net.hosting import HostedRoom
from client.ui.art.canvas import Canvas
from client.ui.screens import widgets
from client.ui.screens.alien_browser import BanList
from client.ui.screens.lan.gathering import Gathering
from client.ui.screens.lan.link.tab import LinkTab
from client.ui.screens.lan.lobby_panel import paint_company
from client.ui.screens.lan.lobby_seats import LobbySeats
from client.ui.screens.lan.opening import as_choices, to_remember
from client.ui.screens.lan.visit import Visit
from client.ui.screens.lineup import Lineup
from client.ui.screens.presets import paint_presets
from client.ui.screens.table_options import PANEL, OptionsPanel
from engine.encounter.variants.wormholes.variant import TEAM_GOAL

_TABS = {"table": "Table and chat", "rules": "Variants and aliens", "link": "Wormholes"}


class LobbyScene(Gathering):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.tab = "link" if visit.lobby.link and visit.host else "table"
        self.link = LinkTab(visit, self._move_to)
        self._lineup = Lineup(as_choices(visit.lobby), shared=False)
        self._seats = LobbySeats(visit, self._set_players, self._ask_to_kick)
        self._options = OptionsPanel()
        self._bans: BanList | None = None

    def _typed(self, event: pygame.Event) -> bool:
        if self._bans:
            return self._bans.handle(event)
        if self._warning or self.failure:
            return False
        used = (
            self.link.handle(event)
            or self._seats.handle(event)
            or self.chat.handle(event, self.app.canvas, self.controls)
        )
        self.tab = "table" if self.chat.typing else self.tab
        return used

    def _adopt_rules(self) -> None:
        super()._adopt_rules()
        self._lineup = Lineup(as_choices(self.visit.lobby), shared=False)

    def _follow_choices(self) -> None:
        options = self._lineup.options()
        options = replace(options, aliens=self.rules.options.aliens[: options.players])
        self.configure(replace(self.rules, options=options, deal_seconds=self._lineup.deal_seconds))

    def update(self, seconds: float) -> None:
        self.dirty |= self.link.update()
        super().update(seconds)

    def _obstacle(self) -> str:
        return self.link.obstacle()

    def _remark(self) -> str:
        return self._options.remark if self.tab == "rules" else ""

    def _move_to(self, room: HostedRoom) -> None:
        """The host has opened this same lobby again, with another link."""
        Visit(self.app, room, room.code, room.addresses, room).arrive()
        if isinstance(self.app.scene, LobbyScene):
            self.app.scene.tab = "link"

    def leave(self) -> None:
        self.link.close()
        settings = self.app.settings
        if self.visit.host:
            settings.lan = to_remember(self.visit.lobby, settings.lan)
        self._seats.remember(settings)
        settings.save()
        super().leave()

    def paint(self, c: Canvas) -> None:
        controls, visit = self.controls, self.visit
        if self._bans:
            self._bans.paint(c, controls)
            return
        subtitle = f"The first to hold {self.rules.options.goal} foreign colonies wins"
        if link := visit.lobby.link:
            goal = f"a team needs {TEAM_GOAL}" if link.teams else f"a player needs {self.rules.options.goal}"
            subtitle = f"Wormholes: {goal} foreign colonies to win"
        widgets.page(c, controls, visit.lobby.title, subtitle)
        self._seats.paint(c, controls)
        tabs, pick = FRect(PANEL.left, PANEL.top - 54, PANEL.width, 46), partial(setattr, self, "tab")
        widgets.choice_row(c, controls, "tab", tabs, _TABS, self.tab, pick, "tabs")
        paint_presets(c, controls, self._lineup, self._options, editable=bool(visit.host))
        if self.tab == "rules":
            self._options.paint(c, controls, self._lineup, self._open_bans if visit.host else None)
        elif self.tab == "link":
            self.link.paint(c, controls)
        else:
            paint_company(c, controls, visit, self.rules, self.configure, self._ask_to_kick, self.chat)
        self._paint_foot(c)
        self._paint_warnings(c)

    def _set_players(self, count: int) -> None:
        self._lineup.seats = (self._lineup.seats * 2)[:count]

    def _open_bans(self) -> None:
        self._bans = BanList(partial(setattr, self, "_bans", None), self._lineup.banned)
