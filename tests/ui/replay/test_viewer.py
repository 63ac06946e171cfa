import pygame
import pytest
from pygame import Vector2

from client.table.local import LocalTable
from client.table.plan import GamePlan
from client.ui.replay.scrub_bar import TRACK
from engine.encounter.cards import HIDDEN
from engine.encounter.options import Options
from engine.encounter.view import EVERY_SEAT
from tests.table.driving import encounter_over, play, sitters, table_at


def settle(viewer):
    while viewer.scene.moving():
        viewer.app.frame(0.5)


def on_show(viewer):
    """The cards that can be pointed at under the transport, by owner."""
    shown = {}
    for spot in viewer.scene.controls.spots:
        if spot.region == "hands":
            shown.setdefault(spot.id[1], []).append(spot.topic.name)
    return {colour: sorted(cards) for colour, cards in shown.items()}


def along(share):
    return Vector2(TRACK.left + TRACK.width * share, TRACK.centery)


def test_it_plays_to_the_end_stops_and_can_start_again(watch, unfinished):
    viewer, reel = watch(unfinished[0])
    for _ in range(5):
        viewer.key(pygame.K_EQUALS)
    viewer.key(pygame.K_SPACE)
    stages = set()
    while reel.playing:
        viewer.app.frame(0.5)
        stages.add(viewer.scene.picture.stage)
    assert (reel.speed, reel.step) == (8, reel.last) and {"board", "reveal"} <= stages
    assert viewer.scene.view.ships == unfinished[1].view(None).ships
    assert not viewer.scene.moving()
    viewer.click("play")
    assert (reel.playing, reel.step) == (True, 0)


def test_a_faster_speed_gets_further_and_a_pause_or_the_menu_nowhere(watch, finished):
    viewer, reel = watch(finished[0])

    def steps_in_three_seconds():
        viewer.key(pygame.K_HOME)
        for _ in range(12):
            viewer.app.frame(0.25)
        return reel.step

    assert steps_in_three_seconds() == 0
    viewer.click("play")
    usual = steps_in_three_seconds()
    viewer.click("speed")
    assert 0 < usual < steps_in_three_seconds()
    viewer.key(pygame.K_ESCAPE)
    step = reel.step
    assert steps_in_three_seconds() == step
    viewer.click("leave")
    assert not viewer.app.running


@pytest.mark.parametrize("by_keys", [True, False])
def test_stepping_back_undoes_stepping_forward(watch, finished, by_keys):
    viewer, reel = watch(finished[0])

    def moment():
        playback = reel.playback
        return repr(viewer.scene.view), playback.logs[reel.seat].lines[:], playback.proceedings

    seen = []
    for _ in range(12):
        seen.append(moment())
        viewer.key(pygame.K_RIGHT) if by_keys else viewer.click("step forward")
        settle(viewer)
    assert reel.step == 12
    for expected in reversed(seen):
        viewer.key(pygame.K_LEFT) if by_keys else viewer.click("step back")
        assert moment() == expected


def test_stepping_by_encounter(watch, finished):
    viewer, reel = watch(finished[0])
    viewer.key(pygame.K_DOWN)
    viewer.click("next encounter")
    viewer.key(pygame.K_RIGHT)
    reached = [viewer.scene.view.encounter.played]
    for _ in range(2):
        viewer.click("previous encounter")
        reached.append(viewer.scene.view.encounter.played)
    for key in (pygame.K_UP, pygame.K_UP):
        viewer.key(key)
    assert (reached, reel.step) == ([3, 3, 2], 0)
    viewer.key(pygame.K_END)
    viewer.key(pygame.K_DOWN)
    assert list(viewer.scene.view.encounter.winners) == finished[1].state.winners


def test_the_bar_follows_a_drag_even_off_its_end_and_then_lets_go(watch, finished):
    viewer, reel = watch(finished[0])
    viewer.click(along(0.5))
    assert abs(reel.step - reel.last / 2) < 2
    viewer.drag(along(0.2), Vector2(1900, 300))
    assert reel.step == reel.last
    viewer.move(viewer.pixel(along(0.1)))
    viewer.post(pygame.MOUSEWHEEL, x=0, y=1)
    assert reel.step == reel.last - 1


