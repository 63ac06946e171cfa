"""The replay screen of Spectrum Cosmos: its table, with the usual transport in place of the prompt bar."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from client.ui.art.canvas import Canvas
from client.ui.art.palette import QUIET
from client.ui.art.text import text
from client.ui.controls import Controls
from client.ui.replay import keys
from client.ui.replay.spool import Spool
from client.ui.replay.transport import PANEL, Transport, TransportInput
from client.ui.spectrum import art
from client.ui.spectrum.picture import Tableau
from client.ui.spectrum.playback import Playback, Seen
from client.ui.spectrum.recording import SkirmishRecording
from client.ui.spectrum.stage import Stage
from engine.spectrum.setup import Seat, rival

if TYPE_CHECKING:
    from client.ui.app import App


class SkirmishReel(Spool[SkirmishRecording]):
    def __init__(self, recording: SkirmishRecording, play_sound: Callable[[str], None]) -> None:
        super().__init__(recording, play_sound)
        self._thread()

    def _seen(self, start: int, end: int) -> list[Seen]:
        return [
            {seat: event.as_seen_by(seat) for seat in (self.seat, None)} for event in self.recording.events[start:end]
        ]

    def _thread(self) -> None:
        recording = self.recording
        views = {self.seat: recording.openings[self.seat].as_seen_by(self.seat)}
        self.playback = Playback(
            views, self._seen(0, recording.steps[self.step].events), recording.sitters, self._sound
        )

    def _caught_up(self) -> bool:
        return self.playback.caught_up

    def _animate(self, seconds: float) -> bool:
        return self.playback.update(seconds, self.speed)

    def _run_on(self) -> None:
        self.playback.add(self._seen(*(step.events for step in self.recording.steps[self.step - 1 : self.step + 1])))

    def _rewound(self, seat_before: Seat | None) -> None:
        tall = self.playback.logs[seat_before].tall
        self._thread()
        self.playback.logs[self.seat].tall = tall


class _Sheet:
    def __init__(self, scene: "SkirmishReplay", leave: Callable[[], None]) -> None:
        self._scene, self._leave = scene, leave

    def paint(self, c: Canvas, controls: Controls) -> None:
        keys.paint_sheet(c, controls, self._scene.reel, self._scene.show, self._leave)


class SkirmishReplay(Tableau):
    def __init__(self, app: "App", recording: SkirmishRecording, leave: Callable[[], None]) -> None:
        super().__init__(app)
        self.reel, self._leave = SkirmishReel(recording, app.sounds.play), leave
        self._input = TransportInput(self.controls)

    def stage(self) -> Stage:
        reel = self.reel
        return Stage(reel.playback.views[reel.seat], self.controls, reel.recording.sitters, reel.playback, self.press)

    def open_menu(self) -> None:
        self.show(_Sheet(self, self._leave))

    def _held(self) -> bool:
        return self.overlay is not None or self._input.scrubbing

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.dirty |= not self._held() and self.reel.update(seconds)

    def moving(self) -> bool:
        return ((self.reel.playing or not self.reel.playback.caught_up) and not self._held()) or super().moving()

    def handle(self, event: pygame.Event) -> None:
        if not self.overlay and self._input.handle(event, self.app.canvas, self.reel, self.reel.look):
            self.dirty = True
        else:
            super().handle(event)

    def paint_dock(self, c: Canvas, stage: Stage) -> None:
        view = stage.view
        transport = Transport(c, self.controls, lambda seat: stage.sitters[seat].name, self.reel, self.reel.look)
        transport.paint(self._input.scrubbing)
        for index, seat in enumerate((view.setup.west, rival(view.setup.west))):
            hand, middle = view.sides[seat].hand, PANEL.centerx + (index - 0.5) * PANEL.width / 2
            text(c, stage.sitters[seat].name, middle, PANEL.bottom + 16, 19, seat, "heading", "centre", True, 400)
            if not hand:
                text(c, "No cards", middle, 1010, 18, QUIET, align="centre", shadow=True)
            for place, card in enumerate(hand):
                art.command_card(c, card, middle + (place - (len(hand) - 1) / 2) * min(84, 480 / len(hand)), 1014, 78)
