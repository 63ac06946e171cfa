"""The panel that takes the prompt bar's place: the scrub bar, the buttons that move, and the choice of view."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD, LIT, QUIET, TEXT
from client.ui.art.ships import ship
from client.ui.art.text import Run
from client.ui.art.vector import path, placed
from client.ui.controls import Controls
from client.ui.replay import keys, scrub_bar
from client.ui.replay.spool import Spool
from client.ui.replay.timeline import Seat
from client.ui.table.lettering import squeezed
from engine.encounter.view import EVERY_SEAT

PANEL = FRect(430, 812, 1060, 112)
_TOP, _HEIGHT, _SQUARE, _GAP = 868, 48, 48, 4
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_ONE_STEP = "M-7 -8L4 0L-7 8ZM5 -8H8V8H5Z"
_ONE_ENCOUNTER = "M-12 -8L-2 0L-12 8ZM-2 -8L8 0L-2 8ZM9 -8H12V8H9Z"


class Transport:
    """One painting of the panel."""

    def __init__(
        self, c: Canvas, controls: Controls, name: Callable[[str], str], reel: Spool[Any], look: Callable[[Seat], None]
    ) -> None:
        self._c, self._controls, self._name, self._reel, self._look = c, controls, name, reel, look
        self._tip: tuple[str, float] | None = None

    def paint(self, dragging: bool) -> None:
        c, controls, reel = self._c, self._controls, self._reel
        chrome.panel(c, PANEL)
        scrub_bar.paint_scrub_bar(c, controls, reel, dragging)
        left = self._paint_moves(PANEL.left + 14)
        right = self._paint_views(PANEL.right - 14)
        squeezed(c, self._whereabouts(), (left + right) / 2, _TOP + _HEIGHT / 2, 20, right - left - 16, "centre")
        if dragging or controls.hovered == scrub_bar.SCRUB:
            at = scrub_bar.step_at(reel.recording, controls.pointer.x)
            step = reel.recording.steps[at]
            whose = f"{self._name(step.offense)}’s turn"
            self._tip = f"{reel.recording.chapter} {step.encounter} · {whose}", scrub_bar.x_of(reel.recording, at)
        if self._tip:
            chrome.tag(c, self._tip[0], self._tip[1], PANEL.top - 18, LIT, size=18)

    def _whereabouts(self) -> list[Run]:
        reel, steps = self._reel, self._reel.recording.steps
        if reel.step == reel.last:
            return [Run("Game over" if reel.recording.winners else "The game is saved here", GOLD, "heading")]
        now, total = steps[reel.step].encounter, steps[-1].encounter
        return [Run(f"{reel.recording.chapter} {now}", TEXT, "heading"), Run(f" of {total}", QUIET, "heading")]

    def _button(
        self,
        id: Hashable,
        rect: FRect,
        label: str,
        click: Callable[[], None] | None,
        tip: str,
        region: str = "transport",
        chosen: bool = False,
    ) -> None:
        controls = self._controls
        controls.button(self._c, id, rect, label, click, chosen=chosen, region=region)
        if id == controls.hovered or (id == controls.focused and not self._tip):
            self._tip = tip, rect.centerx

    def _paint_moves(self, x: float) -> float:
        """From `x` rightward. Returns where they end."""
        reel = self._reel
        x = self._arrow("previous encounter", x, _ONE_ENCOUNTER, -1, reel.previous_encounter, "Up")
        x = self._arrow("step back", x, _ONE_STEP, -1, partial(reel.step_by, -1), "Left")
        label = "Pause" if reel.playing else "Restart" if reel.step == reel.last else "Play"
        play, toggle = FRect(x, _TOP, 104, _HEIGHT), reel.toggle if reel.last else None
        self._controls.button(self._c, "play", play, label, toggle, "primary", hint="Space", region="transport")
        x = self._arrow("step forward", play.right + _GAP, _ONE_STEP, 1, partial(reel.step_by, 1), "Right")
        x = self._arrow("next encounter", x, _ONE_ENCOUNTER, 1, reel.next_encounter, "Down")
        speed = FRect(x + 8, _TOP, 64, _HEIGHT)
        self._button("speed", speed, f"{reel.speed:g}×", reel.cycle_speed, "Speed (− and +)")
        return speed.right

    def _arrow(self, id: str, x: float, outline: str, way: int, move: Callable[[], None], key: str) -> float:
        rect, possible = FRect(x, _TOP, _SQUARE, _HEIGHT), 0 <= self._reel.step + way <= self._reel.last
        self._button(
            id,
            rect,
            "",
            move if possible else None,
            f"{id.replace('encounter', self._reel.recording.chapter).capitalize()} ({key})",
        )
        glyph = placed(path(outline, TEXT if possible else "#5a6485"), angle=0 if way > 0 else 180)
        self._c.shape(glyph, *rect.center, 14)
        return rect.right + _GAP

    def _paint_views(self, right: float) -> float:
        """Up to `right`. Returns where they start."""
        reel = self._reel
        seats = reel.recording.seats
        if len(seats) == 1:
            used = squeezed(self._c, [Run("Public view", QUIET, "heading")], right - 10, _TOP + 24, 20, 200, "right")
            chrome.icon(self._c, "eye", right - used - 30, _TOP + 24, 24, QUIET)
            return right - 376
        worded: dict[Seat, tuple[str, int, str]] = {
            EVERY_SEAT: ("All", 56, "All hands at once (A)"),
            None: ("Public", 80, "What a spectator saw (P)"),
        }
        looks = [worded.get(s) or ("", _SQUARE, f"{self._name(s or '')}’s view ({n})") for n, s in enumerate(seats)]
        left = x = right + _GAP - sum(across + _GAP for _, across, _ in looks)
        for seat, (label, across, tip) in zip(seats, looks, strict=True):
            rect = FRect(x, _TOP, across, _HEIGHT)
            self._button(("view", seat), rect, label, partial(self._look, seat), tip, "views", seat == reel.seat)
            if seat and not label:
                ship(self._c, seat, *rect.center, 30)
            x = rect.right + _GAP
        return left


class TransportInput:
    """The keys of a replay, and dragging along its scrub bar."""

    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self.scrubbing = False

    def handle(self, event: pygame.Event, c: Canvas, reel: Spool[Any], look: Callable[[Seat], None]) -> bool:
        return self._scrub(event, c, reel) or self._key(event, reel, look)

    def _key(self, event: pygame.Event, reel: Spool[Any], look: Callable[[Seat], None]) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        focused = self._controls.find(self._controls.focused) is not None
        if event.key == pygame.K_ESCAPE and focused and not self._controls.pinned:
            self._controls.focused = None  # Before Esc opens the menu, it gives the arrows back to the replay.
            return True
        if act := keys.bindings(reel, look, arrows=not focused).get(event.key):
            act()
        return act is not None

    def _scrub(self, event: pygame.Event, c: Canvas, reel: Spool[Any]) -> bool:
        if event.type == pygame.WINDOWFOCUSLOST and self.scrubbing:
            self.scrubbing = False
            return True
        if event.type not in _MOUSE:
            return False
        spot = self._controls.at(pygame.Vector2(c.to_design(event.pos)))
        if not (self.scrubbing or (spot and spot.id == scrub_bar.SCRUB)):
            return False
        self._controls.handle(event, c)
        if event.type != pygame.MOUSEMOTION and event.button == pygame.BUTTON_LEFT:
            self.scrubbing = event.type == pygame.MOUSEBUTTONDOWN
        if self.scrubbing:
            reel.seek(scrub_bar.step_at(reel.recording, self._controls.pointer.x))
        return True
