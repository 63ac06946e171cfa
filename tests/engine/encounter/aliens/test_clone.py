import pytest

from engine.encounter.cards import DISCARD
from tests.engine.duel import asked, duel, each, hand_sizes, seat, turn


def test_power_keeps_the_card_which_earns_a_second_encounter():
    result = duel(seat("A40", "Clone", use=["power"]), seat("A4"))
    assert (result.players["red"].hand, result.state.cards[DISCARD]) == (["attack 40"], ["attack 4"])
    assert asked(result, "second encounter")


def test_power_is_optional():
    assert duel(seat("A40", "Clone"), seat("A4")).players["red"].hand == []


def test_the_kept_card_comes_back_after_compensation():
    assert each(duel(seat("A40", "Clone", use=["power"]), seat("N")), "hand") == [["attack 40"], [], []]


def test_a_kept_morph_is_a_morph_again():
    assert duel(seat("M", "Clone", use=["power"]), seat("A4")).players["red"].hand == ["morph"]


def test_wild_keeps_an_artifact_that_cannot_be_played_again():
    red = seat("A4, plague, flare Clone", use=["plague on blue", "flare Clone", "plague on green"])
    result = turn(red, seat("A6, A8"))
    assert (result.unused, result.players["blue"].warp) == (["plague on green"], 3)
    assert "plague" in result.players["red"].hand


def test_wild_cannot_save_a_cancelled_artifact():
    red = seat("A4, ionic gas, flare Clone", use=["ionic gas", "flare Clone"])
    result = duel(red, seat("A8, card zap", use=["card zap"]))
    assert result.players["red"].hand == result.unused == ["flare Clone"]


@pytest.mark.parametrize(("answers", "left"), [([], 1), ([3], 2)])
def test_super_collects_up_to_double(answers, left):
    red = seat("N, flare Clone", "Clone", ships=2, use=["flare Clone"], answers=answers)
    assert hand_sizes(duel(red, seat("A4, A6, A6, A6, A6, A6")))[1] == left
