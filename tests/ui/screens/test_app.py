import pygame
import pytest

from client.settings import Settings
from client.ui.app import opening_size
from client.ui.scene import Scene


class Counter(Scene):
    drawn = left = 0

    def paint(self, c):
        self.drawn += 1

    def leave(self):
        self.left += 1


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1024, 600), (1024, 600)), ((1366, 768), (1280, 720)), ((1920, 1080), (1648, 927)), ((7680, 4320), (3840, 2160))],
)
def test_the_window_opens_within_the_desktop(desktop, size):
    assert opening_size(desktop) == size


def test_a_still_scene_is_drawn_only_when_uncovered(user):
    scene = user.show(Counter(user.app))
    user.app.frame(1)
    assert scene.drawn == 1
    user.post(pygame.WINDOWEXPOSED)
    assert scene.drawn == 2


def test_a_resize_makes_a_new_canvas(user):
    scene = user.show(Counter(user.app))
    user.app.window.size = 1920, 1200
    user.app.frame(0)
    assert (user.app.canvas.surface.size, user.app.canvas.scale, scene.drawn) == ((1920, 1200), 1, 2)


def test_f11_switches_full_screen_and_is_remembered(user):
    user.press("f11")
    assert user.app.full_screen and Settings.load().full_screen
    user.press("f11")
    assert not Settings.load().full_screen and user.app.canvas.surface.size == (1280, 720)


def test_closing_the_window_ends_the_run_and_tells_the_scene_once(user):
    scene = user.show(Counter(user.app))
    pygame.event.post(pygame.Event(pygame.QUIT))
    user.app.run()
    assert scene.left == 1
