"""What the lobbies of both games share: chat, readiness, the host's rules, and sending people away."""

from collections.abc import Callable
from functools import partial

import pygame

from client.net.api import Member, TableRules
from client.ui.art.canvas import Canvas
from client.ui.controls import ENTER
from client.ui.scene import Scene
from client.ui.screens import dialog, widgets
from client.ui.screens.lan.visit import Visit
from client.ui.table.chat import Chat
from client.ui.table.log import LogLines
from client.ui.table.scene import DOUBLE_CLICK_SECONDS
from engine.core.names import BadInput

_NOTICE_SECONDS = 5.0
_INVITATION = "Friends choose Join on their own computers. Bots play the seats left free"
_OUT_OF_REACH = "No other computer can reach this table. For friends, get on their network and host again"


class Gathering(Scene):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit.app)
        self.visit, self.room = visit, visit.room
        self.chat = Chat(self.room, visit.app.sounds.play, LogLines(size=20))
        self.notice = ""
        self.rules = visit.lobby.rules
        """For the host, as last chosen: the room follows a moment later, unless there is a `problem`."""
        self.problem = ""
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
            self._follow_choices()
        if self.dirty and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONUP) and self.app.scene is self:
            self.draw(self.app.canvas)  # A field takes letters once it is painted, and more may be waiting.

    def _typed(self, event: pygame.Event) -> bool:
        return not (self._warning or self.failure) and self.chat.handle(event, self.app.canvas, self.controls)

    def _follow_choices(self) -> None:
        """After each of the host's events: `configure` whatever has not been yet."""

    def _obstacle(self) -> str:
        """Why the game cannot start, apart from guests who are not ready."""
        return ""

    def _remark(self) -> str:
        return ""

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
        self.rules, self.problem = self.visit.lobby.rules, ""

    def leave(self) -> None:
        self.visit.screen_left()

    def _paint_warnings(self, c: Canvas) -> None:
        if self.failure:
            self.visit.paint_ending(c, self.controls)
        elif self._warning:
            dialog.confirm(c, self.controls, *self._warning, self._drop_warning)

    def _paint_foot(self, c: Canvas) -> None:
        controls, host, me = self.controls, self.visit.host, self.room.me
        widgets.back_button(c, controls, self._ask_to_leave, "Close table" if host else "Leave")
        lost = "The connection broke. Reconnecting…" if self.room.status == "reconnecting" else ""
        widgets.foot_note(c, self._remark() or self._state(), lost or self.notice or self.problem)
        if host:
            blocked = self.problem or self.visit.lobby.unready or self.visit.lobby.started or self._obstacle()
            widgets.go_on_button(c, controls, "Start the game", None if blocked else host.start)
        elif me and me.seat and me.ready:
            controls.button(c, "not ready", widgets.GO_ON, "I'm not ready", partial(self.room.set_ready, False))
        elif me and me.seat:
            widgets.go_on_button(c, controls, "I'm ready", partial(self.room.set_ready, True))

    def _state(self) -> str:
        lobby, me = self.visit.lobby, self.room.me
        if lobby.started:
            return "Sitting down…"
        if me not in lobby.unready and (obstacle := self._obstacle()):
            return obstacle
        if me in lobby.unready:
            return "Say when you are ready. If the host changes the rules, you are asked again"
        if lobby.unready:
            return f"Waiting for {', '.join(member.name for member in lobby.unready)} to be ready"
        if not self.visit.host:
            return "Waiting for the host to start the game"
        if not any(member.seat and not member.host for member in lobby.members):
            return _OUT_OF_REACH if self.visit.out_of_reach else _INVITATION
        return "Everyone is ready" + ". Bots play the seats left free" * any(not s.member for s in lobby.seats)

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
