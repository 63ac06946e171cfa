import pytest

from tests.engine.duel import seat, strict_duel, totals


def test_case_38_equalize():
    result = strict_duel(seat("A12", "Calculator", ships=3, use=["power"]), seat("A20"))
    assert (result.outcome, totals(result)) == ("offense", (15, 12))


def test_it_hits_its_own_higher_card():
    assert totals(strict_duel(seat("A20", "Calculator", use=["power"]), seat("A12"))) == (9, 16)


def test_equal_cards_do_not_change():
    assert totals(strict_duel(seat("A8", "Calculator", use=["power"]), seat("A8"))) == (9, 12)


def test_a_negotiate_is_left_alone():
    result = strict_duel(seat("A8", "Calculator", use=["power"]), seat("N"))
    assert (result.outcome, result.encounter.slots["offense"].counts_as) == ("offense", "attack 8")


@pytest.mark.parametrize(("guess", "expected"), [("odd", (6, 11)), ("even", (-6, 16))])
def test_wild_cuts_the_card_of_whoever_the_guess_goes_against_even_below_zero(guess, expected):
    assert (
        totals(strict_duel(seat("A5, flare Calculator", use=["flare Calculator"], answers=[guess]), seat("A12")))
        == expected
    )


def test_wild_comes_after_the_power():
    red = seat("A5, flare Calculator", use=["flare Calculator"], answers=["even"])
    assert totals(strict_duel(red, seat("A12", "Calculator", use=["power"]))) == (6, 6)


def test_super_equalizes_as_an_ally():
    green = seat("flare Calculator", "Calculator", join="offense", use=["flare Calculator"])
    assert totals(strict_duel(seat("A12"), seat("A20"), green)) == (14, 12)
