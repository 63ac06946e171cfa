import argparse
import json
import subprocess
import sys

import pytest

from client.cli.game_options import add_game_options, read_game_options
from client.cli.main import main


def options_from(line):
    parser = argparse.ArgumentParser()
    add_game_options(parser)
    return read_game_options(parser.parse_args(line.split()))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulat", "invalid choice"),
        ("--size 1280x720", "'--size' needs a command before it"),
        ("spectrum", "required: COMMAND"),
        ("simulate --nonsense", "--nonsense"),
        ("simulate --games 0", "at least 1"),
        ("simulate --games many", "not a whole number"),
        ("simulate --jobs -2", "at least 1"),
        ("simulate --players 6", "3 to 5 players"),
        ("simulate --planets 3", "4 or 5 planets"),
        ("simulate --aliens Zombi", "did you mean 'Zombie'"),
        ("simulate --aliens Void,void", "named twice"),
        ("simulate --aliens Void --ban Void", "banned"),
        ("simulate --players 3 --aliens Void,Virus,Clone,Human", "4 aliens were named for 3"),
        ("simulate --bots casual,random", "one for each of the 4 seats"),
        ("simulate --bots clever", "no bot level called"),
        ("simulate --pool most", "no pool called"),
        ("simulate --set speed", "takes NAME=VALUE"),
        ("simulate --set speed=3", "no setting called"),
        ("simulate --alerts mauve", "no alert level called"),
    ],
)
def test_bad_input_is_one_plain_message_and_status_2(line, cause, capsys):
    assert main(line.split()) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and err.count("\n") == 1


def test_names_match_whatever_their_case_or_hyphens():
    options, seed, levels = options_from(
        "--players 3 --seed 7 --aliens antimatter,,TICK_tock --bots Random --variants Hidden-Powers --ban void"
        " --alerts Yellow,green --planets 4 --pool BASE"
    )
    assert options.aliens == ("Anti-Matter", "", "Tick-Tock")
    assert (options.variants, options.banned, options.alerts) == (("hidden powers",), ("Void",), ("green", "yellow"))
    assert (options.planets, seed, levels) == (4, 7, {"red": "random", "blue": "random", "green": "random"})


@pytest.mark.parametrize(
    ("line", "players"),
    [("", 4), ("--aliens Void", 4), ("--aliens Void,Virus,Clone,Human,Loser", 5), ("--bots casual,random,random", 3)],
)
def test_the_table_is_as_large_as_the_lists_of_seats_need(line, players):
    assert options_from(line)[0].players == players


def test_the_catalog_lists_what_is_playable(capsys):
    assert main(["catalog", "--json"]) == 0
    lists = json.loads(capsys.readouterr().out)
    assert (len(lists["aliens"]), len(lists["artifacts"])) == (83, 8) and "Mobius Tubes" in lists["artifacts"]
    assert [len(lists[key]) for key in ("tech", "stations", "advancements")] == [20, 10, 9]
    assert main(["catalog"]) == 0
    assert "Aliens (83)" in capsys.readouterr().out


def test_version(capsys):
    with pytest.raises(SystemExit) as stopped:
        main(["--version"])
    assert stopped.value.code == 0 and capsys.readouterr().out.startswith("Cosmic Table ")


def test_a_command_with_no_window_does_not_import_pygame():
    code = "import sys; from client.cli.main import main; sys.exit(main(['catalog']) or 'pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).returncode == 0
