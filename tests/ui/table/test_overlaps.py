"""What different additions put on the screen keeps out of each other's way."""

from itertools import combinations
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from client.ui.art import chrome
from client.ui.table.choices.faces import FaceChoice
from client.ui.table.labels import Labels
from client.ui.table.layout import BOARD, Layout
from client.ui.table.plates import DOCK
from client.ui.table.seating import PLATE_SIZE, as_drawn, centred
from client.wording.pieces import face_text
from engine.encounter.catalog import catalog
from engine.encounter.offers import Negotiate
from engine.encounter.options import Options
from engine.encounter.places import COLOURS
from engine.encounter.state import Mark
from tests.engine.duel import seat, written
from tests.engine.encounter.variants.advancements.tables import marker
from tests.ui.table.crowds import crowd, empty_view
from tests.ui.table.player import sit_down
from tests.ui.table.test_minor_aliens import answer_until

FULL = ("Offence", "Defence", "Gate Version 1.1", "Gate Version 0.9", "Deceleration", "Acceleration", "Omega Base")


def under_full_moons(app, red, blue):
    pieces = {
        f"moon {n + 1}": {"face": face, "planet": f"{COLOURS[n // 2]} {2 + n % 2 * 2}", "face_up": True}
        for n, face in enumerate(FULL)
    }
    pieces["moon 8"] = {"face": "Harvest", "planet": "green 1", "face_up": False}
    holder = seat(red, aboard=dict.fromkeys(pieces, 1), planets=[2] * 5)
    return sit_down(app, text=written(holder, seat(blue), *[seat("A4")] * 3, variants=["moons"], pieces=pieces))


def named_effects(me):
    """Those whose tags can be pointed at."""
    me.scene.repaint()
    me.scene.picture.refresh()
    tags = [spot for spot in me.scene.controls.spots if spot.id[0] == "in force"]
    assert not any(a.rect.colliderect(b.rect) for a, b in combinations(tags, 2))
    return [me.scene.view.pieces[tag.topic.name].face for tag in tags if me.pixel(tag.id)]


def wait_for_the_deal(me):
    while not isinstance(prompt := me.wait(), Negotiate):
        me.give(prompt, prompt.first_legal())


def test_every_table_wide_effect_is_named_on_the_board_and_at_the_reveal(app):
    me = under_full_moons(app, "A6, A8, reinforcement 2", "A4")
    me.wait()
    assert named_effects(me) == list(FULL)
    tags = [spot.rect for spot in me.scene.controls.spots if spot.id[0] == "in force"]
    assert all(area.collidelist(tags) < 0 for berth in me.scene.layout.berths.values() for area in berth.areas)
    answer_until(me, "Reinforcing")
    assert (me.scene.picture.stage, named_effects(me)) == ("reveal", list(FULL))


def test_a_deal_has_room_for_the_longest_names_on_every_moon_at_the_table(app):
    me = under_full_moons(app, "N", "N")
    wait_for_the_deal(me)
    faces = [face for key, face in catalog().faces.items() if face.kind == "moon" and face_text(key).for_all]
    longest = sorted((face.name for face in faces if face.back == "Full"), key=len)[-11:]
    view = me.scene.view
    for number, face in enumerate(longest, 1):
        id = f"moon {number}"
        view.pieces[id] = replace(view.pieces.get(id, view.pieces["moon 1"]), id=id, face=face, face_up=True)
        view.ships["red"][id] = 1
    assert (me.scene.picture.stage, named_effects(me)) == ("deal", longest)


def test_a_piece_can_be_used_from_a_deal_but_no_unseen_terms_can_be_agreed(app):
    me = under_full_moons(app, "N", "N")
    wait_for_the_deal(me)
    me.click("see board")
    assert (me.scene.picture.stage, me.sees("no deal"), me.sees("back to deal")) == ("board", False, True)
    me.click(("place", "moon 8"))
    me.key(pygame.K_1)
    assert me.scene.errands.queued() == {"moon 8"}
    me.key(pygame.K_b)
    assert (me.scene.picture.stage, me.sees("no deal")) == ("deal", True)


