import pytest

from tests.engine.duel import cards, discards, hand, hand_sizes, heard_of, seat, strict_duel, totals


def test_plays_low_attacks_on_either_side_as_often_as_it_likes():
    red = seat("A10, A6, A4, A1, A7", "Reserve", use=["power", "power", "power on blue", "power"])
    result = strict_duel(red, seat("A10"), unused=["power"])
    assert (totals(result), hand(result, "red")) == ((21, 15), cards("A7"))


def test_needs_to_be_in_the_encounter():
    assert totals(strict_duel(seat("A10"), seat("A10"), seat("A6", "Reserve", use=["power"]), unused=["power"])) == (
        11,
        14,
    )


def test_cancels_reinforcements_with_negotiates():
    result = strict_duel(seat("A10, +5, +3", use=["+5", "+3"]), seat("A10, N, N", "Reserve", use=["power", "power"]))
    assert (totals(result), discards(result)) == ((11, 14), cards("A10, A10, +5, +3, N, N"))


def test_a_zap_leaves_the_card_in_hand_unseen_and_stops_both_parts():
    red = seat("A10, A5, N", "Reserve", use=["power", "power"])
    result = strict_duel(red, seat("A10, cosmic zap, +2", use=["cosmic zap", "+2"]), unused=["power"])
    assert (totals(result), hand(result, "red")) == ((11, 16), cards("A5, N"))
    assert not heard_of(result, "blue", "attack 5")


def test_each_card_is_a_separate_use():
    assert (
        strict_duel(seat("A10, A6, A4", "Reserve", use=["power", "power"]), seat("A10")).state.used["power:Reserve"]
        == 2
    )


def test_its_cards_remain_attacks_for_other_effects():
    blue = seat("A10, flare Reserve", use=["flare Reserve"])
    assert hand_sizes(
        strict_duel(seat("A10, A6", "Reserve", use=["power"]), blue, unused=["flare Reserve"]), "blue"
    ) == [1]


@pytest.mark.parametrize("blue", [seat("A4, +5", use=["+5"]), seat("+5")], ids=["played", "in a new hand"])
def test_wild_takes_a_discarded_reinforcement(blue):
    result = strict_duel(seat("A10"), blue, seat("flare Reserve", use=["flare Reserve"]))
    assert hand(result, "green") == cards("+5, flare Reserve")


def test_super_plays_a_single_higher_card():
    red = seat("A10, A9, A8, A12, flare Reserve", "Reserve", use=["flare Reserve", "flare Reserve"])
    assert totals(strict_duel(red, seat("A10"), unused=["flare Reserve"])) == (20, 14)
