"""Tips, looking up a rule, and the record, in an ordinary game."""

import pygame

from client.learning.record import Record, Tally
from client.settings import Settings
from client.table.local import LocalTable
from client.ui.controls import Controls
from client.ui.learning.marks import paint_card
from client.ui.learning.tips import IN_THE_CHAT
from client.ui.screens import rules
from client.ui.table import log
from client.ui.table.scene import TableScene
from client.wording.book import book
from engine.encounter.options import Options
from engine.encounter.outside import HALT
from tests.engine.duel import seat, written
from tests.ui.table.player import sit_down
from tests.ui.table.test_money_and_kickers import reach

WEAK_HAND = """
players.red = { alien = "Zombie", hand = ["attack 4", "cosmic zap", "flare Virus"] }
players.blue = { hand = ["attack 8"] }
players.green = { hand = ["attack 6"] }
encounter = { offense = "red", defense = "blue", start = "destiny" }
"""


def load_the_gate(app):
    me = sit_down(app, text=WEAK_HAND)
    me.wait()
    for planet in (1, 2, 3):
        assert not me.sees("tip read")
        me.drag(("stack", f"red {planet}", "red"), ("place", "blue 1"))
    return me


def test_a_tip_comes_with_the_mistake_and_goes_when_it_is_mended_or_read(app):
    me = load_the_gate(app)
    assert (me.scene.tips.shown, app.canvas.clipped) == ("fleet_with_weak_hand", [])
    me.click("undo")
    assert not me.sees("tip read")
    me.drag(("stack", "red 3", "red"), ("place", "blue 1"))
    me.click("tip read")
    assert not me.sees("tip read")


def test_every_tip_fits_between_the_tabs_and_the_line_of_a_chat(app):
    tips = [entry for name, entry in book().tables.terms.items() if name.startswith("tip.")]
    for tip in tips:
        paint_card(app.canvas, Controls(), IN_THE_CHAT, tip.title, tip.text, [])
    assert tips and app.canvas.clipped == []
    assert log.AREA.top + 44 <= IN_THE_CHAT.top and IN_THE_CHAT.bottom <= log.AREA.bottom - 44


def test_tips_can_be_switched_off_for_good(app):
    load_the_gate(app).click("no tips")
    assert not Settings.load().tips
    assert not load_the_gate(app).sees("tip read")


def test_one_click_leads_from_a_prompt_a_card_or_a_log_line_to_its_rule(app, monkeypatch):
    opened, turn_to = [], rules.RulesScreen.turn_to
    monkeypatch.setattr(rules.RulesScreen, "turn_to", lambda self, to: (opened.append(to), turn_to(self, to)))
    me = sit_down(app, text=WEAK_HAND)

    def look_up(*spots):
        me.wait()
        for spot in spots[:-1]:
            me.move(me.pixel(spot))
        me.click(spots[-1])
        assert me.sees(("rule", opened[-1]))
        return opened[-1]

    assert look_up("look up") == ("phase", "launch")
    assert look_up(("log", 0)) == ("phase", "destiny")
    assert look_up(me.card("cosmic zap"), ("look up", me.card("cosmic zap"))) == ("card", "cosmic zap")
    me.wait()
    me.click(me.card("flare Virus"), pygame.BUTTON_RIGHT)
    assert look_up("rule") == ("alien", "Virus")
    me.wait()
    me.move(me.pixel(("place", "warp")))
    me.key(pygame.K_r)
    assert (opened[-1], app.canvas.clipped) == (("term", "warp"), [])


def win_at_once(app, **how):
    me = sit_down(app, **how)
    table = me.scene.table
    table._play(HALT, ["red"])
    table._advance()
    assert me.wait() is None
    return table


def test_a_whole_game_alone_is_recorded_once(app, tmp_path):
    options = Options(players=3, aliens=("Zombie", "Clone", "Mind"))
    table = win_at_once(app, options=options)
    table.save_copy("won")
    app.go(TableScene(app, LocalTable.resume(next(tmp_path.rglob("*.cosmic"))), None))
    app.frame(1)
    assert not isinstance(app.scene, TableScene)
    win_at_once(app, options=options, people=2)
    win_at_once(app, text=WEAK_HAND)
    assert Record.load().aliens == {"Zombie": Tally(1, 1)}


def test_the_key_that_opens_the_rules_is_not_typed_into_their_search(app):
    me = sit_down(app, text=WEAK_HAND)
    me.wait()
    listed = []
    for _ in range(2):
        me.post(pygame.KEYDOWN, key=pygame.K_r, mod=0, unicode="r")
        me.post(pygame.TEXTINPUT, text="r")
        listed.append((me.sees(("rule", ("phase", "launch"))), me.sees(("rule", ("alien", "Remora")))))
    assert listed == [(True, False), (False, True)]


def test_the_way_to_a_card_s_rule_leaves_room_to_click_it_in_a_large_hand(app):
    hand = ", ".join(["N"] * 14 + ["A6"] * 7 + ["A8"] * 5 + ["A4"] * 4)
    me = sit_down(app, text=written(seat(hand), seat("A10")))
    reach(me, "encounter card")
    card = ("hand", 7)
    strip = me.scene.controls.find(card).rect
    for down in (0.1, 0.5, 0.7):
        me.click(pygame.Vector2(strip.left + 14, strip.top + strip.height * down))
        assert me.scene.controls.hovered == card
    assert me.scene.choice.chosen() == {card}
    me.move(me.pixel(("look up", card)))
    me.click(("look up", card))
    assert me.sees(("rule", ("card", "attack")))
