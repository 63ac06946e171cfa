"""Card faces and the panel that explains things."""

import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect

from client.table.connection import Sitter
from client.table.local import LocalTable
from client.table.plan import GamePlan
from client.ui.art.canvas import Canvas
from client.ui.art.cards import card
from client.ui.controls import Controls, Spot, Topic
from client.ui.explain import paint_explanation
from client.ui.faces import face_of
from client.ui.table.layout import BAR
from client.wording import Words, alien_text
from client.wording.book import MISSING, book
from engine.encounter.cards import HIDDEN, cosmic_deck, destiny_deck, flare
from engine.encounter.catalog import catalog
from engine.encounter.options import Options
from engine.encounter.places import COLOURS
from engine.encounter.status import PlayerStatus, PowerStatus

ALIENS = list(catalog().aliens)
CARDS = list(dict.fromkeys([*cosmic_deck(), *map(flare, ALIENS), *destiny_deck(list(COLOURS)), HIDDEN]))
CORNERS = [FRect(0, 0, 60, 48), FRect(1800, 900, 120, 177), FRect(900, 500, 100, 100), FRect(16, 812, 398, 254)]


@pytest.fixture
def c(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    return Canvas(pygame.Surface((1280, 720)))


@pytest.fixture
def table():
    table = LocalTable(GamePlan(Options(players=3), 1, {colour: Sitter(colour.title()) for colour in COLOURS[:3]}))
    yield table
    table.close()


@pytest.fixture
def view(table):
    view = table.opening_view("red")
    view.cards["red's hand"] = ["plague", "attack 4"]
    view.players["red"] = PlayerStatus((PowerStatus("Clone"),))
    view.players["blue"] = PlayerStatus((PowerStatus("Loser"),))
    return view


def explained(c, topic, view, table=None, rect=CORNERS[1], pinned=True):
    controls = Controls()
    controls.add(spot := Spot("asked about", rect, topic=Topic(*topic)))
    controls.explained, controls.pinned = spot, pinned
    paint_explanation(c, controls, Words({}, "red"), view, table)
    return controls


@pytest.mark.parametrize("size", [(1280, 720), (1500, 844), (1920, 1080)])
def test_every_face_fits_its_card(c, view, size):
    c = Canvas(pygame.Surface(size))
    view.players["red"] = PlayerStatus(tuple(map(PowerStatus, ALIENS)))
    for face in {face_of(name, seen) for name in CARDS for seen in (None, view)}:
        card(c, face, 500, 500)
    assert c.clipped == []


def test_a_flare_shows_the_side_that_the_seat_would_play(view):
    assert face_of("flare Clone", view).wording == f"Super: {alien_text('Clone').super_short}"
    assert face_of("flare Loser", view).wording == f"Wild: {alien_text('Loser').wild_short}"
    assert face_of(HIDDEN).kind == "back"


def test_every_explanation_is_whole_on_screen_and_beside_its_spot(c, view, table):
    tables = book().tables
    wordiest = sorted(ALIENS, key=lambda name: -len(alien_text(name).power))[:3]
    view.players["green"] = PlayerStatus(tuple(PowerStatus(name, on=False, tokens=12) for name in wordiest))
    view.cards["red's hand"] = CARDS
    names = {"card": CARDS, "alien": [*ALIENS, HIDDEN], "player": view.players, "phase": tables.phase}
    names |= {"term": tables.terms, "place": ["red 1", "warp", "gate", "guard", "removed"], "mark": tables.marks}
    for index, topic in enumerate((kind, name) for kind in names for name in names[kind]):
        spot = CORNERS[index % len(CORNERS)]
        box = explained(c, topic, view, table, spot).find("explanation").rect
        assert c.bounds.contains(box) and not box.colliderect(spot), topic
    assert c.clipped == []


@pytest.mark.parametrize(("topic", "about"), [(("card", "plague"), "plague"), (("alien", "Clone"), "power:Clone")])
def test_a_pinned_card_or_power_of_ones_own_sets_when_to_ask(c, view, table, topic, about):
    controls = explained(c, topic, view, table)
    where = c.to_pixel(*controls.find(("asking", "never")).rect.center)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        controls.handle(pygame.Event(kind, pos=where, button=pygame.BUTTON_LEFT), c)
    assert table.asking("red", about) == "never"
    assert controls.pinned


@pytest.mark.parametrize("topic", [("card", "attack 4"), ("card", "quash"), ("alien", "Loser"), ("player", "blue")])
def test_nothing_else_has_the_asking_buttons(c, view, table, topic):
    assert explained(c, topic, view, table).find(("asking", "never")) is None


def test_a_spectator_has_no_asking_buttons(c, view, table):
    assert explained(c, ("card", "plague"), replace(view, seat=None), table).find(("asking", "never")) is None


def test_a_hovered_explanation_takes_no_clicks(c, view, table):
    assert len(explained(c, ("card", "plague"), view, table, pinned=False).spots) == 1


def test_a_spot_that_has_gone_is_not_explained(c, view):
    controls = Controls()
    controls.explained, controls.pinned = Spot("gone", CORNERS[0], topic=Topic("card", "plague")), True
    paint_explanation(c, controls, Words({}, "red"), view)
    assert controls.spots == []


def test_a_button_on_the_bar_is_explained_above_it_and_leaves_its_neighbours_in_view(c, view):
    controls, button = Controls(), pygame.FRect(0, 0, 180, 54).move_to(center=BAR.center)
    controls.add(spot := Spot("button", button, topic=Topic("action", "lucre.shed_cards")))
    controls.explained, controls.pinned = spot, True
    paint_explanation(c, controls, Words({}, "red"), view)
    assert controls.find("explanation").rect.bottom <= button.top


def test_every_action_can_be_explained(view):
    said = [Words({}, "red").explain("action", part, view) for part in book().tables.actions]
    assert [found for found in said if not (found.title and found.sections[0][1])] == []
    assert not MISSING
