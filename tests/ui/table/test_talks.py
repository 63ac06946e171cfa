from client.ui.table.deal import onlooker
from tests.engine.duel import seat, written
from tests.ui.table.player import sit_down
from tests.ui.table.test_money_and_kickers import reach


def test_a_bargainer_sees_the_terms_until_the_deal_is_done(app, monkeypatch, reading):
    player = sit_down(app, text=written(seat("N, A4"), seat("N, A6")))
    scene, app.fast = player.scene, False
    player.give(reach(player, "encounter card"), ["negotiate"])
    talks = reach(player, "deal")
    assert player.sees(("colony", "red", "red 2"))
    watched, lingered = [], []
    monkeypatch.setattr(onlooker, "paint_bargainer", lambda *_: watched.append(True))
    player.click(("quick", "Colony for colony"))
    player.click(("offer", talks.number))
    for _ in range(400):
        app.frame(0.05)
        if scene.picture.stage != "deal":
            break
        if not scene.negotiating:
            lingered.append("YOU GIVE" in reading(app) and not player.sees(("colony", "red", "red 2")))
    assert scene.view.encounter.result == "deal"
    assert lingered and all(lingered) and not watched
