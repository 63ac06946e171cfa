import pytest

from tests.engine.duel import seat, strict_duel, totals


@pytest.mark.parametrize(("card", "value"), [(8, 80), (15, 51), (20, 2), (40, 4), (1, 10), (0, 0), (11, 11)])
def test_swaps_the_digits(card, value):
    assert totals(strict_duel(seat(f"A{card}", "Mirror", use=["power"]), seat("A12"))) == (value + 1, 25)


def test_case_34_a_reinforcement_is_not_reversed():
    assert totals(strict_duel(seat("A8", "Mirror", ships=2, use=["power"]), seat("A30, +5", use=["+5"]))) == (82, 12)


def test_case_35_a_morph_is_reversed_too():
    result = strict_duel(seat("A15", "Mirror", ships=4, use=["power"]), seat("M"))
    assert (result.outcome, totals(result)) == ("defense", (55, 55))


def test_case_36_the_reversal_comes_before_tripler():
    assert totals(strict_duel(seat("A20", "Mirror", ships=4, use=["power"]), seat("A6", "Tripler"))) == (6, 24)


def test_wild_copies_the_current_value():
    assert totals(strict_duel(seat("N, flare Mirror", use=["flare Mirror"]), seat("A10", "Tripler"))) == (31, 34)


def test_wild_copies_the_type():
    assert strict_duel(seat("A4, flare Mirror", use=["flare Mirror"]), seat("N")).outcome == "failed deal"


@pytest.mark.parametrize(("side", "expected"), [("offense", (81, 10)), ("defense", (9, 64))])
def test_super_reverses_one_side(side, expected):
    assert (
        totals(strict_duel(seat("A8, flare Mirror", "Mirror", use=[f"flare Mirror on {side}"]), seat("A6"))) == expected
    )
