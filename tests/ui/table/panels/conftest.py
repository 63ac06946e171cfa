import pygame
import pytest

from client.table.connection import Countdown, Sitter
from client.ui.art.canvas import Canvas
from client.ui.controls import Controls
from client.ui.table.context import Context
from client.wording import Words
from engine.encounter.places import COLOURS

NAMES = ("Maximilian Wolfe", "WWWWWWWWWWWWWWWW", "Gwendolyn-Amalia", "Bo", "Purple")


class StillTable:
    """As much of a table as the panels read."""

    def __init__(self):
        self.sitters = {colour: Sitter(name) for colour, name in zip(COLOURS, NAMES, strict=True)}
        self.local = ("red",)
        self.waiting = ()
        self.clock = Countdown(42, 60)

    def waiting_for(self):
        return self.waiting

    def deal_clock(self):
        return self.clock


class Screen:
    """A canvas and its controls, used through posted events."""

    def __init__(self, size=(1280, 720)):
        self.c = Canvas(pygame.Surface(size))
        self.controls = Controls()
        self.table = StillTable()
        self.pressed = []
        self.opened = []

    def begin(self, view, **more):
        self.controls.begin()
        words = Words(self.table.sitters, view.seat)
        return Context(view, words, self.table, self.controls, self.pressed.append, self.opened.append, **more)

    def post(self, kind, **fields):
        pygame.event.clear()
        pygame.event.post(pygame.Event(kind, **fields))
        for event in pygame.event.get():
            self.controls.handle(event, self.c)

    def click(self, id):
        pos = self.c.to_pixel(*self.controls.find(id).rect.center)
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=pygame.BUTTON_LEFT)

    def key(self, key):
        self.post(pygame.KEYDOWN, key=key, mod=0)

    def topics(self):
        return {spot.topic for spot in self.controls.spots if spot.topic}


@pytest.fixture
def screen(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    return Screen()
