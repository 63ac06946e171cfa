"""Positions in which the rules could go round for ever."""

import pytest

from engine.core.driver import EndlessRules
from engine.encounter.phases import turn
from engine.encounter.phases.steps import Step
from tests.engine.duel import adjusted, asked, opening, seat


def test_rules_that_go_round_without_a_question_raise_and_say_where(monkeypatch):
    monkeypatch.setitem(turn._FOLLOWS, Step.START_TURN, str(Step.START_TURN))
    with pytest.raises(EndlessRules, match="in step 'start turn'"):
        opening(seat("A4"), seat("A4"))


def last_system_standing(blue, **keys):
    """Red draws destiny when only its own planets are left, which is enough for the others to win on."""

    def destroy(state):
        state.planets = {name: system for name, system in state.planets.items() if system == "red"}

    homeless = {"planets": [0] * 5, "warp": 19}
    seats = seat("A20"), seat("A4", **homeless, **blue), seat(**homeless)
    return adjusted(destroy, *seats, encounter={"start": "destiny"}, **keys)


@pytest.mark.parametrize("card", ["blue", "red", "wild", "most cards"])
def test_an_offense_with_nothing_left_to_attack_ends_its_turn(card):
    result = last_system_standing({}, destiny=[card])
    assert [event.why for event in result.events if event.kind == "aborted"] == ["no target"]
    assert result.state.encounters[-1].offense == "blue"


@pytest.mark.parametrize("card", ["green", "red"])
def test_with_no_other_system_left_it_drives_out_a_colony_and_cannot_draw_again(card):
    result = last_system_standing({"colonies": {"red 2": 1}}, destiny=[card])
    assert (result.encounter.defense, result.encounter.planet, asked(result, "own colour")) == ("blue", "red 2", [])
