import pytest

from client.ui.screens.victory import VictoryScene
from client.wording import MISSING
from engine.encounter.catalog import catalog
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


@pytest.mark.parametrize("variant", catalog().variants)
def test_each_variant_can_be_played_in_the_window(app, variant):
    me = sit_down(app, Options(players=3, planets=4, variants=(variant,)), seed=4)
    me.play(most=14)
    assert me.scene.view.encounter.played >= 1
    assert (app.canvas.clipped, MISSING) == ([], set())


def test_a_hoard_is_on_show_while_its_owner_decides(app):
    me = sit_down(app, Options(players=3, aliens=("Miser",)))
    assert me.wait().why == "miser.setup"
    shown = [spot.topic.name for spot in me.scene.controls.spots if "stashed" in str(spot.id)]
    assert sorted(shown) == sorted(me.scene.table.match.game.zone("red's hoard"))
