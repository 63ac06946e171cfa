from tests.engine.duel import (
    ACCEPT,
    DEAL,
    checked_duel,
    hand_sizes,
    seat,
    ships,
    strict_duel,
    totals,
    warps,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Lunatic"]}


def test_as_the_offense_its_other_fleet_earns_rewards_for_beating_it():
    result = checked_duel(seat("A4", "Lunatic", ships=2, **POWER), seat("A8"), seat(), seat())
    assert (totals(result), warps(result, "red"), hand_sizes(result, "red")) == ((6, 14), [2], [2])


def test_as_the_defense_its_other_fleet_lands_on_its_own_planet_and_compensation_counts_only_the_defenders():
    result = strict_duel(seat("A4, A6, A6, A6, A6, A6, A6"), seat("N", "Lunatic", ships=2, **POWER))
    assert (ships(result, "blue", "blue 1"), warps(result, "blue"), hand_sizes(result, "blue")) == (2, [4], [4])


def test_its_other_fleet_is_lost_when_it_wins():
    result = strict_duel(seat("A20", "Lunatic", **POWER), seat("A4"))
    assert (ships(result, "red", "blue 1"), warps(result, "red")) == (1, [1])


def test_a_deal_or_a_force_field_sends_the_other_fleet_home():
    assert ships(strict_duel(seat("N, A4", "Lunatic", **POWER, **DEAL), seat("N", **ACCEPT)), "red", "guard") == 0
    assert totals(strict_duel(seat("A4", "Lunatic", **POWER), seat("A8, force field", use=["force field"]))) == (5, 12)


def test_wild_makes_each_reward_a_card_and_a_ship():
    result = strict_duel(seat("A4"), seat("A8"), seat("flare Lunatic", join="defense", ships=2, warp=3, **FLARE))
    assert (warps(result, "green"), hand_sizes(result, "green")) == ([1], [3])


def test_super_joins_both_sides():
    result = strict_duel(
        seat("A20", invite=["green"]), seat("A4", invite=["green"]), seat("flare Lunatic", "Lunatic", ships=2, **FLARE)
    )
    assert (totals(result), ships(result, "green", "blue 1"), warps(result, "green")) == ((23, 10), 2, [2])
