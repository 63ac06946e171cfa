from engine.bots.placement import sensible_fleet
from engine.encounter.match import Match
from engine.encounter.prompts import Fleet, Move, PickShips
from engine.encounter.referee import position
from tests.engine.duel import seat, written

RED = seat("attack 8", planets=[5, 3, 1, 1, 0], colonies={"blue 2": 1}, warp=4)
VIEW = Match(position(written(RED, seat("attack 4")))).view("red")
COLONIES = VIEW.colonies("red")


def placed(sources, targets, least, most, count=None, player="red", **keys):
    prompt = PickShips("red", sources, targets, least, most, player=player, why="", **keys)
    fleet = sensible_fleet(prompt, VIEW, count)
    prompt.check(fleet)
    return fleet


def test_every_returning_ship_comes_back_and_joins_the_weakest_colonies():
    moves = placed({"warp": 3}, list(COLONIES), 0, 3).moves
    assert set(moves) == {Move("warp", "red 3"), Move("warp", "red 4"), Move("warp", "blue 2")}


def test_losses_come_from_the_largest_stacks_and_end_a_foreign_colony_last():
    assert placed(COLONIES, ["warp"], 4, 4).ships == {"red 1": 3, "red 2": 1}
    assert "blue 2" not in placed(COLONIES, ["warp"], 10, 10).ships


def test_another_players_ships_are_picked_to_hurt():
    assert placed(COLONIES, ["warp"], 1, 1, player="blue").ships == {"blue 2": 1}


def test_a_count_is_brought_within_the_limits():
    assert [placed(COLONIES, ["gate"], 1, 4, count).size for count in (None, 0, 3, 9)] == [1, 1, 3, 4]
    assert placed(COLONIES, ["gate"], 1, 4, 0, optional=True) == Fleet()


def test_ships_that_may_stay_are_left_alone():
    assert placed({"red 1": 2}, list(COLONIES), 0, 2) == Fleet()
