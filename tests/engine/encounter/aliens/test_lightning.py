from tests.engine.duel import (
    duel,
    each,
    hand_sizes,
    seat,
    ships,
    warps,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Lightning"]}


def again(green, number=2):
    return duel(seat("A20"), seat("A4"), green, encounter={"start": "regroup", "number": number})


def test_it_gains_a_token_from_a_second_encounter_only():
    assert [each(again(seat(alien="Lightning"), number), "tokens", "green") for number in (1, 2, 3)] == [[0], [1], [0]]


def test_that_token_can_help_to_end_the_encounter_before_the_regroup():
    result = duel(
        seat("A20", warp=2),
        seat("A4"),
        seat(alien="Lightning", tokens=1, **POWER),
        encounter={"start": "regroup", "number": 2},
    )
    assert (each(result, "tokens", "green"), warps(result), result.state.encounters[-1].offense) == (
        [0],
        [2, 0, 0],
        "blue",
    )


def test_three_tokens_buy_an_extra_encounter_with_its_own_destiny():
    result = duel(
        seat("A4"),
        seat("A8, A4"),
        seat("A20", "Lightning", tokens=4, **POWER),
        destiny=["blue"],
        encounter={"defense": "blue", "encounters": 2},
    )
    assert (ships(result, "green", "blue 1"), each(result, "tokens", "green")) == (1, [1])


def test_wild_draws_three():
    assert hand_sizes(again(seat("flare Lightning", **FLARE)), "green") == [4]


def test_wild_can_be_played_in_an_encounter_that_is_cut_short():
    seats = seat("A20", warp=2), seat("flare Lightning", **FLARE), seat(alien="Lightning", tokens=1, **POWER)
    result = duel(*seats, encounter={"start": "regroup", "number": 2})
    assert (hand_sizes(result, "blue"), warps(result, "red"), each(result, "tokens", "green")) == ([4], [2], [0])


def test_super_gains_two():
    assert each(again(seat("flare Lightning", "Lightning", **FLARE)), "tokens", "green") == [2]
