import pytest

from engine.core.names import BadInput
from tests.engine.duel import asked, duel, each, hand_sizes, score, seat


def test_case_45_an_upset_swaps_winner_and_loser_and_so_gives_ties_to_the_offense():
    assert score(duel(seat("A4", "Loser", use=["power"]), seat("A6"))) == ("offense", 5, 10)
    assert score(duel(seat("A9", "Loser", use=["power"]), seat("A6"))) == ("offense", 10, 10)


def test_an_attack_must_be_played_if_one_is_held():
    assert duel(seat("A4", "Loser", use=["power"]), seat("N, A6")).players["blue"].hand == ["negotiate"]
    with pytest.raises(BadInput, match="blue may not play negotiate"):
        duel(seat("A4", "Loser", use=["power"]), seat("N, A6", card="N"))


def test_an_attack_that_loses_by_upset_gets_no_compensation():
    result = duel(seat("N, +2", "Loser", use=["power"]), seat("A6"))
    assert (result.outcome, hand_sizes(result)) == ("offense", [1, 0, 0])


def test_a_deal_is_not_upset():
    assert duel(seat("N", "Loser", use=["power"]), seat("N")).outcome == "failed deal"


def test_wild_makes_both_sides_lose_with_no_cards_played():
    result = duel(seat("A4, flare Loser", ships=2, use=["flare Loser"]), seat("A6"), seat(join="defense", ships=3))
    assert (result.outcome, each(result, "warp"), hand_sizes(result)) == ("none", [2, 4, 3], [2, 1, 0])
    assert not asked(result, "second encounter")


def test_super_upsets_after_selection_with_no_duty_to_attack():
    result = duel(seat("N, A4, flare Loser", "Loser", card="N", use=["flare Loser"]), seat("A6"))
    assert result.outcome == "offense"


def test_an_upset_lapses_if_saving_it_from_a_zap_costs_the_power():
    red = seat("A4, flare Void", "Loser", planets=[2, 1, 1, 0, 0], use=["power", "flare Void"])
    result = duel(red, seat("A6, cosmic zap", use=["cosmic zap"]))
    assert (result.outcome, result.players["red"].home_colonies, result.unused) == ("defense", 2, [])