def test_a_look_at_the_board_ends_with_the_reveal(app):
    me = under_full_moons(app, "A6, A8, reinforcement 2", "A4")
    answer_until(me, "Reinforcing")
    me.key(pygame.K_b)
    me.click(("place", "moon 1"), pygame.BUTTON_RIGHT)
    assert me.sees("explanation")
    me.key(pygame.K_ESCAPE)
    me.click("decline")
    me.wait()
    assert me.scene.view.encounter.phase != "reveal" and not me.sees("see board")


def test_the_moon_draft_covers_no_plate(app):
    me = sit_down(app, Options(players=5, aliens=("Zombie", "Clone", "Virus", "Macron", "Oracle"), variants=("moons",)))
    me.wait()
    cards = [spot.rect for spot in me.scene.controls.spots if spot.id[0] == "face"]
    assert isinstance(me.scene.choice, FaceChoice) and len(cards) == 3
    assert all(centred(plate, PLATE_SIZE).collidelist(cards) < 0 for plate in me.scene.layout.plates.values())


def test_the_sheets_button_hides_no_count_on_the_plate_and_no_player_at_the_reveal(app):
    red = seat("A6, A8, reinforcement 2", "Warrior", lucre=12, tokens=11)
    me = sit_down(app, text=written(red, *[seat("A4")] * 4, variants=["advancements", "lucre"]))
    me.wait()
    tab = me.scene.controls.find("sheet").rect
    assert DOCK.contains(tab) and me.scene.controls.find(("count", "red", "lucre")).rect.right < tab.left - 30
    answer_until(me, "Reinforcing")
    assert me.scene.picture.stage == "reveal" and not DOCK.colliderect(me.scene.controls.find("sheet").rect)
    me.click("sheet")
    assert me.scene.sheets.shown


@pytest.mark.parametrize("players", [4, 5])
def test_a_choice_of_four_techs_covers_no_plate(app, players):
    rivals = "".join(f"players.{colour} = {{}}\n" for colour in ("green", "yellow", "purple")[: players - 2])
    text = f"""
    variants = ["tech"]
    stocks.tech = ["Gluon Mines", "Genesis Bomb", "Quark Battery", "Tech Scrambler"]
    players.red = {{ hand = ["A40", "A8"], planets = [3, 3, 3, 3, 3], colonies = {{ "green 1" = 1, "green 2" = 1 }} }}
    players.blue = {{ hand = ["A4"] }}
    {rivals}
    encounter = {{ offense = "red", defense = "blue" }}
    """
    me = sit_down(app, text=text)
    while (prompt := me.wait()).why != "second encounter":
        me.give(prompt, ["attack 40"] if prompt.why == "encounter card" else prompt.first_legal())
    me.give(prompt, "draw techs")
    me.wait()
    cards = [spot.rect for spot in me.scene.controls.spots if spot.id[0] == "face"]
    assert len(cards) == 4
    assert all(centred(plate, PLATE_SIZE).collidelist(cards) < 0 for plate in me.scene.layout.plates.values())


@pytest.mark.parametrize(("count", "counted"), [(7, False), (40, True)])
def test_marks_are_counted_only_when_the_corner_is_full(app, count, counted):
    me = sit_down(app, text=written(*[seat("A6")] * 5, variants=["dreadnaughts"]))
    me.wait()
    view, layout = me.scene.view, me.scene.layout
    keys = ("loser.upset", "mirror.reversing", "energy_cloak.cloaked", "emotion_control.calmed")
    view.encounter = replace(view.encounter, marks=tuple(Mark(keys[n % 4], "red") for n in range(count)))
    me.scene.repaint()
    me.scene.picture.refresh()
    tags = [spot for spot in me.scene.controls.spots if spot.id[0] == "mark"]
    assert len(tags) >= 7 and (tags[-1].topic.kind == "marks") == counted
    things = [area for berth in layout.berths.values() for area in berth.areas]
    things += [spot.rect.inflate(0, -12) for spot in me.scene.controls.spots if spot.id[0] in ("stack", "place")]
    assert all(len(tag.rect.collidelistall(things + [other.rect for other in tags])) == 1 for tag in tags)


