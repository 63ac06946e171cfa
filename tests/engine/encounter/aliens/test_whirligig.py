import pytest

from tests.engine.duel import (
    cards,
    hand,
    hand_sizes,
    looks,
    seat,
    strict_duel,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Whirligig"]}
BEFORE_CARDS = {"encounter": {"stop": "select"}}


@pytest.mark.parametrize(
    ("split", "sizes"), [("even shares", [4, 3]), ("same sizes", [2, 5]), ("swapped sizes", [5, 2])]
)
def test_the_hands_are_mixed_and_shared_as_it_chooses(split, sizes):
    result = strict_duel(
        seat("A4, A4", "Whirligig", answers=[split], **POWER), seat("A8, A8, A8, A8, A8"), **BEFORE_CARDS
    )
    assert hand_sizes(result, "red", "blue") == sizes
    assert sorted(hand(result, "red") + hand(result, "blue")) == cards("A4, A4, A8, A8, A8, A8, A8")


def test_the_cards_fall_at_random():
    red = seat("A4", "Whirligig", answers=["same sizes"], **POWER)
    assert {hand(strict_duel(red, seat("A8"), seed=seed, **BEFORE_CARDS), "red")[0] for seed in range(8)} == {
        "attack 4",
        "attack 8",
    }


def test_an_offense_left_with_no_encounter_card_ends_its_turn():
    red, blue = seat("A4"), seat("A8, quash, plague", "Whirligig", **POWER)
    assert "aborted" in {strict_duel(red, blue, seed=seed).encounter.result for seed in range(12)}


def test_wild_swaps_one_card_half_of_the_time():
    red = seat("A4, A6, flare Whirligig", answers=["attack 4"], **FLARE)
    assert {hand(strict_duel(red, seat("A8"), seed=seed, **BEFORE_CARDS), "blue")[0] for seed in range(8)} == {
        "attack 4",
        "attack 8",
    }


def test_super_looks_first_and_stays_out_of_the_mix():
    result = strict_duel(
        seat("A4, flare Whirligig", "Whirligig", answers=["swapped sizes"], **FLARE), seat("A8, A8, A8"), **BEFORE_CARDS
    )
    assert (looks(result, "red"), hand_sizes(result, "red", "blue")) == ([("blue", cards("A8, A8, A8"))], [4, 1])
