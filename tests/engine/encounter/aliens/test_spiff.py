from tests.engine.encounter.aliens.skirmish import asked, hand_sizes, plain, play, seat, ships, totals, warps


def spiff(card, *more, use=("power",)):
    return seat("Spiff", card, *more, ships=4, use=list(use))


def test_it_lands_one_ship_after_losing_by_ten_and_it_is_still_a_loss():
    result = play(spiff("A4", "A6"), plain("A13", invite=["green"]), plain(join="defense"))
    assert (ships(result, "red", "blue 1"), ships(result, "blue", "blue 1"), warps(result)) == (1, 4, (3, 0, 0))
    assert (hand_sizes(result)[2], asked(result, "second encounter")) == (1, [])


def test_nine_is_not_enough():
    assert play(spiff("A4"), plain("A13")).unused == ["power"]


def test_case_48_the_margin_counts_when_the_low_total_wins():
    result = play(spiff("A12"), seat("Anti-Matter", "A6"))
    assert (totals(result), ships(result, "red", "blue 1"), warps(result)) == ((16, 2), 1, (3, 0, 0))
    assert result.state.encounters[-1].offense == "blue"


def test_the_colony_counts_for_victory():
    red = spiff("A4") | {"planets": [4, 4, 4, 4, 0], "colonies": {f"green {n}": 1 for n in range(1, 5)}}
    assert play(red, plain("A20")).winners == ["red"]


def test_an_automatic_win_has_no_margin():
    result = play(spiff("A4"), seat("Human", "A40", "cosmic zap", use=["cosmic zap on blue"]))
    assert (result.outcome, result.unused) == ("defense", ["power"])


def test_ships_that_void_removes_cannot_land():
    assert play(spiff("A4"), seat("Void", "A40")).unused == ["power"]


def test_super_needs_only_five():
    assert ships(play(spiff("A4", "flare Spiff", use=["flare Spiff"]), plain("A9")), "red", "blue 1") == 1
    assert ships(play(spiff("A4", "flare Spiff", use=["flare Spiff"]), plain("A8")), "red", "blue 1") == 0


def test_wild_keeps_one_defender_on_the_planet():
    result = play(plain("A20"), plain("A4", "flare Spiff", use=["flare Spiff"]))
    assert (ships(result, "blue", "blue 1"), warps(result)) == (1, (0, 3, 0))
