from tests.engine.duel import duel, score, seat

GREEN = seat(join="offense", ships=4)


def test_it_multiplies_its_card_by_its_own_ships_and_not_the_bonuses():
    assert duel(seat("A10, +3", "Virus", ships=3, use=["+3"]), seat("A4"), GREEN).totals["offense"] == 37


def test_case_30_no_ships_make_nothing():
    assert score(duel(seat("A4"), seat("A30", "Virus", stack=0), seat(join="defense", ships=2))) == ("offense", 5, 2)


def test_it_does_nothing_as_an_ally():
    assert duel(seat("A10"), seat("A4"), seat("", "Virus", join="offense", ships=4)).totals["offense"] == 15


def test_a_card_that_becomes_an_attack_late_is_still_multiplied():
    assert duel(seat("N, flare Human", "Virus", ships=2, use=["flare Human"]), seat("A4")).totals["offense"] == 84


def test_wild_multiplies_own_ships_by_what_allied_ships_are_worth():
    red = seat("A10, flare Virus", ships=3, use=["flare Virus"])
    assert duel(red, seat("A4"), GREEN).totals["offense"] == 22
    assert duel(red, seat("A4"), seat("", "Macron", join="offense")).totals["offense"] == 22


def test_super_multiplies_by_allied_ships_too():
    assert (
        duel(seat("A10, flare Virus", "Virus", ships=3, use=["flare Virus"]), seat("A4"), GREEN).totals["offense"] == 70
    )


def test_its_line_of_the_total_says_what_replaces_what():
    result = duel(seat("A6", "Virus", ships=4), seat("A4"), encounter={"stop": "payouts"})
    line = result.state.encounters[-1].totals["offense"][-1]
    assert (line.amount, line.detail) == (14, "6 × 4, not 6 + 4")
