"""How long it takes from launch until the main menu is on the screen.

python -m benchmarks.startup [PROGRAM]

PROGRAM is the download's, to be timed beside the source. With no display, use xvfb-run or SDL_VIDEODRIVER=dummy.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

ROUNDS = 5
_ROOT = Path(__file__).parent.parent
_BARE_WINDOW = """
import os, pathlib, pygame, time
pygame.display.set_mode((1280, 720)), pygame.display.flip()
pathlib.Path(os.environ["COSMIC_HOME"], "logs", "cosmic.log").write_text("The first frame is up")
time.sleep(60)
"""


def seconds_to_first_frame(command: list[str]) -> tuple[float, float]:
    """By the clock, and of CPU, which a busy computer disturbs less. Windows does not report the second."""
    cpu = sum(os.times()[2:4])
    with tempfile.TemporaryDirectory() as home:
        log = Path(home, "logs", "cosmic.log")
        log.parent.mkdir()
        log.touch()
        began = time.perf_counter()
        with subprocess.Popen(
            command, cwd=_ROOT, env=os.environ | {"COSMIC_HOME": home}, stdout=subprocess.DEVNULL
        ) as game:
            while "The first frame is up" not in log.read_text("utf-8"):
                if game.poll() is not None:
                    sys.exit(f"{command[0]} ended before it had drawn anything")
                time.sleep(0.005)
            seconds = time.perf_counter() - began
            game.kill()
    return seconds, sum(os.times()[2:4]) - cpu


def main(programs: list[str]) -> None:
    commands = {
        "an empty window": [sys.executable, "-c", _BARE_WINDOW],
        "from source": [sys.executable, "-m", "client"],
    }
    if programs:
        commands["the download"] = [os.path.abspath(programs[0])]
    rounds = [[seconds_to_first_frame(command) for command in commands.values()] for _ in range(ROUNDS)]
    medians = [[median(kind) for kind in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True)]
    for name, (seconds, cpu) in zip(commands, medians, strict=True):
        print(f"{name:16} {seconds:.2f} s  {seconds / medians[0][0]:.1f}x  ({cpu:.2f} s of CPU)")


if __name__ == "__main__":
    main(sys.argv[1:])
