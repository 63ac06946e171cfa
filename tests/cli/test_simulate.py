import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from client.cli.main import main
from engine.encounter.invariants import BrokenInvariant, Checker
from tests.real_window import ROOT, until


def simulate(line, capsys):
    assert main(["simulate", "--json", *line.split()]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result.pop("cpu_seconds") > 0
    return result


def test_the_result_adds_up(capsys):
    result = simulate(
        "--games 5 --players 3 --bots random --aliens Zombie,Virus,Human --variants hidden-powers", capsys
    )
    assert result["games"] == result["finished"] == 5
    assert result["decisions"] > result["encounters"] > 5
    assert result["wins_by_seat"] == [result["wins_by_alien"][alien] for alien in ("Zombie", "Virus", "Human")]
    assert sum(result["wins_by_seat"]) >= 5
    assert {key.partition(":")[0] for key in result["used"]} == {"power", "wild", "super", "artifact"}


def test_checking_does_not_change_the_game_and_the_seed_does(capsys):
    plain = simulate("--games 1 --players 3", capsys)
    assert plain == simulate("--games 1 --players 3 --check", capsys)
    assert plain != simulate("--games 1 --players 3 --seed 1", capsys)


def test_a_seed_gives_the_same_games_in_any_process_and_with_any_number_of_jobs(capsys):
    line = "--games 6 --seed 5 --bots casual,casual,random,casual --variants rotating-powers,freewheeling-flares"
    here = simulate(line, capsys)
    for hash_seed, jobs in (("1", "1"), ("2", "2")):
        command = [sys.executable, "-m", "client", "simulate", "--json", "--jobs", jobs, *line.split()]
        run = subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": hash_seed}, capture_output=True, check=True)
        assert json.loads(run.stdout) | {"cpu_seconds": 0} == here | {"cpu_seconds": 0}


def test_a_failed_check_names_a_seed_that_fails_alone(monkeypatch, capsys):
    def check(checker, events):
        if checker._match.state.encounters[0].offense == "green" and not checker._match.state.encounters_played:
            raise BrokenInvariant("green went first")

    monkeypatch.setattr(Checker, "check", check)
    line = ["simulate", "--bots", "random", "--players", "3", "--check", "--json"]
    assert main([*line, "--games", "30"]) == 1
    out, err = capsys.readouterr()
    assert not out and "green went first" in err and "Traceback" not in err
    assert main([*line, "--games", "1", "--seed", re.search(r"seed (\d+)", err)[1]]) == 1


def test_without_json_it_prints_a_summary(capsys):
    assert main(["simulate", "--games", "2", "--bots", "random", "--aliens", "Void"]) == 0
    out = capsys.readouterr().out
    assert "2 of 2 games ended in a win" in out and "red (random)" in out and "Void" in out


@pytest.mark.skipif((os.cpu_count() or 1) < 2 or sys.platform != "linux", reason="needs two cores and /proc")
def test_workers_end_when_their_parent_is_killed():
    command = [sys.executable, "-m", "client", "simulate", "--games", "100000", "--jobs", "2", "--json"]
    parent = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    children = Path(f"/proc/{parent.pid}/task/{parent.pid}/children")
    try:
        until(lambda: len(children.read_text().split()) >= 3, "the workers")
    finally:
        parent.kill()
    assert parent.communicate(timeout=60)[0] == b""  # The pipe closes only once no worker holds it.
