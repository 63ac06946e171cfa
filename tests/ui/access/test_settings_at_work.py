import zlib
from types import SimpleNamespace

import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

from client.settings import Settings
from client.table.connection import Sitter
from client.table.local import LocalTable
from client.table.plan import skirmish_plan
from client.ui.screens.lan.link.jump import TUNNEL_SECONDS, JumpScene, Passage
from client.ui.screens.menu import MenuScene
from client.ui.screens.victory import VictoryScene
from client.ui.spectrum.scene import SkirmishScene
from client.ui.table.layout import BAR
from client.ui.table.motion import Flash, Glow, ShipFlight, Zap
from client.ui.table.wormholes.moments import Surge
from client.wording import LogLine, Span
from engine.encounter.options import Options
from engine.spectrum.events import Event
from engine.spectrum.setup import BLUE, RED
from tests.spectrum.position import laid
from tests.ui.table.player import sit_down

OPTIONS = Options(players=3, aliens=("Virus", "Zombie", "Clone"))


def at_the_table(app):
    me = sit_down(app, OPTIONS)
    me.wait()
    app.fast = False
    return me.scene


def motions(app):
    start, end = Vector2(300, 300), Vector2(900, 500)
    flight, zap = ShipFlight("red", start, end, seconds=1), Zap(start, end, seconds=1)
    lights = Flash(end, "red", seconds=1), Glow(BAR, seconds=1), Surge(end, "red", seconds=1)
    at_the_table(app).playback.motions[:] = flight, zap, *lights


def menu(app):
    app.go(MenuScene(app))


def victory(app):
    table = at_the_table(app)
    table.view.encounter = replace(table.view.encounter, winners=["red"])
    app.go(VictoryScene(app, table.view, table.words, table.playback.public_events, None))


def jump(app):
    visit = SimpleNamespace(app=app, room=SimpleNamespace(poll=list, me=None), screen_left=list)
    app.go(JumpScene(visit, Passage("red", 3, "Bob", Vector2(300, 300), at_the_table(app).view), list))


def skirmish(app):
    app.fast = False
    app.go(
        SkirmishScene(app, LocalTable(skirmish_plan(laid({}), 0, {RED: Sitter("Rae"), BLUE: Sitter("Bea", "casual")})))
    )
    app.frame(0)
    while not app.scene.draft:
        app.frame(5)
    app.scene.playback.showing, app.scene.playback.progress = Event("moved", unit="A", path=((2, 2), (12, 12))), 0


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("animation", [motions, menu, victory, jump, skirmish])
def test_with_reduced_motion_an_animation_is_one_still_picture(app, animation, calm):
    app.settings.reduced_motion = calm
    animation(app)
    pictures = set()
    for _ in range(3):
        app.frame(0.1)
        pictures.add(zlib.crc32(app.canvas.surface.get_buffer()))
    assert len(pictures) == (1 if calm else 3)


def test_the_flight_through_a_wormhole_follows_the_speed_but_its_sheet_waits_to_be_read(app):
    app.settings.speed = 4
    jump(app)
    app.scene.update(TUNNEL_SECONDS / 4)
    app.scene.update(1)
    assert app.scene.age == pytest.approx(TUNNEL_SECONDS + 1)


def test_a_choice_takes_effect_at_once_and_is_remembered(user):
    user.menu()
    user.click("Settings", ("text scale", 1.5), ("reduced motion", True))
    assert (user.app.canvas.text_scale, user.app.canvas.calm) == (1.5, True)
    assert (Settings.load().text_scale, Settings.load().reduced_motion) == (1.5, True)


def test_larger_text_enlarges_the_log_and_an_explanation(app):
    me, heights = sit_down(app, OPTIONS), []
    me.wait()
    lines = me.scene.playback.logs["red"].lines
    lines.append(LogLine(player="blue", sentence=[Span("Blue won")], topic=("player", "blue")))
    me.click(("plate", "blue"), pygame.BUTTON_RIGHT)
    for app.settings.text_scale in (1, 1.5):
        app.frame(0)
        line = app.scene.controls.find(("log", len(lines) - 1)).rect.height
        heights.append(Vector2(line, app.scene.controls.find("explanation").rect.height))
    assert all(large > 1.2 * usual for usual, large in zip(*heights, strict=True))


@pytest.mark.parametrize(("size", "text_scale"), [((800, 600), 1), ((1600, 900), 1.5)])
def test_no_text_is_cut_short_on_a_small_desktop_or_at_a_large_size(user, size, text_scale):
    app = user.app
    app.window.minimum_size = 640, 360
    app.window.size, app.settings.text_scale, app.fast = size, text_scale, True
    for entry in ("Settings", "Aliens", "How to play", "Play alone"):
        user.menu()
        user.click(entry)
    sit_down(app, Options(players=5)).play(most=3)
    assert app.canvas.surface.size == size  # The fixture checks the text.


def test_on_a_dense_display_a_click_in_points_lands_on_its_pixels(user):
    user.menu()
    user.app.canvas.density = 2
    x, y = user.app.canvas.to_pixel(*user.app.scene.controls.find("Quit").rect.center)
    user.click_at((x // 2, y // 2))
    assert not user.app.running
