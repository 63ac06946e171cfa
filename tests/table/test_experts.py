import os
import time
from math import inf

import pytest

from client.table import thinker as thinking
from client.table.local import LocalTable, resume
from client.table.table import SAID
from client.table.thinker import Thinker, WorkerLost
from engine.bots.selfplay import BotGame, play_game
from tests.real_window import until
from tests.table.driving import first_legal, kinds, new_plan, play, table_at


@pytest.fixture
def thinker(monkeypatch):
    thinker = Thinker()
    thinker.wanted = True
    monkeypatch.setattr("client.table.bot_seat.thinker", thinker)
    until(lambda: thinker.run(os.getpid) != os.getpid(), "the worker")
    yield thinker
    thinker.close()


def test_a_game_that_is_thought_in_another_process_and_resumed_is_the_simulated_game(thinker, tmp_path, monkeypatch):
    monkeypatch.setattr(thinking, "GLANCES", 10_000)
    table = LocalTable(new_plan(4, players=3, level="expert"), tmp_path / "game.cosmic")
    table.speed = inf
    events = play(table, seconds=0, until=lambda: table.match.state.encounters_played >= 5)
    table.close()
    assert not table.match.state.winners
    table = resume(table.save_path)
    table.speed = inf
    events += play(table, seconds=0)
    played = play_game(BotGame(table.plan.options, 4, dict.fromkeys(table.sitters, "expert")))
    assert (table.match.state.winners, table.match.state.used) == (played.winners, played.used)
    assert "bot failed" not in kinds(events) and thinker.ready


def expert_at_red(**position):
    table = table_at(["blue"], **position)
    table.bots["red"] = table._seat_bot("expert", 0, "red")
    return table


def test_a_dead_worker_costs_one_answer_and_the_log_says_so(thinker):
    thinker.worker.kill()
    table = expert_at_red()
    events = play(table, first_legal, until=lambda: table.match.game.encounter.result)
    assert [event[None].player for event in events if event[None].kind == "bot failed"] == ["red"]
    until(lambda: thinker.run(os.getpid) != os.getpid(), "a new worker")


def test_a_hung_worker_is_ended_and_a_failing_job_is_not_its_fault(thinker, monkeypatch):
    with pytest.raises(RuntimeError, match="ValueError"):
        thinker.run(int, "x")
    worker = thinker.worker
    monkeypatch.setattr(thinking, "GLANCES", 2)
    monkeypatch.setattr(thinking, "MOST_LOSSES", 1)
    with pytest.raises(WorkerLost):
        thinker.run(time.sleep, 1000)
    assert not worker.is_alive()
    assert thinker.run(os.getpid) == os.getpid() and thinker.worker is None


def test_an_expert_speaks_when_it_attacks_for_the_game():
    def four_colonies(state):
        state.ships["red"] |= {f"green {number}": 1 for number in range(1, 5)} | {"red 1": 2, "red 2": 2}

    table = expert_at_red(adjust=four_colonies)
    events = play(table, first_legal, until=lambda: table.match.game.encounter.invited)
    said = [(event[None].player, event[None].why) for event in events + table.take_events() if event[None].kind == SAID]
    assert said == [("red", "join me" if table.match.game.encounter.invited["offense"] else "stay out")]
