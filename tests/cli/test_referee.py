import json
import re
from pathlib import Path

import pytest

from client.cli.main import main

EXAMPLE = (Path(__file__).parents[1] / "engine" / "encounter" / "referee" / "example.toml").read_text(encoding="utf-8")


@pytest.fixture
def run(tmp_path, capsys):
    def run(data, *flags):
        path = tmp_path / "case.toml"
        path.write_bytes(data)
        return main(["referee", str(path), *flags]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_json_from_a_file_in_any_encoding(run, encoding):
    status, out, err = run(EXAMPLE.replace('"Virus"', "“Virus”").encode(encoding), "--json")
    assert (status, json.loads(out)["totals"], err) == (0, {"offense": 29, "defense": 12}, "")


def test_a_note_goes_to_standard_error(run):
    status, out, err = run(EXAMPLE.replace('"Virus"', '"Macron"').encode(), "--json")
    assert (status, json.loads(out)["totals"]["offense"]) == (0, 15)
    assert err == "Note: red cannot send 4 ships here, so it sends 1.\n"


def test_the_explanation_goes_by_phase_and_its_rows_add_up(run):
    _, out, _ = run((EXAMPLE + 'use = ["quash"]').encode())
    assert re.findall(r"^\w+$", out, re.MULTILINE) == ["Launch", "Alliance", "Planning", "Reveal", "Resolution"]
    rows = out[out.index("Offense total: 29") : out.index("Defense total: 12")]
    assert sum(map(int, re.findall(r"^ +([+-]\d+) ", rows, re.MULTILINE))) == 29
    assert "Virus" in rows
    assert "Result: the offense wins." in out
    assert "never came: quash" in out


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "no players"), (b"\x89PNG\0\0\x81" * 9, "not a text file"), (b"#" * 500_000, "too large"), (b"a", "TOML")],
    ids=range(4),
)
def test_bad_input_is_one_message_and_status_2(run, data, cause):
    status, out, err = run(data, "--json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(("name", "cause"), [("missing.toml", "cannot read"), ("", "is a folder")])
def test_a_path_that_is_no_file(tmp_path, capsys, name, cause):
    assert main(["referee", str(tmp_path / name)]) == 2
    assert cause in capsys.readouterr().err
