import pygame

from client.settings import SeatChoice
from client.ui.screens.menu import MenuScene
from client.ui.screens.victory import VictoryScene
from engine.encounter.options import Options
from tests.ui.access.keyboard import out_of_reach, routes
from tests.ui.table.player import Player, sit_down

# Their screens reach these by the arrows, Esc or R, with no focus.
BY_OTHER_KEYS = {"alien", "page", "pile outside", "rule", "look up"}


class Typist(Player):
    """Does by keys whatever a Player would do by mouse."""

    dragging = property(lambda self: False, lambda self, _: None)

    def post(self, kind, **fields):
        assert kind == pygame.KEYDOWN
        super().post(kind, **fields)

    def focus(self, target):
        controls = self.app.scene.controls
        keys = next((keys for id, keys in routes(controls) if id == target), None)
        assert keys is not None, f"no keys lead to {target}"
        for key in keys:
            self.key(key)
        assert controls.focused == target

    def click(self, target):
        spot = self.app.scene.controls.find(target)
        assert spot, f"{target} is not on the screen"
        if shortcuts := [key for key in spot.keys if key not in (pygame.K_RETURN, pygame.K_KP_ENTER)]:
            return self.key(shortcuts[0])
        self.focus(target)
        return self.key(pygame.K_RETURN)


def unreached(app):
    app.frame(0)
    return {
        id for id in out_of_reach(app.scene.controls) if (id[0] if isinstance(id, tuple) else id) not in BY_OTHER_KEYS
    }


def test_a_whole_game_by_keys_from_the_main_menu_to_victory_and_back(app, monkeypatch):
    monkeypatch.setattr("secrets.randbits", lambda bits: 7)
    app.settings.table.seats = [SeatChoice(bot=""), SeatChoice(bot="casual"), SeatChoice(bot="casual")]
    app.settings.table.options = Options(players=3, planets=4)
    app.go(MenuScene(app))
    app.frame(0)
    Typist(app).click("Play alone")
    Typist(app).click("go on")
    me = Typist(app)
    me.play()
    assert isinstance(app.scene, VictoryScene) and not unreached(app)
    assert {"alien", "launch", "invite", "encounter card"} <= me.asked
    me.click("back")
    assert isinstance(app.scene, MenuScene)


def test_keys_reach_all_of_every_screen_that_the_menu_opens(app):
    app.bind = "127.0.0.1"
    for entry in MenuScene(app).entries():
        if entry.label != "Quit":
            menu = MenuScene(app)
            app.go(menu)
            app.frame(0)
            Typist(app).click(entry.label)
            assert app.scene is not menu or menu.overlay, entry.label
            assert not unreached(app), entry.label


def test_keys_reach_all_of_the_table_and_explain_an_opponent(app):
    variants = ("dreadnaughts", "macroscope", "lucre")
    sit_down(app, Options(players=5, aliens=("Virus", "Zombie", "Clone", "Oracle", "Macron"), variants=variants))
    me = Typist(app)
    me.wait()
    assert not unreached(app)
    me.focus(("plate", "blue"))
    me.key(pygame.K_i)
    controls = app.scene.controls
    assert controls.explained.topic == ("player", "blue")
    me.key(pygame.K_RIGHT)
    assert controls.explained.id == controls.focused != ("plate", "blue")
    for _ in range(3):
        me.key(pygame.K_ESCAPE)
    assert me.sees("resume") and not unreached(app)
