import os
import sys

import pygame
import pytest

from client.saves.shelf import list_saves
from client.settings import Settings, home
from client.ui.screens import file_picker
from client.ui.screens.help import TITLES
from client.ui.screens.menu import ABOUT, MenuScene
from client.ui.screens.new_game import NewGameScene
from client.ui.screens.pause import PauseMenu
from client.ui.table.scene import TableScene


def test_two_clicks_start_a_game_against_bots(user):
    user.menu()
    user.click("Play alone", "go on")
    assert isinstance(user.app.scene, TableScene)
    assert [sitter.bot for sitter in user.app.scene.table.sitters.values()] == ["", "expert", "expert", "expert"]


def test_so_does_enter_twice(user):
    user.menu()
    user.press("return", "return")
    assert user.app.scene.table.local == ("red",)


def test_the_keyboard_reaches_every_entry(user):
    menu = user.menu()
    assert user.reachable_by_keys() == {"first lesson", *(entry.label for entry in menu.entries())}


def test_the_focus_comes_back_to_the_entry_that_was_opened(user):
    menu = user.menu()
    menu.controls.focused = "Aliens"
    user.press("return", "tab", "escape")
    assert menu.overlay is not None
    user.press("escape")
    assert (menu.overlay, menu.controls.focused) == (None, "Aliens")


def test_quit(user):
    user.menu()
    user.click("Quit")
    assert not user.app.running


def test_the_menu_comes_to_rest(user):
    menu = user.menu()
    assert menu.moving()
    user.app.frame(5)
    assert not menu.moving()


def test_how_to_play_turns_through_every_page_and_closes(user):
    menu = user.menu()
    user.click("How to play")
    user.press("right", "left")
    for page in range(len(TITLES)):
        assert menu.overlay.page == page
        user.press("return")
    assert menu.overlay is None


def test_settings_apply_at_once_and_are_remembered(user):
    user.menu()
    user.click("Settings", ("speed", 2.0), ("volume", 0.0))
    assert not user.sees("Quit")
    assert user.app.sounds.volume == 0
    assert (Settings.load().speed, Settings.load().volume) == (2, 0)


def test_a_problem_with_the_settings_fits_on_the_menu_and_in_the_dialog(user):
    home().mkdir()
    (home() / "settings.json").write_text('{"format": 1, "volume": "loud"}')
    user.app.settings = Settings.load()
    user.menu()
    user.click("Settings", ("speed", 2.0))
    assert "damaged" in user.app.settings.problem


def test_the_pause_menu_warns_before_leaving(user):
    done = []
    actions = (lambda name=name: done.append(name) for name in ("resume", "aliens", "leave"))
    user.show(PauseMenu(user.app, *actions))
    assert user.reachable_by_keys() == {spot.id for spot in user.app.scene.controls.spots}
    user.click("leave", "dialog no", "help")
    user.press("escape")
    assert done == []
    user.click("aliens", "leave", "dialog yes")
    user.press("escape", "escape")
    assert done == ["aliens", "leave", "resume"]


def test_the_pause_menu_saves_a_named_copy_and_explains_a_bad_name(user):
    user.menu()
    user.click("Play alone", "go on")
    user.show(PauseMenu(user.app, print, print, print, user.app.scene.table.save_copy))
    user.click("save")
    user.type("a/")
    user.press("return")
    assert not any(save.name for save in list_saves())
    user.press("backspace", "return", "return")
    assert [save.name for save in list_saves() if save.name] == ["a"]
    assert user.sees("resume")


def test_a_game_that_was_left_can_be_continued(user):
    user.menu()
    assert not user.sees("Continue")
    user.click("Share this screen", ("add", 4), "go on")
    sitters = user.app.scene.table.sitters
    user.menu()
    user.click("Continue", ("save", 0))
    assert user.app.scene.table.sitters == sitters


def test_damaged_saves_are_listed_and_refused(user):
    (home() / "saves").mkdir(parents=True)
    for number in range(7):
        (home() / "saves" / f"old {number}.cosmic").write_bytes(b"rubbish")
    menu = user.menu()
    user.click("Continue", "Older")
    assert not user.sees("go on") and not user.sees(("save", 1))
    user.click(("save", 0))
    assert menu.overlay.title == "That game cannot be opened"


