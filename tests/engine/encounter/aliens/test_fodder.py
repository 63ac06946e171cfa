from tests.engine.duel import asked, cards, hand, seat, strict_duel, totals


def test_case_39_only_cards_strictly_between_qualify():
    result = strict_duel(seat("A6, A6, A8, A10, A14", "Fodder", ships=2, use=["power"]), seat("A14"))
    assert (totals(result), hand(result, "red")) == ((26, 18), cards("A6, A14"))
    assert totals(strict_duel(seat("A6, A6, A8, A10", "Fodder", ships=2, use=["power"]), seat("A15"))) == (26, 19)


def test_the_bounds_are_the_current_values():
    assert totals(strict_duel(seat("A6, A10, A20", "Fodder", use=["power"]), seat("A4", "Tripler"))) == (17, 16)


def test_needs_two_attacks():
    assert strict_duel(seat("N, A10", "Fodder", use=["power"]), seat("A20"), unused=["power"]).outcome == "defense"


def test_wild_joins_the_inviting_side_with_one_ship():
    result = strict_duel(seat("A8", ships=4, invite=["green"]), seat("A8"), seat("flare Fodder", use=["flare Fodder"]))
    assert (totals(result), result.players["green"].ships["blue 1"]) == ((13, 12), 1)
    assert [action.target for action in asked(result, "Reinforcing")[0].actions] == ["offense"]


def test_wild_needs_an_invitation():
    result = strict_duel(seat("A8"), seat("A8"), seat("flare Fodder", use=["flare Fodder"]), unused=["flare Fodder"])
    assert totals(result) == (9, 12)


def test_wild_is_not_for_an_ejected_ally():
    green = seat("flare Fodder", join="offense", use=["flare Fodder"])
    assert totals(
        strict_duel(seat("A8"), seat("A8, force field", use=["force field"]), green, unused=["flare Fodder"])
    ) == (9, 12)


def test_super_drops_only_the_lower_bound():
    result = strict_duel(seat("A6, A4, A6, A14, flare Fodder", "Fodder", use=["flare Fodder"]), seat("A14"))
    assert (totals(result), hand(result, "red")) == ((17, 18), cards("A14, flare Fodder"))
