import pytest

from engine.encounter.cards import DISCARD
from engine.encounter.match import Match
from engine.encounter.phases.steps import Step
from engine.encounter.state import Encounter
from tests.engine.duel import each, hand_sizes, seat, turn


def test_only_the_offense_takes_a_new_hand_and_it_repeats_until_it_can_play():
    useless = ["+2", "+2", "+3", "+3", "+3", "+5", "quash", "plague"]
    result = turn(seat("card zap"), seat(), deck=[*useless, "A40"], stop="destiny")
    assert (hand_sizes(result), result.players["red"].hand[0]) == ([8, 0, 0], "attack 40")
    assert len(result.state.cards[DISCARD]) == 9


def test_the_offense_retrieves_one_ship():
    result = turn(seat("A4", warp=3), seat(warp=3), stop="destiny")
    assert (each(result, "warp"), result.players["red"].ships["red 1"]) == ([2, 3, 0], 5)


def test_with_no_colony_the_ship_goes_into_the_gate_and_can_win_one():
    red = turn(seat("A40", planets=[0] * 5, warp=20), seat("A4")).players["red"]
    assert red.ships == {"warp": 19, "blue 1": 1}


def test_an_offense_with_no_ship_to_launch_ends_its_turn():
    result = turn(seat("A40", planets=[0] * 5, removed=20), seat("A4"))
    assert (result.encounter.result, result.state.encounters[-1].offense) == ("aborted", "blue")


@pytest.mark.parametrize(("played", "freed"), [(300, 1), (301, 4)])
def test_a_very_long_game_frees_more_ships(played, freed):
    state = turn(seat("A4", planets=[1] * 5, warp=15), seat(), stop="destiny").state
    state.encounters, state.encounters_played = [Encounter(offense="red", step=str(Step.REGROUP))], played
    assert Match(state).pending["red"].most == freed
