from msgspec.structs import replace

from client.net.api import TableRules
from client.wording import MISSING
from tests.ui.screens.lan.test_table import QUIET_ALIENS, my_move
from tests.ui.table.player import Player


def test_a_guest_sees_the_settings_and_unloads_a_dreadnaught_while_the_host_thinks(user, lan):
    options = replace(QUIET_ALIENS, variants=("dreadnaughts",), settings={"price.move": 2})
    host = lan.other_host(rules=TableRules(options=options), seed=3, fast=True)
    lobby = lan.join(host)
    user.click(("tab", "rules"), ("page", "Additions"))
    assert not user.sees(("variant", "kickers"))
    user.click(("settings", "dreadnaughts"))
    assert user.sees("settings done") and not user.sees(("price.move", 1))
    assert lobby.rules.options.settings["price.move"] == 2
    user.click("go on")
    lan.until(lambda: not host.lobby.unready)
    host.start()

    scene = lan.at_table(host)
    prompt, me = my_move(lan, scene, host).prompt, Player(lan.app)
    (hull,), (first, *_) = prompt.targets, prompt.sources
    for _ in range(2):
        me.drag(("stack", first, prompt.owner), ("place", hull))
    me.click("confirm")
    lan.until(lambda: lan.answer(host, only=prompt.why) or (scene.view.at(hull) and scene.deaf_for <= 0))

    me.drag(("stack", hull, prompt.owner), ("place", first))
    me.click("confirm")
    asked = set()

    def unloaded():
        lan.answer(host)
        if scene.question and scene.deaf_for <= 0:
            asked.add(scene.question.prompt.why)
            scene.answer(me.mind.answer(scene.question.prompt, lambda: scene.view))
        return any(event.why == "dreadnaughts.unload" for event in scene.playback.public_events)

    lan.until(unloaded)
    assert ("dreadnaughts.unload" in asked, MISSING) == (False, set())
