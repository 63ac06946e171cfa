from tests.engine.duel import (
    cards,
    each,
    hand,
    hand_sizes,
    opening,
    seat,
    ships,
    strict_duel,
    warps,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Pirate"]}


def holding(*answers, use, blue=()):
    red = seat("A4", "Pirate", captives={"blue": 6}, use=[use], answers=list(answers))
    return opening(red, seat("A8, quash", planets=[4, 4, 2, 2, 2], answers=list(blue)), stop="regroup")


def test_ships_sent_home_capture_as_many_which_earn_no_compensation():
    result = strict_duel(seat("A4, A6, A6, A6", "Pirate", ships=4, answers=[3], **POWER), seat("N"))
    assert (ships(result, "blue", "red's captives"), ships(result, "red", "blue 1"), hand_sizes(result, "blue")) == (
        3,
        1,
        [1],
    )


def test_an_ally_earns_no_rewards_for_the_ships_sent_home():
    result = strict_duel(seat("A4", ships=2), seat("A8"), seat(alien="Pirate", join="defense", ships=3, **POWER))
    assert (ships(result, "red", "green's captives"), hand_sizes(result, "green")) == (2, [1])


def test_it_cannot_capture_as_the_defense_or_ahead_of_void():
    assert warps(strict_duel(seat("A4"), seat("A8", "Pirate", **POWER), unused=["power"]), "red") == [1]
    result = strict_duel(
        seat("A20", "Void"), seat("A4"), seat(alien="Pirate", join="offense", **POWER), unused=["power"]
    )
    assert each(result, "removed", "blue") == [4]


def test_up_to_four_captives_go_to_the_warp_for_a_reward_each():
    result = holding(use="power as walk the plank")
    assert (warps(result, "blue"), hand_sizes(result, "red")) == ([4], [5])


def test_a_ransom_trades_captives_for_a_colony_and_cards():
    result = holding(2, "blue 2", 1, use="power as demand a ransom", blue=["pay the ransom", "quash"])
    assert (ships(result, "blue", "red's captives"), ships(result, "red", "blue 2"), hand(result, "red")) == (
        4,
        1,
        cards("A4, quash"),
    )


def test_a_refused_ransom_costs_nothing():
    result = holding(use="power as demand a ransom")
    assert (ships(result, "blue", "red's captives"), warps(result)) == (6, [0, 0, 0])


def test_wild_takes_rewards_from_the_main_player():
    result = strict_duel(
        seat("A4"), seat("A8, quash"), seat("flare Pirate", join="defense", ships=2, **FLARE), deck=["A30"]
    )
    assert hand(result, "green") == cards("A30, quash, flare Pirate")


def test_super_captures_two_for_one_across_the_losers():
    result = strict_duel(
        seat("A20, flare Pirate", "Pirate", ships=3, answers=[3], use=["flare Pirate", "power on green"]),
        seat("A4"),
        seat(join="defense"),
    )
    assert (
        [ships(result, colour, "red's captives") for colour in ("blue", "green")],
        ships(result, "red", "blue 1"),
    ) == ([3, 1], 1)
