import pytest

from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from tests.engine.duel import asked, hand_sizes, seat, strict_duel, warps


def remora(uses, **keys):
    return seat("", "Remora", use=["power"] * uses, **keys)


def test_case_65_draws_once_for_each_player_who_draws():
    red = seat("A4", "Remora", use=["power", "power", "power"])
    allies = seat(join="defense", ships=3), seat(join="defense", ships=1)
    assert hand_sizes(strict_duel(red, seat("A20"), *allies, unused=["power"]), "red") == [2]


def test_case_65_compensation_is_not_a_draw():
    result = strict_duel(seat("N", ships=4), seat("A20, A4, A4, A4, A4"), remora(1), unused=["power"])
    assert hand_sizes(result, "red", "green") == [4, 0]


def test_a_card_from_the_discards_is_not_a_draw():
    assert hand_sizes(
        strict_duel(seat("A4", "Filch", use=["power"]), seat("A20"), remora(1), unused=["power"]), "green"
    ) == [0]


def test_a_new_hand_is_one_draw():
    assert hand_sizes(
        strict_duel(seat("A4"), seat(), remora(2), encounter={"stop": "select"}, unused=["power"]), "green"
    ) == [1]


def test_the_opening_deal_is_no_draw():
    match = Match(
        new_state(Options(players=3, aliens=("Remora", "Zombie", "Virus")), 1),
        before_step=lambda state: state.encounters[-1].step != "start turn",
    )
    assert not match.pending and len(match.game.hand("red")) == 8


def test_regrouping_counts():
    result = strict_duel(
        seat("A4", warp=1), seat(), remora(1, warp=2), encounter={"start": "regroup", "stop": "destiny"}
    )
    assert warps(result, "green") == [1]


def test_mixed_rewards_fire_both_parts():
    yellow = seat(join="defense", ships=3, warp=2, rewards="ships")
    result = strict_duel(seat("A4"), seat("A20"), remora(2, warp=2), yellow)
    assert (warps(result, "green"), hand_sizes(result, "green")) == ([1], [1])


@pytest.mark.parametrize("old", [0, 1])
def test_never_retrieves_a_ship_lost_in_this_encounter(old):
    red = seat("A4", "Remora", ships=3, warp=old, use=["power", "power"])
    allies = [seat(join="defense", warp=1, rewards="ships") for _ in range(2)]
    assert warps(strict_duel(red, seat("A20"), *allies, unused=["power"] * (2 - old)), "red") == [3]


@pytest.mark.parametrize(
    ("loser", "saviour"), [(seat("A4", "Zombie"), None), (seat("A4"), seat("", "Healer", use=["power"]))]
)
def test_saved_ships_are_not_retrieved(loser, saviour):
    result = strict_duel(loser, seat("A20"), remora(0, warp=1), saviour)
    assert warps(result, "red") == [0] and asked(result, "Retrieved") == []


def test_wild_draws_when_another_player_uses_a_flare():
    red = seat("N, flare Pacifist", use=["flare Pacifist"])
    assert hand_sizes(strict_duel(red, seat("A4"), seat("flare Remora", use=["flare Remora"])), "green") == [2]


def test_super_takes_a_ship_or_a_card_for_each_colony_of_another_player():
    green = seat("flare Remora", "Remora", join="offense", warp=1, use=["flare Remora"])
    result = strict_duel(seat("A20"), seat("A4"), green, seat(join="offense"))
    assert (warps(result, "green"), hand_sizes(result, "green")) == ([0], [2])
