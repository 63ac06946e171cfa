"""Dreadnaughts, the Macroscope and Lucre, used with the mouse and the keys."""

import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

from client.ui.table.context import Context
from client.ui.table.deal.middle import price_of_failure
from client.ui.table.motion import PieceFlight
from client.wording import plain
from engine.encounter.requests import foreseen, open_requests
from tests.engine.duel import seat, written
from tests.ui.table.player import STEP, sit_down

HULL, CREW = ("place", "dreadnaught 1"), ("stack", "dreadnaught 1", "red")
HANDS = '"attack 6", "attack 8", "attack 10"'


def table(red="", encounter='offense = "red", defense = "blue", planet = 2', more=""):
    return f"""
    variants = ["dreadnaughts", "macroscope"]
    players.red = {{ hand = [{HANDS}], planets = [2, 2, 4, 4, 4], {red} }}
    players.blue = {{ hand = ["attack 4", "attack 12", "negotiate"] }}
    players.green = {{ hand = [{HANDS}] }}
    players.yellow = {{ hand = ["attack 4"] }}
    encounter = {{ {encounter} }}
    pieces.macroscope = {{ system = "blue" }}
    {more}
    """


MY_TURN = table('aboard = { "dreadnaught 1" = 2, macroscope = 1 }, lucre = 9')
THEIR_TURN = table('aboard = { "dreadnaught 1" = 2 }, lucre = 9', 'offense = "green", defense = "blue", planet = 2')


def until(me, why, most=30):
    """Decline all that can be declined until that question is asked."""
    for _ in range(most):
        if (prompt := me.wait()).why == why:
            return prompt
        me.give(prompt, prompt.first_legal())
    pytest.fail(f"{why} was never asked")


def lucre(me):
    return me.scene.view.players["red"].counters["lucre"]


def test_a_dreadnaught_dragged_to_a_neighbour_shows_its_price_and_goes_at_the_first_chance(app):
    me = sit_down(app, text=MY_TURN)
    launch = me.wait()
    me.grab(HULL)
    assert me.scene.choice.lit() == {("place", "blue"), ("place", "yellow")}
    assert me.scene.choice.prompt.about["price"] == 7
    me.release(("place", "blue 4"))
    assert (me.scene.choice.prompt, me.scene.errands.queued(), lucre(me)) == (launch, {"dreadnaught 1"}, 9)
    me.give(launch, launch.first_legal())
    assert me.wait().why != "dreadnaughts.move"
    assert (me.scene.view.pieces["dreadnaught 1"].system, lucre(me)) == ("blue", 2)
    until(me, "dreadnaughts.support")
    assert HULL in me.scene.choice.chosen()


def test_a_dreadnaught_dropped_too_far_away_stays_and_says_why(app):
    me = sit_down(app, text=MY_TURN)
    launch = me.wait()
    me.drag(HULL, ("place", "green 3"))
    assert (me.scene.choice.prompt, me.scene.errands.queued(), bool(me.scene.toast)) == (launch, set(), True)


def test_the_keys_move_a_dreadnaught_and_call_the_move_off(app):
    me = sit_down(app, text=MY_TURN)
    me.wait()
    controls = me.scene.controls

    def enter_on(id):
        controls.focused = id
        assert controls.find(id).region
        me.key(pygame.K_RETURN)

    for id in (HULL, ("errand", "dreadnaughts.move"), ("place", "yellow"), "confirm"):
        enter_on(id)
    assert me.scene.errands.queued() == {"dreadnaught 1"}
    enter_on(HULL)
    enter_on(("call off", "dreadnaughts.move"))
    until(me, "encounter card")
    assert (me.scene.view.pieces["dreadnaught 1"].system, lucre(me)) == ("red", 9)


def test_a_draft_that_has_gone_stale_is_put_to_the_player_again(app):
    me = sit_down(app, text=MY_TURN)
    launch = me.wait()
    me.drag(HULL, ("place", "blue 4"))
    state = me.scene.table.match.state
    state.options = replace(state.options, settings=state.options.settings | {"price.move": 6})
    me.scene.table.match.game.options = state.options
    me.give(launch, launch.first_legal())
    assert (me.wait().about["price"], lucre(me)) == (8, 9)


