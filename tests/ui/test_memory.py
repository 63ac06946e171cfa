import os
import platform
import subprocess
import sys

import pytest

from tests.real_window import ROOT

# In a process of its own, since the allocator's settings last as long as the process.
SCREENS_COME_AND_GO = """
import resource, pygame
from client.ui.app import App

def screenful():
    surface = pygame.Surface((1920, 1080))
    surface.fill("white")
    return surface

def megabytes():
    with open("/proc/self/statm") as counts:
        return int(counts.read().split()[1]) * resource.getpagesize() >> 20

App((1280, 720))
screenful()
before = megabytes()
screens = [screenful() for _ in range(11)]
del screens[:-1]
print(megabytes() - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc keeps them")
def test_the_memory_of_old_screens_goes_back_to_the_system():
    command, env = [sys.executable, "-c", SCREENS_COME_AND_GO], os.environ | {"SDL_VIDEODRIVER": "dummy"}
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout.split()[-1]) < 20  # One screenful is 8 MB, and all of them 87.
