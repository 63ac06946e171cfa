"""Positions in which the rules could go round for ever."""

import pytest

from engine.core.driver import EndlessRules
from engine.encounter.phases import turn
from engine.encounter.phases.steps import Step
from tests.engine.duel import opening, seat


def test_rules_that_go_round_without_a_question_raise_and_say_where(monkeypatch):
    monkeypatch.setitem(turn._FOLLOWS, Step.START_TURN, str(Step.START_TURN))
    with pytest.raises(EndlessRules, match="in step 'start turn'"):
        opening(seat("A4"), seat("A4"))
