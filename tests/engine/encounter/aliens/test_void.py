import pytest

from tests.engine.duel import duel, each, hand_sizes, seat


def test_it_removes_the_losing_side_allies_included():
    result = duel(seat("A40", "Void"), seat("A4"), seat(join="defense", ships=2))
    assert (each(result, "removed"), each(result, "warp")) == ([0, 4, 2], [0, 0, 0])


def test_case_54_it_overrides_zombie():
    blue = duel(seat("A40", "Void"), seat("A4", "Zombie")).players["blue"]
    assert (blue.removed, sum(blue.ships.values()) - blue.removed) == (4, 16)


def test_case_55_removed_ships_earn_no_compensation():
    blue = duel(seat("A4, A6", "Void"), seat("N", stack=3)).players["blue"]
    assert (blue.removed, blue.hand) == (3, [])


@pytest.mark.parametrize("gone", [0, 13])
def test_case_56_nobody_drops_below_five_ships(gone):
    blue = duel(seat("A40", "Void"), seat("A4", planets=[4, 1, 1, 0, 0], warp=1, removed=gone)).players["blue"]
    assert (blue.removed, blue.warp) == (gone + 2, 3)


def test_a_failed_deal_removes_nothing():
    assert each(duel(seat("N", "Void"), seat("N")), "removed") == [0, 0, 0]


def test_wild_pays_a_ship_to_stop_an_artifact():
    red = seat("A40, flare Void", use=["flare Void"])
    result = duel(red, seat("A4, emotion control", use=["emotion control"]))
    assert (result.outcome, each(result, "warp"), hand_sizes(result)) == ("offense", [1, 4, 0], [1, 0, 0])


def test_super_works_as_an_ally():
    assert (
        duel(seat("A40"), seat("A4"), seat("flare Void", "Void", join="offense", use=["flare Void"]))
        .players["blue"]
        .removed
        == 4
    )
    assert duel(seat("A40"), seat("A4"), seat("", "Void", join="offense")).players["blue"].removed == 0
