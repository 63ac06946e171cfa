import json
from functools import partial

import pygame
import pytest

from client.cli.main import main
from client.saves.reader import read, result_of
from client.saves.shelf import list_saves, new_autosave_path, save_named
from client.table.local import LocalTable
from client.table.plan import GamePlan
from client.ui.replay.opening import open_replay
from client.ui.replay.scene import ReplayScene
from client.ui.screens.launch import start_game
from client.ui.screens.saved_games import SavedGames
from client.ui.screens.victory import VictoryScene
from client.wording import Words
from engine.encounter.options import Options
from tests.real_window import real_window, until
from tests.table.driving import new_plan, sitters
from tests.ui.screens.conftest import User


def test_json_prints_the_result(capsys, finished):
    assert main(["replay", str(finished[0]), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed == result_of(finished[0]) and printed["winners"] == finished[1].state.winners


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_damaged_file_gets_the_readers_message(capsys, tmp_path, finished, flags):
    data = bytearray(finished[0].read_bytes())
    data[100] ^= 1
    (path := tmp_path / "bad.cosmic").write_bytes(data)
    assert main(["replay", str(path), *flags]) == 2
    assert capsys.readouterr().err == f"cosmic: {path} is damaged (record 1 fails its checksum)\n"


def test_the_command_opens_a_window_that_can_be_left(tmp_path, finished):
    before = finished[0].read_bytes()
    with real_window(tmp_path, "replay", str(finished[0])) as window:

        def leave():
            window.point((960, 300))
            window.xdotool("key", "End", "Escape", "q")
            return window.process.poll() is not None

        until(leave, "the window to close")
        assert window.process.returncode == 0
    assert finished[0].read_bytes() == before


def victory(user, finished, save):
    saved, match = read(finished[0]), finished[1]
    events = [event.as_seen_by(None) for event in (*saved.history, *saved.recent)]
    return user.show(VictoryScene(user.app, match.view(None), Words({}, None), events, None, save))


def test_the_victory_screen_leads_to_the_replay_and_back(app, finished):
    user = User(app)
    scene = victory(user, finished, finished[0])
    user.click("replay")
    assert isinstance(app.scene, ReplayScene)
    user.click("menu", "leave")
    assert app.scene is scene


def test_a_game_played_in_the_window_can_be_replayed_at_its_end_and_from_the_menu(app):
    user = User(app)
    start_game(app, GamePlan(Options(players=3, planets=4), 1, sitters([], level="casual")))
    table = app.scene.table
    while not user.sees("replay"):
        app.frame(1)
    user.click("replay")
    assert list(app.scene.reel.recording.winners) == table.match.state.winners
    table.save_copy("Won")
    user.menu()
    user.click("Saved games", ("replay", 0))
    assert isinstance(app.scene, ReplayScene)


def test_a_victory_whose_save_has_gone_says_so(app, finished, tmp_path):
    user = User(app)
    scene = victory(user, finished, tmp_path / "gone.cosmic")
    user.click("replay", "dialog close")
    assert app.scene is scene and user.sees("replay")


@pytest.fixture
def shelf(app, finished, unfinished):
    """The list, with the finished game above the other, and what it has asked for."""
    paths = [save_named(name, game[0].read_bytes()) for name, game in (("Won", finished), ("Open", unfinished))]
    saves, asked, user = sorted(list_saves(), key=lambda save: paths.index(save.path)), [], User(app)
    user.show(SavedGames(saves, asked.append, lambda: asked.append("close"), partial(open_replay, app)))
    return user, paths, asked


@pytest.mark.parametrize(("id", "over"), [(("save", 0), True), (("replay", 0), True), (("replay", 1), False)])
def test_the_list_replays_any_game(shelf, id, over):
    user, _, asked = shelf
    user.click(id)
    assert bool(user.app.scene.reel.recording.winners) == over and not asked
    user.press("escape", "q")
    assert user.sees(id)


def test_the_latest_game_to_continue_is_not_a_finished_one(shelf):
    user, paths, asked = shelf
    user.click("go on")
    assert asked == [paths[1]]


def test_a_save_is_deleted_only_after_a_warning(shelf):
    user, paths, asked = shelf
    user.click(("delete", 0))
    user.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    assert paths[0].exists()
    user.click(("delete", 0), "dialog yes")
    assert [path.exists() for path in paths] == [False, True] and not user.sees(("save", 1))
    user.click(("delete", 0), "dialog yes")
    assert (list_saves(), asked) == ([], ["close"])


def test_a_save_that_cannot_be_deleted_stays_in_the_list(shelf):
    user, paths, _ = shelf
    paths[0].unlink()
    paths[0].mkdir()
    user.click(("delete", 0), "dialog yes", "dialog close")
    assert user.sees(("save", 1))


def test_a_watched_game_is_not_listed_and_goes_when_the_next_starts(app):
    table = LocalTable(new_plan(1), watched := new_autosave_path())
    table.close()
    kept = table.save_copy("Bots")
    assert watched.exists() and [save.path for save in list_saves()] == [kept]
    new_autosave_path()
    assert not watched.exists() and kept.exists()
