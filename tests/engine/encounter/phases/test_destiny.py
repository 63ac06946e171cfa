from engine.encounter.cards import DESTINY_DISCARD
from tests.engine.duel import asked, each, score, seat, turn


def defense_for(card, red=None, blue=None, green=None):
    return turn(red or seat("A4"), blue or seat(), green, destiny=[card], stop="launch").encounter.defense


def test_a_colour_names_its_player_and_a_wild_lets_the_offense_pick():
    assert defense_for("green") == "green"
    assert defense_for("wild", seat("A4", answers=["green"])) == "green"


def test_specials_compare_only_the_other_players():
    red = seat("A4, A6, A8", colonies={"blue 1": 1, "blue 2": 1})
    assert defense_for("most foreign colonies", red, green=seat(colonies={"red 1": 1})) == "green"
    assert defense_for("most cards", red, green=seat("N")) == "green"
    assert defense_for("fewest ships in the warp", red, seat(warp=2), seat(warp=1)) == "green"


def test_its_own_colour_can_be_redrawn_any_number_of_times():
    result = turn(seat("A4"), seat(), destiny=["red", "red", "red", "green"], stop="launch")
    assert (result.encounter.defense, len(result.state.cards[DESTINY_DISCARD])) == ("green", 4)


def test_driving_out_fights_one_stack_and_allies_gain_a_foreign_colony():
    red = seat("A10", planets=[2, 4, 4, 4, 4], invite=["yellow"], answers=["drive out", "green"])
    blue, green = seat(colonies={"red 1": 3}), seat("A4", colonies={"red 1": 2})
    result = turn(red, blue, green, seat(join="offense"), destiny=["red"])
    assert score(result) == ("offense", 12, 6)
    assert [ships.get("red 1", 0) for ships in each(result, "ships")] == [3, 3, 0, 1]
    assert each(result, "foreign_colonies") == [0, 1, 0, 1]


def test_a_planet_with_anyones_ships_cannot_be_recolonised():
    result = turn(seat("A4", stack=0), seat(colonies={"red 1": 1}), destiny=["red", "blue"], stop="launch")
    assert asked(result, "own colour")[0].among == ["redraw", "drive out"]
