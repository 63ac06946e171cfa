"""The window, and the loop that feeds one scene at a time."""

import contextlib
import logging
import os
import sys
import time

import pygame

from client import logs
from client.reports import reporter
from client.settings import Settings
from client.table.thinker import thinker
from client.ui.art import images, pieces
from client.ui.art.canvas import Canvas
from client.ui.memory import give_back_large_blocks
from client.ui.scene import Scene
from client.ui.screens.trouble import TroubleScene
from client.ui.sound import Sounds
from engine.core.names import BadInput

TITLE = "Cosmic Table"
SMALLEST, LARGEST = (1280, 720), (3840, 2160)

_log = logging.getLogger(__name__)
_FRAMES_A_SECOND = 60
_NAP_MILLISECONDS = 250
_LONGEST_STEP = 0.5  # Seconds. A computer that wakes from sleep must not find the deal clock run out.
_SHARE_OF_DESKTOP = 0.86  # Leaves room for a title bar and a task bar.
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
_CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)
_POINTED = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_UNCOVERED = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED)


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest 16:9 window that sits easily on the desktop."""
    unit = int(min(desktop[0] / 16, desktop[1] / 9) * _SHARE_OF_DESKTOP)
    unit = min(max(unit, SMALLEST[0] // 16), LARGEST[0] // 16)
    return min(unit * 16, desktop[0]), min(unit * 9, desktop[1])


def _open_window(size: tuple[int, int] | None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    no_display = "there is no display to open a window on"
    try:
        pygame.display.init()
        driver = pygame.display.get_driver()
        # Without a display SDL falls back to drawing where nobody can see, and the game would seem to hang.
        if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
            pygame.display.quit()
            raise BadInput(f"{no_display}; `cosmic simulate` and `cosmic referee` work without one")
        size = size or opening_size(pygame.display.get_desktop_sizes()[0])
        window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        window.minimum_size = min(size[0], SMALLEST[0]), min(size[1], SMALLEST[1])
        window.set_icon(images.window_icon())
        window.get_surface()
    except pygame.error as error:
        raise BadInput(f"{no_display} ({error})") from None
    return window


class _EmptySky(Scene):
    def paint(self, c: Canvas) -> None:
        pieces.sky(c)


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        """Opens the window. A `size` overrules a remembered full screen. Raises BadInput if there is no display."""
        give_back_large_blocks()
        self.window = _open_window(size)
        self.settings = Settings.load()
        self.sounds = Sounds(self.settings.volume, self._call_back)
        self.fast = False
        self.quit_at_end = False
        self.bind = os.environ.get("COSMIC_BIND") or None
        """The one address on which to host and to look for tables. None is all of them."""
        self.running = True
        self._shown = False
        self._echo = ""
        self.full_screen = self.settings.full_screen and size is None
        if self.full_screen:
            self.window.set_fullscreen(desktop=True)
        self.canvas = self._new_canvas()
        self._size = self.canvas.surface.size
        self._woken_by: list[pygame.Event] = []
        self.scene: Scene = _EmptySky(self)
        _log.info("Cosmic Table %s, %dx%d on %s", logs.version(), *self._size, pygame.display.get_driver())

    def go(self, scene: Scene) -> None:
        self.scene.leave()
        _log.debug("Showing %s", type(scene).__name__)
        pygame.key.set_repeat(0)  # In case a text field was open: a held Enter must not answer twice.
        self.scene = scene
        scene.dirty = True

    def quit(self) -> None:
        self.running = False

    def paced(self, seconds: float) -> float:
        """How far an animation gets in this much time."""
        return seconds * self.settings.speed

    def toggle_full_screen(self) -> None:
        self.full_screen = self.settings.full_screen = not self.full_screen
        if self.full_screen:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
        self.settings.save()
        self.scene.dirty = True

    def frame(self, seconds: float) -> None:
        events, self._woken_by = self._woken_by + pygame.event.get(), []
        self._follow_size()
        # The close button sends both of these. A signal sends only QUIT, and is never questioned.
        if any(event.type == pygame.WINDOWCLOSE for event in events) and self.scene.objects_to_closing():
            events = [event for event in events if event.type not in _CLOSING]
        for event in events:
            if event.type in _CLOSING:
                self.quit()
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                self.toggle_full_screen()
            else:
                self._pass_on(event)
        self.scene.update(seconds)
        if self.scene.dirty:
            self._follow_size()
            self.scene.dirty = False
            self.scene.draw(self.canvas)
            self.window.flip()
            if not self._shown:
                self._shown = True
                _log.info("The first frame is up")

    def _pass_on(self, event: pygame.Event) -> None:
        """A key arrives again as a letter, which must not be typed into a field that it has just opened."""
        if event.type == pygame.TEXTINPUT:
            echo, self._echo = self._echo, ""
            if event.text == echo:
                return
        scene = self.scene
        scene.dirty |= event.type in _UNCOVERED
        scene.handle(self._in_pixels(event))
        if event.type == pygame.KEYDOWN:
            self._echo = event.dict.get("unicode", "") if scene.controls.shortcut is event else ""

    def run(self) -> None:
        """Show scenes until `quit`, then close the window. Exits with 1 if an error is the last thing shown."""
        thinker.wanted = True
        try:
            while self.running:
                try:
                    self._loop()
                except Exception as error:
                    if self.quit_at_end or isinstance(self.scene, TroubleScene):
                        raise  # Nobody is there to be told, or telling is what has failed.
                    self._recover(error)
        finally:
            self.close()
        if isinstance(self.scene, TroubleScene):
            raise SystemExit(1)

    def _loop(self) -> None:
        clock, before = pygame.Clock(), time.monotonic()
        while self.running:
            now = time.monotonic()
            self.frame(min(now - before, _LONGEST_STEP))
            before = now
            clock.tick(_FRAMES_A_SECOND)
            if self.running and not (self.scene.dirty or self.scene.moving()):
                before = self._nap(before)

    def _recover(self, error: Exception) -> None:
        c, broken = self.canvas, self.scene
        window = f"{c.surface.width}x{c.surface.height}, text scale {c.text_scale}, reduced motion {c.calm}"
        pointer = "{:.0f}, {:.0f} of 1920x1080".format(*broken.controls.pointer)
        report = reporter.report(error, {"Screen": type(broken).__name__, "Window": window, "Pointer": pointer})
        print(f"cosmic: {report}", file=sys.stderr, flush=True)
        self.scene = TroubleScene(self, report)
        c.surface.set_clip(None)
        pygame.key.set_repeat(0)
        try:
            broken.leave()
        except Exception:
            _log.exception("The screen that failed could not be closed")

    def close(self) -> None:
        self.scene.leave()
        self.window.destroy()
        thinker.close()

    def _nap(self, since: float) -> float:
        """Sleep until an event or a time-out, and return the moment up to which the scene has been updated."""
        event = pygame.event.wait(_NAP_MILLISECONDS)
        if event.type == pygame.NOEVENT:
            return since
        self._woken_by.append(event)
        # The time asleep came before the event, so it must not be taken out of an animation that the event starts.
        now = time.monotonic()
        self.scene.update(min(now - since, _LONGEST_STEP))
        return now

    def _follow_size(self) -> None:
        surface, c = self.window.get_surface(), self.canvas
        as_chosen = (c.text_scale, c.calm) == (self.settings.text_scale, self.settings.reduced_motion)
        if surface.size != self._size or surface is not c.surface or not as_chosen:
            self.canvas, self._size = self._new_canvas(), surface.size
            self.scene.dirty = True

    def _new_canvas(self) -> Canvas:
        c = Canvas(self.window.get_surface(), self.settings.text_scale, self.settings.reduced_motion)
        c.density = c.surface.width / max(1, self.window.size[0])
        return c

    def _in_pixels(self, event: pygame.Event) -> pygame.Event:
        """On macOS and Wayland the pointer is reported in points, and a point may be several pixels."""
        if event.type in _POINTED and (density := self.canvas.density) != 1:
            event.pos = round(event.pos[0] * density), round(event.pos[1] * density)
        return event

    def _call_back(self) -> None:
        if not self.window.focused:
            with contextlib.suppress(pygame.error):  # Not every desktop has a task bar to flash.
                self.window.flash(pygame.FLASH_UNTIL_FOCUSED)
