"""The lessons, played with the mouse."""

import pygame
import pytest
from pygame import FRect

from client.learning.lesson import lessons
from client.learning.record import Record
from client.ui.art import chrome
from client.ui.art.canvas import Canvas
from client.ui.art.palette import GOLD
from client.ui.art.text import text
from client.ui.controls import Controls, Spot
from client.ui.learning import marks
from client.ui.learning.legible import NotingCanvas
from client.ui.learning.shelf import LessonShelf
from client.ui.screens.menu import MenuScene
from client.ui.screens.new_game import NewGameScene
from client.ui.screens.presets import FIRST_GAME, preset_of
from client.ui.table.layout import BAR
from client.ui.table.seating import numeral_room
from client.wording import MISSING


@pytest.fixture
def arrows_keep_off_words(monkeypatch):
    tap, drag, struck = marks.tip_of_tap, marks.course_of_drag, []

    def tapping(spot, controls, words):
        way = tap(spot, controls, words)
        struck.append((spot.id, marks.body_of_tap(*way).collidelistall(words)))
        return way

    def dragging(source, target, words):
        points = drag(source, target, words)
        struck.append((target.id, marks.head_of_drag(points).collidelistall(words)))
        return points

    monkeypatch.setattr(marks, "tip_of_tap", tapping)
    monkeypatch.setattr(marks, "course_of_drag", dragging)
    yield
    assert struck
    assert [id for id, words in struck if words] == []


@pytest.mark.usefixtures("arrows_keep_off_words")
def test_a_newcomer_is_led_from_the_menu_through_a_win_to_a_real_game(app, pupil):
    app.go(MenuScene(app))
    app.frame(0)
    me = pupil()
    me.click("first lesson")
    me.follow()
    assert me.scene.view.encounter.winners == ("red",)
    assert list(dict.fromkeys(me.titles)) == list(dict.fromkeys(step.title for step in lessons()["first-game"].steps))
    assert (Record.load().lessons, Record.load().aliens, app.canvas.clipped, MISSING) == (["first-game"], {}, [], set())
    me.click("next")
    assert isinstance(app.scene, NewGameScene)
    assert preset_of(app.scene.lineup) == FIRST_GAME
    app.go(MenuScene(app))
    app.frame(0)
    assert not me.sees("first lesson")


@pytest.mark.usefixtures("arrows_keep_off_words")
@pytest.mark.parametrize(("name", "colonies"), [("dreadnaughts", 1), ("moons", 2), ("wormholes", 4)])
def test_a_short_lesson_is_played_by_following_the_coach(app, pupil, name, colonies):
    me = pupil(name)
    me.follow()
    assert set(me.titles) == {step.title for step in lessons()[name].steps}
    assert me.scene.table.match.game.foreign_colonies("red") == colonies
    assert (Record.load().lessons, app.canvas.clipped, MISSING) == ([name], [], set())


def test_the_coach_s_arrow_keeps_off_the_button_above():
    controls = Controls()
    for row, name in enumerate(("blue", "green")):
        controls.add(Spot(name, FRect(870, 500 + row * 62, 180, 52), print, region="tray"))
    upper, lower = controls.spots
    assert marks.tip_of_tap(upper, controls, []) == ((960, 488), 0)
    assert marks.tip_of_tap(lower, controls, []) == ((858, 588), -90)


def pixels_in(app, area):
    app.scene.repaint()
    app.scene.draw(app.canvas)
    return pygame.image.tobytes(app.canvas.surface.subsurface(app.canvas.to_pixels(area)), "RGB")


def test_a_planet_s_numeral_and_the_bar_s_words_show_whole_beside_what_is_pointed_at(app, pupil, monkeypatch):
    def untouched_by(mark, area):
        marked = pixels_in(app, area)
        monkeypatch.setattr(marks, mark, lambda *where: None)
        return marked == pixels_in(app, area)

    me = pupil("first-game")
    me.ask("launch")
    assert untouched_by("ring", numeral_room(me.scene.layout.planets[me.scene.gesture.source[1]]).inflate(-2, -2))
    me.follow(lambda step: me.scene.gesture and me.scene.gesture.target[0] == "hand")
    assert untouched_by("tap", FRect(BAR.left, BAR.top, 700, 58))


def test_marks_pass_behind_words_even_on_a_tag_that_was_first_painted_elsewhere():
    def paint(c):
        chrome.tag(c, "THE GATE", 300, 100, GOLD)
        text(c, "Wormhole", 600, 100, 20)

    plain = Canvas(pygame.Surface((1280, 720)))
    paint(plain)
    c = NotingCanvas(plain)
    paint(c)
    assert [(round(word.centery, -1), word.height < 24) for word in c.words] == [(100, True)] * 2
    before = c.surface.copy()
    with c.behind_words():
        c.surface.fill("red")
    kept = pygame.mask.from_threshold(c.surface, (0, 0, 0), (1, 1, 1), before).get_bounding_rects()
    assert [area.contains(c.to_pixels(word)) for area, word in zip(sorted(kept), c.words, strict=True)] == [True] * 2


def test_a_drag_s_arrow_bends_round_a_word():
    source, target = Spot("ship", FRect(900, 700, 60, 60)), Spot("planet", FRect(500, 300, 90, 90))
    usual = marks.course_of_drag(source, target, [])
    word = FRect(0, 0, 80, 20).move_to(center=usual[len(usual) // 2])
    assert not any(map(word.inflate(20, 20).collidepoint, marks.course_of_drag(source, target, [word])))


def stray(me):
    me.ask("launch")
    me.drag(("stack", "red 1", "red"), ("place", "blue 1"))
    me.click("confirm")
    me.ready()
    assert "Blue II" in me.scene.detour.reason
    assert me.scene.view.at("gate") == {}


def test_after_another_move_the_coach_points_the_way_back(pupil):
    me = pupil("moons")
    stray(me)
    me.drag(me.scene.gesture.source, me.scene.gesture.target)
    assert me.scene.choice.draft.aim == "blue 2"
    me.click("show me")
    me.ready()
    assert (me.scene.view.at("gate"), me.scene.view.encounter.planet, me.scene.detour) == ({"red": 3}, "blue 2", None)


def test_a_player_may_insist_and_play_on_without_the_coach(pupil):
    me = pupil("moons")
    stray(me)
    me.click("my way")
    me.click("dialog yes")
    assert me.wait().why == "invite"
    assert (me.scene.view.encounter.planet, me.sees("coach"), me.sees("hint")) == ("blue 1", False, True)


def test_a_lesson_can_be_left_and_is_then_not_counted(app, pupil):
    me = pupil("wormholes")
    me.ready()
    me.click("leave lesson")
    me.click("dialog yes")
    assert isinstance(app.scene.overlay, LessonShelf)
    assert (Record.load().lessons, me.sees(("lesson", "wormholes")), app.canvas.clipped) == ([], True, [])


def test_the_coach_s_ring_goes_round_a_piece_s_name(app, pupil, monkeypatch):
    ringed = []
    monkeypatch.setattr(marks, "ring", lambda c, spot: ringed.append(spot.rect))
    me = pupil("dreadnaughts")
    me.ready()
    assert [ringed[-1].contains(area) for area in me.scene.layout.berths["dreadnaught 1"].areas] == [True, True]
