"""What a person asks for while no question is open."""

import pytest
from msgspec.structs import replace

from engine.encounter.requests import open_requests
from tests.engine.toys import plan, with_toys  # noqa: F401
from tests.table.driving import encounter_over, first_legal, offered, play, table_at

pytestmark = pytest.mark.usefixtures("prompt_bots", "with_toys")


def with_a_plan(state):
    state.options = replace(state.options, variants=("toys",))
    state.pieces = {"plan 1": plan.piece("plan 1", "Surge", owner="red", face_up=False, known_to=("red",))}


def offers_in_an_encounter(table, seat):
    seen, over = set(), encounter_over(table)
    play(table, first_legal, until=lambda: seen.update(offered(table, seat)) or over())
    return seen


@pytest.mark.parametrize("people", [["green"], ["red", "green"]])
@pytest.mark.parametrize("asks", [False, True])
def test_a_request_is_taken_at_the_next_window_and_never_offered(people, asks):
    table = table_at(people, adjust=with_a_plan)
    (mint,) = open_requests(table.match.view("green"))
    table.ready("green", mint.request, asks)
    assert not offers_in_an_encounter(table, "green")
    assert (table.match.game.counter("green", "coins"), table.readied("green")) == (asks, frozenset())


@pytest.mark.parametrize("readied", [False, True])
def test_among_people_a_hidden_face_stops_play_only_if_it_was_readied(readied):
    table = table_at(["red", "blue"], adjust=with_a_plan)
    table.ready("red", "surge.surge", readied)
    assert ("plan:Surge" in offers_in_an_encounter(table, "red")) == readied
