import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from client.cli.main import main
from client.spectrum.library import load_roster, rosters
from engine.core.names import BadInput
from engine.spectrum.notation import read_line, written
from engine.spectrum.profiles import Effect, Line
from engine.spectrum.roster_text import read_roster
from tests.spectrum.position import GUYS, SAMPLE

TEXT = SAMPLE.read_text("utf-8")
GUN = "Gun – Attack: Range 12, Skill 3. Damage 1."
UNIT = TEXT[TEXT.index("Unit Name") :]
quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)


def test_19_the_three_files_load():
    assert [(roster.models, roster.hand_size) for roster in (GUYS, *rosters())] == [(1, 5), (5, 7), (6, 8)]
    gun = Line("Gun", 3, range=12, attack=True, effects=(Effect("damage", 1),))
    assert read_line("Gun - [Attack]: Range 12, Skill 3, Damage 1") == GUYS.profiles[0].actions["sun"] == gun


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (GUN, "Zap – Attack: Range 12.", "row 10: Zap needs a Skill"),
        (GUN, "Zap – Skill 3. Damage 1.", "row 10: Damage needs the Attack"),
        (GUN, "Run – Simple: Range 6, Skill 3.", "row 10: a Simple line .* no Range"),
        (GUN, "Zap – Laser: Skill 3.", "row 10: there is no keyword called 'Laser'"),
        ("Qualities:", "Command: 10", "row 9: Command must be a whole number from 5 to 9"),
        ("Default: ", "", "row 3: Guy needs a reaction with the Default"),
        (GUN, "Zap – Simple: Skill 3. Retreat 2", "row 10: .*cannot have Retreat"),
        (GUN, "Zap – Default: Skill 3", "row 10: only a reaction"),
        (GUN, "Zap – Skill 3. Move 2.5", "row 10: 'Move 2.5' is not an effect"),
        (GUN, "Zap – Skill 3. Allies 3 Fear 1", "row 10: 'Allies' goes only"),
        (GUN, "Zap – Range 49, Skill 3", "row 10: Range must be"),
        (GUN, "Zap Skill 3", "row 10: .*with a dash"),
        (GUN, "Wild [+CC]", "row 16: a unit has at most one Wild action"),
        ("Skill 5.", "Simple: Skill 5", "row 17: only an action"),
        ("Speed: 6", "Sped: 6", "row 5: .*did you mean 'Speed'"),
        ("Speed: 6\n", "", "row 3: Guy has no Speed"),
        ("Qualities:", "Speed: 5", "row 9: Guy already has 'Speed', in row 5"),
        ("Qualities:", "Qualities: Swim", "row 9: there is no quality"),
        ("Qualities:", "Command: 6\nCount: 2", "row 9: .*one commander"),
        ("Roster: Sample", "", "row 3: .*'Roster: its name'"),
        (UNIT, UNIT * 2, "row 20: there is already a unit called Guy"),
        (UNIT, f"{UNIT}Count: 6\n{UNIT.replace('Guy', 'Gal')}Count: 3", "row 38: .*at most 8 models"),
        ("Guy", "G\x07uy", "row 3: .*visible"),
        ("Guy", "Guy" * 200, "row 3: a row has at most"),
    ],
    ids=range(24),
)
def test_19_a_wrong_file_gets_the_row_and_the_cause(old, new, problem):
    with pytest.raises(BadInput, match=problem):
        read_roster(TEXT.replace(old, new))


@quick
@given(
    dash=st.sampled_from([" - ", "—", " -- ", "-", " − ", "\u00a0–\u00a0"]),
    quote=st.sampled_from(['"', "”", "″", "''", "", " in"]),
    case=st.sampled_from([str.upper, str.lower, str]),
    colon=st.sampled_from([":", " : ", ":\t "]),
    ending=st.sampled_from(["\n", "\r\n", "\r", " \r\n\r\n# a note\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"]),
)
def test_a_file_as_people_type_it_reads_like_a_clean_one(tmp_path_factory, dash, quote, case, colon, ending, encoding):
    typed = re.sub(r"(?m)^[\w ]+:|–.*|Wild.*", lambda found: case(found[0]), TEXT.replace("Armour", "Armor"))
    typed = typed.replace(" – ", dash).replace('"', quote).replace(": ", colon).replace("\n", ending)
    path = tmp_path_factory.getbasetemp() / "typed.txt"
    path.write_bytes(typed.encode(encoding))
    assert load_roster(path) == GUYS


@pytest.mark.parametrize("name", ["Long-Range Anti-Tank Gun", "Hit-and-Run", "Mk. 2", "Ōkami"])
def test_a_name_may_hold_hyphens(name):
    for rest in (" - Attack: Skill 1", "-Skill 1. On failure: Recoil 1", " – Range M, Skill 1"):
        assert read_line(name + rest).name == name


@quick
@given(st.integers(0, len(TEXT)), st.integers(0, 12), st.text(max_size=8) | st.sampled_from(TEXT.split()))
def test_any_damage_gives_a_roster_or_a_row(at, cut, inserted):
    try:
        roster = read_roster(TEXT[:at] + inserted + TEXT[at + cut :])
    except BadInput as problem:
        assert re.match(r"row \d+: ", str(problem))
    else:
        for line in (*roster.profiles[0].actions.values(), *roster.profiles[0].reactions.values()):
            assert read_line(written(line)) == line


def test_the_roster_command_prints_a_file_that_reads_the_same(capsys):
    for roster in rosters():
        assert main(["spectrum", "roster", roster.name]) == 0
        assert read_roster(capsys.readouterr().out) == roster


def test_files_that_are_no_roster_are_refused_by_name(tmp_path, capsys):
    (tmp_path / "big.txt").write_bytes(b"#" * 300_000)
    (tmp_path / "bad.txt").write_text("Roster: Mine\nhello")
    for name, cause in (("big.txt", "too large"), ("bad.txt", "bad.txt, row 2"), ("", "folder"), ("no", "cannot read")):
        assert main(["spectrum", "simulate", "--roster", str(tmp_path / name)]) == 2
        assert cause in capsys.readouterr().err


def test_the_roster_in_the_docs_loads():
    page = (SAMPLE.parents[2] / "docs" / "spectrum.md").read_text("utf-8")
    assert read_roster(page.split("```")[1]).models == 3
