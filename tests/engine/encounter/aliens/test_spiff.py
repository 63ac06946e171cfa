from tests.engine.duel import asked, duel, hand_sizes, seat, ships, totals, warps


def spiff(held, use=("power",)):
    return seat(held, "Spiff", ships=4, use=list(use))


def test_it_lands_one_ship_after_losing_by_ten_and_it_is_still_a_loss():
    result = duel(spiff("A4, A6"), seat("A13", invite=["green"]), seat(join="defense"))
    assert (ships(result, "red", "blue 1"), ships(result, "blue", "blue 1"), warps(result)) == (1, 4, [3, 0, 0])
    assert (hand_sizes(result)[2], asked(result, "second encounter")) == (1, [])


def test_nine_is_not_enough():
    assert duel(spiff("A4"), seat("A13")).unused == ["power"]


def test_case_48_the_margin_counts_when_the_low_total_wins():
    result = duel(spiff("A12"), seat("A6", "Anti-Matter"))
    assert (totals(result), ships(result, "red", "blue 1"), warps(result)) == ((16, 2), 1, [3, 0, 0])
    assert result.state.encounters[-1].offense == "blue"


def test_the_colony_counts_for_victory():
    red = spiff("A4") | {"planets": [4, 4, 4, 4, 0], "colonies": {f"green {n}": 1 for n in range(1, 5)}}
    assert duel(red, seat("A20")).winners == ["red"]


def test_an_automatic_win_has_no_margin():
    result = duel(spiff("A4"), seat("A40, cosmic zap", "Human", use=["cosmic zap on blue"]))
    assert (result.outcome, result.unused) == ("defense", ["power"])


def test_ships_that_void_removes_cannot_land():
    assert duel(spiff("A4"), seat("A40", "Void")).unused == ["power"]


def test_super_needs_only_five():
    assert ships(duel(spiff("A4, flare Spiff", use=["flare Spiff"]), seat("A9")), "red", "blue 1") == 1
    assert ships(duel(spiff("A4, flare Spiff", use=["flare Spiff"]), seat("A8")), "red", "blue 1") == 0


def test_wild_keeps_one_defender_on_the_planet():
    result = duel(seat("A20"), seat("A4, flare Spiff", use=["flare Spiff"]))
    assert (ships(result, "blue", "blue 1"), warps(result)) == (1, [0, 3, 0])
