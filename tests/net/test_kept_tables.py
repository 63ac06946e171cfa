"""Tables that come back from a file: one that never left its lobby, and those saved by the first version that could."""

import json
import shutil

import pytest

from client.cli.main import main
from client.net.api import TableRules
from client.net.roster import saved_roster
from client.saves.journal import BadSave
from client.saves.reader import read
from engine.core.names import BadInput
from engine.encounter.options import Options
from tests.net.wired import until
from tests.saves.files import FORMAT_1, file_of, records_of

HOSTED, LOBBY = (FORMAT_1.with_stem(f"format-1-{kind}") for kind in ("hosted", "lobby"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.cosmic"


def test_a_lobby_comes_back_as_it_was_laid_and_saves_its_game_there(hosted, joined, path):
    rules = TableRules(options=Options(players=3), turn_seconds=30)
    first = hosted(save_to=path, rules=rules, seed=10**30, guests=1, seated=False)
    first.close()
    again = hosted(resume=path, port=None, code=None, seed=None, seated=False, fast=True)
    assert (again.addresses, again.code, again.lobby.rules) == (first.addresses, "TEST", rules)
    ann = joined(again)
    until(ann.table, ann)
    again.close()
    assert int(read(path).opening.seed) == 10**30 and [person.name for person in saved_roster(path).people] == ["Ann"]


def test_the_kept_lobby_has_a_result_and_plays_to_the_end(path, capsys):
    shutil.copy(LOBBY, path)
    assert main(["replay", str(path), "--json"]) == 0
    nothing_yet = {"winners": [], "encounters": 0, "foreign_colonies": {"red": 0, "blue": 0, "green": 0}}
    assert json.loads(capsys.readouterr().out) == nothing_yet
    assert main(["play", "--resume", str(path)]) == 2 and "cosmic host --resume" in capsys.readouterr().err
    flags = ["--headless", "--fast", "--json", "--port", "0", "--guests", "0"]
    assert main(["host", "--resume", str(path), "--save", str(path), *flags]) == 0
    assert json.loads(capsys.readouterr().out)["winners"] and read(path).opening.seed == "7"


def test_a_lobby_that_cannot_open_says_why_and_is_left_alone(hosted, path):
    shutil.copy(LOBBY, path)
    with pytest.raises(BadInput, match="4 guests are more than the table's 2 free seats"):
        hosted(resume=path, guests=4)
    assert path.read_bytes() == LOBBY.read_bytes()
    records = records_of(LOBBY.read_bytes())
    records[0][0]["guests"] = -1
    path.write_bytes(file_of(records))
    with pytest.raises(BadSave, match="lobby is malformed"):
        hosted(resume=path)
    assert path.read_bytes() == file_of(records)


def test_the_kept_hosted_game_gives_its_guest_the_seat_back(hosted, joined, path, home):
    shutil.copy(HOSTED, path)
    shutil.copytree(FORMAT_1.with_name("seats"), home / "seats", copy_function=shutil.copy)
    host = hosted(resume=path, code=None, seated=False, fast=True)
    guest = joined(host, "Zoë", bot="random")
    until(lambda: guest.table() and guest.table().acknowledged, guest)
    assert (host.code, guest.me.seat) == ("ABC-234", "red") and read(HOSTED).history
