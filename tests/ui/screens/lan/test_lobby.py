import json

import pytest

from client.net.api import HostSetup
from client.settings import Settings, home
from client.ui.screens.lan import opening
from client.ui.screens.lan.table import LanTableScene
from client.ui.screens.menu import MenuScene


@pytest.fixture
def lobby(user, lan):
    user.menu()
    user.click("Host")
    assert user.app.scene.visit.addresses[0].startswith("127.0.0.1:")
    return user.app.scene


def test_the_game_starts_once_the_guests_are_ready(user, lan, lobby):
    guest = lan.other_guest("Ann")
    assert not user.sees("go on")
    guest.set_ready(True)
    lan.until(lambda: user.sees("go on"))
    user.press("return")
    lan.until(lambda: isinstance(user.app.scene, LanTableScene) and guest.table())
    assert [sitter.bot for sitter in guest.table().sitters.values()] == ["", "", "expert", "expert"]


@pytest.mark.parametrize(("address", "told"), [("127.0.0.1:47624", True), ("192.168.1.20:47624", False)])
def test_a_host_who_is_on_no_network_is_told_that_friends_cannot_come(user, lobby, reading, address, told):
    lobby.visit.addresses = [address]  # Only shown: the table stays on loopback.
    words = reading(user.app)
    assert ("This computer only" in words, "No other computer" in words) == (told, told)
    assert ("Friends choose Join" in words, user.app.canvas.clipped) == (not told, [])


def test_choices_reach_the_guests_and_are_remembered(user, lan, lobby):
    guest = lan.other_guest("Ann")
    user.click(("beat_length", 2.0), ("turn_seconds", 60), ("spectators", False), ("green", "random"), ("add", 4))
    user.click(("tab", "rules"), ("variant", "hidden powers"), ("deal", 30), "name")
    user.type("Зоя")
    user.press("return")
    lan.until(lambda: guest.lobby.members[0].name == "Зоя" == lobby.room.me.name)
    rules = guest.lobby.rules
    assert (rules.beat_length, rules.turn_seconds, rules.spectators, rules.deal_seconds) == (2, 60, False, 30)
    assert (rules.options.players, rules.options.variants) == (5, ("hidden powers",))
    user.click("back", "dialog yes")
    user.app.settings = Settings.load()
    user.click("Host")
    again = user.app.scene.room
    assert (again.lobby.rules, again.me.name, again.lobby.seats[2].bot) == (rules, "Зоя", "random")


def test_a_settings_file_without_lan_choices_is_read(user):
    home().mkdir(exist_ok=True)
    (home() / "settings.json").write_text(json.dumps({"format": 1, "speed": 2}))
    settings = Settings.load()
    assert (settings.speed, settings.problem, settings.lan.beat_length) == (2, "", 1)


def test_rules_that_cannot_be_played_block_the_start(user, lobby):
    user.click(("tab", "rules"), ("alert", "green"), ("alert", "yellow"), ("alert", "red"))
    assert lobby.problem
    assert not user.sees("go on")
    user.click(("alert", "green"))
    assert user.sees("go on")


def test_a_guest_is_removed_after_a_warning(user, lan, lobby):
    guest = lan.other_guest("Ann")
    user.click(("kick", guest.me.id), "dialog no", ("kick", guest.me.id), "dialog yes")
    lan.until(lambda: guest.status == "ended")
    assert "removed" in guest.problem


def test_closing_the_table_warns_the_host(user, lan, lobby):
    guest = lan.other_guest("Ann")
    user.press("escape")
    assert user.app.scene is lobby
    user.press("return")
    lan.until(lambda: guest.status == "ended")
    assert isinstance(user.app.scene, MenuScene)


def test_a_crowded_lobby_fits_and_is_in_reach_of_the_keyboard(user, lan, lobby):
    user.click(("add", 4))
    guests = [lan.other_guest("W" * 14 if n % 2 else "漢" * 14) for n in range(11)]
    for tab in ("rules", "table"):
        user.click(("tab", tab))
        clickable = {spot.id for spot in lobby.controls.spots if spot.click and spot.region}
        assert clickable <= user.reachable_by_keys()
    assert user.sees(("kick", guests[-1].me.id))


def test_a_guest_picks_a_seat_and_cannot_change_the_rules(user, lan):
    host = lan.other_host()
    lan.join(host)
    assert not user.sees(("turn_seconds", 30))
    user.click(("tab", "rules"), ("sit", "yellow"))
    assert not user.sees(("variant", "first game"))
    user.press("return")
    lan.until(lambda: user.sees("not ready") and host.lobby.members[1].ready)
    assert host.lobby.members[1].seat == "yellow"
    user.click("watch")
    lan.until(lambda: host.lobby.members[1].seat is None)


def test_a_removed_guest_is_told(user, lan):
    host = lan.other_host()
    scene = lan.join(host)
    host.kick(scene.room.me.id)
    assert "removed" in lan.until(lambda: scene.failure)
    user.press("return")
    assert isinstance(user.app.scene, MenuScene)


def test_enter_in_the_chat_does_not_start_the_game(user, lan, lobby):
    user.press("t")
    user.type("hello")
    user.press("return", "return")
    lan.until(lambda: lobby.room.chat)
    assert (lobby.room.chat[-1].text, lobby.room.lobby.started) == ("hello", False)


def test_a_saved_lan_game_reopens_as_a_host_and_its_guest_returns(user, lan, reading):
    opening.host(user.app, HostSetup(port=0, guests=1, fast=True))
    guest = lan.other_guest("Ann")
    hand = lan.at_table(guest).view.hand("red")
    user.click("menu", "leave", "dialog yes")
    lan.until(lambda: guest.status == "reconnecting")
    user.click("Continue")
    assert "Hosted on the LAN" in reading(user.app)
    user.click("go on")
    lan.until(lambda: isinstance(user.app.scene, LanTableScene) and guest.status == "connected")
    assert user.app.scene.view.hand("red") == hand
    assert guest.me.seat == "blue"
