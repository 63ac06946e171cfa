import pytest

from tests.engine.duel import cards, discards, hand, heard_of, seat, strict_duel, totals


@pytest.mark.parametrize(("way", "expected"), [("add to my card", (22, 16)), ("replace my card", (16, 16))])
def test_case_40_add_or_replace(way, expected):
    result = strict_duel(
        seat("A6", "Chosen", ships=2, use=["power"], answers=["A14", way]), seat("A12"), deck=["A14", "N", "quash"]
    )
    assert (totals(result), hand(result, "red")) == (expected, [])
    assert discards(result) == cards("A6, A12, A14, N, quash")


def test_works_once_an_encounter_and_may_use_no_card():
    red = seat("A6", "Chosen", use=["power", "power"], answers=["pass"])
    assert totals(strict_duel(red, seat("A12"), deck=["A14", "N", "quash"], unused=["power"])) == (7, 16)


def test_a_replacement_can_change_the_kind_of_outcome():
    result = strict_duel(seat("A6", "Chosen", use=["power"]), seat("N"), deck=["N", "+2", "quash"])
    assert result.outcome == "failed deal"


def test_a_drawn_morph_copies_the_printed_card():
    result = strict_duel(seat("A6", "Chosen", use=["power"]), seat("A4", "Tripler"), deck=["M", "+2", "quash"])
    assert totals(result) == (5, 16)


@pytest.mark.parametrize(("way", "final"), [("add to my card", "A6"), ("replace my card", "A14")])
def test_only_a_replacement_is_the_encounter_card(way, final):
    red = seat("A6", "Chosen", use=["power"], answers=[way])
    assert hand(strict_duel(red, seat("A40", "Filch", use=["power"]), deck=["A14", "+2", "quash"]), "blue") == cards(
        final
    )


def test_wild_draws_a_card_in_time_to_play_it():
    result = strict_duel(seat("A6, flare Chosen", use=["flare Chosen"], card="A40"), seat("A12"), deck=["A40"])
    assert totals(result) == (41, 16)


def test_super_is_played_after_seeing_the_draw():
    red = seat("A6, flare Chosen", "Chosen", use=["power", "flare Chosen"])
    result = strict_duel(red, seat("A12"), deck=["A14", "+2", "quash"])
    assert (totals(result), hand(result, "red")) == ((21, 16), cards("+2, quash, flare Chosen"))
    assert not heard_of(result, "blue", "quash")
