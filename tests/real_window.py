"""The real program in a real window, on an X server of its own, driven by xdotool."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def need(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")


def until(happened, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := happened()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.1)
    return result


@contextmanager
def _running(command, **how):
    process = subprocess.Popen(command, **how)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.communicate(timeout=10)
        except subprocess.TimeoutExpired:
            process.kill()


class Window:
    def __init__(self, process, env, size):
        self.process, self._env, self._scale = process, env, size[0] / 1920
        self.id = until(lambda: self.xdotool("search", "--onlyvisible", "--pid", process.pid), "the window").split()[0]

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self._env, capture_output=True, text=True).stdout

    def point(self, at):
        """Move the mouse to a point in design coordinates."""
        self.xdotool("mousemove", "--window", self.id, round(at[0] * self._scale), round(at[1] * self._scale))

    def key(self, name):
        """With no window manager, the keyboard goes to the window under the mouse."""
        self.xdotool("key", name)

    def settle(self):
        """Wait until the program has stopped working, which a still screen does."""

        def ticks():
            return sum(map(int, Path(f"/proc/{self.process.pid}/stat").read_text().split()[13:15]))

        def still():
            before = ticks()
            time.sleep(1)
            return ticks() - before <= 3

        until(still, "a still screen")

    def click(self, at):
        self.point(at)
        self.xdotool("click", 1)

    def drag(self, start, end):
        self.point(start)
        self.xdotool("mousedown", 1)
        self.point(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self.point(end)
        self.xdotool("mouseup", 1)


@contextmanager
def real_window(home, *arguments, size=(1280, 720)):
    need("Xvfb", "xdotool")
    screen = f"{size[0]}x{size[1]}"
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{screen}x24"]
    with _running(server, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        env = os.environ | {"DISPLAY": f":{xvfb.stdout.readline().strip()}", "COSMIC_HOME": str(home)}
        env |= {"SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        with _running([sys.executable, "-m", "client", *arguments, "--size", screen], env=env, cwd=ROOT) as game:
            yield Window(game, env, size)
