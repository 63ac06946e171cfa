"""The mechanisms that variants share, tried with toys."""

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.names import BadInput
from engine.encounter.cards import HIDDEN
from engine.encounter.new_game import checked
from engine.encounter.options import Options
from engine.encounter.requests import open_requests
from engine.encounter.state import State
from tests.engine.duel import (
    ACCEPT,
    asked,
    checked_duel,
    each,
    hand_sizes,
    heard_of,
    match_at,
    score,
    seat,
    ships,
    warps,
)
from tests.engine.encounter.link.pair import Pair, at_a, at_b, homes
from tests.engine.toys import LIFT, barge, toys, with_toys  # noqa: F401

pytestmark = pytest.mark.usefixtures("with_toys")
RING = {"ring 1": {"planet": "blue 1"}}
ROCK = {"rock 1": {"system": "blue"}}
BARGE = {"barge 1": {"system": "blue"}}


def play(*seats, pieces, **keys):
    return checked_duel(*seats, variants=["toys"], pieces=pieces, **keys)


def test_ships_on_an_annex_defend_and_die_with_the_colony():
    result = play(seat("A10", ships=4), seat("A8", aboard={"ring 1": 1}), pieces=RING)
    assert (score(result), warps(result, "blue"), ships(result, "blue", "ring 1")) == (("offense", 14, 13), [5], 0)


def test_an_annex_alone_is_a_colony_and_returning_ships_go_to_its_planet():
    green = seat(
        planets=[1, 0, 0, 0, 0], aboard={"ring 1": 1}, join="defense", answers=[{"ally defense": "from green 1"}]
    )
    result = play(seat("A4"), seat("A8"), green, pieces=RING)
    assert result.players["green"].ships == {"ring 1": 1, "blue 1": 1}
    assert each(result, "foreign_colonies", "green") == [1]


def test_a_face_adjusts_the_score_for_its_occupant():
    result = play(
        seat("A4", aboard={"ring 1": 1}), seat("A8"), pieces={"ring 1": {"planet": "blue 2", "face": "Crown"}}
    )
    assert each(result, "foreign_colonies", "red", "blue") == [2, 0]
    assert result.state.used == {"ring:Crown": 1}


def test_a_standing_face_reads_its_setting_and_is_counted_once():
    tower = {"tower 1": {"planet": "red 2", "face": "Lift"}}
    result = play(seat("A10"), seat("A8"), pieces=tower, settings={"toys": {"lift": 5}})
    assert (score(result), result.state.used) == (("offense", 16, 12), {"tower:Lift": 1})
    tower["tower 1"]["face_up"] = False
    assert score(play(seat("A10"), seat("A8"), pieces=tower)) == ("defense", 11, 12)


def test_a_hidden_face_is_secret_until_it_is_used():
    plan = {"plan 1": {"owner": "red", "face": "Surge", "face_up": False}}
    kept = play(seat("A4"), seat("A8"), pieces=plan)
    assert heard_of(kept, "red", "plan:Surge") and not heard_of(kept, "blue", "plan:Surge")
    match = match_at("invite", seat("A4"), seat("A8"), variants=["toys"], pieces=plan)
    assert [match.view(c).pieces["plan 1"].face for c in ("red", "blue", None)] == ["Surge", HIDDEN, HIDDEN]
    assert match.view("blue").pieces["plan 1"].back == "Plan"
    assert [action.secret for action in open_requests(match.view("red")) if action.piece] == [True]
    assert not [action for action in open_requests(match.view("blue")) if action.piece]
    used = play(seat("A4", use=["Surge"]), seat("A8"), pieces=plan)
    assert (score(used), used.state.used) == (("offense", 15, 12), {"plan:Surge": 1})
    assert used.state.pieces["plan 1"].face_up
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(used.state), type=State).pieces == used.state.pieces


def test_a_vacant_outpost_is_taken_with_no_cards_and_scores_nothing():
    rock = {"rock 1": {"system": "blue", "face": "Gift"}}
    result = play(seat("A4", ships=2), seat("A8"), pieces=rock, encounter={"target": "rock 1"})
    assert (ships(result, "red", "rock 1"), result.encounter.successful) == (2, True)
    assert (hand_sizes(result, "red"), each(result, "foreign_colonies", "red")) == ([3], [0])


def test_the_occupant_defends_and_no_ally_can_join():
    green, yellow = seat("A8", aboard={"rock 1": 2}), seat("", "Parasite", use=["power"])
    result = checked_duel(
        *(seat("A10"), seat(), green, yellow),
        variants=["toys"],
        pieces=ROCK,
        encounter={"target": "rock 1"},
        unused=["power"],
    )
    assert (score(result), result.encounter.defense, asked(result, "invite")) == (("offense", 11, 10), "green", [])


def test_ships_launch_from_an_outpost_and_return_to_it():
    green = seat(planets=[0] * 5, aboard={"rock 1": 3}, join="defense", ships=2)
    assert play(seat("A4"), seat("A8"), green, pieces=ROCK).players["green"].ships == {"rock 1": 3}