def test_a_dropped_position_is_played_on_by_its_offense(user, position_file):
    user.menu()
    user.post(pygame.DROPFILE, file=str(position_file))
    assert not user.sees(("add", 3))
    user.click("go on")
    table = user.app.scene.table
    assert (list(table.sitters), table.local) == (["green", "purple", "red"], ("purple",))
    assert table.opening_view("purple").hand("purple") == ["attack 8"]


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "Cannot read"), (b"\0\1\0\0" * 9, "not a text file"), ("typo", "Virus")]
)
def test_a_bad_position_is_refused_with_its_cause(user, position_file, content, cause):
    if content is None:
        position_file.unlink()
    else:
        position_file.write_bytes(
            position_file.read_bytes().replace(b"Virus", b"Viras") if content == "typo" else content
        )
    menu = user.menu()
    user.post(pygame.DROPFILE, file=str(position_file))
    assert cause in menu.overlay.text
    user.press("escape")
    assert user.sees("Quit")


def test_the_file_dialog_works_by_keyboard(user, position_file, monkeypatch):
    monkeypatch.chdir(position_file.parent.parent)
    user.menu()
    user.click("Open a position")
    user.press("down", "return", "down", "return")
    assert isinstance(user.app.scene, NewGameScene)
    assert pygame.key.get_repeat() == (0, 0)


def test_the_file_dialog_takes_a_typed_path(user, position_file, monkeypatch):
    monkeypatch.chdir(position_file.parent.parent)
    user.menu()
    user.click("Open a position")
    user.type("cases/\u200bargument.toml")
    user.press("return")
    assert isinstance(user.app.scene, NewGameScene)


def test_the_file_dialog_works_by_mouse_and_a_double_click_opens_one_thing(user, position_file, monkeypatch):
    monkeypatch.chdir(position_file.parent.parent)
    monkeypatch.setattr(file_picker, "DOUBLE_CLICK_SECONDS", float("inf"))
    menu = user.menu()
    user.click("Open a position")
    for _ in range(2):
        user.click_at((500, 205))
        user.app.frame(0)
    assert isinstance(user.app.scene, MenuScene) and menu.overlay.folder == position_file.parent
    user.click_at((600, 205))
    user.app.frame(0)
    assert isinstance(user.app.scene, NewGameScene)


@pytest.mark.skipif(sys.platform != "linux", reason="needs any bytes in names")
def test_the_file_dialog_survives_odd_names_and_an_unknown_locale(user, tmp_path, monkeypatch):
    for name in (b"\xff.toml", "\u200b".encode(), b"<img src=x>.toml", "星.toml".encode()):
        (tmp_path / os.fsdecode(name)).mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "xx_NOWHERE")
    menu = user.menu()
    user.click("Open a position")
    user.press("down", "return")
    assert menu.overlay.folder.name == "<img src=x>.toml"
    user.click("up", "back")
    assert menu.overlay is None


def test_each_entry_says_what_it_is_under_the_mouse_or_the_focus(user, reading):
    menu = user.menu()
    assert {entry.label for entry in menu.entries()} - ABOUT.keys() == {"Quit"}
    assert not any(about in reading(user.app) for about in ABOUT.values())
    user.post(pygame.MOUSEMOTION, pos=user.app.canvas.to_pixel(*menu.controls.find("Wormholes").rect.center))
    assert ABOUT["Wormholes"] in reading(user.app)
    menu.controls.focused = "Record"
    assert ABOUT["Record"] in reading(user.app)


def test_continue_comes_straight_after_playing(user):
    user.menu()
    user.click("Play alone", "go on")
    assert [entry.label for entry in user.menu().entries()[:2]] == ["Play alone", "Continue"]


def test_the_rules_speak_of_our_prices_only_beside_the_variants(user, reading):
    user.menu()
    user.click("Rules")
    assert "our own figures" not in reading(user.app)
    user.click(("shelf", "Variants"))
    assert "our own figures" in reading(user.app)
