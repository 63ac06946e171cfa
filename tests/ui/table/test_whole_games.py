import pytest

from client.ui.screens.victory import VictoryScene
from client.wording import MISSING
from engine.encounter.options import Options
from tests.ui.table.player import sit_down


@pytest.mark.parametrize(("players", "people", "seed"), [(4, 1, 1), (3, 2, 2)])
def test_a_whole_game_by_mouse_reaches_the_victory_screen(app, players, people, seed):
    me = sit_down(app, Options(players=players), seed, people)
    me.play()
    assert isinstance(app.scene, VictoryScene)
    assert me.scene.table.match.state.winners
    assert {"alien", "launch", "invite", "encounter card"} <= me.asked
    assert (app.canvas.clipped, MISSING) == ([], set())
