"""One stay in a room. It outlasts the lobby, the table and the victory, and chooses which of them is shown."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pygame

from client.net.api import HostRoom, Lobby, Room
from client.net.discovery import is_loopback
from client.net.text import split_address
from client.table.connection import Connection
from client.ui.art.canvas import Canvas
from client.ui.controls import Controls
from client.ui.scene import Scene
from client.ui.screens import dialog
from client.ui.screens.widgets import sentence

if TYPE_CHECKING:
    from client.ui.app import App
    from client.ui.screens.lan.link.sharing import SharedScreen

NEWS = pygame.event.custom_type()


def wake_window() -> None:
    """Safe on any thread, and after the window has closed."""
    with contextlib.suppress(pygame.error):
        pygame.event.post(pygame.Event(NEWS))


class Visit:
    def __init__(self, app: "App", room: Room, code: str, addresses: list[str], host: HostRoom | None = None) -> None:
        self.app, self.room, self.host = app, room, host
        self.code, self.addresses = code, addresses
        self.scene: Scene | None = None
        self.shared: SharedScreen | None = None
        """If others at this screen have visits of their own."""
        self._table: Connection | None = None
        self._shown: object = None
        self._moving_on = False
        room.wake = wake_window

    @property
    def lobby(self) -> Lobby:
        assert self.room.lobby, "a visit begins once the room has been reached"
        return self.room.lobby

    @property
    def out_of_reach(self) -> bool:
        """The table is hosted here, at an address that means nothing on any other computer."""
        return self.host is not None and is_loopback(split_address(self.addresses[0])[0])

    def arrive(self) -> None:
        from client.ui.screens.lan.lobby import LobbyScene  # Each of the screens needs this module.
        from client.ui.spectrum.lan import SkirmishLobby

        self.room.poll()
        if not self.follow():
            self.go((SkirmishLobby if self.lobby.rules.skirmish else LobbyScene)(self))

    def changed(self) -> bool:
        """Take in the news; whether anything but the game itself looks different."""
        room = self.room
        room.poll()
        before, self._shown = self._shown, (room.status, room.problem, room.lobby, room.me, room.lines_heard)
        return before != self._shown

    def follow(self) -> bool:
        """Sit down at the room's game if it is a new one; whether it was."""
        from client.ui.screens.lan.link.journey import move_to
        from client.ui.screens.lan.table import LanTableScene
        from client.ui.spectrum.lan import LanSkirmishScene

        table = self.room.table()
        if table is None or table is self._table:
            return False
        if self.lobby.rules.skirmish:
            self.go(LanSkirmishScene(self, table))
        elif not self.lobby.link:
            self.go(LanTableScene(self, table))
        elif not move_to(self, table):
            return False
        self._table = table
        return True

    def go(self, scene: Scene) -> None:
        """Change screens and stay in the room."""
        self.scene = scene
        if not self.shared or self.shared.front is self:
            with self.staying():
                self.app.go(scene)

    @contextlib.contextmanager
    def staying(self) -> Iterator[None]:
        self._moving_on = True
        try:
            yield
        finally:
            self._moving_on = False

    def screen_left(self) -> None:
        if not self._moving_on:
            (self.host or self.room).close()

    def leave(self) -> None:
        from client.ui.screens.menu import MenuScene

        self.app.go(MenuScene(self.app))

    @property
    def failure(self) -> str:
        """Why the room was lost, if it has been."""
        return sentence(self.room.problem or "the table has closed") if self.room.status == "ended" else ""

    def paint_ending(self, c: Canvas, controls: Controls) -> None:
        dialog.message(c, controls, "You are no longer at the table", self.failure, self.leave)
