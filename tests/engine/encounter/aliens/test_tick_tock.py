import pytest

from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from tests.engine.duel import ACCEPT, DEAL, duel, seat, ships, warps


def tokens(red, blue, **more):
    return duel(red, blue, seat(alien="Tick-Tock", **more)).players["green"].tokens


@pytest.mark.parametrize(("planets", "count"), [(5, 10), (4, 8)])
def test_it_starts_with_two_tokens_a_planet(planets, count):
    match = Match(new_state(Options(players=3, aliens=("Tick-Tock", "Virus", "Void"), planets=planets), 1))
    assert match.view(None).players["red"].powers[0].tokens == count


def test_any_defensive_win_or_deal_takes_a_token():
    assert tokens(seat("A4"), seat("A8")) == tokens(seat("N, A4", **DEAL), seat("N", **ACCEPT)) == 9


def test_an_offensive_win_and_failed_or_quashed_deals_do_not():
    assert tokens(seat("A20"), seat("A8")) == tokens(seat("N"), seat("N")) == 10
    assert tokens(seat("N, A4", **DEAL), seat("N", **ACCEPT), hand="quash", use=["quash"]) == 10


def test_no_token_goes_while_the_power_is_off():
    assert tokens(seat("A4"), seat("A8"), planets=[4, 4, 0, 0, 0]) == 10


def test_the_last_token_wins_and_players_on_five_colonies_share_it():
    red = seat(
        "N", planets=[4, 4, 4, 4, 0], colonies={f"green {n}": 1 for n in range(1, 5)}, answers=[{"get": ["colony"]}]
    )
    assert duel(red, seat("N", **ACCEPT), seat(alien="Tick-Tock", tokens=1)).winners == ["red", "green"]


def test_super_pays_a_ship_for_one_more_token():
    result = duel(seat("A4"), seat("A8, flare Tick-Tock", "Tick-Tock", tokens=2, use=["flare Tick-Tock"]))
    assert (result.winners, warps(result)) == (["blue"], [1, 1, 0])


def test_super_works_after_a_win_as_the_offense():
    result = duel(seat("A20, flare Tick-Tock", "Tick-Tock", use=["flare Tick-Tock"]), seat("A8"))
    assert result.players["red"].tokens == 9


def test_wild_gains_a_colony_at_a_reshuffle():
    green = seat("flare Tick-Tock", use=["flare Tick-Tock"], answers=["red 2", {"tick_tock.ships": 3}])
    assert ships(duel(seat("A4"), seat(), green, rest="discard"), "green", "red 2") == 3
