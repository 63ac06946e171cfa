"""Buying, kicking and paying in a deal, by mouse."""

from client.ui.art import chrome
from client.wording import leads, plain
from engine.encounter.prompts import Fleet, Move
from tests.engine.duel import seat, written
from tests.ui.table.player import sit_down


def reach(player, why):
    while (prompt := player.wait()).why != why:
        player.give(prompt, prompt.first_legal())
    return prompt


def test_a_person_buys_kicks_and_offers_lucre(app):
    red = seat("N, A4, x2", warp=3, lucre=20)
    player = sit_down(app, text=written(red, seat("N"), variants=["lucre", "kickers"], encounter={"start": "regroup"}))
    game = player.scene.table.match.game
    prompt = reach(player, "lucre.ships")
    assert player.sees("decline")
    player.give(prompt, Fleet((Move("warp", "red 2"),)))
    prompt = reach(player, "BeforeInvitations")
    player.give(prompt, prompt.actions[0])
    player.give(reach(player, "lucre.cards"), 2)
    player.give(reach(player, "lucre.bonus"), 1)
    reach(player, "kickers.play")
    assert (game.in_warp("red"), len(game.hand("red")), game.counter("red", "lucre")) == (1, 5, 7)
    player.click(player.card("kicker x2"))
    player.click("confirm")
    player.give(reach(player, "encounter card"), ["negotiate"])
    talks = reach(player, "deal")
    assert game.zone("kicker offense") == ["kicker x2"]
    for spot in [("extra", "red", "lucre:blue", 1)] * 3 + [("colony", "red", "red 2"), ("offer", talks.number)]:
        player.click(spot)
    reach(player, "second encounter")
    assert (game.counter("red", "lucre"), game.counter("blue", "lucre")) == (4, 3)


def test_each_of_several_purchases_explains_itself_and_buying_nothing_says_so(app):
    player = sit_down(app, text=written(seat("N, A4", lucre=20), seat("N"), variants=["lucre"]))
    buy, shed = reach(player, "BeforeInvitations").actions
    scene = player.scene
    assert plain(scene.choice.bar().hint).startswith("Pick one, or pass.")
    topic = scene.controls.find(("action", shed)).topic
    assert scene.words.explain(*topic, scene.view).sections == [("", "Pay Lucre to be rid of cards in the hand.")]
    assert leads.of_topic(*topic, scene.view) == ("variant", "lucre")
    player.click(("action", buy))
    reach(player, "lucre.cards")
    labels = [scene.choice.buttons()[0].label]
    player.click(("number", 1))
    assert [*labels, scene.choice.buttons()[0].label] == ["No thanks", "Buy"]


def test_a_key_does_not_pass_for_a_price_and_the_tray_covers_no_tag(app, monkeypatch):
    blue = seat("N", aboard={"dreadnaught 2": 2})
    table = {"variants": ["lucre", "dreadnaughts"], "encounter": {"target": "dreadnaught 2"}}
    player, ends, tag = sit_down(app, text=written(seat("N, A4", lucre=20), blue, **table)), {}, chrome.tag
    reach(player, "BeforeInvitations")
    assert [button.hint for button in player.scene.choice.options()] == ["Key 1", "Key 2"]
    reach(player, "lucre.bonus")
    monkeypatch.setattr(chrome, "tag", lambda c, s, x, *a, **k: ends.update({s: x + tag(c, s, x, *a, **k) / 2}))
    player.scene.repaint()
    player.scene.draw(app.canvas)
    assert ends["TO DREADNAUGHT 2"] < player.scene.controls.find("number").rect.left
