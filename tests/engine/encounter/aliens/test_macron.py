import pytest

from tests.engine.duel import duel, hand_sizes, score, seat


def test_it_sends_only_one_ship_worth_four():
    assert duel(seat("A10", "Macron"), seat("A4")).totals["offense"] == 14
    assert duel(seat("A10", "Macron", ships=4), seat("A4")).totals["offense"] == 14
    assert duel(seat("A10"), seat("A4"), seat("", "Macron", join="offense", ships=2)).totals["offense"] == 15


def test_case_31_rewards_are_doubled():
    result = duel(seat("A9", ships=4), seat("A8", stack=2), seat("", "Macron", join="defense"))
    assert (score(result), hand_sizes(result)[2]) == (("defense", 13, 14), 2)


def test_case_32_compensation_is_doubled_unless_it_is_zapped():
    hand, blue = "A4, A6, A6, A6, A6, A6, A6, A6", seat("N", "Macron", stack=3)
    result = duel(seat(hand), blue)
    assert (result.players["blue"].warp, hand_sizes(result)[1]) == (3, 6)
    assert hand_sizes(duel(seat(hand), blue, seat("cosmic zap", use=["cosmic zap"])))[1] == 3


@pytest.mark.parametrize(("moment", "ships", "total"), [("launch", 4, 14), ("reveal", 1, 11)])
def test_case_33_zapped(moment, ships, total):
    blue = seat("A4, cosmic zap", use=[f"cosmic zap at {moment}"])
    assert duel(seat("A10", "Macron", ships=ships), blue).totals["offense"] == total


def test_wild_adds_one_for_each_own_ship():
    green = seat("flare Macron", join="offense", ships=3, use=["flare Macron"])
    assert duel(seat("A10"), seat("A4"), green).totals["offense"] == 17
    assert duel(seat("N"), seat("A4"), green).unused == ["flare Macron"]


def test_super_sends_four():
    assert duel(seat("A10, flare Macron", "Macron", ships=4, use=["flare Macron"]), seat("A4")).totals["offense"] == 26
