from tests.engine.duel import asked, hand_sizes, seat, strict_duel, totals, warps


def test_draws_two_cards_a_ship():
    result = strict_duel(seat("A20", "Kamikaze", use=["power"], answers=[3]), seat("A4"))
    assert (warps(result, "red"), hand_sizes(result, "red")) == ([3], [6])


def test_a_zap_costs_no_ships_and_gives_no_cards():
    result = strict_duel(seat("A20", "Kamikaze", use=["power"]), seat("A4, cosmic zap", use=["cosmic zap"]))
    assert (warps(result, "red"), hand_sizes(result, "red")) == ([0], [0])


def test_healed_ships_still_pay():
    result = strict_duel(
        seat("A20", "Kamikaze", use=["power"], answers=[2]), seat("A4"), seat("", "Healer", use=["power"])
    )
    assert (warps(result, "red"), hand_sizes(result, "red")) == ([0], [4])


def test_draws_even_if_the_sacrifice_costs_the_power():
    red = seat("A20", "Kamikaze", planets=[4, 4, 1, 0, 0], use=["power"], answers=["1 from red 3"])
    result = strict_duel(red, seat("A4"))
    assert (result.players["red"].home_colonies, hand_sizes(result, "red")) == (2, [2])


def test_it_is_one_draw():
    red = seat("A20", "Kamikaze", use=["power"], answers=[4])
    assert hand_sizes(
        strict_duel(red, seat("A4"), seat("", "Remora", use=["power", "power"]), unused=["power"]), "green"
    ) == [1]


def test_wild_adds_three_for_each_unengaged_ship():
    result = strict_duel(seat("A10"), seat("A4, flare Kamikaze", use=["flare Kamikaze"], answers=[2]))
    assert (totals(result), warps(result, "blue")) == ((11, 14), [2])
    assert "blue 1" not in asked(result, "kamikaze.dive")[0].sources


def test_super_retrieves_three():
    red = seat("A4, flare Kamikaze", "Kamikaze", warp=5, use=["flare Kamikaze"], answers=[3])
    assert warps(strict_duel(red, seat("A4"), encounter={"start": "regroup", "stop": "destiny"}), "red") == [2]