def test_stations_and_sky_cities_are_named_where_there_is_room(app, reading):
    pieces = {
        "station 1": {"face": "Colony Cloak", "planet": "red 4", "owner": "red"},
        "station 2": {"face": "Temporal Matrix", "planet": "blue 3", "owner": "blue"},
        "sky city 1": {"face": "Golden City", "planet": "green 2"},
    }
    sit_down(app, text=written(*[seat("A6")] * 5, variants=["advancements", "moons"], pieces=pieces)).wait()
    shown = reading(app)
    assert [piece["face"] for piece in pieces.values() if piece["face"] not in shown] == []


def test_no_name_lies_under_a_berth_that_is_offered_to_a_dreadnaught(app, monkeypatch):
    pieces = {"station 1": {"face": "Big Space Laser", "planet": "purple 3", "owner": "purple"}}
    pieces["moon 1"] = {"face": "Bribery", "planet": "purple 4"}
    red = seat("A8", aboard={"dreadnaught 1": 2}, lucre=20)
    variants = ["advancements", "moons", "dreadnaughts"]
    me = sit_down(app, text=written(red, *[seat("A6")] * 4, variants=variants, pieces=pieces))
    me.wait()
    me.grab(("place", "dreadnaught 1"))
    names, write = [], Labels._write
    monkeypatch.setattr(Labels, "_write", lambda *args: names.append(write(*args)))
    me.scene.repaint()
    me.scene.picture.refresh()
    assert len(names) == 2 and me.scene.controls.find(("place", "purple")).rect.collidelist(names) < 0


@pytest.mark.parametrize("planet", ["green 1", "purple 4"])
def test_a_marker_ship_in_a_crowd_hides_no_count_and_no_other_planet(app, planet):
    seats = [seat("A6", colonies={planet: 1} if colour not in planet else {}) for colour in COLOURS]
    me = sit_down(app, text=written(*seats, variants=["advancements"], pieces=marker(planet, "flagship", owner="blue")))
    me.wait()
    layout, here = me.scene.layout, list(COLOURS)
    hidden = [as_drawn(layout.stack(planet, c, here, "", ""), layout.upright(planet, c, here)) for c in here]
    hidden += [disc.rect for place, disc in layout.planets.items() if place != planet]
    assert me.scene.controls.find(("place", "marker 1")).rect.inflate(-8, -8).collidelist(hidden) < 0


def test_a_tag_leaves_its_piece_and_crew_in_view_even_at_the_top_edge(app):
    at_the_edge = 0
    for seed in range(4):
        view = crowd(empty_view(5), Random(seed))
        layout = Layout(view.planets, "red")
        layout.follow(view)
        for id in (id for id in view.pieces if id.startswith(("dreadnaught", "macroscope"))):
            berth = layout.berths[id]
            tag = Labels(app.canvas, layout, view.ships, ()).room_for_tag(berth, "Support +3")
            assert BOARD.contains(tag) and not tag.colliderect(berth.body.inflate(0, -12)), id
            assert not (berth.crew and tag.colliderect(berth.crew.inflate(0, -12))), id
            at_the_edge += berth.body.top < BOARD.top + 12
    assert at_the_edge


def test_the_ready_tag_stands_above_the_macroscope(app, monkeypatch):
    me = sit_down(app, text=written(seat("A6"), seat("A4"), variants=["macroscope"]))
    me.wait()
    heights = {}
    monkeypatch.setattr(chrome, "tag", lambda c, label, x, y, *_, **__: heights.update({label: y}))
    monkeypatch.setattr(me.scene.errands, "queued", lambda: frozenset({"macroscope"}))
    me.scene.repaint()
    me.scene.picture.refresh()
    body = me.scene.layout.berths["macroscope"].body
    assert not body.top <= heights["READY"] <= body.bottom


def test_an_open_sheet_leaves_the_player_s_lucre_in_view(app, reading):
    me = sit_down(app, text=written(seat("A6"), seat("A4"), variants=["advancements", "lucre"]))
    me.wait()
    me.scene.sheets.show("red")
    assert f"{me.scene.view.players['red'].counters['lucre']} LUCRE" in reading(app)
