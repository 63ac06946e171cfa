from math import inf

from client.net.api import HostSetup, LinkSetup, TableRules
from client.net.link.room import open_linked_table
from client.saves.shelf import delete_save, list_saves, other_half
from client.ui.screens.lan.link.table import LinkedTableScene
from engine.encounter.options import Options


def other_table(lan, link, **setup):
    setup = HostSetup(**{"name": "Hal", "bind": "127.0.0.1", "port": 0, "code": "FAR-234"} | setup)
    lan.rooms.append(open_linked_table(setup, link))
    return lan.rooms[-1]


def status(user):
    return user.app.scene.visit.lobby.link


def test_two_clicks_start_both_tables_and_the_game_continues_from_the_menu(user, lan):
    user.menu()
    user.click("Wormholes")
    user.click("go on")
    scene = lan.at_table()
    lan.until(lambda: scene.view.encounter.link.far.status == "up" and scene.question)
    hand = sorted(scene.view.hand(scene.seat))
    user.menu()
    (save,) = list_saves()
    user.menu()
    user.click("Continue")
    user.press("return")
    lan.until(lambda: isinstance(user.app.scene, LinkedTableScene) and user.app.scene.question and status(user).up)
    assert sorted(user.app.scene.view.hand(scene.seat)) == hand
    user.menu()
    delete_save(save.path)
    assert not other_half(save.path).exists()


def test_a_table_is_found_and_linked_once_the_rules_agree(user, lan):
    hal = other_table(lan, LinkSetup(port=0, patience=inf), rules=TableRules(options=Options(players=3)))
    user.menu()
    user.click("Host", ("tab", "link"), ("link", "find"))
    lan.until(lambda: user.sees(("offer", 0)))
    user.click(("offer", 0))
    user.type("far-234")
    user.press("return")
    lan.until(lambda: status(user).problem)
    assert "number of players" in status(user).problem and not user.sees("go on")
    user.click("remove")
    lan.until(lambda: user.sees("go on"))
    user.click(("teams", (True, True)))
    lan.until(lambda: "teams" in status(user).problem)
    hal.set_teams(True, True)
    lan.until(lambda: user.sees("go on"))
    user.click("go on")
    hal.start()
    assert lan.at_table(hal).view.goal == 8


def test_guests_keep_their_seats_when_a_link_is_offered_and_the_guests_address_reaches_it(user, lan):
    user.menu()
    user.click("Host")
    guest = lan.other_guest("Ann")
    user.click(("tab", "link"), ("link", "offer"))
    lan.until(lambda: guest.lobby.link and guest.status == "connected")
    assert guest.me.seat == "blue"
    visit = user.app.scene.visit
    other_table(lan, LinkSetup(address=visit.addresses[0], code=visit.code, patience=inf))
    lan.until(lambda: status(user).up)
    user.click(("link", "none"))
    lan.until(lambda: guest.lobby.link is None and status(user) is None)


def test_a_wrong_code_or_address_is_named_and_the_lobby_stays(user, lan):
    hal = other_table(lan, LinkSetup(port=0, patience=inf))
    user.menu()
    user.click("Host", ("tab", "link"), ("link", "find"))
    user.app.scene.link.values |= {"address": "here:there", "code": "wrong"}
    user.click(("link", "find"), "dial")
    assert "not an address" in user.app.scene.link.problem
    user.app.scene.link.values["address"] = hal.link_address
    user.click("dial")
    lan.until(lambda: "code is wrong" in status(user).problem)
    assert user.sees("dial")