def test_each_view_of_a_finished_game_shows_its_own_hands(watch, finished):
    viewer, reel = watch(finished[0])
    viewer.key(pygame.K_END)
    truth = finished[1].view(EVERY_SEAT)
    hands = {colour: sorted(truth.hand(colour)) for colour in truth.players if truth.hand(colour)}
    assert on_show(viewer) == hands | {"red": sorted(truth.hand("red") + truth.zone("red's hoard"))}
    for colour in hands:
        viewer.click(("view", colour))
        assert (on_show(viewer), viewer.scene.layout.colours[0]) == ({colour: hands[colour]}, colour)
    viewer.key(pygame.K_p)
    assert on_show(viewer) == {}
    for press, seat in ((pygame.K_2, "blue"), (pygame.K_a, EVERY_SEAT)):
        viewer.key(press)
        assert (viewer.scene.view.seat, reel.step) == (seat, reel.last)
    viewer.click(("plate", "green"))
    assert viewer.scene.view.seat == "green"


def test_no_key_or_click_shows_a_hand_of_an_unfinished_game(watch, unfinished):
    viewer, reel = watch(unfinished[0])
    viewer.click(along(0.5))
    viewer.key(pygame.K_DOWN)
    for key in (*range(pygame.K_0, pygame.K_9 + 1), *range(pygame.K_a, pygame.K_z + 1)):
        viewer.key(key)
        if viewer.sees("rules list"):
            viewer.post(pygame.TEXTINPUT, text="cosmic zap")
            assert viewer.sees(("rule", ("card", "cosmic zap")))
            viewer.click("back")
    viewer.key(pygame.K_l)
    for colour in reel.recording.sitters:
        viewer.click(("plate", colour))
        assert not viewer.sees(("view", colour))
        assert set(viewer.scene.view.hand(colour)) <= {HIDDEN}
    assert viewer.scene.view.seat is None and on_show(viewer) == {}


def test_every_view_can_be_drawn_all_through_a_game(watch, finished):
    viewer, reel = watch(finished[0])
    seats = reel.recording.seats
    for index in range(14):
        viewer.click(("view", seats[index % len(seats)]))
        viewer.click(along(index / 13))
    assert reel.step == reel.last


def test_the_focus_borrows_the_arrows_until_escape(watch, finished):
    viewer, reel = watch(finished[0])
    viewer.key(pygame.K_TAB)
    first = viewer.scene.controls.focused
    viewer.key(pygame.K_RIGHT)
    assert viewer.scene.controls.focused != first and reel.step == 0
    viewer.key(pygame.K_ESCAPE)
    viewer.key(pygame.K_RIGHT)
    assert reel.step == 1


def test_a_game_that_has_not_begun(watch, tmp_path):
    LocalTable(GamePlan(Options(players=3), 1, sitters(["red"])), tmp_path / "new.cosmic").close()
    viewer, reel = watch(tmp_path / "new.cosmic")
    for key in (pygame.K_SPACE, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_UP):
        viewer.key(key)
    viewer.click(along(1))
    assert (reel.step, viewer.scene.view.encounter.phase) == (0, "setup")


def test_a_game_from_a_position_opens_at_that_position(watch, tmp_path):
    table = table_at(["red"], save_to=tmp_path / "case.cosmic")
    play(table, until=encounter_over(table))
    table.close()
    viewer, reel = watch(tmp_path / "case.cosmic")
    assert viewer.scene.view == table.opening_view(None) and reel.last > 3


def test_seeking_into_an_alliance_shows_who_has_already_stayed_out(finished, watch, reading):
    viewer, reel = watch(finished[0])
    track = reel.recording.track(None)
    for number, step in enumerate(reel.recording.steps):
        if track.events[step.events - 1].kind == "stay out":
            reel.seek(number + 1)
            viewer.key(pygame.K_LEFT)
            assert reel.step == number and "STAYS OUT" in reading(viewer.app)
            return
    pytest.fail("nobody stayed out")
