"""The table's sound effects. Each has a visible twin, so a machine that cannot play them stays silent."""

import io
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import resources

import pygame

NAMES = (
    "tick",
    "clink1",
    "clink2",
    "clink3",
    "clink4",
    "thud",
    "prompt",
    "hum",
    "whoosh",
    "fall",
    "hit",
    "card",
    "zap",
    "bell",
    "power",
    "deal",
    "fanfare",
)
YOUR_MOVE = "prompt"
_ECHO_SECONDS = 0.05


class Sounds:
    """Plays effects by name at `volume`, from 0 (silent) to 1. Nothing is opened or read until it is needed."""

    def __init__(self, volume: float = 1.0, call_back: Callable[[], None] = lambda: None) -> None:
        """`call_back` is for a player who must move, and may be neither looking nor listening."""
        self.volume, self._call_back = volume, call_back
        self._loaded: dict[str, pygame.mixer.Sound | None] = {}
        self._no_device = False
        self._started: dict[str, float] = {}

    def play(self, name: str) -> None:
        """Start an effect and return at once. Only a name outside `NAMES` raises, with or without a device."""
        if name not in NAMES:
            raise ValueError(f"There is no sound called {name!r}; the sounds are {', '.join(NAMES)}.")
        if name == YOUR_MOVE:
            self._call_back()
        if self.volume <= 0 or not self._open_device():
            return
        if name not in self._loaded:
            self._loaded[name] = _load(name)
        sound, now = self._loaded[name], time.monotonic()
        # Copies of one sound that start together add up, and would clip.
        if sound is None or now - self._started.get(name, -1) < _ECHO_SECONDS:
            return
        self._started[name] = now
        sound.set_volume(min(self.volume, 1.0))
        if sound.play() is None and name == YOUR_MOVE:
            pygame.mixer.find_channel(True).play(sound)

    def _open_device(self) -> bool:
        # Looking for a device can be slow, so one failure is final.
        if self._no_device:
            return False
        try:
            if not pygame.mixer.get_init():
                self._loaded.clear()  # Sounds do not outlive the mixer that loaded them.
                self._started.clear()
                with _without_driver_chatter():
                    pygame.mixer.init()
        except (pygame.error, NotImplementedError):  # The second is a pygame built without its mixer.
            self._no_device = True
        return not self._no_device


@contextmanager
def _without_driver_chatter() -> Iterator[None]:
    """With no sound card, ALSA writes a page of complaints straight to the process's standard error."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    real = os.dup(2)
    try:
        with open(os.devnull, "w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(real, 2)
        os.close(real)


def _load(name: str) -> pygame.mixer.Sound | None:
    try:
        recording = (resources.files("assets") / "sounds" / f"{name}.wav").read_bytes()
        return pygame.mixer.Sound(file=io.BytesIO(recording))
    except (OSError, pygame.error):
        return None