def test_a_target_is_handed_over_in_a_deal_but_that_is_not_enough():
    offer = {"give": ["any card"], "get": ["hand over"]}
    red, blue = seat("N, A4", ships=3, answers=[offer]), seat("N", aboard={"barge 1": 1}, **ACCEPT)
    result = play(red, blue, pieces=BARGE, encounter={"target": "barge 1"})
    assert (ships(result, "red", "barge 1"), ships(result, "blue", "barge 1"), warps(result)) == (2, 0, [0] * 4)
    del offer["give"]
    with pytest.raises(BadInput, match="at least one card or colony"):
        play(red, blue, pieces=BARGE, encounter={"target": "barge 1"})


def test_a_loss_may_pick_a_slot_and_takes_crew_last():
    blue = seat("N", planets=[1, 0, 0, 0, 0], aboard={"plan 1": 1, "barge 1": 2})
    result = play(seat("N"), blue, pieces=BARGE | {"plan 1": {"owner": "blue"}})
    assert result.players["blue"].ships == {"warp": 3, "barge 1": 1}


def test_a_planet_leaves_with_its_pieces_and_the_gate_goes_home():
    pieces = RING | {"plan 1": {"owner": "red", "face": "Doom"}}
    red = seat("A10", use=["Doom on blue 1"])
    result = play(red, seat("A8", "Zombie"), seat(aboard={"ring 1": 1}), pieces=pieces)
    assert "blue 1" not in result.state.planets and "ring 1" not in result.state.pieces
    assert (warps(result, "red", "blue", "green"), each(result, "home_colonies", "blue")) == ([0, 0, 1], [4])


def test_a_planet_changes_system_with_its_ships_and_pieces():
    pieces = {"ring 1": {"planet": "green 2"}, "plan 1": {"owner": "red", "face": "Tow"}}
    result = play(
        seat("A4", use=["Tow on green 2"]), seat("A8"), seat("", "Virus", planets=[4, 4, 4, 0, 0]), pieces=pieces
    )
    assert (next(iter(result.state.planets.items())), result.state.pieces["ring 1"].system) == (
        ("green 2", "red"),
        "red",
    )
    assert each(result, "foreign_colonies", "green") == [1]
    assert [event.player for event in result.events if event.kind == "power off"] == ["green"]


def test_own_colour_and_wild_reach_the_pieces_at_home():
    rock = {"rock 1": {"system": "red"}}
    for destiny, answer in (("red", "another target"), ("wild", "red")):
        red = seat("A4", answers=[answer])
        result = play(red, seat("A8"), pieces=rock, destiny=[destiny], encounter={"start": "destiny"})
        assert ships(result, "red", "rock 1") == 1


def test_an_encounter_is_void_if_an_arrival_takes_its_target():
    a, b = at_a(hands={"blue": ["attack 40"]}), at_b(draws=("yellow", "yellow", "green"))
    for state in (a, b):
        state.options = checked(Options(variants=("toys",)))
    b.pieces = {"barge 1": barge.piece("barge 1", system="yellow")}
    b.ships["green"] = homes("green", 4, 4, 4, 4, 3, barge_1=1)
    pair = Pair(a, b)
    pair.b.until("red", "launch")
    pair.a.enter(3)
    pair.a.pass_once()
    pair.talk()
    pair.b.launch("red", 2, "barge 1")
    pair.b.pass_once()
    pair.talk()
    pair.b.aim("blue", "barge 1")
    pair.b.until("red", "launch")
    assert (pair.b.game.at("barge 1"), len(pair.b.told("target gone"))) == ({"blue": 2}, 1)


def test_variants_bring_others_and_settings_are_filled_in():
    options = checked(Options(variants=("More-Toys",), settings={"MOOD": "Wild"}))
    assert (options.variants, options.settings) == (("more toys", "toys"), {"toys.lift": 3, "mood": "wild"})


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        (Options(variants=("toys",), planets=4), "toys need five planets"),
        (Options(settings={"mood": "calm"}), "variant 'toys', which is off"),
        (Options(variants=("toys",), settings={"toys.lift": 0}), "from 1 to 9"),
        (Options(variants=("toys",), settings={"mood": "odd"}), "choose from calm, wild"),
    ],
)
def test_refused_options(options, problem):
    with pytest.raises(BadInput, match=problem):
        checked(options)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(max_size=6) | st.integers())
def test_a_number_is_read_within_its_range_or_refused(typed):
    try:
        assert 1 <= LIFT.read(typed) <= 9
    except BadInput as error:
        assert "toys.lift" in str(error)


@pytest.mark.parametrize(
    ("pieces", "aboard", "problem"),
    [
        ({"kite 1": {"system": "red"}}, {}, "no kind of piece called"),
        ({"rock": {"system": "red"}}, {}, "its kind and a number"),
        ({"rock 1": {}}, {}, "needs a planet, a system or an owner"),
        (BARGE, {"barge 1": 3}, "at most 2 ships"),
        (BARGE, {"barge 2": 1}, "no piece with room called"),
    ],
)
def test_refused_pieces(pieces, aboard, problem):
    with pytest.raises(BadInput, match=problem):
        play(seat("A4", aboard=aboard), seat("A8"), pieces=pieces)
