import subprocess
import sys
from math import inf
from pathlib import Path
from random import Random

import pytest

from benchmarks.sweep import EVERYTHING
from client.saves.reader import read, result_of
from client.table.local import LocalTable, resume
from client.table.plan import GamePlan
from engine.encounter.offers import Accept, Negotiate, Propose, Terms
from engine.encounter.options import Options
from engine.encounter.referee import position
from tests.engine import duel
from tests.saves.files import FORMAT_1, file_of, items_of, records_of, saved_game
from tests.table.driving import first_legal, kinds, new_plan, offered, open_question, play, say, sitters, table_at


def views_follow(table, events):
    for seat in (*table.local, None):
        view = table.opening_view(seat)
        for event in (*table.history(), *events):
            view.apply(event[seat])
        assert view == table.match.view(seat)


def logged(events):
    return [kind for kind in kinds(events) if kind != "sync"]


def test_a_game_resumes_at_the_same_question_with_its_history(path):
    table, events = saved_game(path)
    before = path.read_bytes()
    again = resume(path)
    assert (again.match.state, again.sitters, again.local) == (table.match.state, table.sitters, ("red",))
    assert again.question("red").prompt == table.question("red").prompt
    fresh = again.take_events()
    assert logged([*again.history(), *fresh]) == logged(events)
    views_follow(again, fresh)
    again.close()
    assert path.read_bytes() == before


def test_a_game_resumed_again_and_again_ends_as_if_never_stopped(path):
    plan = new_plan(-(10**30), players=3, level="casual")
    whole = LocalTable(plan)
    play(whole, seconds=2)
    table = LocalTable(plan, path)
    while not table.match.state.winners:
        for _ in range(37):
            table.tick(2, True)
        table.close()
        table = resume(path)
    assert table.match.state == whole.match.state
    assert result_of(path)["winners"] == whole.match.state.winners
    views_follow(table, table.take_events())


def test_talks_resume_with_the_offer_on_the_table(path):
    table = table_at(["red", "blue"], red=["negotiate"], blue=["negotiate"], save_to=path, deal_seconds=45)
    play(table, first_legal, until=table.deal_clock)
    say(table, "red", Propose({"red": Terms("red 2"), "blue": Terms(cards=("any card",))}))
    table.close()
    table = resume(path)
    assert isinstance(table.question("blue").prompt, Negotiate) and table.deal_clock().total == 45
    say(table, "blue", Accept(1))
    assert "accept" in kinds(table.take_events())


def test_a_beat_that_was_running_runs_again(path):
    table = table_at(["red", "green"], green=["cosmic zap"], aliens={"red": "Virus"}, save_to=path)
    play(table, first_legal, until=lambda: "green" in table.match.pending and not table.feed.withholds_news())
    table.close()
    table = resume(path)
    table.hold("green", True)
    assert table.beat() and offered(table, "green") == {"cosmic zap"}


@pytest.mark.parametrize("change", [{"answer": ["attack 99"]}, {"why": "another question"}, {"player": "green"}])
def test_inputs_that_the_rules_now_refuse_are_dropped_and_the_game_goes_on(path, change):
    table = table_at(["red", "blue"], save_to=path)
    play(table, first_legal, until=lambda: (asked := open_question(table)) and asked[1].prompt.why == "encounter card")
    say(table, "red", ["attack 10"])
    table.close()
    records = records_of(path.read_bytes())
    items_of(records, "input")[-1].update(change)
    path.write_bytes(file_of(records))

    table = resume(path)
    events = table.take_events()
    assert [event[None].count for event in events if event[None].kind == "inputs dropped"] == [1]
    assert set(table.match.pending) == {"red", "blue"}
    table.close()
    table = resume(path)
    events = play(table, first_legal, until=lambda: table.match.state.encounters_played > 1 and not table.beat())
    assert "inputs dropped" not in kinds(events)
    views_follow(table, events)


def test_a_torn_tail_is_written_over(path):
    saved_game(path)
    whole = len(records_of(path.read_bytes()))
    path.write_bytes(path.read_bytes()[:-5])
    table = resume(path)
    play(table, until=lambda: table.match.state.encounters_played > 4)
    table.close()
    saved = read(path)
    assert len(saved.data) == saved.size and len(records_of(saved.data)) > whole
    assert resume(path).match.state == table.match.state


