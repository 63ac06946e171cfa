import pygame
import pytest

from client.settings import LONGEST_NAME, SeatChoice, Settings, TableChoices
from engine.encounter.options import Options


def lay(user, entry="Play alone"):
    user.menu()
    user.click(entry)
    return user.app.scene


def name(user, seat, typed):
    user.click(("name", seat))
    user.type(typed)
    user.press("return")


def test_every_choice_reaches_the_table_and_is_remembered(user):
    lay(user)
    user.click(("add", 4), ("seat 2", "random"), ("deal", 0), ("alert", "red"))
    user.click(("variant", "four planets"), ("variant", "hidden powers"), "bans", ("alien", "Clone"), "back")
    name(user, 0, " Zoë  Ann ")
    user.click("go on")
    plan = user.app.scene.table.plan
    assert plan.options == Options(
        players=5, planets=4, variants=("hidden powers",), banned=("Clone",), alerts=("green", "yellow")
    )
    assert (plan.deal_seconds, plan.sitters["red"].name, plan.sitters["green"].bot) == (0, "Zoë Ann", "random")
    user.app.settings = Settings.load()
    assert lay(user).lineup.plan(plan.seed) == plan


def test_a_table_has_three_to_five_seats(user):
    scene = lay(user)
    user.click("remove")
    assert len(scene.lineup.seats) == 3 and not user.sees("remove")
    user.click(("add", 4), ("add", 4))
    assert len(scene.lineup.seats) == 5 and not user.sees(("add", 4))


def test_the_way_in_decides_how_many_people_sit(user):
    assert lay(user, "Share this screen").lineup.people == 2
    user.click(("seat 3", ""), "back")
    assert lay(user, "Share this screen").lineup.people == 3
    assert lay(user).lineup.people == 1


@pytest.mark.parametrize("change", [(), ("remove",), (("add", 4), ("seat 4", ""))])
def test_the_keyboard_reaches_every_control(user, change):
    scene = lay(user)
    user.click(*change)
    assert user.reachable_by_keys() == {spot.id for spot in scene.controls.spots}


def test_an_impossible_table_says_why_and_does_not_start(user):
    scene = lay(user)
    user.click(("variant", "first game"), ("alert", "green"))
    assert scene.problem().startswith("Too few aliens")
    user.press("return")
    assert user.app.scene is scene
    user.click(("alert", "green"))
    assert user.sees("go on")


@pytest.mark.parametrize(
    ("typed", "cause"), [("ann", "Two players"), ("Green", "another name"), ("You", "another name")]
)
def test_confusing_names_are_refused_even_by_the_click_that_ends_the_typing(user, typed, cause):
    scene = lay(user, "Share this screen")
    name(user, 0, "Ann")
    user.click(("name", 1))
    user.type(typed)
    user.click("go on")
    assert user.app.scene is scene and cause in scene.problem()


@pytest.mark.parametrize(
    ("typed", "shown"),
    [("\u200b\ufe0f", "Red"), ("...", "Red"), ("<b>i</b>", "<b>i</b>"), ("星", "星"), ("x" * 30, "x" * LONGEST_NAME)],
)
def test_any_typing_makes_a_name_that_can_be_drawn(user, typed, shown):
    scene = lay(user)
    name(user, 0, typed)
    assert scene.lineup.sitters()["red"].name == shown


def test_escape_abandons_a_name_without_leaving_the_screen(user):
    scene = lay(user)
    name(user, 0, "Ann")
    user.click(("name", 0))
    user.press("backspace", "escape")
    assert user.app.scene is scene and scene.lineup.seats[0].name == "Ann"
    assert pygame.key.get_repeat() == (0, 0)


def test_a_letter_shows_in_the_frame_in_which_it_is_typed(user):
    scene = lay(user)
    user.click(("name", 0))
    user.type("A")
    user.type("n")
    at_once = pygame.image.tobytes(user.app.canvas.surface, "RGB")
    scene.dirty = True
    user.app.frame(0)
    assert at_once == pygame.image.tobytes(user.app.canvas.surface, "RGB")


def test_remembered_choices_that_no_longer_exist_are_dropped(user):
    seats = [SeatChoice(bot=""), SeatChoice(bot="oracle"), SeatChoice()]
    options = Options(variants=("quicksand",), banned=("Nobody",), planets=9)
    user.app.settings.table = TableChoices(seats=seats, options=options)
    plan = lay(user).lineup.plan(1)
    assert (plan.options, plan.sitters["blue"].bot) == (Options(players=3), "expert")
