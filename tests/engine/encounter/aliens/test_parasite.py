import pytest

from tests.engine.duel import duel, score, seat


@pytest.mark.parametrize(("side", "totals"), [("offense", ("offense", 9, 8)), ("defense", ("defense", 5, 12))])
def test_it_joins_either_side_uninvited(side, totals):
    green = seat("", "Parasite", join=side, ships=4, use=["power"])
    result = duel(seat("A4", invite=[]), seat("A4", invite=[]), green)
    assert (score(result), result.unused) == (totals, [])


def test_zapped_it_stays_out():
    green = seat("", "Parasite", join="offense", ships=4, use=["power"])
    assert score(duel(seat("A4", invite=[]), seat("A4, cosmic zap", use=["cosmic zap"]), green)) == ("defense", 5, 8)


def test_zapped_it_may_still_accept_an_invitation():
    green = seat("", "Parasite", use=["power on offense"], answers=[{"ally": "defense"}])
    result = duel(seat("A4, cosmic zap", use=["cosmic zap"]), seat("A4", invite=["green"]), green)
    assert (score(result), result.unused) == (("defense", 5, 9), [])


def test_accepting_an_invitation_is_not_a_use():
    result = duel(seat("A4"), seat("A4, cosmic zap", use=["cosmic zap"]), seat("", "Parasite", join="offense"))
    assert (result.totals["offense"], result.unused) == (6, ["cosmic zap"])


def test_wild_moves_in_on_a_player_who_loses_its_power():
    green = seat("flare Parasite", use=["flare Parasite on blue 2"])
    result = duel(seat("A40"), seat("A4", "Clone", planets=[4, 8, 8, 0, 0]), green)
    assert (result.players["green"].ships["blue 2"], result.players["blue"].ships["blue 2"]) == (1, 8)
    assert duel(seat("A40"), seat("A4", "Clone"), green).unused == ["flare Parasite on blue 2"]


def test_super_commits_any_number():
    green = seat("flare Parasite", "Parasite", join="offense", ships=9, use=["flare Parasite"])
    assert duel(seat("A4"), seat("A4"), green).totals["offense"] == 14
