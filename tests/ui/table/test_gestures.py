import pygame
import pytest
from pygame import Vector2

from engine.encounter.prompts import Move
from tests.ui.table.player import STEP, sit_down

LAUNCH = """
players.red = { hand = ["attack 6", "attack 20", "cosmic zap"], planets = [4, 4, 1, 0, 0], warp = 2 }
players.blue = { hand = ["attack 8"] }
players.green = { hand = ["attack 4"] }
encounter = { offense = "red", defense = "blue", planet = 2 }
"""
FIRST, LAST_SHIP, GATE = ("stack", "red 1", "red"), ("stack", "red 3", "red"), ("place", "gate")
OPEN_SPACE = Vector2(960, 120)


@pytest.fixture
def me(app):
    player = sit_down(app, text=LAUNCH)
    assert player.wait().why == "launch"
    return player


def drafted(me):
    return me.scene.choice.draft.fleet().moves


def test_a_drag_moves_one_ship_and_nothing_is_sent_before_confirm(me):
    me.drag(FIRST, GATE)
    assert drafted(me) == (Move("red 1", "gate"),)
    assert me.scene.table.match.game.count("red", "gate") == 0
    me.key(pygame.K_RETURN)
    assert me.scene.table.match.game.count("red", "gate") == 1


@pytest.mark.parametrize("more", ["wheel", "digit"])
def test_the_number_carried_changes_during_a_drag(me, more):
    me.grab(FIRST)
    me.post(pygame.MOUSEWHEEL, x=0, y=2) if more == "wheel" else me.key(pygame.K_3)
    me.release(GATE)
    assert drafted(me) == (Move("red 1", "gate", 3),)


def test_shift_takes_the_whole_stack(me):
    pygame.key.set_mods(pygame.KMOD_SHIFT)
    me.drag(FIRST, GATE)
    pygame.key.set_mods(0)
    assert drafted(me) == (Move("red 1", "gate", 4),)


def test_a_drop_on_the_target_planet_loads_the_gate(me):
    me.drag(FIRST, ("place", "blue 2"))
    assert drafted(me) == (Move("red 1", "gate"),)


@pytest.mark.parametrize(("target", "reason"), [(("place", "green 1"), "Green I"), (OPEN_SPACE, "open space")])
def test_a_bad_drop_flies_back_and_says_why(me, target, reason):
    me.app.fast = False
    me.drag(FIRST, target)
    assert drafted(me) == ()
    assert reason in me.scene.toast
    assert me.scene.playback.in_flight("red", "red 1") == 1


def test_another_players_ships_cannot_be_taken(me):
    me.drag(("stack", "green 1", "green"), GATE)
    assert (drafted(me), me.scene.toast) == ((), "Those are not your ships.")


def test_a_fifth_ship_is_refused(me):
    for source in [FIRST] * 3 + [("stack", "red 2", "red")] * 2:
        me.drag(source, GATE)
    assert sum(move.count for move in drafted(me)) == 4
    assert me.scene.toast == "No more than 4 can go."


def test_escape_cancels_a_drag(me):
    me.grab(FIRST)
    me.key(pygame.K_ESCAPE)
    me.release(GATE)
    assert drafted(me) == ()
    assert not me.scene.dialogs.open


def test_clicks_pick_up_place_and_return_ships(me):
    for target in (FIRST, FIRST, GATE):
        me.click(target)
    assert drafted(me) == (Move("red 1", "gate", 2),)
    me.click(("placed", "gate"))
    assert drafted(me) == (Move("red 1", "gate"),)


def test_keys_alone_launch(me):
    me.key(pygame.K_TAB)
    while me.scene.controls.focused != FIRST:
        me.key(pygame.K_LEFT if me.scene.controls.find(me.scene.controls.focused).rect.y > 600 else pygame.K_DOWN)
    for key in (pygame.K_PLUS, pygame.K_PLUS, pygame.K_PLUS, pygame.K_MINUS, pygame.K_ESCAPE):
        me.key(key)
    me.key(pygame.K_RETURN)
    assert me.scene.table.match.game.count("red", "red 1") == 2


def test_undo_takes_back_one_drop_at_a_time(me):
    me.drag(FIRST, GATE)
    me.drag(("stack", "red 2", "red"), GATE)
    me.key(pygame.K_z, pygame.KMOD_CTRL)
    assert drafted(me) == (Move("red 1", "gate"),)
    me.click("undo")
    assert drafted(me) == ()


def test_emptying_a_colony_warns_first(me):
    me.drag(LAST_SHIP, GATE)
    me.click("confirm")
    me.click("dialog no")
    assert me.scene.table.match.game.count("red", "red 3") == 1
    me.click("confirm")
    me.click("dialog yes")
    assert me.scene.table.match.game.count("red", "red 3") == 0


def test_a_double_click_does_not_answer_the_next_question(me):
    me.drag(FIRST, GATE)
    me.click("confirm")
    me.app.frame(0.1)
    asked = me.scene.question
    assert asked.prompt.why == "invite"
    me.click("decline")
    me.key(pygame.K_p)
    assert me.scene.question == asked
    me.app.frame(STEP)
    me.click("decline")
    assert me.scene.question != asked


def reach_planning(me):
    me.drag(FIRST, GATE)
    me.click("confirm")
    me.wait()
    me.click("decline")
    assert me.wait().why == "encounter card"


def test_a_card_dragged_onto_the_table_is_played(me):
    reach_planning(me)
    me.drag(me.card("attack 20"), OPEN_SPACE)
    assert "attack 20" not in me.scene.table.match.game.hand("red")


def test_a_card_that_cannot_be_played_says_why(me):
    reach_planning(me)
    me.click(me.card("cosmic zap"))
    assert "encounter card" in me.scene.toast
    assert me.scene.controls.find("confirm").click is None


def test_one_click_places_returning_ships(app):
    me = sit_down(app, text=LAUNCH.replace("planet = 2", 'start = "turn"').replace(' defense = "blue",', ""))
    before = me.scene.table.match.game.in_warp("red")
    assert me.wait().why == "regroup"
    me.click("confirm")
    assert me.scene.table.match.game.count("red", "red 3") == 2
    assert me.scene.table.match.game.in_warp("red") == before - 1


@pytest.mark.parametrize("target", [("hand", 0), ("plate", "blue"), ("place", "green 1"), ("place", "warp"), GATE])
def test_a_right_click_explains(me, target):
    me.click(target, pygame.BUTTON_RIGHT)
    assert me.scene.controls.explained.id == target
    assert me.app.canvas.clipped == []


def test_a_still_table_is_not_drawn(me):
    me.app.frame(STEP)
    me.scene.draw = lambda c: pytest.fail("a still table was drawn")
    me.app.frame(STEP)
    assert not me.scene.moving()


def test_a_shared_screen_shows_no_hand_until_the_curtain_is_lifted(app):
    me = sit_down(app, text=LAUNCH, people=2)
    app.frame(STEP)
    assert me.scene.view.seat is None
    assert not me.sees(("hand", 0))
    me.wait()
    assert me.scene.view.seat == "red"
    me.drag(FIRST, GATE)
    me.click("confirm")
    me.wait()
    me.click("decline")
    app.frame(STEP)
    assert (me.scene.view.seat, me.scene.turns.curtain) == (None, "blue")
    assert not me.sees(("hand", 0))


def test_a_card_that_was_dragged_away_leaves_no_neighbour_raised(me):
    me.grab(me.card("attack 6"))
    me.release(OPEN_SPACE)
    assert me.scene.controls.hovered is None
