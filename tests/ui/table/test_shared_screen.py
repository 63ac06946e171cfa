"""Nothing that one person was shown or left undone is there for the next, and no skip tells what a hand lacks."""

import pygame
import pytest

from client.wording import plain
from tests.ui.table.player import STEP, sit_down
from tests.ui.table.test_clarity import ZAP, table


@pytest.fixture
def me(app):
    player = sit_down(app, text=ZAP, people=2)
    assert player.wait().player == "red"
    return player


def test_a_toast_or_an_explanation_of_a_card_goes_with_its_owner(me):
    me.click(me.card("cosmic zap"))
    me.click(me.card("cosmic zap"), pygame.BUTTON_RIGHT)
    assert "Cosmic Zap" in me.scene.toast and me.scene.controls.pinned
    me.scene.turns.step_in("blue")
    me.app.frame(0.001)
    assert me.scene.turns.curtain == "blue" and not (me.scene.toast or me.scene.controls.pinned)


@pytest.mark.parametrize("left", ["dialog", "drag"])
def test_an_open_pile_or_a_card_being_dragged_goes_with_its_owner(me, left):
    me.scene.dialogs.browse("Cards", ["attack 6"]) if left == "dialog" else me.grab(me.card("attack 6"))
    assert me.scene.dialogs.open or me.scene.gestures.drag
    me.scene.turns.step_in("blue")
    me.app.frame(0.001)
    assert not (me.scene.dialogs.open or me.scene.gestures.drag or me.sees(("hand", 0)))


def test_whoever_left_a_hold_on_is_given_the_screen(me):
    me.scene.table.hold("blue", True)
    me.app.frame(STEP)
    assert me.scene.turns.curtain == "blue"


@pytest.mark.parametrize(
    ("red", "blue", "lacking"),
    [("", "", "no card that"), ("Reserve", "", "no card for Reserve"), ("Zombie", "Hate", "no card that")],
)
def test_someone_with_no_card_that_fits_is_told_why_and_goes_on_with_enter(app, red, blue, lacking):
    def seat(alien, hand):
        return f'alien = "{alien}", ' * bool(alien) + f"hand = {hand}"

    theirs = ["attack 40", "attack 30", "attack 23"] if red else ["attack 1"]
    me = sit_down(app, text=table(seat(red, ["attack 10", "quash"]), seat(blue, theirs)), people=3)
    while (prompt := me.wait()).worth_asking():
        me.give(prompt, prompt.first_legal())
    assert lacking in plain(me.scene.choice.bar().hint)
    me.key(pygame.K_RETURN)
    assert me.scene.table.match.pending.get(prompt.player) is not prompt and not me.scene.toast
