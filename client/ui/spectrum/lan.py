"""The lobby and the table of Spectrum Cosmos, as they are when the game is shared over a network."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace
from pygame import FRect

from client.net.api import HostSetup, Seat, TableRules
from client.net.hosting import HostedRoom
from client.table.connection import Connection
from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, QUIET, TEXT
from client.ui.art.pieces import ship
from client.ui.art.text import Run, text
from client.ui.controls import Controls
from client.ui.scene import Scene
from client.ui.screens import dialog, widgets
from client.ui.screens.lan import interruptions
from client.ui.screens.lan.gathering import Gathering
from client.ui.screens.lan.lobby_seats import Names, standing_of
from client.ui.screens.lan.opening import host, named
from client.ui.screens.lan.table_menu import HOST_LEAVES, LanMenu
from client.ui.screens.lan.visit import Visit
from client.ui.spectrum.choices import MIDDLE, SIDES, Choices
from client.ui.spectrum.manual import MANUAL
from client.ui.spectrum.scene import SkirmishScene
from client.ui.spectrum.stage import Stage
from client.ui.table.bar_spec import Bar
from client.ui.table.chat import Chat, ChatPanel
from client.ui.table.lettering import squeezed
from client.ui.table.log import LogLines
from client.ui.table.scene import DOUBLE_CLICK_SECONDS
from engine.spectrum.setup import SEATS, Setup

if TYPE_CHECKING:
    from client.ui.app import App


def host_skirmish(app: "App", setup: Setup) -> None:
    """Raises BadInput if the table cannot be opened."""
    rules = TableRules(skirmish=setup, spectators=app.settings.lan.spectators)
    host(app, named(HostSetup(rules=rules, bots=dict.fromkeys(SEATS, "casual")), app.settings))


class SkirmishLobby(Gathering):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        assert self.rules.skirmish
        self._names = Names(self.room)
        self.choices = Choices(self.rules.skirmish, self._choose if visit.host else None)

    def _choose(self, setup: Setup) -> None:
        self.configure(replace(self.rules, skirmish=setup))

    def _adopt_rules(self) -> None:
        super()._adopt_rules()
        self.choices.setup = self.rules.skirmish or self.choices.setup

    def _typed(self, event: pygame.Event) -> bool:
        self.dirty |= self.choices.busy
        return self.choices.handle(event, self.controls.pointer.x) or (
            not self.choices.busy and (self._names.handle(event) or super()._typed(event))
        )

    def leave(self) -> None:
        self._names.remember(self.app.settings)
        self.app.settings.save()
        super().leave()

    def paint(self, c: Canvas) -> None:
        controls, visit = self.controls, self.visit
        watching = ", ".join(member.name for member in visit.lobby.members if not member.seat)
        widgets.page(
            c, controls, visit.lobby.title, "Spectrum Cosmos" + f" · Watching: {watching[:80]}" * bool(watching)
        )
        self.choices.paint(c, controls)
        for seat in visit.lobby.seats:
            self._paint_seat(c, seat, SIDES[seat.colour])
        chrome.panel(c, MIDDLE, GOLD)
        inner = MIDDLE.inflate(-40, -28)
        chrome.tag(c, "JOIN CODE", *MIDDLE.midtop, GOLD, filled=True, size=17)
        squeezed(c, [Run(visit.code, GOLD, "heading")], inner.centerx, inner.top + 32, 56, inner.width, "centre")
        squeezed(
            c, [Run(visit.addresses[0], TEXT, "heading")], inner.centerx, inner.top + 74, 24, inner.width, "centre"
        )
        self.choices.paint_first(c, controls, FRect(inner.left, inner.top + 124, inner.width, 46))
        self.chat.talk.paint_lines(c, controls, FRect(inner.left - 8, inner.top + 180, inner.width + 16, 150))
        self.chat.paint_entry(c, controls, FRect(inner.left, inner.bottom - 46, inner.width, 46))
        self._paint_foot(c)
        self.choices.paint_over(c, controls)
        self._paint_warnings(c)

    def _paint_seat(self, c: Canvas, seat: Seat, box: FRect) -> None:
        member, me, y = seat.member, self.room.me, box.top + 42
        button = FRect(box.right - 154, box.top + 17, 130, 50)
        ship(c, seat.colour, box.left + 46, y, 44)
        if member is None:
            text(c, "Free seat, or a bot plays", box.left + 82, y, 26, QUIET, "heading")
            self.controls.button(c, ("sit", seat.colour), button, "Sit here", partial(self.room.sit, seat.colour))
            return
        self._names.paint_name(c, self.controls, member, seat.colour, FRect(box.left + 78, y - 25, 280, 50))
        sign, words, ink = standing_of(member)
        chrome.icon(c, sign, box.left + 384, y, 22, ink)
        text(c, words, box.left + 404, y, 22, ink, "heading")
        if self.visit.host and member != me:
            self.controls.button(c, ("kick", member.id), button, "Remove", partial(self._ask_to_kick, member))
        elif member == me and (self.visit.host or self.rules.spectators):
            self.controls.button(c, "watch", button, "Watch", partial(self.room.sit, None))


class _Closing:
    def __init__(self, scene: "LanSkirmishScene") -> None:
        self._scene = scene

    def paint(self, c: Canvas, controls: Controls) -> None:
        dialog.confirm(c, controls, "Close the table?", HOST_LEAVES, "Close it", self._scene.app.quit, self._scene.show)


class LanSkirmishScene(SkirmishScene):
    def __init__(self, visit: Visit, table: Connection) -> None:
        super().__init__(visit.app, table, visit.host.start if visit.host else None)
        self.visit, self.room = visit, visit.room
        self.chat, logs = Chat(self.room, visit.app.sounds.play, LogLines()), self.playback.logs
        # With no seat the panel offers no set phrases, which are about alliances.
        self.panel = logs[self.turns.looking] = ChatPanel(self.chat, logs[self.turns.looking], None)
        self._seconds_left: int | None = None

    @property
    def failure(self) -> str:
        return self.visit.failure if self.playback.caught_up and not self.over else ""

    def stage(self) -> Stage:
        stage = super().stage()
        stage.absences = interruptions.absences(self.visit)
        return stage

    def pauses(self) -> bool:
        return False

    def update(self, seconds: float) -> None:
        if self.visit.changed():
            self.panel.update()
            self.dirty = True
        if self.visit.follow():
            return
        for notice in self.room.take_notices():
            self.refuse(widgets.sentence(notice))
        left = interruptions.seconds_left(self.visit)
        self.dirty, self._seconds_left = self.dirty or left != self._seconds_left, left
        super().update(seconds)
        if self.failure and self.app.quit_at_end:
            self.app.quit()

    def handle(self, event: pygame.Event) -> None:
        if self.failure:
            Scene.handle(self, event)
            return
        was_typing = self.chat.typing
        in_reach = not (self.overlay or self.dragging)
        used = (was_typing or in_reach) and self.chat.handle(event, self.app.canvas, self.controls)
        self.dirty |= used or was_typing != self.chat.typing
        if not used:
            super().handle(event)
        elif was_typing != self.chat.typing:
            self.deaf_for = DOUBLE_CLICK_SECONDS  # A second Enter must not press the gold button.
            self.draw(self.app.canvas)  # A field takes letters once it is painted, and more may be waiting.

    def bar(self) -> Bar:
        interrupted = None if self.over else interruptions.bar(self.visit, self.turns.looking, self.room.problem)
        bar = interrupted or super().bar()
        if not (interrupted or self.draft or self.over):
            interruptions.mention_absence(self.visit, bar, self.table)
        return bar

    def paint_dock(self, c: Canvas, stage: Stage) -> None:
        super().paint_dock(c, stage)
        if self._seconds_left is not None:
            interruptions.paint_timer(c, self._seconds_left, self.draft is not None)

    def paint(self, c: Canvas) -> None:
        super().paint(c)
        if self.failure:
            self.visit.paint_ending(c, self.controls)
        elif self.over and not (self.overlay or self.result_put_away):
            self.chat.paint_strip(c, self.controls, FRect(560, 992, 800, 66))
        elif interruptions.standstill(self.visit) and not (self.overlay or self.over):
            interruptions.paint_standstill(c, self.visit)

    def open_menu(self) -> None:
        self.show(LanMenu(self.visit, self.show, None, MANUAL))

    def saved_at(self) -> Path | None:
        return self.visit.host.host.save_path if isinstance(self.visit.host, HostedRoom) else None

    def _replay(self, save: Path) -> None:
        with self.visit.staying():
            super()._replay(save)

    def objects_to_closing(self) -> bool:
        guests = any(member.connected and not member.host for member in self.visit.lobby.members)
        if not (self.visit.host and guests) or self.over or isinstance(self.overlay, _Closing):
            return False
        self.chat.stop_typing()
        self.show(_Closing(self))
        return True

    def leave(self) -> None:
        self.chat.stop_typing()
        super().leave()
        self.visit.screen_left()
