import pygame
import pytest

from client.ui.controls import Spot, Topic
from client.ui.table import plates
from client.ui.table.curtain import CURTAIN, paint_curtain
from client.ui.table.plate_parts import counts_of, role_of, threat_of
from client.wording.book import book
from engine.encounter.cards import HIDDEN
from engine.encounter.match import Match
from engine.encounter.referee import position
from engine.encounter.status import EncounterStatus, PlayerStatus, PowerStatus

POSITION = """
    players.red = { alien = "Virus", hand = ["attack 6"] }
    players.blue = { hand = ["attack 8"] }
    players.green = { hand = ["attack 4"] }
    encounter = { offense = "red", defense = "blue" }
"""
FORMS = {
    "board": lambda c, ctx: plates.paint_plate(c, ctx, "red", 500, 300),
    "dock": lambda c, ctx: plates.paint_own_plate(c, ctx, "red"),
    "strip": lambda c, ctx: plates.paint_strip(c, ctx, ["blue", "red", "green"]),
    "header": lambda c, ctx: plates.paint_header(c, ctx, "offense"),
}
every_form = pytest.mark.parametrize("paint", FORMS.values(), ids=FORMS)


def view_for(seat):
    return Match(position(POSITION)).view(seat)


@every_form
def test_a_plate_is_pressed_by_a_click_and_by_keys(screen, paint):
    paint(screen.c, screen.begin(view_for(None)))
    screen.click(("plate", "red"))
    assert {Topic("player", "red"), Topic("alien", "Virus")} <= screen.topics()
    paint(screen.c, screen.begin(view_for(None), lit=frozenset({("plate", "red")})))
    screen.key(pygame.K_TAB)
    screen.key(pygame.K_RETURN)
    assert screen.pressed == ["red", "red"]


@every_form
def test_only_its_owner_can_open_a_stash(screen, paint):
    for seat in ("blue", "red"):
        view = view_for(seat)
        view.cards["red's hoard"] = [HIDDEN] * 8
        paint(screen.c, screen.begin(view))
        assert bool(screen.controls.find(("stash", "red's hoard"))) == (seat == "red")
    screen.click(("stash", "red's hoard"))
    assert (screen.opened, screen.pressed) == (["red's hoard"], [])
    assert [(count.number, count.noun) for count in counts_of(view, "red")] == [(1, "card"), (8, "in hoard")]


@every_form
def test_every_alien_and_mix_of_aliens_fits(screen, paint):
    view = view_for("blue")
    view.cards["red's hoard"] = [HIDDEN] * 12
    mixes = [(), (PowerStatus(HIDDEN, on=False, face_down=True),)]
    mixes += [(PowerStatus("Reincarnator"), PowerStatus("Philanthropist", zapped=True, tokens=12))]
    for powers in mixes + [(PowerStatus(alien.name),) for alien in book().aliens.values()]:
        view.players["red"] = PlayerStatus(powers, 5, 4)
        paint(screen.c, screen.begin(view))
        assert Topic("alien", HIDDEN) not in screen.topics()
    assert screen.c.clipped == []


def test_badges_name_the_role_and_the_threat():
    view = view_for(None)
    invited = {"offense": ("green", "yellow"), "defense": ("green", "purple")}
    view.encounter = EncounterStatus(
        offense="red", defense="blue", phase="alliance", invited=invited, allies={"purple": "defense"}
    )
    roles = [role_of(view, colour).label for colour in ("red", "blue", "green", "yellow", "purple")]
    assert roles == ["OFFENSE", "DEFENSE", "BOTH INVITE", "INVITED", "DEFENSE ALLY"]
    view.players["red"] = PlayerStatus(foreign_colonies=4)
    assert (threat_of(view, "red").label, threat_of(view, "blue")) == ("1 TO WIN", None)


def test_the_curtain_hides_and_blocks_what_is_under_it(screen):
    lifted, pictures = [], []
    for under in ("white", "black"):
        screen.c.surface.fill(under)
        ctx = screen.begin(view_for(None))
        screen.controls.add(Spot("card", pygame.FRect(1300, 900, 100, 100), lambda: lifted.append("card")))
        paint_curtain(screen.c, ctx, "blue", "Choose a card.", lambda: lifted.append("lift"))
        inside = screen.c.surface.subsurface(screen.c.to_pixels(CURTAIN.inflate(-24, -24)))
        pictures.append(pygame.image.tobytes(inside, "RGB"))
    assert pictures[0] == pictures[1]
    screen.click("card")
    screen.click("lift curtain")
    screen.key(pygame.K_RETURN)
    assert (lifted, screen.c.clipped) == (["lift", "lift"], [])
