import socket

import pytest

from client.net.api import FoundTable, JoinSetup, TableRules
from client.settings import Settings
from client.ui.screens.lan import join
from client.ui.screens.lan.join import JoinScene
from client.ui.screens.lan.lobby import LobbyScene
from client.ui.screens.lan.table import LanTableScene
from tests.ui.screens.lan.conftest import CODE


def open_join(user):
    user.menu()
    user.click("Join")
    return user.app.scene


def fill_in(user, *values):
    for value in values:
        user.type(value)
        user.press("return")


def test_a_listed_table_is_joined_with_a_click_and_its_code(user, lan):
    host = lan.other_host()
    open_join(user)
    user.type("李小龙 Zoë")
    lan.until(lambda: user.sees(("table", host.addresses[0])))
    user.click(("table", host.addresses[0]))
    user.type(CODE.lower())
    user.click("go on")
    lan.until(lambda: isinstance(user.app.scene, LobbyScene) and len(host.lobby.members) == 2)
    assert host.lobby.seats[1].member.name == "李小龙 Zoë"
    remembered = Settings.load().lan
    assert (remembered.name, remembered.address) == ("李小龙 Zoë", host.addresses[0])


def test_the_keyboard_alone_joins_by_address(user, lan):
    host = lan.other_host()
    open_join(user)
    fill_in(user, "Ivy", host.addresses[0], CODE)
    lan.until(lambda: isinstance(user.app.scene, LobbyScene))
    assert user.app.scene.room.me.name == "Ivy"


def test_a_guest_sees_the_code_as_the_host_does(user, lan, reading):
    host = lan.other_host()
    open_join(user)
    fill_in(user, "Ivy", host.addresses[0], CODE.lower().replace("-", " "))
    lan.until(lambda: isinstance(user.app.scene, LobbyScene))
    assert CODE in reading(user.app)


def test_a_wrong_code_is_said_plainly_and_can_be_corrected(user, lan):
    host = lan.other_host()
    scene = open_join(user)
    fill_in(user, "Ivy", host.addresses[0], CODE + "9")
    assert "code is wrong" in lan.until(lambda: scene.failure)
    user.press("backspace", "return")
    lan.until(lambda: isinstance(user.app.scene, LobbyScene))


def test_a_malformed_address_is_named(user, lan):
    scene = open_join(user)
    fill_in(user, "Ivy", "<b>no such</b>" * 20, CODE)
    assert "is not an address" in scene.failure
    assert scene.controls.focused == "address"


def test_a_refusal_by_the_table_is_shown(user, lan):
    host = lan.other_host(rules=TableRules(spectators=False))
    scene = open_join(user)
    user.click(("watch", True), "name")
    fill_in(user, "TV", host.addresses[0], CODE)
    assert "no spectators" in lan.until(lambda: scene.failure)


def test_knocking_where_nobody_answers_can_be_cancelled(user, lan):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        scene = open_join(user)
        fill_in(user, "Ivy", f"127.0.0.1:{closed.getsockname()[1]}", CODE)
        assert not user.sees("go on")
        user.press("escape")
    assert user.app.scene is scene
    assert user.sees("go on")


class Listed:
    def __init__(self, tables, problem=""):
        self.tables, self.problem, self.closed = lambda: tables, problem, False

    def close(self):
        self.closed = True


@pytest.mark.parametrize("problem", ["", "This computer cannot search the network (no interface is up)."])
def test_an_empty_list_comes_to_say_what_to_try(user, lan, monkeypatch, problem):
    finder, advised, paint = Listed([], problem), [], join.paint_found
    monkeypatch.setattr(join.discovery, "find_tables", lambda bind: finder)
    monkeypatch.setattr(join, "paint_found", lambda *given: (advised.append(given[-2]), paint(*given)))
    open_join(user)
    assert advised[-1] == bool(problem)
    user.app.frame(join.PATIENCE_SECONDS + 1)
    assert advised[-1]
    user.press("escape")
    assert finder.closed


def test_the_keyboard_reaches_every_table_of_a_long_list(user, lan, monkeypatch):
    tables = [FoundTable(address=f"127.0.0.1:{n + 1}", title="W" * 14 + "'s table", players=5) for n in range(6)]
    tables.append(FoundTable(address="127.0.0.1:9", title="Old", problem="It runs another version of the game."))
    monkeypatch.setattr(join.discovery, "find_tables", lambda bind: Listed(tables))
    open_join(user)
    reached = user.reachable_by_keys()
    user.click("more tables")
    reached |= user.reachable_by_keys()
    assert reached >= {"name", "address", "code", ("watch", True), *(("table", table.address) for table in tables)}


@pytest.mark.parametrize("started", [False, True])
def test_a_seat_is_not_called_kept_once_the_host_has_laid_a_new_table(user, lan, monkeypatch, reading, started):
    table = FoundTable(address="127.0.0.1:9", title="Hal's table", players=4, free_seats=1, started=started)
    monkeypatch.setattr(join.discovery, "find_tables", lambda bind: Listed([table]))
    monkeypatch.setattr(join.tickets, "last_table", lambda: JoinSetup(address=table.address, code=CODE, name="Ivy"))
    scene = open_join(user)
    assert ("Your seat is kept" in reading(user.app), scene.values["code"]) == (started, CODE * started)


def test_after_a_restart_one_key_returns_to_the_seat(user, lan):
    host = lan.other_host(guests=1, fast=True)
    lan.join(host)
    hand = lan.at_table(host).view.hand("blue")
    assert isinstance(open_join(user), JoinScene)
    user.press("return")
    lan.until(lambda: isinstance(user.app.scene, LanTableScene))
    assert user.app.scene.view.hand("blue") == hand