def test_the_kept_file_of_format_1_still_opens_and_plays_to_the_end(path):
    assert result_of(FORMAT_1) == {
        "winners": [],
        "encounters": 4,
        "foreign_colonies": {"red": 0, "blue": 2, "green": 2},
    }
    path.write_bytes(FORMAT_1.read_bytes())
    table = resume(path)
    assert (table.sitters["red"].name, table.local, table.plan.seed) == ("Zoë", ("red",), 11)
    assert {"destiny", "reveal", "outcome"} <= set(kinds(table.history()))
    table.speed = inf
    events = play(table)
    table.close()
    assert result_of(path)["winners"] == table.match.state.winners != []
    view = table.opening_view("red")
    for event in (*table.history(), *events):
        view.apply(event["red"])
    assert view == table.match.view("red")


def test_the_kept_file_with_every_variant_still_opens_whole_and_plays_on(path):
    path.write_bytes(FORMAT_1.with_stem("format-1-variants").read_bytes())
    table = resume(path)
    state = table.match.state
    assert (len(state.options.variants), state.options.settings["price.move"], len(state.pieces)) == (6, 3, 31)
    assert [state.counters[colour]["lucre"] for colour in state.players] == [10, 5, 6]
    assert (state.ships["red"]["dreadnaught 1"], state.ships["green"]["green flagship"]) == (2, 2)
    assert table.readied("red") == {"research.order@skip me"}
    table.speed = inf
    views_follow(table, play(table, until=lambda: state.encounters_played >= 4 and table.idle()))


PLAYER = """
import sys
from pathlib import Path
from client.table.local import LocalTable, resume
from tests.table.driving import new_plan

path = Path(sys.argv[1])
table = resume(path) if path.exists() else LocalTable(new_plan(8, level="casual"), path)
table.speed = float("inf")
while True:
    table.flush()
    print(path.stat().st_size, flush=True)
    for _ in range(2):
        table.tick(1, True)
"""


def test_a_process_killed_at_random_moments_loses_nothing_that_was_written(path):
    dice = Random(4)
    for _ in range(3):
        command = [sys.executable, "-c", PLAYER, str(path)]
        with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE) as player:
            try:
                written = [int(player.stdout.readline()) for _ in range(dice.randint(2, 4))][-1]
                sum(range(dice.randrange(1_000_000)))  # Lets it get some way into its next inputs.
            finally:
                player.kill()
        assert len(read(path).data) >= written
    table, whole = resume(path), LocalTable(new_plan(8, level="casual"))
    assert table.match.state.encounters_played > 0
    for each in (table, whole):
        each.speed = inf
        play(each)
    table.close()
    assert table.match.state == whole.match.state


def test_a_request_that_was_waiting_is_carried_out_once_after_a_reload(path):
    lens = {"macroscope": {"system": "blue"}}
    text = duel.written(
        duel.seat("A10", aboard={"macroscope": 1}), duel.seat("A8"), variants=["macroscope"], pieces=lens
    )
    state, look = position(text), "macroscope.look@macroscope"
    table = LocalTable(GamePlan(state.options, 0, sitters(["red"]), position=state), path)
    play(table, until=lambda: table.question("red"))
    table.ready("red", look, True)
    table.tick(1, True)
    table.flush()  # As if it were killed here.
    again = resume(path)
    assert again.readied("red") == {look}
    play(again, first_legal, until=lambda: (asked := again.question("red")) and asked.prompt.why == "macroscope.facet")
    again.flush()
    assert read(path).readied == {}


def test_with_every_variant_each_kind_of_question_outlasts_a_reload(path):
    options = Options(players=3, pool="all", variants=EVERYTHING)
    table, met = LocalTable(GamePlan(options, 1, sitters(["red", "blue"])), path), set()

    def new_kind():
        return (asked := open_question(table)) and {asked[1].prompt.why} - met

    while True:
        play(table, until=lambda: new_kind() or table.match.state.encounters_played > 6)  # noqa: B023 (called at once)
        if not (kind := new_kind()):
            break
        met |= kind
        table.close()
        before, table = table.match, resume(path)
        assert (table.match.state, table.match.pending) == (before.state, before.pending)
    assert {"moon draft", "dreadnaughts.crew", "advancements.invest", "lucre.bonus"} <= met
