import csv
import json
from xml.etree import ElementTree

import pytest

from client.cli.main import main
from client.cli.win_rates import WinRate

SHORT = ["simulate", "--games", "4", "--bots", "random", "--players", "3"]


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (29, 29, (0.8830, 1))]
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert WinRate("", wins, games).interval == pytest.approx(interval, abs=1e-4)


def test_the_table_the_csv_and_the_chart_agree_with_the_json(tmp_path, capsys):
    table, chart = tmp_path / "wins.csv", tmp_path / "wins.svg"
    assert main([*SHORT, "--json", "--csv", str(table), "--chart", str(chart)]) == 0
    out, err = capsys.readouterr()
    result = json.loads(out)
    assert "4/4" in err
    rows = list(csv.DictReader(table.read_text().splitlines()))
    assert {row["alien"]: int(row["wins"]) for row in rows} == result["wins_by_alien"]
    assert {row["alien"]: int(row["games"]) for row in rows} == result["games_by_alien"]
    assert all(float(row["low"]) <= float(row["win_rate"]) <= float(row["high"]) for row in rows)
    svg = ElementTree.parse(chart).getroot()
    assert {element.text for element in svg} >= result["wins_by_alien"].keys()
    assert len(svg.findall("{*}circle")) == len(rows)
    assert main(SHORT) == 0
    out = capsys.readouterr().out
    for row in rows:
        assert WinRate(row["alien"], int(row["wins"]), int(row["games"])).line() in out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--chart wins.png", "must end in .svg"),
        ("--csv missing/wins.csv", "no such folder"),
        ("--csv .", "not an ordinary file"),
        ("--csv a.svg --chart a.svg", "the same file"),
    ],
)
def test_a_file_that_cannot_be_written_is_refused_before_any_game(flags, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main([*SHORT, *flags.split()]) == 2
    out, err = capsys.readouterr()
    assert not out and cause in err and err.count("\n") == 1
