import subprocess
import sys

from tests.real_window import ROOT


def test_a_slice_of_the_kills_and_cuts():
    """In a process of its own, since it forks."""
    command = [sys.executable, "-m", "benchmarks.link_faults", "--every", "31", "--bots", "casual"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=280)
    assert done.stdout.endswith("2 of 2 faults survived\n"), done.stderr
