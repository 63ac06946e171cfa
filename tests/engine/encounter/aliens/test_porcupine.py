from tests.engine.duel import (
    hand_sizes,
    score,
    seat,
    strict_duel,
    totals,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Porcupine"]}


def test_each_discard_moves_a_losing_total_by_one_either_way():
    assert score(strict_duel(seat("A6, N, N", "Porcupine", **POWER), seat("A4"))) == ("offense", 9, 8)
    assert totals(strict_duel(seat("A6, N, N", "Porcupine", use=["power as lower the total"]), seat("A4"))) == (5, 8)


def test_a_tie_is_a_loss_only_for_the_offense():
    assert totals(strict_duel(seat("A7, N", "Porcupine", **POWER), seat("A4"))) == (9, 8)
    assert totals(strict_duel(seat("A7"), seat("A4, N", "Porcupine", **POWER), unused=["power"])) == (8, 8)


def test_a_discarded_reinforcement_adds_only_one():
    assert totals(strict_duel(seat("A6, +5", "Porcupine", **POWER), seat("A4"))) == (8, 8)


def test_wild_shows_cards_and_keeps_them():
    result = strict_duel(seat("A6, N, N, flare Porcupine", **FLARE), seat("A4"))
    assert (totals(result), hand_sizes(result, "red")) == ((10, 8), [3])


def test_super_adds_three_each():
    assert totals(strict_duel(seat("A6, N, N, flare Porcupine", "Porcupine", **FLARE), seat("A4"))) == (13, 8)
