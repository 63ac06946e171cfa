"""A real pair of saves, stopped just after Ann, who is Red, had jumped. They are never made again."""

import shutil
from pathlib import Path

import pytest

from client.saves.shelf import other_half
from client.ui.replay.recording import Recording
from tests.net.link.linked import Linked, Side
from tests.net.link.test_link import at_random

FIRST = Path(__file__).parents[2] / "saves" / "data" / "wormholes-1.cosmic"


def opened(folder):
    save = folder / FIRST.name
    shutil.copy(FIRST, save)
    shutil.copy(other_half(FIRST), other_half(save))
    linked = Linked(Side("A", save, seated=True), Side("B", other_half(save)))
    linked.connect()
    return linked


@pytest.fixture(scope="module")
def played_out(tmp_path_factory):
    linked = opened(tmp_path_factory.mktemp("pair"))
    linked.until(linked.over, at_random())
    for side in (linked.a, linked.b):
        side.table.close()
    return linked.a.save


def test_the_pair_opens_where_it_stopped(tmp_path):
    linked = opened(tmp_path)
    linked.asked(linked.a.screen, "wormholes.aim")
    hand = linked.a.screen.table().view.hand("red")
    assert sorted(hand) == [*["attack 8"] * 2, "flare Warrior", *["negotiate"] * 4, "reinforcement +3"]
    assert linked.b.table.occupant("red").name == "Ann"


def test_a_players_view_follows_them_across(watch, played_out):
    viewer, reel = watch(played_out)
    scene, first = viewer.app.scene, reel.recording
    scene.look("red")
    reel.seek(first.crossings["red"][0] - 2)
    hand = sorted(reel.playback.views["red"].hand("red"))
    viewer.click("play")
    for _ in range(200):
        viewer.app.frame(0.3)
        if scene.reel.recording is not first and scene.view.hand("red"):
            break
    assert scene.reel.recording is first.other_table() and scene.words.name("red") == "Ann"
    assert sorted(scene.view.hand("red")) == hand
    viewer.click("watch other")
    assert scene.reel.recording is first


def test_one_half_replays_alone(watch, played_out, tmp_path):
    alone = Path(shutil.copy(played_out, tmp_path))
    other_half(alone).write_bytes(b"not a save")
    viewer, reel = watch(alone)
    viewer.app.scene.look("red")
    reel.seek(reel.recording.crossings["red"][0] - 1)
    viewer.click("play")
    for _ in range(30):
        viewer.app.frame(0.3)
    assert reel.step > reel.recording.crossings["red"][0] and viewer.app.scene.words.name("red") == "Red"
    assert not viewer.sees("watch other")


def test_an_unfinished_pair_shows_no_hands():
    assert Recording(FIRST).seats == Recording(FIRST).other_table().seats == (None,)
