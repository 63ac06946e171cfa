import pytest

from tests.engine.duel import cards, hand, hand_sizes, heard_of, seat, strict_duel


def test_swaps_hands_for_good_and_in_private():
    result = strict_duel(seat("A4, A6", "Trader", use=["power"]), seat("A20, A6, A40", card="A4"))
    assert (hand(result, "red"), hand(result, "blue")) == (cards("A6, A40"), cards("A6"))
    assert not heard_of(result, "green", "attack 40")


def test_case_64_a_new_hand_comes_before_the_swap():
    result = strict_duel(seat("A4, A4, A4, N, N"), seat("+2", "Trader", use=["power"]), encounter={"stop": "select"})
    assert hand_sizes(result, "blue", "red") == [5, 8]


def test_an_offense_left_without_a_card_aborts():
    red = seat("A4, quash, flare Trader", "Trader", use=["flare Trader on green"])
    assert strict_duel(red, seat("A8"), seat("+2")).encounter.result == "aborted"


def test_a_defense_left_without_a_card_draws_again():
    assert hand_sizes(
        strict_duel(seat("+2", "Trader", use=["power"]), seat("A8"), encounter={"stop": "flip"}), "red", "blue"
    ) == [0, 7]


@pytest.mark.parametrize(("given", "kept"), [("A1", "A40"), ("A40", "A1")])
def test_wild_takes_a_card_and_gives_any(given, kept):
    result = strict_duel(
        seat("A1, flare Trader", use=["flare Trader"], answers=[given]), seat("A40"), encounter={"stop": "select"}
    )
    assert (hand(result, "red"), hand(result, "blue")) == (cards(f"{kept}, flare Trader"), cards(given))


def test_super_swaps_with_anyone_and_keeps_the_flare():
    result = strict_duel(seat("A4, flare Trader", "Trader", use=["flare Trader on green"]), seat("A8"), seat("A40, N"))
    assert (hand(result, "red"), hand(result, "green")) == (cards("N, flare Trader"), cards("A4"))
