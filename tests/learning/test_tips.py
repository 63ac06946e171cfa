"""Each tip in a real position, beside the nearest move or position that does not deserve it."""

import pytest

from client.learning.lesson import written_answer
from client.learning.tips import TIPS, tips_for
from client.wording.book import book
from engine.encounter.match import Match
from engine.encounter.offers import Propose
from engine.encounter.referee import position

HAND = 'hand = ["attack 4", "attack 6", "attack 20", "negotiate"]'
WEAK = 'hand = ["attack 4", "attack 6", "attack 6", "negotiate"]'
BOOST = 'hand = ["attack 4", "reinforcement +2"]'


def abroad(*planets):
    return "planets = [3, 3, 3, 3, 3]\ncolonies = { " + ", ".join(f'"{p}" = 1' for p in planets) + " }"


FOUR = abroad("green 1", "green 2", "green 3", "green 4")
OWN = {"launch": "1 to blue 1"}
INVITING = {"invite": ["green"]}
NEGOTIATING = {"encounter card": ["negotiate"]}


def tips(seat, question, draft=None, red=HAND, blue=HAND, green="", before=None):
    """Red attacks Blue I. `before` has everyone's answers on the way, by question or by "seat question"."""
    seats = "".join(f"[players.{c}]\n{keys}\n" for c, keys in (("red", red), ("blue", blue), ("green", green)))
    match, before = (
        Match(position(seats + '[encounter]\noffense = "red"\ndefense = "blue"\nstart = "destiny"')),
        OWN | (before or {}),
    )
    for _ in range(40):
        if (prompt := match.pending.get(seat)) and prompt.why == question:
            answer = None if draft is None else written_answer(prompt, draft)
            return list(tips_for(match.view(seat), prompt, answer.offer if isinstance(answer, Propose) else answer))
        prompt = next(iter(match.pending.values()))
        written = before.get(f"{prompt.player} {prompt.why}", before.get(prompt.why))
        match.answer(prompt.player, prompt.first_legal() if written is None else written_answer(prompt, written))
    raise AssertionError(f"{seat} was never asked {question}")


def case(seat, question, deserved, innocent):
    return seat, question, deserved, deserved | innocent


EMPTY = f"{HAND}\nplanets = [0, 4, 4, 4, 4]"
CASES = {
    "no_new_colony": case(
        "red", "launch", {"draft": "1 to blue 2", "red": f"{HAND}\n{abroad('blue 2')}"}, {"draft": "1 to blue 3"}
    ),
    "thin_home": case(
        "red", "launch", {"draft": "3 from red 1", "red": f"{HAND}\nplanets = [4, 4, 4, 0, 0]"}, {"draft": "2"}
    ),
    "fleet_with_weak_hand": case("red", "launch", {"draft": 4, "red": WEAK}, {"red": HAND}),
    "inviting_the_leader": case(
        "red", "invite", {"draft": ["green"], "green": abroad("red 1", "red 2", "red 3")}, {"green": abroad("red 1")}
    ),
    "stop_the_winner": case("green", "ally", {"red": f"{HAND}\n{FOUR}", "before": INVITING}, {"red": HAND}),
    "nothing_to_gain": case(
        "green", "ally", {"green": abroad("blue 1"), "before": INVITING}, {"green": abroad("blue 2")}
    ),
    "yielding_the_game": case(
        "blue", "encounter card", {"draft": ["negotiate"], "red": f"{HAND}\n{FOUR}"}, {"draft": ["attack 4"]}
    ),
    "nothing_to_compensate": case("blue", "encounter card", {"draft": ["negotiate"], "blue": EMPTY}, {"blue": HAND}),
    "negotiating_with_allies": case(
        "red",
        "encounter card",
        {"draft": ["negotiate"], "before": INVITING | {"ally": "offense", "ally offense": 1}},
        {"before": INVITING},
    ),
    "best_card_for_nothing": case("blue", "encounter card", {"draft": ["attack 20"], "blue": EMPTY}, {"blue": HAND}),
    "reinforcement_falls_short": case("red", "Reinforcing", {"red": BOOST}, {"red": BOOST.replace("+2", "+5")}),
    "one_sided_deal": case(
        "red",
        "deal",
        {"draft": {"give": ["colony"]}, "before": NEGOTIATING},
        {"draft": {"give": ["colony"], "get": ["any card"]}},
    ),
    "second_with_weak_hand": case(
        "red",
        "second encounter",
        {"red": WEAK, "before": {"blue encounter card": ["negotiate"]}, "blue": EMPTY},
        {"red": HAND},
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_a_tip_is_given_only_when_it_is_deserved(name):
    seat, question, deserved, innocent = CASES[name]
    assert tips(seat, question, **deserved) == [name]
    assert tips(seat, question, **innocent) == []


def test_every_tip_has_a_case_and_words_that_fit_its_card():
    words = {key.removeprefix("tip."): term for key, term in book().tables.terms.items() if key.startswith("tip.")}
    assert words.keys() == TIPS.keys() == CASES.keys()
    assert [name for name, term in words.items() if len(term.title) > 26 or len(term.text) > 130] == []
