"""The lessons without a window: a learner who answers at random must still be brought to the end."""

from math import inf

import pytest

from client.learning.lesson import lessons
from client.learning.table import Detour, LessonTable
from engine.bots.levels import make_bot
from engine.encounter.offers import Negotiate
from engine.encounter.outside import OUTSIDE
from engine.encounter.prompts import Fleet, Move

TRIES = 25


def next_question(table):
    """None once the coach has nothing left to say."""
    table.speed = inf
    for _ in range(100_000):
        table.tick(1, caught_up=True)
        table.take_events()
        if table.finished or (table.match.state.winners and not table.coached):
            return None
        if table.remark:
            table.go_on()
        elif question := table.question("red"):
            return question
    raise AssertionError(f"stalled at {table.step}")


def play(lesson, seed):
    """The tables, and the tasks that were set. The first random answer that the coach accepts is given."""
    tables, tasks, mind = [LessonTable(lesson)], [], make_bot("random", seed, "red")
    while (question := next_question(table := tables[-1])) or table.leaver:
        if not question:
            tables.append(LessonTable(lesson, 1, table.leaver))
            continue
        prompt = question.prompt
        tasks += filter(None, [table.task(prompt)])
        whims = (mind.answer(prompt, lambda: table.match.view("red")) for _ in range(TRIES))
        answers = () if isinstance(prompt, Negotiate) else (a for a in whims if not table.objection(prompt, a))
        table.answer("red", question.number, next(iter(answers), table.expected(prompt)))
    return tables, tasks


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("name", lessons())
def test_whatever_the_coach_accepts_leads_to_the_same_ending(name, seed):
    tables, tasks = play(lessons()[name], seed)
    assert tasks == [step for step in lessons()[name].steps if step.ask]
    score = tables[-1].match.game.foreign_colonies("red")
    assert score == {"first-game": 5, "dreadnaughts": 1, "moons": 2, "wormholes": 4}[name]


def test_an_answer_that_would_spoil_the_lesson_changes_nothing():
    table = LessonTable(lessons()["first-game"])
    question, before = next_question(table), table.match.view("red")
    with pytest.raises(Detour, match="Blue III"):
        table.answer("red", question.number, Fleet((Move("red 1", "gate", 3),), "blue 1"))
    with pytest.raises(Detour, match="last ship"):
        table.answer("red", question.number, Fleet((Move("red 1", "gate", 4),), "blue 3"))
    assert (table.match.view("red"), table.question("red")) == (before, question)


def test_the_lesson_s_offer_cannot_be_spoilt_while_the_bot_thinks_it_over():
    table = LessonTable(lessons()["first-game"])
    while (question := next_question(table)).prompt.why != "deal":
        table.answer("red", question.number, table.expected(question.prompt))
    table.answer("red", question.number, table.expected(question.prompt))
    table.take_events()
    assert table.question("red") is None
    assert next_question(table).prompt.why == "settle"


@pytest.mark.parametrize("name", ["first-game", "wormholes"])
def test_without_the_coach_it_is_a_game_that_can_be_played_out(name):
    table, mind = LessonTable(lessons()[name]), make_bot("casual", 1, "red")
    next_question(table)
    table.dismiss_coach()
    while question := next_question(table):
        table.answer("red", question.number, mind.answer(question.prompt, lambda: table.match.view("red")))
    assert table.match.state.winners
    assert (table.leaver, OUTSIDE in table.match.pending) == (None, False)


def test_leaving_the_coach_at_the_mouth_of_a_wormhole_calls_the_jump_off():
    table = LessonTable(lessons()["wormholes"])
    question = next_question(table)
    table.dismiss_coach()
    table.answer("red", question.number, "enter the wormhole")
    question = next_question(table)
    table.answer("red", question.number, question.prompt.first_legal())
    assert (next_question(table).prompt.why, table.match.state.link.markers) == ("wormholes.aim", ())
