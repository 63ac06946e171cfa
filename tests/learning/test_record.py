from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from client.learning.record import Record, Tally
from engine.encounter.match import Match
from engine.encounter.referee import position

KEPT = Path(__file__).parent.parent / "data" / "record-format-1.json"


@pytest.fixture
def path(monkeypatch, tmp_path):
    monkeypatch.setenv("COSMIC_HOME", str(tmp_path))
    return tmp_path / "record.json"


def ending(*winners):
    table = (
        'players = { red.alien = "Virus", blue = {}, green = {} }\nencounter = { offense = "red", defense = "blue" }'
    )
    view = Match(position(table)).view("red")
    return replace(view, encounter=replace(view.encounter, winners=winners))


def test_a_loss_a_win_and_a_shared_win_are_kept(path):
    for winners in (["blue"], ["red"], ["blue", "red"]):
        Record.load().add_game(ending(*winners))
    assert (Record.load().summary("Virus"), Record.load().summary("Clone")) == ("You have won 2 of 3", "")


def test_a_record_of_the_first_format_opens_and_grows(path):
    path.write_bytes(KEPT.read_bytes())
    Record.load().add_game(ending("red"))
    record = Record.load()
    assert (record.aliens["Virus"], record.total, record.lessons) == (Tally(3, 2), Tally(4, 2), ["first-game"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (KEPT.read_bytes()[:40], "is damaged"),
        (b'{"format": 2}', "newer version"),
        (b'{"format": 1, "aliens": {"Virus": {"played": 1, "won": 2}}}', "more games are won than played"),
        (b" " * 1_000_001, "larger than"),
    ],
    ids=["torn", "newer", "impossible", "huge"],
)
def test_a_file_that_cannot_be_used_is_named_and_left_as_it_is(path, content, cause):
    path.write_bytes(content)
    record = Record.load()
    record.add_game(ending("red"))
    record.finish_lesson("moons")
    assert cause in record.problem
    assert str(path) in record.problem
    assert path.read_bytes() == content


@settings(max_examples=40, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.integers(0, KEPT.stat().st_size), st.binary(max_size=3))
def test_no_damage_raises(path, at, junk):
    path.write_bytes(KEPT.read_bytes()[:at] + junk + KEPT.read_bytes()[at + 1 :])
    record = Record.load()
    assert record.total.won <= record.total.played


def test_a_folder_that_cannot_be_written_stops_no_game(monkeypatch, path):
    path.write_text("")
    monkeypatch.setenv("COSMIC_HOME", str(path / "inside"))
    record = Record.load()
    record.add_game(ending("red"))
    assert "cannot be saved" in record.problem
