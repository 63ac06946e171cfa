"""What the minor aliens keep or hide, as the window shows it."""

import pygame
from msgspec.structs import replace

from client.ui.art.palette import INK
from client.ui.faces import face_of
from client.ui.table.layout import HAND
from client.ui.table.plate_parts import counts_of
from client.ui.table.veil import veil_of
from client.wording import plain
from engine.encounter.state import Mark
from tests.engine.duel import seat, written
from tests.ui.table.player import sit_down


def answer_until(me, why):
    me.wait()
    while (prompt := me.scene.question.prompt).why != why:
        me.give(prompt, prompt.first_legal())
        me.wait()
    return prompt


def test_cloaks_moves_are_not_logged_until_the_claim_and_the_hand_is_covered_meanwhile(app):
    me = sit_down(app, text=written(seat("A20, quash"), seat("A10"), seat(alien="Cloak")))
    prompt = answer_until(me, "cloak.claim")
    view, log = me.scene.view, me.scene.playback.logs["red"]
    assert view.ships["green"] != dict.fromkeys(view.colonies("green"), 4)
    assert (me.scene.picture.stage, me.sees("veil")) == ("board", True)
    assert all(HAND.contains(me.scene.controls.find(("option", claim)).rect) for claim in prompt.among)
    assert plain(log.lines[-1].sentence) == "The lights came on again" and "put out" in plain(log.lines[-2].sentence)
    me.give(prompt, "nothing moved")
    me.wait()
    assert any("In the dark" in plain(line.sentence) for line in log.lines) and not me.sees("veil")


def test_the_table_is_dark_for_everyone_but_cloak(app):
    me = sit_down(app, text=written(seat("A20"), seat("A10"), seat(alien="Cloak")))
    me.wait()
    view = me.scene.view
    view.encounter = replace(view.encounter, marks=(Mark("cloak.dark", "green", "power:Cloak"),))
    me.scene.picture.stale = True
    me.scene.picture.draw(app.canvas)
    assert app.canvas.surface.get_at(me.app.canvas.to_pixel(*me.scene.layout.planets["red 1"].centre)) == pygame.Color(
        INK
    )
    assert veil_of(replace(view, seat="green")) == ("", None)
    view.encounter = replace(view.encounter, marks=(Mark("cloak.search", "green", "power:Cloak"),))
    assert veil_of(replace(view, seat="green"))[0] == "hand"  # It may not look at a card that it has moved there.


def test_cloak_can_be_played_on_a_shared_screen(app):
    me = sit_down(app, text=written(seat("A20", "Cloak"), seat("A10, quash"), seat()), people=3)
    answers = {"cloak.ship_from": "red 2", "cloak.ship_to": "green 2", "cloak.claim": "nothing moved"}
    for why in answers:
        me.wait()
        while (prompt := me.scene.question.prompt).why != why:
            me.give(prompt, prompt.actions[0] if prompt.why == "Reinforcing" else prompt.first_legal())
            me.wait()
        assert me.sees("veil") == (prompt.player != "red")
        me.give(prompt, answers[why])
    me.wait()
    assert me.scene.view.count("red", "green 2") == 1


def test_a_plate_shows_captives_by_colour_and_anyone_can_open_a_scrap_heap(app):
    red, blue = seat("A20", "Pirate", captives={"blue": 2, "green": 1}), seat("A10", "Scavenger", stack=2)
    me = sit_down(app, text=written(red, blue, seat(stack=3)))
    me.wait()
    view = me.scene.view
    assert [(count.ships_of, count.number) for count in counts_of(view, "red")[1:]] == [("blue", 2), ("green", 1)]
    assert (
        "captives: 2 ships belonging to blue" in me.scene.words.explain("player", "red", view).sections[-1][1].lower()
    )
    view.cards["scrap heap by blue"] = ["quash"]
    me.scene.picture.stale = True
    me.scene.picture.draw(app.canvas)
    me.click(("stash", "scrap heap by blue"))
    assert me.scene.dialogs.open and app.canvas.clipped == []


def test_a_hazard_warning_shows_on_its_card():
    assert face_of("destiny red hazard") == face_of("destiny red")._replace(hazard=True)
