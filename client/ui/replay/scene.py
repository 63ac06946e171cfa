"""The replay screen: the table screen, with a transport in place of the prompt bar and nobody to ask."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from client.table.connection import Connection
from client.ui.art.canvas import Canvas
from client.ui.replay import keys
from client.ui.replay.hands import paint_hands
from client.ui.replay.projector import Projector
from client.ui.replay.recording import Recording
from client.ui.replay.reel import Reel
from client.ui.replay.timeline import Seat
from client.ui.replay.transport import Transport, TransportInput
from client.ui.table.context import Context
from client.ui.table.dialogs import Dialogs
from client.ui.table.picture import Picture
from client.ui.table.scene import TableScene
from client.ui.table.wormholes.furniture import STANDINGS, paint_far_table, paint_frozen, paint_remark
from client.ui.table.wormholes.moments import TEAL, Surge
from engine.core.names import BadInput

if TYPE_CHECKING:
    from client.ui.app import App


class _ReplayPicture(Picture):
    def __init__(self, scene: "ReplayScene") -> None:
        super().__init__(scene)
        self._replay = scene

    def _paint_stage(self, c: Canvas, backdrop: Canvas, ctx: Context) -> None:
        super()._paint_stage(c, backdrop, ctx)
        scene, link = self._replay, ctx.view.encounter.link
        if link and self.stage == "board":
            paint_frozen(c, ctx, scene.layout, scene.playback)
            row = paint_far_table(c, ctx, scene.layout, link.far)
            if scene.has_both_tables:
                watch = partial(scene.change_tables, scene.reel.across)
                ctx.controls.button(c, "watch other", row, "Watch it", watch, region="other table", padded=True)
            else:
                paint_remark(c, row, *STANDINGS[link.far.status])

    def _paint_dock(self, c: Canvas, ctx: Context) -> None:
        scene, reel = self._replay, self._replay.reel
        Transport(c, ctx.controls, ctx.words.name, reel, scene.look).paint(scene.scrubbing)
        paint_hands(c, ctx, list(reel.recording.sitters), bool(reel.recording.winners))
        reel.playback.logs[reel.seat].paint(c, ctx)


class _ReplayDialogs(Dialogs):
    def __init__(self, app: "App", table: Connection, reel: Reel, leave: Callable[[], None]) -> None:
        super().__init__(app, table)
        self._reel, self._leave_replay = reel, leave

    def pause(self) -> None:
        self._show(lambda c, ctx: keys.paint_sheet(c, ctx.controls, self._reel, self.close, self._leave_replay))

    def help(self) -> None:
        self.pause()


class ReplayScene(TableScene):
    def __init__(self, app: "App", recording: Recording, leave: Callable[[], None]) -> None:
        # The panels are given a table with nobody at it, so that they offer no seat's settings.
        super().__init__(app, Projector(recording, None, 0), None)
        self._input, self._leave = TransportInput(self.controls), leave
        self.has_both_tables = recording.other_table() is not None
        self._load(Reel(recording, app.sounds.play))

    @property
    def scrubbing(self) -> bool:
        return self._input.scrubbing

    def _load(self, reel: Reel) -> None:
        self.reel, self.dialogs = reel, _ReplayDialogs(self.app, self.table, reel, self._leave)
        self._follow_reel()

    def change_tables(self, other: Callable[[], Reel | None]) -> None:
        try:
            reel = other()
        except BadInput:
            self.refuse("That view is damaged in the other table's file.")
            return
        if reel:
            self._load(reel)
            self.playback.motions.append(Surge(self.layout.warp, TEAL, seconds=1.2))

    def _follow_reel(self) -> None:
        if self.layout is not self.reel.layout:
            self.layout, self.picture = self.reel.layout, _ReplayPicture(self)
        self.playback, self.turns.looking = self.reel.playback, self.reel.seat
        self.repaint()

    def look(self, seat: Seat) -> None:
        try:
            self.reel.look(seat)
        except BadInput:
            self.refuse("That view is damaged in this file.")

    def update(self, seconds: float) -> None:
        was_moving = bool(self.playback.motions or self.playback.banner)
        if not self._held() and self.reel.update(seconds):
            self.repaint()
        self.change_tables(self.reel.followed)
        if self.controls.update(seconds):
            self.repaint()
        self.dirty |= not self._held() and (was_moving or bool(self.playback.motions or self.playback.banner))

    def _held(self) -> bool:
        return self.dialogs.open or self.scrubbing

    def moving(self) -> bool:
        running = self.reel.playing or not self.playback.caught_up
        return (running and not self._held()) or self.controls.waiting()

    def press(self, id: Hashable) -> None:
        match id:
            case ("plate", str(colour)) if colour in self.reel.recording.seats:
                self.look(colour)
            case _:
                self.playback.skip()

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.toast = ""
        used = not self.dialogs.open and self._input.handle(event, self.app.canvas, self.reel, self.look)
        if used or self.dialogs.handle(event, None) or self.controls.handle(event, self.app.canvas):
            self._follow_reel()
            if event.type != pygame.MOUSEMOTION:
                self.picture.refresh()  # So that the next event, even in this frame, meets today's spots.
