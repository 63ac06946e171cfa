from math import inf

import pytest

from client.table.connection import Countdown
from engine.encounter.offers import Negotiate, Propose, Terms
from tests.table.driving import eager, first_legal, kinds, play, say, table_at

pytestmark = pytest.mark.usefixtures("prompt_bots")
OFFER = Propose({"red": Terms(cards=("any card",)), "blue": Terms()})


def talks(people, **plan):
    def haggle(prompt):
        return OFFER if isinstance(prompt, Negotiate) else first_legal(prompt)

    table = table_at(people, red=["negotiate"], blue=["negotiate"], bots=haggle, **plan)
    play(table, first_legal, until=lambda: isinstance(table.match.pending.get("red"), Negotiate) and not table.beat())
    return table


@pytest.mark.parametrize("people", [["red"], ["red", "blue"]])
def test_the_clock_runs_only_while_people_can_see_the_talks(people):
    table = talks(people, deal_seconds=30)
    table.speed = inf
    table.tick(10, True)
    table.tick(100, False)
    table.paused = True
    table.tick(100, True)
    table.paused = False
    assert table.deal_clock() == Countdown(20, 30) and not table.idle()
    say(table, "red", OFFER)
    table.tick(19, True)
    assert table.deal_clock() == Countdown(1, 30)
    table.tick(1, True)
    assert {"out of time", "failed deal"} <= set(kinds(table.take_events()))
    assert table.deal_clock() is None


def test_without_a_clock_talks_wait_for_ever():
    table = talks(["red"], deal_seconds=0)
    table.tick(10_000, True)
    assert table.deal_clock() is None and table.idle() and isinstance(table.question("red").prompt, Negotiate)


def test_a_bot_speaks_only_in_its_turn_and_takes_longer():
    table = talks(["red"])
    table.tick(5, True)
    assert "offer" not in kinds(table.take_events())
    say(table, "red", OFFER)
    table.tick(1, True)
    assert table.question("red").prompt.offered_by == "red"
    table.tick(1, True)
    assert table.question("red").prompt.offered_by == "blue"


def test_talks_between_bots_have_no_clock():
    assert talks(["green"]).deal_clock() is None


def in_the_dark(people, why, **plan):
    table = table_at(people, blue=["attack 12"], aliens={"green": "Cloak"}, bots=eager, **plan)
    play(table, eager, until=lambda: (asked := table.question(people[0])) and asked.prompt.why == why)
    return table


@pytest.mark.parametrize(("person", "why"), [("green", "cloak.ship_from"), ("red", "cloak.claim")])
def test_cloak_and_those_who_search_have_fifteen_seconds_and_silence_declines(person, why):
    table = in_the_dark([person], why)
    table.tick(14, True)
    assert table.deal_clock() == Countdown(1, 15) and table.question(person).prompt.why == why
    table.tick(1, True)
    assert table.match.answers[-1] == (person, None)
    assert all(prompt.why != why for seat, prompt in table.match.pending.items() if seat == person)


def test_a_table_without_a_deal_clock_does_not_time_cloak():
    table = in_the_dark(["red"], "cloak.claim", deal_seconds=0)
    table.tick(10_000, True)
    assert (table.deal_clock(), table.question("red").prompt.why) == (None, "cloak.claim")
