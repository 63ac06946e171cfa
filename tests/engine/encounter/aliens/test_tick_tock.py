import pytest

from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from tests.engine.encounter.aliens.skirmish import (
    ACCEPT,
    DEAL,
    plain,
    play,
    seat,
    ships,
    warps,
)


def tokens(red, blue, **more):
    return play(red, blue, seat("Tick-Tock", **more)).players["green"].tokens


@pytest.mark.parametrize(("planets", "count"), [(5, 10), (4, 8)])
def test_it_starts_with_two_tokens_a_planet(planets, count):
    match = Match(new_state(Options(players=3, aliens=("Tick-Tock", "Virus", "Void"), planets=planets), 1))
    assert match.view(None).players["red"].powers[0].tokens == count


def test_any_defensive_win_or_deal_takes_a_token():
    assert tokens(plain("A4"), plain("A8")) == tokens(plain("N", "A4", **DEAL), plain("N", **ACCEPT)) == 9


def test_an_offensive_win_and_failed_or_quashed_deals_do_not():
    assert tokens(plain("A20"), plain("A8")) == tokens(plain("N"), plain("N")) == 10
    assert tokens(plain("N", "A4", **DEAL), plain("N", **ACCEPT), hand=["quash"], use=["quash"]) == 10


def test_no_token_goes_while_the_power_is_off():
    assert tokens(plain("A4"), plain("A8"), planets=[4, 4, 0, 0, 0]) == 10


def test_the_last_token_wins_and_players_on_five_colonies_share_it():
    red = plain(
        "N", planets=[4, 4, 4, 4, 0], colonies={f"green {n}": 1 for n in range(1, 5)}, answers=[{"get": ["colony"]}]
    )
    assert play(red, plain("N", **ACCEPT), seat("Tick-Tock", tokens=1)).winners == ["red", "green"]


def test_super_pays_a_ship_for_one_more_token():
    result = play(plain("A4"), seat("Tick-Tock", "A8", "flare Tick-Tock", tokens=2, use=["flare Tick-Tock"]))
    assert (result.winners, warps(result)) == (["blue"], (1, 1, 0))


def test_super_works_after_a_win_as_the_offense():
    result = play(seat("Tick-Tock", "A20", "flare Tick-Tock", use=["flare Tick-Tock"]), plain("A8"))
    assert result.players["red"].tokens == 9


def test_wild_gains_a_colony_at_a_reshuffle():
    green = plain("flare Tick-Tock", use=["flare Tick-Tock"], answers=["red 2", {"tick_tock.ships": 3}])
    assert ships(play(plain("A4"), plain(), green, rest="discard"), "green", "red 2") == 3
