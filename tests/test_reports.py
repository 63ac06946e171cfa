import logging
import shlex
from pathlib import Path

import pygame
import pytest

from client import logs
from client.cli.main import main
from client.reports import REPORTS_KEPT, reporter
from client.saves.reader import read
from client.saves.shelf import list_saves
from client.table.local import resume
from client.table.stepwise import StepwiseMatch
from client.ui.app import App
from client.ui.replay.opening import load_recording
from client.ui.screens.menu import MenuScene
from client.ui.screens.trouble import TroubleScene
from client.ui.table.scene import TableScene
from tests.net.link.linked import save_the_example

CODE = "XQ7-ZK9"


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("COSMIC_HOME", str(tmp_path / "my games"))
    monkeypatch.setattr(logs, "_codes", set())
    return tmp_path / "my games"


@pytest.fixture
def faulty_rules(monkeypatch):
    """They fail at the first encounter card."""
    answer = StepwiseMatch.answer

    def faulty(match, seat, given):
        if match.pending[seat].why == "encounter card":
            raise ZeroDivisionError(f"no card for {CODE.lower().replace('-', '')}")
        answer(match, seat, given)

    monkeypatch.setattr(StepwiseMatch, "answer", faulty)


def the_report():
    (path,) = logs.folder().glob("report-*.txt")
    head, _, trace = path.read_text().partition("\n\n")
    return path, dict(line.split(": ", 1) for line in head.splitlines()), trace


def test_an_error_in_the_rules_keeps_the_game_and_its_command_reproduces_it(faulty_rules, capsys):
    assert main(["play", "--watch", "--fast", "--quit-at-end", "--bots", "random", "--size", "1280x720"]) == 1
    path, facts, trace = the_report()
    said = capsys.readouterr().err
    assert str(path) in said and facts["Save"] in said and "Traceback" not in said
    assert facts["Cosmic Table"] == logs.version() and "in faulty" in trace
    table = resume(Path(facts["Save"]))
    assert "encounter card" in {prompt.why for prompt in table.match.pending.values()}
    table.close()
    assert main(shlex.split(facts["Reproduce"])[1:]) == 2
    assert "ZeroDivisionError" in capsys.readouterr().err
    assert (logs.folder() / "cosmic.log").read_text().count("in faulty") == 2


def test_the_window_says_where_both_are_and_leads_back_to_the_game(monkeypatch, capsys):
    seen, frame = [], App.frame

    def watched(app, seconds):
        frame(app, seconds)
        seen.append(app.scene)
        assert not app.canvas.clipped
        enter = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        pygame.event.post(enter if isinstance(app.scene, TroubleScene) else pygame.Event(pygame.QUIT))

    monkeypatch.setattr(TableScene, "draw", lambda scene, c: 1 / 0)
    monkeypatch.setattr(App, "frame", watched)
    assert main(["play", "--bots", "random", "--size", "1280x720"]) == 0
    pygame.event.clear()
    path, facts, _ = the_report()
    (save,) = list_saves()
    assert isinstance(seen[-1], MenuScene) and facts["Screen"] == "TableScene"
    for told in (" ".join(seen[0].report.whereabouts()), capsys.readouterr().err):
        assert str(path) in told and f"saved in {save.path}" in told


def test_a_hosts_report_has_no_join_code(faulty_rules, capsys, home):
    flags = f"host --headless --fast --bind 127.0.0.1 --port 0 --guests 0 --bots random --code {CODE}".split()
    assert main([*flags, "--save", str(home / "lan.cosmic")]) == 1
    path, facts, trace = the_report()
    assert str(path) in capsys.readouterr().err and "no card for [code]" in trace
    assert CODE.encode() in (home / "lan.cosmic").read_bytes()
    for file in logs.folder().iterdir():
        assert b"xq7" not in file.read_bytes().lower(), file
    assert read(Path(facts["Copy"])).inputs[-1].why == "encounter card"


def test_the_copy_of_a_wormhole_game_replays(tmp_path, monkeypatch):
    save, _ = save_the_example(tmp_path)
    monkeypatch.setattr("client.net.hosting.HostedRoom._play", lambda room: 1 / 0)
    flags = ["host", "--headless", "--bind", "127.0.0.1", "--port", "0", "--link-port", "0", "--resume"]
    assert main([*flags, str(save)]) == 1
    _, verb, copy = shlex.split(the_report()[1]["Reproduce"])
    assert verb == "replay" and load_recording(Path(copy))


@pytest.mark.parametrize(
    ("module", "arguments", "again"),
    [
        ("catalog", "catalog --json", "cosmic catalog --json"),
        ("join", "join 127.0.0.1:1 --cod=hush", "cosmic join"),
    ],
)
def test_without_a_game_the_command_itself_reproduces_it(monkeypatch, module, arguments, again):
    monkeypatch.setattr(f"client.cli.{module}.run", lambda args: 1 / 0)
    assert main(arguments.split()) == 1
    assert the_report()[1]["Reproduce"] == again


def test_with_nowhere_to_write_the_traceback_is_printed(monkeypatch, home, capsys):
    home.write_text("a file where the folder should be")
    monkeypatch.setattr("client.cli.catalog.run", lambda args: 1 / 0)
    assert main(["catalog"]) == 1
    said = capsys.readouterr().err
    assert "No report could be written" in said and said.count("Traceback") == 1


def test_the_log_and_the_reports_are_bounded():
    logs.start()
    for _ in range(80):
        logging.getLogger("client.test").info("x" * 100_000)
    assert sum(file.stat().st_size for file in logs.folder().iterdir()) <= logs.MOST_BYTES * (logs.OLDER_FILES + 1)
    for year in range(2000, 2020):
        (logs.folder() / f"report-{year}.txt").touch()
        (logs.folder() / f"report-{year}.cosmic").touch()
    reporter.game = None
    newest = reporter.report(ValueError()).path
    assert newest.exists() and len(list(logs.folder().glob("report-*"))) == 2 * REPORTS_KEPT - 1


def test_without_cosmic_home_the_platform_chooses(monkeypatch):
    monkeypatch.delenv("COSMIC_HOME")
    assert logs.folder().is_absolute() and "cosmic-table" in logs.folder().parts
