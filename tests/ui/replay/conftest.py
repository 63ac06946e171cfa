import pytest

from client.table.local import LocalTable
from client.table.plan import GamePlan
from client.ui.replay.recording import Recording
from client.ui.replay.scene import ReplayScene
from engine.encounter.options import Options
from tests.table.driving import play, sitters
from tests.ui.table.player import Player, small_window


def _saved(folder, options, until=None):
    """The file, and the match as it stood when the file was closed."""
    path = folder.mktemp("saves") / "game.cosmic"
    table = LocalTable(GamePlan(options, 4, sitters(["blue"], options.players, "casual")), path)
    table.speed = float("inf")
    play(table, until=until and (lambda: until(table.match.state)))
    table.close()
    return path, table.match


@pytest.fixture(scope="session")
def finished(tmp_path_factory):
    return _saved(tmp_path_factory, Options(players=5, aliens=("Miser", "Mind")))


@pytest.fixture(scope="session")
def unfinished(tmp_path_factory):
    options = Options(players=4, aliens=("Miser", "Mind", "Trader"))
    return _saved(tmp_path_factory, options, lambda state: state.encounters_played >= 5)


@pytest.fixture
def app(monkeypatch, tmp_path):
    """The test fails if any text is cut short."""
    for window in small_window(monkeypatch, tmp_path):
        yield window
        clipped = window.canvas.clipped[:]
    assert clipped == []


@pytest.fixture
def watch(app):
    def open_paused(path):
        app.go(ReplayScene(app, Recording(path), app.quit))
        app.frame(0)
        viewer = Player(app)
        if app.scene.reel.playing:
            viewer.click("play")
        return viewer, app.scene.reel

    return open_paused
