import pytest

from engine.core.driver import MOST_UNASKED, Driver, EndlessRules
from engine.core.prompts import FirstOf, IllegalAnswer, PickCards, PickNumber, PickOption, PickPlayers, Together


def asking(*questions):
    heard = []

    def rules():
        for question in questions:
            heard.append((yield question))

    return Driver(rules()), heard


def number(player):
    return PickNumber(1, 3, player=player, why="number")


@pytest.mark.parametrize(
    ("player", "answer", "serial"),
    [("red", 4, None), ("red", "2", None), ("red", True, None), ("red", None, None), ("blue", 2, None), ("red", 2, 2)],
)
def test_a_refused_answer_changes_nothing(player, answer, serial):
    driver, heard = asking(number("red"))
    with pytest.raises(IllegalAnswer):
        driver.answer(player, answer, serial)
    assert (driver.pending, driver.decisions, heard) == ({"red": number("red")}, 0, [])


def test_a_repeated_answer_does_not_answer_the_next_question():
    driver, heard = asking(number("red"), number("red"))
    driver.answer("red", 2, 1)
    with pytest.raises(IllegalAnswer, match="no longer open"):
        driver.answer("red", 2, 1)
    assert heard == [2]


def test_simultaneous_answers_arrive_together_and_cannot_be_changed():
    driver, heard = asking(Together([number("red"), number("blue")]))
    driver.answer("blue", 3)
    with pytest.raises(IllegalAnswer):
        driver.answer("blue", 1)
    assert heard == []
    driver.answer("red", 2)
    assert heard == [{"red": 2, "blue": 3}]


def test_the_first_to_speak_closes_the_others_question():
    driver, heard = asking(FirstOf([number("red"), number("blue")]), FirstOf([number("red"), number("blue")]))
    driver.answer("blue", 3, 1)
    with pytest.raises(IllegalAnswer):
        driver.answer("red", 1, 1)
    assert heard == [("blue", 3)]


def test_a_forced_answer_is_not_asked_for_unless_that_would_reveal_a_hand():
    driver, heard = asking(PickOption(["only"], player="red", why=""), PickCards(["morph"], player="red", why=""))
    assert (heard, list(driver.pending)) == (["only"], ["red"])
    driver.answer("red", ["morph"])
    assert driver.decisions == 0


def test_one_choice_cannot_be_picked_twice():
    with pytest.raises(IllegalAnswer):
        PickPlayers(["blue", "green"], 0, 2, player="red", why="").check(["blue", "blue"])


def test_forced_answers_without_end_raise_but_a_real_question_starts_the_count_again():
    forced = [PickOption(["only"], player="red", why="circle")] * MOST_UNASKED
    driver, _ = asking(*forced, number("red"), *forced, number("red"), *forced, *forced)
    driver.answer("red", 1)
    with pytest.raises(EndlessRules, match="circle"):
        driver.answer("red", 1)