@pytest.mark.parametrize(
    ("source", "target", "crew"), [(("stack", "red 3", "red"), HULL, 3), (CREW, ("place", "red 1"), 1)]
)
def test_crew_is_dragged_on_and_off_while_the_others_play(app, source, target, crew):
    app.fast = False
    me = sit_down(app, text=THEIR_TURN)
    me.scene.picture.refresh()
    me.drag(source, target)
    for _ in range(5):
        app.frame(STEP)
    assert me.scene.view.encounter.phase == "launch", "the bots did not wait"
    app.fast = True
    me.click("confirm")
    assert not me.wait().why.startswith("dreadnaughts.")
    assert me.scene.view.count("red", "dreadnaught 1") == crew


def test_the_macroscope_shows_one_facet_to_its_occupant(app):
    me = sit_down(app, text=MY_TURN)
    launch = me.wait()
    me.click(("place", "macroscope"))
    me.click(("errand", "macroscope.look"))
    me.give(launch, launch.first_legal())
    me.give(until(me, "macroscope.facet"), "attacks")
    app.frame(STEP)
    shown = [spot.topic.name for spot in me.scene.controls.spots if spot.region == "pile"]
    assert sorted(shown) == ["attack 12", "attack 4"]


def test_the_gate_is_aimed_at_a_piece_by_dropping_ships_on_it(app):
    me = sit_down(app, text=table("lucre = 0", 'offense = "red", defense = "blue", target = "macroscope"'))
    me.wait()
    me.drag(("stack", "red 3", "red"), ("place", "macroscope"))
    me.click("confirm")
    me.wait()
    assert me.scene.view.at("macroscope") == {"red": 1}


def test_a_piece_flies_to_its_new_system(app):
    me = sit_down(app, text=MY_TURN)
    launch = me.wait()
    start = me.scene.layout.berths["dreadnaught 1"].body
    me.drag(HULL, ("place", "blue 4"))
    app.fast = False
    me.give(launch, launch.first_legal())
    for _ in range(200):
        app.frame(0.2)
        if flights := [motion for motion in me.scene.playback.motions if isinstance(motion, PieceFlight)]:
            break
    (flight,) = (flight for flight in flights if flight.piece.id == "dreadnaught 1")
    assert (flight.start, me.scene.layout.system_at(Vector2(flight.end.center))) == (start, "blue")


def test_lucre_and_a_kicker_show_in_a_deal(app):
    text = MY_TURN.replace(HANDS, '"negotiate", "kicker x2"', 1).replace('"attack 4", "attack 12", ', "")
    me = sit_down(app, text=text.replace('"macroscope"]', '"macroscope", "kickers"]'))
    me.give(until(me, "kickers.play"), ["kicker x2"])
    until(me, "deal")
    me.click(("colony", "blue", "blue 2"))
    me.move(me.pixel(("extra", "red", "lucre:blue", 1)))
    me.post(pygame.MOUSEWHEEL, x=0, y=4)
    context = Context(me.scene.view, me.scene.words, me.scene.table, me.scene.controls, print, print)
    assert plain(me.scene.deal.bar(context).hint) == "You give 4 Lucre; you get a colony."
    assert price_of_failure(context) == "You −3, Blue −6 ships"


def test_a_hasty_enter_buys_nothing(app):
    me = sit_down(app, text=MY_TURN.replace('"macroscope"]', '"macroscope"]\nsettings = { lucre = "eon" }'))
    until(me, "BeforeInvitations")
    me.key(pygame.K_RETURN)
    assert (me.wait().why, lucre(me)) == ("invite", 9)


@pytest.mark.parametrize("part", ["board", "unload", "move"])
def test_what_is_drafted_on_is_what_the_rules_go_on_to_ask(app, part):
    me = sit_down(app, text=MY_TURN if part == "move" else THEIR_TURN)
    table, view = me.scene.table, me.scene.table.match.view("red")
    action = next(action for action in open_requests(view) if action.part == f"dreadnaughts.{part}")
    table.ready("red", action.request, True)
    asked = until(me, action.part)
    assert replace(asked, cause="") == foreseen(me.scene.view, action)


def test_your_stack_in_a_crowd_of_visitors_has_its_whole_hit_area(app):
    visitors = [seat("A6", colonies={"blue 2": 2}) for _ in range(4)]
    me = sit_down(app, text=written(visitors[0], seat("A4"), *visitors[1:]))
    me.wait()
    controls = me.scene.controls
    mine = controls.find(("stack", "blue 2", "red"))
    area = mine.rect.inflate(-2, -2)
    assert all(controls.at(Vector2(corner)) is mine for corner in (area.topleft, area.bottomright))
    assert all(me.pixel(("stack", "blue 2", colour)) for colour in me.scene.view.players)
