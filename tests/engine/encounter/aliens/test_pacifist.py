from tests.engine.duel import cards, hand, hand_sizes, seat, strict_duel, totals, warps


def test_case_44_a_negotiate_wins_without_compensation():
    result = strict_duel(seat("N, A4", "Pacifist"), seat("A40, A6"))
    assert (result.outcome, warps(result, "red", "blue"), hand_sizes(result, "red", "blue")) == (
        "offense",
        [0, 4],
        [1, 1],
    )


def test_case_44_zapped_it_is_an_ordinary_loss():
    result = strict_duel(seat("N", "Pacifist"), seat("A40, A6, cosmic zap", use=["cosmic zap"]))
    assert (result.outcome, warps(result, "red"), hand(result, "red")) == ("defense", [1], cards("A6"))


def test_case_46_an_upset_reverses_the_win():
    result = strict_duel(seat("A10, A4, A4, A4", "Loser", ships=2, use=["power"]), seat("N", "Pacifist", stack=3))
    assert (result.outcome, warps(result, "blue"), hand_sizes(result, "blue")) == ("offense", [3], [3])


def test_two_negotiates_are_a_deal():
    assert strict_duel(seat("N", "Pacifist"), seat("N")).outcome == "failed deal"


def test_lapses_when_the_attack_stops_being_one():
    assert (
        strict_duel(seat("N", "Pacifist"), seat("A40, emotion control", use=["emotion control"])).outcome
        == "failed deal"
    )


def test_wild_becomes_attack_15():
    assert totals(strict_duel(seat("N, flare Pacifist", use=["flare Pacifist"]), seat("A10"))) == (16, 14)


def test_super_shifts_a_failed_deals_losses():
    assert warps(
        strict_duel(seat("N, flare Pacifist", "Pacifist", use=["flare Pacifist"]), seat("N")), "red", "blue"
    ) == [1, 5]
