import pytest

from tests.engine.encounter.aliens.duel import (
    cards,
    duel,
    hand,
    heard_of,
    seat,
    sizes,
)


def test_swaps_hands_for_good_and_in_private():
    result = duel(seat("A4, A6", "Trader", use="power"), seat("A20, A6, A40", card="A4"))
    assert (hand(result, "red"), hand(result, "blue")) == (cards("A6, A40"), cards("A6"))
    assert not heard_of(result, "green", "attack 40")


def test_case_64_a_new_hand_comes_before_the_swap():
    result = duel(seat("A4, A4, A4, N, N"), seat("+2", "Trader", use="power"), stop="select")
    assert sizes(result, "blue", "red") == (5, 8)


def test_an_offense_left_without_a_card_aborts():
    red = seat("A4, quash, flare Trader", "Trader", use="flare Trader on green")
    assert duel(red, seat("A8"), seat("+2")).encounter.result == "aborted"


def test_a_defense_left_without_a_card_draws_again():
    assert sizes(duel(seat("+2", "Trader", use="power"), seat("A8"), stop="flip"), "red", "blue") == (0, 7)


@pytest.mark.parametrize(("given", "kept"), [("A1", "A40"), ("A40", "A1")])
def test_wild_takes_a_card_and_gives_any(given, kept):
    result = duel(seat("A1, flare Trader", use="flare Trader", answers=[given]), seat("A40"), stop="select")
    assert (hand(result, "red"), hand(result, "blue")) == (cards(f"{kept}, flare Trader"), cards(given))


def test_super_swaps_with_anyone_and_keeps_the_flare():
    result = duel(seat("A4, flare Trader", "Trader", use="flare Trader on green"), seat("A8"), seat("A40, N"))
    assert (hand(result, "red"), hand(result, "green")) == (cards("N, flare Trader"), cards("A4"))
