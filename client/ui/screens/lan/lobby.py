"""The table being laid, with everyone who has joined looking on."""

from collections.abc import Callable
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from client.net.api import Member, TableRules
from client.net.hosting import HostedRoom
from client.settings import LONGEST_NAME
from client.ui.art.canvas import Canvas
from client.ui.controls import ENTER
from client.ui.scene import Scene
from client.ui.screens import dialog, widgets
from client.ui.screens.alien_browser import BanList
from client.ui.screens.lan.link.tab import LinkTab
from client.ui.screens.lan.lobby_panel import paint_company
from client.ui.screens.lan.lobby_seats import LobbySeats
from client.ui.screens.lan.opening import USUAL_NAMES, as_choices, to_remember
from client.ui.screens.lan.visit import Visit
from client.ui.screens.lineup import Lineup
from client.ui.screens.table_options import PANEL, OptionsPanel
from client.ui.table.chat import Chat
from client.ui.table.log import LogLines
from client.ui.table.scene import DOUBLE_CLICK_SECONDS
from engine.core.names import BadInput
from engine.encounter.variants.wormholes.variant import TEAM_GOAL

_TABS = {"table": "Table and chat", "rules": "Variants and aliens", "link": "Wormholes"}
_NOTICE_SECONDS = 5.0


