from tests.engine.duel import (
    checked_duel,
    each,
    hand_sizes,
    seat,
    ships,
    strict_duel,
    warps,
)

FLARE = {"use": ["flare Guerrilla"]}


def test_each_winner_lands_only_one_ship():
    result = strict_duel(seat("A20", ships=4), seat("A4", "Guerrilla"), seat(join="offense", ships=3))
    assert (result.outcome, warps(result), ships(result, "green", "blue 1")) == ("offense", [3, 4, 2, 0], 1)


def test_only_survivors_of_a_winning_defense_earn_rewards():
    result = strict_duel(seat("A4", "Guerrilla"), seat("A20"), seat(join="defense", ships=3))
    assert (ships(result, "blue", "blue 1"), hand_sizes(result, "green")) == (1, [1])


def test_a_failed_deal_is_no_loss():
    assert warps(strict_duel(seat("N", ships=4), seat("N", "Guerrilla")), "red") == [3]


def test_wild_destroys_the_planet_and_the_attackers():
    result = checked_duel(
        seat("A20", ships=4), seat("A4, flare Guerrilla", **FLARE), seat(colonies={"blue 1": 2}), seat()
    )
    assert ("blue 1" in result.state.planets, each(result, "removed", "red"), warps(result)) == (
        False,
        [4],
        [0, 4, 2, 0],
    )


def test_wild_leaves_enough_ships_to_win_with():
    red = strict_duel(seat("A20", ships=4, planets=[4, 1, 1, 1, 0]), seat("A4, flare Guerrilla", **FLARE)).players[
        "red"
    ]
    assert (red.removed, red.warp) == (2, 2)


def test_super_wipes_out_fleets_of_three_or_fewer():
    result = strict_duel(
        seat("A20", ships=4), seat("A4, flare Guerrilla", "Guerrilla", **FLARE), seat(join="offense", ships=3)
    )
    assert (ships(result, "red", "blue 1"), ships(result, "green", "blue 1")) == (1, 0)
