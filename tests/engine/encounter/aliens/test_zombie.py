import pytest

from engine.core.names import BadInput
from tests.engine.duel import duel, each, seat


def test_case_53_its_ships_go_home_and_earn_nothing_unless_it_is_zapped():
    red, blue = seat("A4, A6, A6, A6, A6"), seat("N", "Zombie")
    zombie = duel(red, blue).players["blue"]
    assert (zombie.ships, zombie.hand) == ({"blue 2": 8, "blue 3": 4, "blue 4": 4, "blue 5": 4}, [])
    zombie = duel(red, blue, seat("cosmic zap", use=["cosmic zap"])).players["blue"]
    assert (zombie.warp, len(zombie.hand)) == (4, 4)


def test_it_is_saved_from_any_cause():
    assert each(duel(seat("N"), seat("N", "Zombie")), "warp") == [3, 0, 0]


def test_the_loss_that_costs_its_power_is_still_saved():
    blue = duel(seat("A40"), seat("A4", "Zombie", planets=[4, 8, 8, 0, 0])).players["blue"]
    assert (blue.warp, blue.home_colonies) == (0, 2)


def test_it_can_release_ships_in_a_deal_but_that_alone_is_no_deal():
    blue = seat("N, A6", warp=3, answers=["accept"])
    red = seat("N", "Zombie", answers=[{"give": ["2 release blue"], "get": ["A6"]}])
    assert duel(red, blue).players["blue"].warp == 1
    with pytest.raises(BadInput, match="at least one card or colony"):
        duel(seat("N", "Zombie", answers=[{"give": ["2 release blue"]}]), blue)


def test_wild_saves_one_ship_but_not_the_colony():
    blue = duel(seat("A40"), seat("A4, flare Zombie", use=["flare Zombie"])).players["blue"]
    assert (blue.warp, blue.home_colonies) == (3, 4)


def test_super_lets_each_ally_add_a_fifth_ship_from_the_warp():
    red = seat("A10, flare Zombie", "Zombie", use=["flare Zombie"])
    result = duel(red, seat("A4"), seat(join="offense", ships=4, warp=2))
    assert (result.totals["offense"], result.players["green"].warp) == (16, 1)
