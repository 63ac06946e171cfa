"""The table screen and the victory, as they are when the game is shared over a network."""

from pathlib import Path
from typing import Any

import pygame

from client.net.hosting import HostedRoom
from client.table.connection import Connection
from client.ui.art.canvas import Canvas
from client.ui.screens import widgets
from client.ui.screens.lan import interruptions
from client.ui.screens.lan.table_menu import HOST_LEAVES, LanDialogs
from client.ui.screens.lan.table_picture import LanPicture
from client.ui.screens.lan.visit import Visit
from client.ui.screens.victory import VictoryScene
from client.ui.table.chat import STRIP, Chat, ChatPanel
from client.ui.table.log import LogLines
from client.ui.table.scene import DOUBLE_CLICK_SECONDS, TableScene
from client.wording import Words
from engine.encounter.events import Event
from engine.encounter.places import Colour
from engine.encounter.view import View

_HURRY_SECONDS = 5
_EASY_BACKLOG, _MOST_HASTE = 20, 8


class LanTableScene(TableScene):
    def __init__(self, visit: Visit, table: Connection) -> None:
        super().__init__(visit.app, table, None, LanDialogs(visit, table))
        self.visit, self.room = visit, visit.room
        seat = self.turns.looking
        self.chat = self._new_chat()
        self.panel = self.playback.logs[seat] = ChatPanel(self.chat, self.playback.logs[seat], seat)
        self.picture = LanPicture(self)
        self.seconds_left: int | None = None
        """On the turn timer."""
        self.break_cause = ""
        """Why the connection was last lost. Later tries only add that nobody answers."""
        self._warned_of_closing = False
        self.over = False
        """The room is gone, and all that it sent has been shown."""

    def _new_chat(self) -> Chat:
        return Chat(self.room, self.app.sounds.play, LogLines())

    @property
    def failure(self) -> str:
        return self.visit.failure if self.over else ""

    @property
    def standstill(self) -> str:
        return interruptions.standstill(self.visit)

    @property
    def chat_shown(self) -> bool:
        return not (self.alien_choice and self.alien_choice.searchable)

    def absences(self) -> dict[Colour, str]:
        return interruptions.absences(self.visit)

    def update(self, seconds: float) -> None:
        if self.visit.changed():
            self.panel.update()
            self.break_cause = "" if self.room.status == "connected" else self.break_cause or self.room.problem
            self.repaint()
        if self.visit.follow():
            return
        for notice in self.room.take_notices():
            self.refuse(widgets.sentence(notice))
        self._follow_timer()
        super().update(seconds)
        if self.room.status == "ended" and self.playback.caught_up and not self.over and self.app.scene is self:
            self._end()

    def haste(self) -> float:
        """A host does not wait long for a slow screen, which would otherwise fall ever further behind."""
        return min(_MOST_HASTE, max(1, self.playback.backlog / _EASY_BACKLOG))

    def _follow_timer(self) -> None:
        left = interruptions.seconds_left(self.visit)
        if left != self.seconds_left:
            self.seconds_left, self.dirty = left, True
            if left and left <= _HURRY_SECONDS and self.turns.looking in self.table.waiting_for():
                self.app.sounds.play("tick")

    def _end(self) -> None:
        if self.view.encounter.winners:
            return
        self.over = True
        self.chat.stop_typing()
        self.gestures.cancel()
        self.controls.focused = None
        self.repaint()
        if self.app.quit_at_end:
            self.app.quit()

    def handle(self, event: pygame.Event) -> None:
        if self.over:
            if self.controls.handle(event, self.app.canvas):
                self.repaint()
            return
        was_typing = self.chat.typing
        in_reach = self.chat_shown and not (self.dialogs.open or self.gestures.drag)
        used = (was_typing or in_reach) and self.chat.handle(event, self.app.canvas, self.controls)
        if used or was_typing != self.chat.typing:
            self.repaint()
        if not used:
            super().handle(event)
        elif was_typing != self.chat.typing:
            self.ignore_double_click()  # A second Enter must not press the gold button.
            self.picture.refresh()  # A field takes letters once it is painted, and more may be waiting.

    def _send(self, answer: Any) -> None:
        if self.standstill:
            self.refuse(self.standstill)
        else:
            super()._send(answer)

    def _finish(self) -> None:
        if self.app.quit_at_end:
            self.app.quit()
        else:
            self.visit.go(LanVictoryScene(self.visit, self.view, self.words, self.playback.public_events, self.chat))

    def _serves_others(self) -> bool:
        return any(member.connected and not member.host for member in self.visit.lobby.members)

    def objects_to_closing(self) -> bool:
        if (
            not (self.visit.host and self._serves_others())
            or self.over
            or (self._warned_of_closing and self.dialogs.open)
        ):
            return False
        self._warned_of_closing = True
        self.chat.stop_typing()
        self.dialogs.warn("Close the table?", HOST_LEAVES, "Close it", self.app.quit)
        self.repaint()
        return True

    def leave(self) -> None:
        super().leave()
        self.visit.screen_left()


class LanVictoryScene(VictoryScene):
    """Everyone stays in the room, so the host's rematch brings them all back to the table."""

    def __init__(self, visit: Visit, view: View, words: Words, events: list[Event], chat: Chat) -> None:
        save = visit.host.host.save_path if isinstance(visit.host, HostedRoom) else None
        super().__init__(visit.app, view, words, events, visit.host.start if visit.host else None, save)
        self._visit, self._chat, self._notice = visit, chat, ""
        self._deaf_for = 0.0

    def handle(self, event: pygame.Event) -> None:
        was_typing = self._chat.typing
        used = self._chat_shown and self._chat.handle(event, self.app.canvas, self.controls)
        if not used and (self._deaf_for <= 0 or event.type != pygame.KEYDOWN):
            super().handle(event)
        if used and was_typing and not self._chat.typing:
            self._deaf_for = DOUBLE_CLICK_SECONDS  # A second Enter must not call a rematch.
        if used or was_typing != self._chat.typing:
            self._notice, self.dirty = "", True
            self.draw(self.app.canvas)  # A field takes letters once it is painted, and more may be waiting.

    @property
    def _chat_shown(self) -> bool:
        return self._chat.typing or (self._risen == 1 and not self._problem)

    def _open_replay(self, save: Path) -> None:
        with self._visit.staying():
            super()._open_replay(save)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._deaf_for -= seconds
        if self._visit.changed():
            self._chat.update()
            self.dirty = True
        for notice in self._visit.room.take_notices():
            self._notice, self.dirty = widgets.sentence(notice), True
        self._visit.follow()

    def paint(self, c: Canvas) -> None:
        super().paint(c)
        if self._chat_shown:
            self._chat.paint_strip(c, self.controls, STRIP.move_to(left=widgets.BACK.right + 25))
        widgets.foot_note(c, self._note(), self._notice)

    def _note(self) -> str:
        if self._visit.host:
            return "Going to the menu closes the table"
        return "The table has closed" if self._visit.failure else "Stay here for a rematch, if the host calls one"

    def leave(self) -> None:
        self._chat.stop_typing()
        self._visit.screen_left()
