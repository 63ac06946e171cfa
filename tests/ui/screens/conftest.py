import pygame
import pytest

from client.ui.app import App
from client.ui.scene import Scene
from client.ui.screens.menu import MenuScene

POSITION = """
players.green = { alien = "Virus", hand = ["attack 6"] }
players.purple = { hand = ["attack 8"], colonies = { "green 2" = 1 }, planets = [3, 4, 4, 4, 4] }
players.red = { hand = ["attack 4"] }
encounter = { offense = "purple", defense = "red", planet = 1 }
"""


class Holder(Scene):
    """Shows one overlay the way the table does."""

    def __init__(self, app, overlay):
        super().__init__(app)
        self.overlay = overlay

    def handle(self, event):
        if hasattr(self.overlay, "handle") and self.overlay.handle(event):
            self.dirty = True
        else:
            super().handle(event)

    def paint(self, c):
        self.overlay.paint(c, self.controls)


class User:
    """Acts only through posted mouse and key events."""

    def __init__(self, app):
        self.app = app

    def show(self, overlay):
        self.app.go(overlay if isinstance(overlay, Scene) else Holder(self.app, overlay))
        self.app.frame(0)
        return overlay

    def menu(self):
        return self.show(MenuScene(self.app))

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))
        self.app.frame(0)

    def sees(self, id):
        spot = self.app.scene.controls.find(id)
        return bool(spot and spot.click)

    def click(self, *ids):
        for id in ids:
            spot = self.app.scene.controls.find(id)
            assert spot, f"{id} is not on the screen"
            self.click_at(self.app.canvas.to_pixel(*spot.rect.center))

    def click_at(self, pos):
        self.post(pygame.MOUSEBUTTONDOWN, pos=pos, button=pygame.BUTTON_LEFT)
        self.post(pygame.MOUSEBUTTONUP, pos=pos, button=pygame.BUTTON_LEFT)
        self.app.frame(0)

    def press(self, *names, mod=0):
        for name in names:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=mod, unicode="")

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def reachable_by_keys(self):
        """The spots that Tab and the arrows can bring the focus to."""
        controls, found = self.app.scene.controls, set()
        frontier = [None]
        while frontier:
            start = frontier.pop()
            for key in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT):
                controls.focused = start
                controls.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=0), self.app.canvas)
                if controls.focused not in found:
                    found.add(controls.focused)
                    frontier.append(controls.focused)
        return found


@pytest.fixture
def user(monkeypatch, tmp_path):
    """At the smallest window. The test fails if any text is cut short."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("COSMIC_HOME", str(tmp_path / "home"))
    app = App((1280, 720))
    pygame.event.clear()
    yield User(app)
    app.close()
    assert app.canvas.clipped == []


@pytest.fixture
def position_file(tmp_path):
    path = tmp_path / "cases" / "argument.toml"
    path.parent.mkdir()
    path.write_text(POSITION)
    return path
