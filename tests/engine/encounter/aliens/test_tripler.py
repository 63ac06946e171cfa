import pytest

from tests.engine.duel import seat, strict_duel, totals


@pytest.mark.parametrize(("card", "total"), [("A10", 34), ("A11", 8), ("A20", 11), ("A40", 18)])
def test_case_37_triples_or_divides(card, total):
    assert totals(strict_duel(seat(card, "Tripler", ships=4), seat("A4")))[0] == total


def test_case_37_super_triples_thirteen():
    assert (
        totals(strict_duel(seat("A13, flare Tripler", "Tripler", ships=4, use=["flare Tripler"]), seat("A4")))[0] == 43
    )


def test_changes_only_its_own_encounter_card():
    assert totals(strict_duel(seat("A4, +2", "Tripler", use=["+2"]), seat("A4"))) == (15, 8)


def test_can_be_zapped():
    assert totals(strict_duel(seat("A10", "Tripler"), seat("A4, cosmic zap", use=["cosmic zap"]))) == (11, 8)


def test_wild_divides_before_other_changes():
    assert totals(
        strict_duel(seat("A4, flare Tripler", use=["flare Tripler"]), seat("A20", "Mirror", use=["power"]))
    ) == (41, 74)


def test_wild_needs_fifteen():
    assert totals(
        strict_duel(seat("A4, flare Tripler", use=["flare Tripler"]), seat("A14"), unused=["flare Tripler"])
    ) == (5, 18)
