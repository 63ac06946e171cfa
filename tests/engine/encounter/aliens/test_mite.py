from tests.engine.duel import asked, duel, hand_sizes, seat, ships, totals

FIVE = "A8, A8, A8, A8, A8"


def test_the_defense_discards_down_to_three_and_plays_on():
    result = duel(seat("A4", "Mite"), seat(FIVE))
    assert (result.outcome, hand_sizes(result)) == ("defense", [0, 2, 0])


def test_a_concession_lands_the_gate_and_is_a_success_but_no_win_or_deal():
    result = duel(seat("A4", "Mite", ships=3), seat(FIVE, answers=["concede"]), seat(alien="Tick-Tock"))
    assert (ships(result, "red", "blue 1"), ships(result, "blue", "blue 1")) == (3, 4)
    assert (result.outcome, hand_sizes(result), result.players["green"].tokens) == ("none", [1, 5, 0], 10)
    assert asked(result, "second encounter")


def test_a_concession_can_win_the_game():
    red = seat("A4", "Mite", planets=[4, 4, 4, 4, 0], colonies={f"green {n}": 1 for n in range(1, 5)})
    assert duel(red, seat(FIVE, answers=["concede"])).winners == ["red"]


def test_three_cards_are_safe():
    assert not asked(duel(seat("A4", "Mite"), seat("A8, A8, A8")), "mite.demand")


def test_a_defense_that_is_down_to_three_by_the_time_it_resolves_is_safe():
    red = seat("A4, card zap", "Mite", use=["card zap"])
    result = duel(red, seat("A8, A8, A8, cosmic zap", use=["cosmic zap"]))
    assert (asked(result, "mite.demand"), result.unused) == ([], [])


def test_super_keeps_some_of_the_discards():
    red = seat("A4, flare Mite", "Mite", use=["flare Mite"], answers=[{"mite.keep": ["attack 8"]}])
    result = duel(red, seat(FIVE))
    assert (sorted(result.players["red"].hand), hand_sizes(result)[1]) == (["attack 8", "flare Mite"], 2)


def allied(mine, theirs):
    red = seat("A8, flare Mite", invite=["green"], use=["flare Mite"])
    return duel(
        red, seat("A4", invite=["yellow"]), seat(join="offense", ships=mine), seat(join="defense", ships=theirs)
    )


def test_wild_ejects_the_allies_of_both_sides():
    assert totals(allied(1, 2)) == (9, 8)


def test_wild_needs_to_be_outnumbered():
    assert allied(2, 2).unused == ["flare Mite"]
