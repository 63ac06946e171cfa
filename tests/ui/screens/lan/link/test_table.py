import pytest

from client.ui.screens.lan.link.jump import TUNNEL_SECONDS, JumpScene
from client.ui.screens.lan.link.victory import LinkedVictoryScene
from engine.encounter.places import FROZEN, GATE
from engine.encounter.variants.wormholes.leaving import STAY
from tests.engine.encounter.link.pair import homes


def ann_at_the_window(example, **how):
    example.lay(**how)
    ann = example.host("A", "Ann", window=True)
    cy = example.host("B", "Cy", address=ann.link_address)
    bob = example.guest(cy, "Bob")
    example.until(lambda: example.question(cy))
    return ann, cy, bob


def test_the_hosts_own_player_drags_ships_in_and_the_window_follows(user, example):
    user.app.fast = False
    _, cy, _ = ann_at_the_window(example)
    example.drag_in()
    user.click("confirm")
    example.until(lambda: user.app.scene.news and user.app.scene.playback.caught_up)
    assert user.app.scene.news.title == "You are in the wormhole"
    example.launch_red(cy)
    example.until(lambda: isinstance(user.app.scene, JumpScene))
    assert user.app.scene.passage.ships == 3
    scene = example.asked("wormholes.aim")
    assert scene.away and scene.view.hand("blue") == ["attack 20", "morph"]
    assert (scene.words.name("red"), scene.view.at(FROZEN[GATE])) == ("Cy", {"red": 2})
    assert scene.controls.find(("place", FROZEN[GATE])) and scene.far.markers == 1
    user.click(("place", "green 1"))
    user.click("confirm")
    example.until(lambda: cy.table().view.encounter.planet == "green 1")


def test_a_wormhole_can_be_passed_by(user, example):
    ann_at_the_window(example)
    example.asked("wormholes.enter")
    user.click(("option", STAY))
    assert example.asked("launch").view.encounter.defense == "green"


def test_a_displaced_guest_is_warned_and_then_shown_their_new_colonies(user, example):
    example.lay()
    ann = example.host("A", "Ann")
    cy = example.host("B", "Cy", address=ann.link_address)
    scene = example.lan.join(cy, "Bob")
    example.until(lambda: example.question(cy))
    user.app.fast = False
    example.set_off(ann)
    example.until(lambda: getattr(user.app.scene, "news", None) and user.app.scene.link.up)
    assert user.app.scene.news.title == "A jumper is coming for your seat"
    example.launch_red(cy)
    example.until(lambda: isinstance(user.app.scene, JumpScene) and user.app.scene.age > TUNNEL_SECONDS)
    assert (user.app.scene.passage.ships, user.app.scene.passage.view.count("blue", "blue 1")) == (0, 1)
    user.press("space")
    scene = user.app.scene
    example.until(lambda: scene.view.hand("blue") == ["attack 1"])
    assert scene.away and scene.words.name("blue") == "Bob"


def test_those_who_stay_see_the_seat_change_its_name(user, example):
    example.lay()
    ann = example.host("A", "Ann")
    example.guest(example.host("B", "Cy", window=True, address=ann.link_address), "Bob")
    scene = example.asked("launch")
    example.set_off(ann)
    example.until(lambda: scene.link.pending)
    assert scene.words.name("blue") == "Bob"
    example.hands.drag(("stack", "red 1", "red"), ("place", "yellow 1"))
    user.click("confirm")
    example.until(lambda: scene.view.at(FROZEN[GATE]))
    assert user.app.scene is scene and scene.words.name("blue") == "Ann"


def test_a_lost_link_is_told_and_the_host_may_sever(user, example, monkeypatch):
    ann, cy, _ = ann_at_the_window(example)
    example.drag_in()
    user.click("confirm")
    example.launch_red(cy)
    scene = example.asked("wormholes.aim")
    cy.close()
    example.until(lambda: scene.news and scene.link.sever_in)
    assert scene.news.stops and not user.sees("sever")
    ann.host.game.table.link.down_for += 120
    example.until(lambda: user.sees("sever"))
    user.click("sever", "dialog yes")
    example.until(lambda: user.app.scene is not scene)
    assert user.app.scene.seat is None and user.app.scene.far.status == "severed"


def test_teammates_show_their_hands_and_talk(user, example):
    _, cy, bob = ann_at_the_window(example, teams=True)
    scene = example.asked("wormholes.enter")
    assert not user.sees("teammate's hand") and not scene.absences()
    bob.share_hand(True)
    user.click("share hand")
    example.until(lambda: user.sees("teammate's hand") and bob.lobby.link.teammates_hand)
    assert (scene.link.teammates_hand, bob.lobby.link.teammates_hand) == (("attack 1",), ("attack 20", "morph"))
    user.press("t", "tab")
    user.type("Coming over")
    user.press("return")
    example.until(lambda: bob.chat[-1].text == "Coming over")
    assert not any(line.name for line in cy.chat)


@pytest.mark.parametrize("teams", [True, False])
def test_a_win_at_the_other_table(user, example, teams):
    """Ann takes over seven foreign colonies, or four, and wins one more."""
    abroad = ["red_1", "red_2", "red_3", "red_4", "red_5", "yellow_2", "yellow_3"][: 7 if teams else 4]
    ships = {"blue": homes("blue", 20 - len(abroad) - 4, 1, 1, 1, 1, **dict.fromkeys(abroad, 1))}
    _, cy, _ = ann_at_the_window(example, teams=teams, ships=ships, at_a_too=[("green", "Di")])
    example.drag_in()
    user.click("confirm")
    example.launch_red(cy)
    example.asked("wormholes.aim")
    user.click(("place", "green 1"), "confirm")

    def play():
        scene = user.app.scene
        if (question := getattr(scene, "question", None)) and scene.deaf_for <= 0:
            prompt = question.prompt
            example.hands.give(prompt, ["attack 20"] if prompt.why == "encounter card" else prompt.first_legal())
        return isinstance(user.app.scene, LinkedVictoryScene)

    example.until(play)
    scene = user.app.scene
    example.until(lambda: user.sees("back"))
    assert scene._name("blue") == ("Ann and Bob" if teams else "You")
    assert scene._view.score("blue") == scene._view.goal and not user.sees("go on")
    assert scene._missed + len(scene._history["blue"]) - 1 == cy.table().view.encounter.played == 2
    if teams:
        example.until(lambda: user.sees("replay"))
    else:  # This computer's own table plays on.
        user.click("back")
        assert user.sees("dialog yes") and not user.sees("replay")
