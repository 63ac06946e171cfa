"""Moons in the window, and a table with every addition at once."""

import pygame
import pytest
from pygame import FRect

from client.ui.controls import LEAST_REACH
from client.ui.table.banner import Banner
from client.ui.table.choices.choice import place_in
from client.ui.table.choices.faces import FACE_CARD, paint_face_card
from client.wording import MISSING
from client.wording.book import book
from engine.encounter.catalog import catalog
from engine.encounter.options import Options
from tests.ui.table.player import STEP, sit_down
from tests.ui.table.test_pieces import HULL, lucre, until

ADDITIONS = ("moons", "dreadnaughts", "macroscope", "kickers")
TOUR = """
variants = ["moons", "dreadnaughts", "macroscope"]
players.red = { hand = ["attack 40", "attack 30"], planets = [3, 4, 4, 4, 4], aboard = { macroscope = 1 }, lucre = 9 }
players.blue = { hand = ["attack 4", "attack 6", "flare Clone"] }
players.green = { hand = ["attack 4"] }
encounter = { offense = "red", defense = "blue", planet = 2 }
pieces.macroscope = { system = "blue" }
pieces."moon 1" = { face = "Limiter", planet = "blue 2", face_up = false }
pieces."moon 2" = { face = "Jubba Cloak", planet = "red 1", face_up = false }
"""


def test_a_player_lands_on_a_moon_uses_the_macroscope_and_crews_and_moves_a_dreadnaught(app):
    me = sit_down(app, text=TOUR)
    me.wait()
    me.drag(("stack", "red 2", "red"), ("place", "blue 2"))
    me.click("confirm")

    until(me, "BeforeSelection")
    me.click(("place", "macroscope"))
    me.key(pygame.K_1)
    me.give(me.wait(), "attacks")
    app.frame(STEP)
    assert [spot.topic.name for spot in me.scene.controls.spots if spot.region == "pile"] == ["attack 4", "attack 6"]

    until(me, "moon landing")
    me.drag(("stack", "blue 2", "red"), ("place", "moon 1"))
    me.click("confirm")
    until(me, "second encounter")
    view = me.scene.view
    assert (view.at("moon 1"), view.pieces["moon 1"].face, me.sees(("in force", 0))) == ({"red": 1}, "Limiter", True)
    assert not me.sees("dialog yes") and view.score("red") == 1

    me.grab(("stack", "red 3", "red"))
    me.post(pygame.MOUSEWHEEL, x=0, y=1)
    me.release(HULL)
    me.click("confirm")
    me.give(me.scene.question.prompt, me.scene.question.prompt.among[0])
    me.wait()
    assert view.at("dreadnaught 1") == {"red": 2}
    me.drag(HULL, ("place", "green 3"))
    while view.pieces["dreadnaught 1"].system == "red":
        me.give(prompt := me.wait(), prompt.first_legal())
        me.wait()
    assert (view.pieces["dreadnaught 1"].system, lucre(me), MISSING) == ("green", 2, set())


def test_a_hidden_face_is_explained_only_to_those_who_may_see_it(app):
    me = sit_down(app, text=TOUR)
    me.wait()
    mine, theirs = (me.scene.words.explain("place", moon, me.scene.view) for moon in ("moon 2", "moon 1"))
    assert (mine.title, theirs.title) == ("Jubba Cloak", "Full moon")
    assert book().tables.faces["moon:Limiter"].text not in str(theirs)
    me.click(("place", "moon 1"), pygame.BUTTON_RIGHT)
    assert me.sees("explanation") and not me.sees(("in force", 0))


def test_everyone_at_one_screen_can_drag_their_moons_to_their_planets(app):
    aliens = ("Virus", "Macron", "Zombie", "Clone", "Oracle")
    me = sit_down(app, Options(players=5, aliens=aliens, variants=("moons",)), people=5)
    kept = {}
    while (prompt := me.wait()).why == "moon draft":
        assert all(me.pixel(spot) for spot in me.scene.choice.lit())
        key, planet = prompt.among[-1].split("@")
        me.give(prompt, prompt.among[-1])
        kept[planet] = key
    assert {piece.planet: piece.key for piece in me.scene.table.match.state.pieces.values()} == kept
    assert len(kept) == 10


def test_every_face_fits_its_card_and_its_banner(app):
    sit_down(app, text=TOUR)
    for key in catalog().faces:
        paint_face_card(app.canvas, key, FRect((0, 0), FACE_CARD), lit=False)
        Banner.of_face(key, "red").paint(app.canvas, 400)
    assert (app.canvas.clipped, MISSING) == ([], set())


@pytest.mark.parametrize("moons", ["moons", "classic moons"])
def test_with_everything_on_every_piece_can_be_hit(app, moons):
    me = sit_down(app, Options(players=5, variants=(moons, *ADDITIONS[1:])), seed=7)
    me.play(most=4)
    while me.wait().why not in ("launch", "ally"):
        me.play(most=1)
    controls, pieces = me.scene.controls, me.scene.view.pieces
    spots = [spot for spot in controls.spots if place_in(spot.id) in pieces]
    assert {place_in(spot.id) for spot in spots} == set(pieces) and len(pieces) >= 16
    assert all(min(spot.rect.size) >= LEAST_REACH and controls.at(spot.rect.center) is spot for spot in spots)
    assert (app.canvas.clipped, MISSING) == ([], set())
