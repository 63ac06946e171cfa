import argparse
import os
import subprocess
import sys
from pathlib import Path

import pytest

from client.cli import play
from client.cli.main import main
from client.saves.reader import result_of

POSITION = """
players.green = { hand = ["attack 6"] }
players.purple = { hand = ["attack 8"] }
players.red = { hand = ["attack 4"] }
encounter = { offense = "red", defense = "green", planet = 1 }
"""


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("COSMIC_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "case.toml").write_text(POSITION)


def cosmic(flags, before="", **variables):
    env = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name}
    env.pop("PYGAME_HIDE_SUPPORT_PROMPT", None)
    env |= {"PYTHONPATH": str(Path(__file__).parents[2]), "XDG_RUNTIME_DIR": os.getcwd(), **variables}
    code = f"import sys\n{before}\nfrom client.cli.main import main\nsys.exit(main())"
    return subprocess.run(
        [sys.executable, "-c", code, *flags.split()], env=env, capture_output=True, text=True, timeout=300
    )


@pytest.mark.parametrize(
    ("flags", "bots"),
    [
        ("", {"red": "", "blue": "expert", "green": "expert", "yellow": "expert"}),
        ("--watch --players 3 --bots random", {"red": "random", "blue": "random", "green": "random"}),
        ("--humans 5", dict.fromkeys(("red", "blue", "green", "yellow", "purple"), "")),
        ("--position case.toml --humans 2", {"green": "", "purple": "expert", "red": ""}),
    ],
)
def test_who_sits_where(flags, bots):
    parser = argparse.ArgumentParser()
    play.add_parser(parser.add_subparsers())
    plan = play.read_plan(parser.parse_args(["play", *flags.split()]))
    assert {colour: sitter.bot for colour, sitter in plan.sitters.items()} == bots


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--humans 4 --players 3", "3 seats"),
        ("--humans -1", "at least 0"),
        ("--humans 2 --watch", "not allowed with"),
        ("--size big", "such as 1920x1080"),
        ("--size 640x480", "from 1280x720"),
        ("--position nowhere.toml", "nowhere.toml"),
        ("--position case.toml --aliens Virus", "has its own"),
        ("--position case.toml --players 4", "has its own"),
        ("--resume nowhere.cosmic", "nowhere.cosmic"),
        ("--resume nowhere.cosmic --seed 1", "has its own"),
    ],
)
def test_bad_flags_are_refused_with_their_cause(flags, cause, capsys):
    assert main(["play", *flags.split()]) == 2
    assert cause in capsys.readouterr().err


def test_bots_play_to_the_end_with_no_sound_device_and_nothing_on_stdout():
    no_device = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none"}
    done = cosmic("play --watch --fast --quit-at-end --players 3 --planets 4 --seed 1 --size 1280x720", **no_device)
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    [save] = Path(os.environ["COSMIC_HOME"]).rglob("*.cosmic")
    assert result_of(save)["winners"]
    assert cosmic(f"play --fast --quit-at-end --resume {save}", **no_device).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("variables", [{}, {"SDL_VIDEODRIVER": "nonsense"}])
def test_with_no_display_it_says_so(variables):
    done = cosmic("", **variables)
    assert (done.returncode, done.stdout) == (2, "")
    assert "no display" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("stand_in", ["type(sys)('pygame')", "None"])
def test_without_pygame_ce_it_says_how_to_repair_it(stand_in):
    done = cosmic("play", before=f"sys.modules['pygame'] = {stand_in}")
    assert done.returncode == 2
    assert "--force-reinstall pygame-ce" in done.stderr and "Traceback" not in done.stderr
