import pytest

from client.net.api import HostSetup, JoinSetup
from client.net.guest import join_table
from client.net.hosting import open_table


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("COSMIC_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def rooms():
    opened = []
    yield opened
    for room in reversed(opened):
        room.close()


@pytest.fixture
def hosted(rooms):
    """Opens a real table, on loopback."""

    def open_one(**more):
        rooms.append(open_table(HostSetup(**{"bind": "127.0.0.1", "port": 0, "code": "TEST", "seed": 1} | more)))
        return rooms[-1]

    return open_one


@pytest.fixture
def joined(rooms):
    def join(host, name="Ann", **more):
        rooms.append(join_table(JoinSetup(**{"address": host.addresses[0], "code": host.code, "name": name} | more)))
        return rooms[-1]

    return join