class LobbyScene(Scene):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.app)
        self.visit, self.room = visit, visit.room
        self.tab = "link" if visit.lobby.link and visit.host else "table"
        self.link = LinkTab(visit, self._move_to)
        self.chat = Chat(self.room, visit.app.sounds.play, LogLines(size=20))
        self.notice = ""
        self.rules = visit.lobby.rules
        """For the host, as last chosen: the room follows a moment later, unless there is a `problem`."""
        self.problem = ""
        self._lineup = Lineup(as_choices(visit.lobby), shared=False)
        self._seats = LobbySeats(visit, self._set_players, self._ask_to_kick)
        self._options = OptionsPanel()
        self._bans: BanList | None = None
        self._warning: tuple[str, str, str, Callable[[], None]] | None = None
        self._notice_left = self._deaf_for = 0.0
        self._members = len(visit.lobby.members)

    @property
    def failure(self) -> str:
        return self.visit.failure

    def handle(self, event: pygame.Event) -> None:
        enter = event.type == pygame.KEYDOWN and event.key in ENTER
        if self._typed(event):
            self.dirty = True
            self._deaf_for = DOUBLE_CLICK_SECONDS * enter  # A second Enter must not start the game.
        elif not (enter and self._deaf_for > 0):
            super().handle(event)
        if self.visit.host and self.app.scene is self:
            options = self._lineup.options()
            options = replace(options, aliens=self.rules.options.aliens[: options.players])
            self.configure(replace(self.rules, options=options, deal_seconds=self._lineup.deal_seconds))
        if self.dirty and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP) and self.app.scene is self:
            self.draw(self.app.canvas)  # A field takes letters once it is painted, and more may be waiting.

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

    def configure(self, rules: TableRules) -> None:
        if self.visit.host and rules != self.rules:
            self.rules, self.problem, self.dirty = rules, "", True
            try:
                self.visit.host.configure(rules)
            except BadInput as problem:
                self.problem = widgets.sentence(problem)

    def update(self, seconds: float) -> None:
        if self.visit.changed():
            self._hear()
        self.dirty |= self.link.update()
        if notices := self.room.take_notices():
            self.notice, self._notice_left, self.dirty = widgets.sentence(notices[-1]), _NOTICE_SECONDS, True
            self.app.sounds.play("thud")
            self._adopt_rules()  # What was refused may have been the host's last change.
        self._notice_left -= seconds
        self._deaf_for -= seconds
        if self.notice and self._notice_left <= 0:
            self.notice, self.dirty = "", True
        if not self.visit.follow() and self.failure and self.app.quit_at_end:
            self.app.quit()

    def _hear(self) -> None:
        lobby, self.dirty = self.visit.lobby, True
        self.chat.update()
        if len(lobby.members) > self._members:
            self.app.sounds.play("bell")
        self._members = len(lobby.members)
        if not self.visit.host:
            self._adopt_rules()

    def _adopt_rules(self) -> None:
        lobby = self.visit.lobby
        self.rules, self.problem, self._lineup = lobby.rules, "", Lineup(as_choices(lobby), shared=False)

    def _move_to(self, room: HostedRoom) -> None:
        """The host has opened this same lobby again, with another link."""
        Visit(self.app, room, room.code, room.addresses, room).arrive()
        if isinstance(self.app.scene, LobbyScene):
            self.app.scene.tab = "link"

    def leave(self) -> None:
        self.link.close()
        settings, me = self.app.settings, self.room.me
        if self.visit.host:
            settings.lan = to_remember(self.visit.lobby, settings.lan)
        if me and me.name not in USUAL_NAMES and self._seats.renamed:
            settings.lan.name = me.name[:LONGEST_NAME]
        settings.save()
        self.visit.screen_left()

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
        if self.tab == "rules":
            self._options.paint(c, controls, self._lineup, self._open_bans if visit.host else None)
        elif self.tab == "link":
            self.link.paint(c, controls)
        else:
            paint_company(c, controls, visit, self.rules, self.configure, self._ask_to_kick, self.chat)
        self._paint_foot(c)
        if self.failure:
            visit.paint_ending(c, controls)
        elif self._warning:
            dialog.confirm(c, controls, *self._warning, self._drop_warning)

    def _paint_foot(self, c: Canvas) -> None:
        controls, host, me = self.controls, self.visit.host, self.room.me
        widgets.back_button(c, controls, self._ask_to_leave, "Close table" if host else "Leave")
        lost = "The connection broke. Reconnecting…" if self.room.status == "reconnecting" else ""
        widgets.foot_note(
            c, (self.tab == "rules" and self._options.remark) or self._state(), lost or self.notice or self.problem
        )
        if host:
            blocked = self.problem or self.visit.lobby.unready or self.visit.lobby.started or self.link.obstacle()
            widgets.go_on_button(c, controls, "Start the game", None if blocked else host.start)
        elif me and me.seat and me.ready:
            controls.button(c, "not ready", widgets.GO_ON, "I'm not ready", partial(self.room.set_ready, False))
        elif me and me.seat:
            widgets.go_on_button(c, controls, "I'm ready", partial(self.room.set_ready, True))

    def _state(self) -> str:
        lobby, me = self.visit.lobby, self.room.me
        if lobby.started:
            return "Sitting down…"
        if me not in lobby.unready and (obstacle := self.link.obstacle()):
            return obstacle
        if me in lobby.unready:
            return "Say when you are ready. If the host changes the rules, you are asked again"
        if lobby.unready:
            return f"Waiting for {', '.join(member.name for member in lobby.unready)} to be ready"
        if not self.visit.host:
            return "Waiting for the host to start the game"
        if not any(member.seat and not member.host for member in lobby.members):
            return "Friends choose Join on their own computers. Bots play the seats left free"
        return "Everyone is ready" + ". Bots play the seats left free" * any(not s.member for s in lobby.seats)

    def _set_players(self, count: int) -> None:
        self._lineup.seats = (self._lineup.seats * 2)[:count]

    def _ask_to_leave(self) -> None:
        if self.visit.host and len(self.visit.lobby.members) > 1:
            words = "Your computer runs this table, so everyone who has joined is sent away."
            self._warning = "Close the table?", words, "Close it", self.visit.leave
            self.controls.focused = None
        else:
            self.visit.leave()

    def _ask_to_kick(self, member: Member) -> None:
        words = f"{member.name} will be sent away from this table."
        self._warning = "Remove this guest?", words, "Remove", partial(self._kick, member)
        self.controls.focused = None

    def _kick(self, member: Member) -> None:
        self._drop_warning()
        if self.visit.host:
            self.visit.host.kick(member.id)

    def _drop_warning(self) -> None:
        self._warning = None

    def _open_bans(self) -> None:
        self._bans = BanList(partial(setattr, self, "_bans", None), self._lineup.banned)
