import pygame
import pytest

from client.ui.art.canvas import Canvas


@pytest.fixture(autouse=True)
def display(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()


@pytest.fixture
def c(display):
    """A transparent canvas at the smallest supported window size."""
    return Canvas(pygame.Surface((1280, 720), pygame.SRCALPHA))
