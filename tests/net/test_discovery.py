"""Finding tables: on loopback, and by mDNS only inside network namespaces that the test makes."""

import json
import os
import secrets
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from client.net.api import DEFAULT_PORT
from client.net.discovery import find_tables
from tests.net.wired import until

WATCHER = """
import time
from client.net.discovery import find_tables
finder, deadline = find_tables(), time.monotonic() + 40
for wanted in (1, 0):
    while len(finder.tables()) != wanted and time.monotonic() < deadline:
        time.sleep(0.02)
    print([(table.address, table.title, table.free_seats) for table in finder.tables()], flush=True)
"""


def test_a_table_on_loopback_is_found_there_without_mdns_while_it_is_open(hosted, rooms, monkeypatch):
    opened = []
    monkeypatch.setattr("client.net.discovery.AsyncZeroconf", lambda *arguments, **_: opened.append(arguments))
    host, finder = hosted(name="Zoë"), find_tables("127.0.0.1")
    rooms.append(finder)
    (table,) = until(finder.tables)
    assert (table.address, table.title, table.free_seats, table.started) == (host.addresses[0], "Zoë's table", 3, False)
    host.close()
    assert until(lambda: not finder.tables()) and not opened


@pytest.fixture
def two_computers(tmp_path):
    """A function that starts Python in one of two namespaces, which are joined to each other and to nothing else."""
    if not shutil.which("ip") or not hasattr(os, "geteuid") or os.geteuid():
        pytest.skip("making network namespaces needs root and `ip`")
    names, made, started = [f"cosmic-{secrets.token_hex(4)}" for _ in range(2)], [], []

    def ip(command):
        subprocess.run(["ip", *command.split()], check=True, capture_output=True)

    def python(computer, *arguments):
        command = ["ip", "netns", "exec", names[computer], sys.executable, *arguments]
        pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
        env = os.environ | {"COSMIC_HOME": str(tmp_path / names[computer])}
        started.append(subprocess.Popen(command, cwd=Path(__file__).parents[2], env=env, text=True, **pipes))
        return started[-1]

    try:
        try:
            for name in names:
                ip(f"netns add {name}")
                made.append(name)
            ip(f"-n {names[0]} link add lan type veth peer name lan netns {names[1]}")
        except subprocess.CalledProcessError as error:
            pytest.skip(f"this system does not allow network namespaces: {error.stderr.decode().strip()}")
        for number, name in enumerate(names, 1):
            for command in (f"addr add 10.77.0.{number}/24 dev lan", "link set lan up", "link set lo up"):
                ip(f"-n {name} {command}")
        yield python
    finally:
        for process in started:
            process.kill()
            process.communicate()
        for name in made:
            ip(f"netns delete {name}")


def test_a_table_is_found_and_joined_from_another_computer_and_goes_when_its_host_dies(two_computers):
    cosmic, address = ("-m", "client"), f"10.77.0.1:{DEFAULT_PORT}"
    host = two_computers(0, *cosmic, "host", "--headless", "--code", "abc")
    watcher = two_computers(1, "-c", WATCHER)
    assert host.stderr.readline() == f"listening on 0.0.0.0:{DEFAULT_PORT}\n"
    assert address in host.stderr.readline()
    assert watcher.stdout.readline().strip() == str([(address, "Host's table", 4)])
    two_computers(1, *cosmic, "join", "10.77.0.1", "--code", "abc", "--watch", "--headless")
    assert host.stderr.readline() == "Guest is watching.\n"
    host.kill()
    assert json.loads(watcher.stdout.readline()) == []
