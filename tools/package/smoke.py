"""Tries an archive as a player would: with no Python, from elsewhere, in a read-only folder with an awkward name.

python -m tools.package.smoke ARCHIVE

It opens windows, so with no display run it under xvfb-run, or set SDL_VIDEODRIVER=dummy.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TypeAlias

from client.logs import version
from client.saves.reader import result_of
from tools.package import ROOT, TITLE

Process: TypeAlias = "subprocess.Popen[str]"
_PATIENCE = 240
_NOBODY = 65534
_PASSED_ON = ("DISPLAY", "XAUTHORITY", "SDL_VIDEODRIVER", "SYSTEMROOT", "TEMP", "TMP", "USERPROFILE")
_SMALL_GAME = "--players 3 --planets 4 --seed 1"
_HOST = f"host --headless --fast --json --bind 127.0.0.1 --port 0 --code TEST {_SMALL_GAME}"
_WINDOW = "play --watch --fast --size 1280x720"


class Download:
    def __init__(self, archive: Path, work: Path) -> None:
        place = work / "Jeux de société"
        shutil.unpack_archive(archive, place)
        self.folder, self._work, self._running = place / "cosmic-table", work, ExitStack()
        names = {"win32": ("cosmic.exe", f"{TITLE}.exe"), "darwin": (f"{TITLE}.app/Contents/MacOS/cosmic",) * 2}
        self._command, self._double_click = (self.folder / name for name in names.get(sys.platform, ("cosmic",) * 2))
        self.contents = sorted(self.folder.rglob("*"))
        for path in (self.folder, *self.contents):
            path.chmod(path.stat().st_mode & ~0o222)
        work.chmod(0o777)
        self.home = work

    @contextmanager
    def afresh(self, name: str) -> Iterator[None]:
        """With no saves or logs yet, and with no process left behind."""
        self.home = self._work / f"Zoë {name}"
        with self._running:
            yield

    def start(self, arguments: str, windowed: bool = False) -> Process:
        env = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
        env |= {"PATH": "", "HOME": str(self._work), "COSMIC_HOME": str(self.home), "SDL_AUDIODRIVER": "dummy"}
        env["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
        how: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "errors": "replace"}
        if sys.platform == "linux" and os.geteuid() == 0:  # Nothing is read-only to root.
            how |= {"user": _NOBODY, "group": _NOBODY}
        command = [str(self._double_click if windowed else self._command), *arguments.split()]
        process = self._running.enter_context(subprocess.Popen(command, cwd=self._work, env=env, text=True, **how))
        self._running.callback(process.kill)
        return process

    def result(self, process: Process) -> Any:
        out, errors = process.communicate(timeout=_PATIENCE)
        assert process.returncode == 0 and "Traceback" not in errors, (process.args, errors, self.log())
        return json.loads(out) if out.startswith("{") else out

    def run(self, arguments: str) -> Any:
        return self.result(self.start(arguments))

    def log(self) -> str:
        file = self.home / "logs" / "cosmic.log"
        return file.read_text("utf-8") if file.exists() else ""

    def wait_for_log(self, process: Process, words: str) -> None:
        deadline = time.monotonic() + _PATIENCE
        while words not in self.log():
            assert process.poll() is None, (process.communicate(), self.log())
            assert time.monotonic() < deadline, self.log()
            time.sleep(0.05)


def _told(host: Process, beginning: str) -> list[str]:
    assert host.stderr
    said = ""
    for line in host.stderr:
        if line.startswith(beginning):
            return line.split()
        said += line
    raise AssertionError(f"the host never said {beginning!r}: {said}")


def has_its_version_and_notices(game: Download) -> None:
    assert game.run("--version").split()[-1] == version()
    assert all(name in (game.folder / "NOTICES.txt").read_text("utf-8") for name in ("pygame-ce", "zeroconf", "Inter"))


def has_the_catalog_of_the_source(game: Download) -> None:
    source = subprocess.check_output([sys.executable, "-m", "client", "catalog", "--json"], cwd=ROOT)
    assert game.run("catalog --json") == json.loads(source)


def opens_its_menu(game: Download) -> None:
    game.wait_for_log(game.start("", windowed=True), "The first frame is up")
    assert "MenuScene" in game.log()


def finishes_a_game_in_a_window(game: Download) -> None:
    game.result(game.start(f"{_WINDOW} --quit-at-end --bots casual {_SMALL_GAME}", windowed=True))
    (save,) = game.home.glob("saves/auto/*.cosmic")
    assert result_of(save)["winners"]


def starts_the_process_of_its_experts(game: Download) -> None:
    game.wait_for_log(
        game.start(f"{_WINDOW} --bots expert --players 5 --seed 1", windowed=True), "process has answered"
    )


def simulates_in_two_processes(game: Download) -> None:
    assert game.run(f"simulate --games 2 --jobs 2 --json {_SMALL_GAME}")["finished"] == 2


def hosts_a_lan_game(game: Download) -> None:
    host = game.start(f"{_HOST} --bots casual --guests 1")
    guest = game.start(f"join {_told(host, 'listening on')[-1]} --code TEST --bot --level casual --headless --json")
    result = game.result(guest)
    assert result["winners"] and result == game.result(host)


def finishes_a_wormhole_game_with_a_second_copy(game: Download) -> None:
    flags = f"{_HOST} --bots random --guests 0 --teams"
    first = game.start(f"{flags} --link-port 0")
    second = game.start(f"{flags} --link {_told(first, 'the other table types')[-3]}")
    a, b = game.result(second), game.result(first)
    assert a["winners"] == b["winners"] != [] and (a["jumps_out"], a["jumps_in"]) == (b["jumps_in"], b["jumps_out"])


def simulates_spectrum_cosmos(game: Download) -> None:
    assert game.run("spectrum simulate --games 1 --json")["finished"] == 1


def writes_nothing_beside_itself(game: Download) -> None:
    assert sorted(game.folder.rglob("*")) == game.contents


CHECKS = (
    has_its_version_and_notices,
    has_the_catalog_of_the_source,
    opens_its_menu,
    finishes_a_game_in_a_window,
    starts_the_process_of_its_experts,
    simulates_in_two_processes,
    hosts_a_lan_game,
    finishes_a_wormhole_game_with_a_second_copy,
    simulates_spectrum_cosmos,
    writes_nothing_beside_itself,
)


def main(archive: str) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        game = Download(Path(archive), Path(work))
        for check in CHECKS:
            began = time.monotonic()
            with game.afresh(check.__name__):
                check(game)
            print(f"the download {check.__name__.replace('_', ' ')} ({time.monotonic() - began:.1f} s)", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
