import subprocess
import sys
import threading
from math import inf
from pathlib import Path

import pytest

from client.table import bot_seat
from client.table.local import LocalTable
from client.table.plan import GamePlan
from engine.bots.random_bot import RandomBot
from engine.bots.selfplay import BotGame, play_game
from engine.core.names import BadInput
from engine.core.prompts import IllegalAnswer
from engine.encounter.cards import HIDDEN
from engine.encounter.options import Options
from engine.encounter.prompts import Fleet, Move
from tests.table.driving import first_legal, kinds, new_plan, play, sitters, table_at


@pytest.mark.parametrize(("speed", "seconds"), [(1, 0.3), (inf, 0)])
def test_a_watched_game_is_the_simulated_game_of_its_seed(speed, seconds):
    table = LocalTable(new_plan(5, level="casual"))
    table.speed = speed
    events = play(table, seconds=seconds)
    played = play_game(BotGame(table.plan.options, 5, dict.fromkeys(table.sitters, "casual")))
    assert (table.match.state.winners, table.match.state.used) == (played.winners, played.used)
    assert "bot failed" not in kinds(events)


@pytest.mark.parametrize("people", [("red",), ("red", "green")])
def test_each_seat_can_follow_a_game_from_its_events_and_sees_no_other_hand(people):
    table = LocalTable(new_plan(2, people, level="casual"))
    events = play(table, seconds=2)
    assert set(events[0]) == {*people, None}
    for seat in (*people, None):
        view = table.opening_view(seat)
        for event in events:
            view.apply(event[seat])
        assert view == table.match.view(seat)
        assert set(view.hand("blue")) <= {HIDDEN}
    with pytest.raises(ValueError, match="blue does not sit"):
        table.opening_view("blue")


def test_seats_that_do_not_match_the_players_are_refused():
    with pytest.raises(BadInput, match="the seats are red, blue, green, yellow"):
        LocalTable(GamePlan(Options(players=4), 0, sitters(["red"], 3)))


@pytest.mark.usefixtures("prompt_bots")
@pytest.mark.parametrize(("speed", "ticks"), [(1, 7), (2, 4), (inf, 1)])
def test_a_bot_waits_for_the_screen_and_then_a_moment(speed, ticks):
    table = table_at(["blue"])
    table.speed = speed
    table.tick(60, False)
    table.paused = True
    table.tick(60, True)
    table.paused = False
    for _ in range(ticks):
        assert (table.waiting_for(), table.idle(), table.take_events()[1:]) == (("red",), False, [])
        table.tick(1 / 16, True)
    assert "ships" in kinds(table.take_events())


@pytest.mark.usefixtures("prompt_bots")
def test_a_bot_that_passes_takes_no_time():
    def frames(**hands):
        table = table_at([], aliens={"red": "Virus"}, **hands)
        seen = []
        while not any("outcome" in frame[0] for frame in seen):
            table.tick(0.1, True)
            seen.append((kinds(table.take_events()), table.waiting_for()))
        return seen

    assert frames(green=["cosmic zap"], blue=["reinforcement +2"]) == frames(green=["morph"], blue=["quash"])


def test_one_tick_plays_only_a_little_of_a_game_at_any_speed(monkeypatch):
    clock = iter(range(10**9))
    monkeypatch.setattr("client.table.table.perf_counter", lambda: next(clock) / 1000)
    monkeypatch.setattr("client.table.bot_seat.perf_counter", lambda: -60)
    table = LocalTable(new_plan(1))
    table.speed = inf
    for _ in range(20):
        before = table.match.decisions
        table.tick(3600, True)
        assert 0 < table.match.decisions - before < 20


def raises(prompt):
    raise RuntimeError


def exits(prompt):
    sys.exit()


def cheats(prompt):
    prompt.most = prompt.sources["warp"] = 9
    return Fleet((Move("warp", "gate", 9),), prompt.aims[0])


def spins(prompt):
    while True:
        pass


@pytest.mark.parametrize("fault", [raises, exits, cheats, spins, lambda prompt: "nonsense", lambda prompt: Fleet()])
def test_a_failing_bot_is_answered_for(fault, monkeypatch):
    if fault is spins:
        monkeypatch.setattr(bot_seat, "PATIENCE", 0.1)
    table = table_at(["blue"], bots=lambda prompt: fault(prompt) if prompt.why == "launch" else first_legal(prompt))
    events = play(table, until=lambda: table.match.game.count("red", "gate"))
    assert {event[None].player for event in events if event[None].kind == "bot failed"} == {"red"}
    assert table.match.game.count("red", "gate") == 1
    table.close()
    for thread in threading.enumerate():
        if thread.name == "bot":
            thread.join()


def test_a_bot_that_keeps_hanging_loses_its_seat_to_one_that_does_not(monkeypatch):
    monkeypatch.setattr(bot_seat, "PATIENCE", 0.1)
    end = threading.Event()
    table = table_at(["blue", "green"], bots=lambda prompt: end.wait())
    events = play(table, first_legal, until=lambda: isinstance(table.bots["red"].bot, RandomBot))
    end.set()
    assert kinds(events).count("bot failed") in (bot_seat.MOST_HANGS - 1, bot_seat.MOST_HANGS)


def test_a_hung_bot_does_not_keep_the_program_alive():
    code = (
        "import threading; from tests.table.driving import table_at;"
        "table_at([], bots=lambda prompt: threading.Event().wait()).tick(1, True)"
    )
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], timeout=120).returncode == 0


def test_a_late_repeated_or_illegal_answer_changes_nothing():
    table = table_at(["red"])
    question = table.question("red")
    legal = question.prompt.first_legal()
    wrong = [("red", 1, legal), ("blue", 0, legal), ("red", 0, Fleet()), ("red", 0, "x"), ("red", 0, object())]
    for seat, later, answer in wrong:
        with pytest.raises(IllegalAnswer):
            table.answer(seat, question.number + later, answer)
    assert table.question("red") == question and table.idle()
    table.answer("red", question.number, legal)
    with pytest.raises(IllegalAnswer, match="no longer open"):
        table.answer("red", question.number, [])
