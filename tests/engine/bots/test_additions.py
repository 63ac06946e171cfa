import pytest

from tests.engine.bots.asked import FOUR_COLONIES, choice
from tests.engine.duel import seat

FOUR_SHIPS = {"red launch": 4}
NEAR = {"variants": ["dreadnaughts"], "pieces": {"dreadnaught 3": {"system": "blue"}}, "script": FOUR_SHIPS}


def test_it_supports_the_defense_against_a_player_about_to_win():
    seats = seat("A8", colonies=FOUR_COLONIES), seat("A8"), seat(aboard={"dreadnaught 3": 3}), seat()
    assert choice("green", "dreadnaughts.support", *seats, **NEAR) == "defense"


def test_it_brings_its_dreadnaught_to_its_own_fight_and_supports_itself():
    red = seat("A8", aboard={"dreadnaught 1": 4}, lucre=30, colonies=FOUR_COLONIES)
    seats = red, seat("A8"), seat(), seat()
    assert choice("red", "AfterLaunch", *seats, **NEAR).part == "dreadnaughts.move"
    keys = NEAR | {"script": FOUR_SHIPS | {"red AfterLaunch": "dreadnaughts.move"}}
    assert choice("red", "dreadnaughts.move", *seats, **keys) == "blue"


def test_it_plays_the_kicker_that_helps_and_never_zeroes_its_own_attack():
    keys = {"variants": ["kickers"], "script": FOUR_SHIPS}
    assert choice("red", "kickers.play", seat("A10, x0, x3"), seat("A8"), **keys) == ["kicker x3"]
    assert choice("red", "kickers.play", seat("A10, x0"), seat("A8"), **keys) == []


def test_it_buys_a_bonus_only_where_that_can_matter():
    keys = {"variants": ["lucre"], "script": FOUR_SHIPS}
    assert choice("red", "lucre.bonus", seat("A8", lucre=12), seat("A8"), **keys) >= 5
    assert choice("red", "lucre.bonus", seat("N", lucre=12), seat("A8"), **keys) == 0


@pytest.mark.parametrize(("colonies", "crews"), [({"green 1": 1}, True), ({"red 1": 1}, False)])
def test_it_does_not_ask_to_crew_while_gorgon_could_hold_its_ships(colonies, crews):
    keys = {"variants": ["dreadnaughts"], "encounter": {"start": "turn"}}
    action = choice("red", "StartTurn", seat("A8"), seat("A8", "Gorgon", colonies=colonies), **keys)
    assert (action is not None and action.part == "dreadnaughts.board") == crews


@pytest.mark.parametrize(("other", "shown"), [("A15", "kicker x2"), ("+3", "kicker x2"), ("A30", "attack 30")])
def test_hate_shows_a_kicker_unless_it_has_a_card_that_is_harder_to_match(other, shown):
    keys = {"variants": ["kickers"], "encounter": {"start": "turn"}, "script": {"red StartTurn": "hate.rage_for_free"}}
    assert choice("red", "hate.show", seat(f"A4, {other}, x2, flare Hate", "Hate"), seat("A8"), **keys) == [shown]


def test_it_draws_techs_when_it_has_no_card_for_a_second_encounter():
    assert choice("red", "second encounter", seat("A40"), seat("A4"), variants=["tech"]) == "draw techs"
