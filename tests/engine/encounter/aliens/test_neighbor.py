from tests.engine.duel import (
    hand_sizes,
    seat,
    strict_duel,
    totals,
    warps,
)

FLARE = {"use": ["flare Neighbor"]}


def test_its_other_ships_in_the_system_add_one_each_and_risk_nothing():
    result = strict_duel(seat("A4", "Neighbor", colonies={"blue 1": 2, "blue 3": 1, "green 1": 2}), seat("A8"))
    assert (totals(result), warps(result, "red")) == ((8, 12), [1])


def test_at_home_it_counts_every_other_planet():
    assert totals(strict_duel(seat("A4"), seat("A8", "Neighbor"))) == (5, 28)


def test_it_helps_as_an_ally_too():
    assert totals(
        strict_duel(seat("A4"), seat("A8"), seat(alien="Neighbor", join="offense", colonies={"blue 2": 3}))
    ) == (9, 12)


def test_wild_adds_the_defenders_to_its_rewards():
    assert hand_sizes(
        strict_duel(seat("A4"), seat("A8"), seat("flare Neighbor", join="defense", **FLARE)), "green"
    ) == [1 + 1 + 4]


def test_super_counts_its_allies():
    red = seat("A4, flare Neighbor", "Neighbor", colonies={"blue 2": 1}, **FLARE)
    assert totals(strict_duel(red, seat("A8"), seat(join="offense", colonies={"blue 2": 3}))) == (10, 12)
