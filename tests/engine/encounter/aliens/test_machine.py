from tests.engine.duel import duel, hand_sizes, opening, seat, warps


def goes_on(result):
    following = result.state.encounters[-1]
    return following.offense, following.number, following.step


def test_power_goes_on_from_regroup_after_a_loss():
    assert goes_on(duel(seat("A4, A6", "Machine", use=["power"]), seat("A8"))) == ("red", 2, "start encounter")


def test_power_gives_a_third():
    result = duel(seat("A40, A6", "Machine", use=["power"]), seat("A8"), encounter={"number": 2})
    assert goes_on(result)[:2] == ("red", 3)


def test_power_needs_an_encounter_card():
    assert goes_on(duel(seat("A4", "Machine", use=["power"]), seat("A8")))[0] == "blue"


def test_an_earned_second_encounter_is_not_a_use():
    encounter = {"encounters": 2, "stop": "regroup"}
    result = duel(seat("A40, A6", "Machine"), seat("A8, cosmic zap", use=["cosmic zap"]), encounter=encounter)
    assert (result.encounter.number, result.unused) == (2, ["cosmic zap"])


def test_a_called_off_encounter_ends_the_turn():
    assert goes_on(duel(seat("flare Machine", use=["flare Machine"]), seat("A8")))[0] == "blue"


def test_wild_gives_a_second_encounter_after_a_loss():
    result = duel(seat("A4, A6, flare Machine", use=["flare Machine"]), seat("A8"))
    assert (goes_on(result)[:2], hand_sizes(result)[0]) == (("red", 2), 2)


def test_wild_brings_a_new_hand_as_the_second_encounter_starts_and_survives_it():
    red = seat("A4, quash, flare Machine", use=["flare Machine"])
    assert duel(red, seat("A8")).players["red"].hand == ["quash", "flare Machine"]
    hand = duel(red, seat("A8"), encounter={"encounters": 2, "stop": "regroup"}).players["red"].hand
    assert (len(hand), "flare Machine" in hand, "quash" in hand) == (9, True, False)


def test_wild_never_gives_a_third():
    result = duel(seat("A4, A6, flare Machine", use=["flare Machine"]), seat("A8"), encounter={"number": 2})
    assert result.unused == ["flare Machine"]


def test_super_draws_in_place_of_the_retrieval():
    red = seat("A4, flare Machine", "Machine", planets=[4, 4, 4, 4, 2], warp=2, use=["flare Machine"])
    result = opening(red, seat("A8"))
    assert (warps(result)[0], hand_sizes(result)[0]) == (2, 3)
