from tests.engine.duel import (
    ACCEPT,
    DEAL,
    hand_sizes,
    seat,
    ships,
    strict_duel,
    totals,
    warps,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Daredevil"]}


def test_it_lowers_its_total_and_a_close_win_rewards_the_whole_side():
    result = strict_duel(seat("A12, A6", "Daredevil", ships=3, **POWER), seat("A4"), seat(join="offense", ships=2))
    assert (totals(result), hand_sizes(result)) == ((11, 8), [3, 0, 2, 0])


def test_a_defensive_ally_collects_twice():
    assert hand_sizes(strict_duel(seat("A8"), seat("A4"), seat(alien="Daredevil", join="defense", ships=2))) == [
        0,
        4,
        4,
        0,
    ]


def test_a_wide_win_or_one_with_no_margin_earns_nothing():
    assert hand_sizes(strict_duel(seat("A12", "Daredevil"), seat("A4")), "red") == [0]
    assert hand_sizes(strict_duel(seat("A4", "Daredevil"), seat("N")), "red") == [0]


def test_wild_settles_a_ship_anywhere_in_the_system_after_a_close_win():
    result = strict_duel(seat("A8, flare Daredevil", ships=2, answers=["1 to blue 4"], **FLARE), seat("A4"))
    assert (ships(result, "red", "blue 1"), ships(result, "red", "blue 4")) == (1, 1)


def test_wild_loses_three_ships_on_any_other_result():
    assert warps(strict_duel(seat("A20, flare Daredevil", **FLARE), seat("A4")), "red") == [3]
    assert warps(strict_duel(seat("N, A4, flare Daredevil", **FLARE, **DEAL), seat("N", **ACCEPT)), "red") == [3]


def test_super_makes_six_close_enough():
    assert hand_sizes(strict_duel(seat("A12, flare Daredevil", "Daredevil", ships=2, **FLARE), seat("A4")), "red") == [
        3
    ]
