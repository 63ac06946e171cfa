"""`cosmic host` and `cosmic join` as scripts use them, over loopback."""

import json
import random

import pytest

from benchmarks.lan_party import cosmic, cut_guests, kill_hosts, start_host
from client.cli.main import main
from client.saves.reader import result_of

SHORT_GAME = ("--players", 4, "--planets", 4)


def test_a_host_and_four_guests_finish_and_agree(tmp_path):
    save = tmp_path / "game.cosmic"
    host, address = start_host("--port", 0, "--code", "abc", "--guests", 4, "--seed", 1, "--save", save, *SHORT_GAME)
    everyone = [host, *(cosmic("join", address, "--code", "ABC", "--bot", "--headless", "--json") for _ in range(4))]
    try:
        outputs = [process.communicate(timeout=120) for process in everyone]
    finally:
        for process in everyone:
            process.kill()
    assert [process.returncode for process in everyone] == [0] * 5, outputs
    assert [json.loads(out) for out, _ in outputs] == [result_of(save)] * 5
    assert result_of(save)["winners"] and not any("Traceback" in errors for _, errors in outputs)


def test_killing_the_host_loses_no_acknowledged_answer(tmp_path):
    assert kill_hosts(tmp_path, 2, random.Random(1), *SHORT_GAME) > 0


def test_a_guest_that_is_cut_off_returns_to_its_prompt(tmp_path):
    cut = cut_guests(tmp_path, 1, *SHORT_GAME)
    assert {kind for kind, _ in cut} >= {"PickOption", "PickShips", "PickPlayers", "PickCards"}


def test_a_refused_code_exits_with_1(hosted, capsys):
    assert main(["join", hosted().addresses[0], "--code", "wrong", "--bot", "--headless", "--json"]) == 1
    assert tuple(capsys.readouterr()) == ("", "cosmic: The join code is wrong.\n")


def test_a_table_of_bots_needs_no_guest(capsys):
    command = "host --headless --fast --bind 127.0.0.1 --port 0 --guests 0 --seed 2 --players 3 --planets 4"
    assert main(command.split()) == 0
    assert " won in encounter " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("host --guests 6", "--guests 6 is more than"),
        ("host --guests 4 --players 3", "3 free seats"),
        ("host --port 70000", "0 to 65535"),
        ("host --pace nan", "not a number"),
        ("host --beats 9", "from 0.25 to 4"),
        ("host --turn-seconds 9999", "at most 3600"),
        ("host --code=---", "join code"),
        ("host --resume nowhere.cosmic", "there is no file"),
        ("host --save .", "is a folder"),
        ("host --aliens nobody", "no alien"),
        ("join 127.0.0.1:x --code a --bot", "not an address"),
        ("join 127.0.0.1:1 --code a", "--bot or --watch"),
        ("join 127.0.0.1:1 --bot", "--code"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(command, cause, capsys):
    assert main([*command.split(), "--headless", *["--bind", "127.0.0.1"] * command.startswith("host")]) == 2
    out, errors = capsys.readouterr()
    assert cause in errors and not out and errors.count("\n") == 1
