from tests.engine.duel import duel, hand_sizes, score, seat

ALLIES = seat(join="offense", ships=2), seat(join="defense")


def test_case_25_the_lower_total_wins_and_ships_subtract():
    assert score(duel(seat("A8", "Anti-Matter", ships=4), seat("A4", stack=3), *ALLIES)) == ("offense", 2, 6)


def test_case_26_a_reinforcement_still_adds():
    blue = seat("A4, +5", stack=3, use=["+5 on red"])
    assert score(duel(seat("A8", "Anti-Matter", ships=4), blue, *ALLIES)) == ("defense", 7, 6)


def test_case_27_against_virus():
    result = duel(seat("A20", "Anti-Matter", ships=4), seat("A6", "Virus"), seat(join="defense", ships=3))
    assert score(result) == ("offense", 16, 21)


def test_case_28_against_macron():
    assert score(duel(seat("A15", "Anti-Matter"), seat("A4", "Macron", stack=3))) == ("offense", 14, 16)


def test_case_29_no_use_against_a_negotiate():
    result = duel(seat("A40, A6, A6, A6, A6", "Anti-Matter", ships=2), seat("N", stack=3))
    assert (result.outcome, hand_sizes(result), result.state.used) == ("offense", [1, 3, 0], {})


def test_an_allied_macron_ship_is_minus_four_and_a_tie_still_holds():
    assert score(duel(seat("A10", "Anti-Matter"), seat("A1"), seat("", "Macron", join="offense"))) == ("defense", 5, 5)


def test_wild_cancels_a_wild_flare_which_stays_in_hand_but_is_spent():
    red = seat("A4, flare Human", use=["flare Human"] * 2)
    result = duel(red, seat("A8, flare Anti-Matter", use=["flare Anti-Matter"]))
    assert score(result) == ("defense", 5, 12)
    assert (result.players["red"].hand, result.unused) == (["flare Human"], ["flare Human"])


def test_wild_needs_a_role_and_cannot_stop_a_super():
    holder = seat("A8, flare Anti-Matter", use=["flare Anti-Matter"])
    assert duel(seat("A4, flare Human", use=["flare Human"]), seat("A8"), holder).unused == ["flare Anti-Matter"]
    assert duel(seat("A4, flare Virus", "Virus", use=["flare Virus"]), holder).unused == ["flare Anti-Matter"]


def test_super_cancels_a_super_from_outside_and_the_plain_power_goes_on():
    red = seat("A10, flare Virus", "Virus", ships=3, use=["flare Virus"])
    holder = seat("flare Anti-Matter", "Anti-Matter", use=["flare Anti-Matter"])
    assert duel(red, seat("A4"), holder, seat(join="offense", ships=4)).totals["offense"] == 34
