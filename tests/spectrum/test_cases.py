"""The rules, case by case. The first four follow the author's worked example; 19 is in test_rosters."""

from collections import Counter

import msgspec
import pytest

from client.spectrum.library import scenarios
from engine.core.prompts import IllegalAnswer
from engine.spectrum.cards import DECK, SUITS, suit_of, value_of
from engine.spectrum.game import Game
from engine.spectrum.setup import BLUE, RED
from tests.spectrum.position import Skirmish, contest, laid, play

FAR = {"A": (9, 12), "B": (33, 12)}
HADRIAN = ["venus 1", "mercury 2", "mars 1"]


def refused(game, move):
    before = msgspec.msgpack.encode(game.match.state), dict(game.match.pending)
    with pytest.raises(IllegalAnswer) as refusal:
        move()
    assert (msgspec.msgpack.encode(game.match.state), game.match.pending) == before
    return str(refusal.value)


def test_1_an_immediate_hustle_moves_again_and_costs_no_card():
    game = Skirmish(FAR | {"A": (3, 12)}, HADRIAN).act("mercury", to=(9, 12)).answer([(15, 12)])
    assert (game.verdict.action.skill, game.verdict.reaction, game["A"].at) == (3, None, (15, 12))
    assert game.board.sides[RED].hand == HADRIAN


@pytest.mark.parametrize(
    ("action", "reaction", "skills", "morale"),
    [
        ("moon", "sun", (2, 3), 0),
        ("moon", "moon 1", (2, 4), 1),
        ("venus 1 as moon", "sun", (3, 3), -1),
        ("venus 1 as moon", "moon 1", (3, 4), 1),
    ],
)
def test_2_3_scare_has_no_range_limit_and_a_wild_slot_lends_it_a_card(action, reaction, skills, morale):
    game = contest(action, reaction, FAR)
    assert (game.skills, game.faults, game["B"].morale) == (skills, ("", ""), morale)


def test_3_an_order_waits_for_the_resolution_phase():
    game = Skirmish(FAR | {"A2": (1, 1)}, HADRIAN).contest("venus 1 as moon")
    assert game["B"].morale == 0
    assert game.act(unit="A2")["B"].morale == -1


@pytest.mark.parametrize(
    ("action", "reaction", "faults", "edges"),
    [
        ("mercury 2", "sun", ("KEYWORD", ""), 0),
        ("mars 1", "moon 1", ("RANGE", ""), 1),
        ("mars 1", "mars 2", ("RANGE",) * 2, 0),
    ],
)
def test_4_bluffs_are_accepted_and_fail(action, reaction, faults, edges):
    game = contest(action, reaction, FAR)
    assert (game.faults, game["B"].morale, game["A"].at, game["A"].wounds, game["B"].wounds) == (
        faults,
        edges,
        (9, 12),
        2,
        2,
    )
    assert game.board.sides[RED].discards == [action]
    assert game.board.sides[BLUE].discards == [reaction] * (" " in reaction)


@pytest.mark.parametrize(
    ("action", "reaction", "skills", "wounds"),
    [
        ("sun", "sun", (3, 3), (2, 1)),
        ("sun", "mars 2", (3, 4), (1, 2)),
        ("sun", "sun 1", (3, 4), (2, 2)),
        ("sun", "", (3, 0), (2, 0)),
        ("sun 1", "sun", (4, 3), (2, 1)),
        ("sun 2", "sun", (5, 3), (2, 0)),
        ("sun 3", "venus 2", (6, 7), (2, 2)),
    ],
)
def test_5_6_the_gun_now_and_as_an_order(action, reaction, skills, wounds):
    game = contest(action, reaction)
    assert (game.skills, (game["A"].wounds, game["B"].wounds)) == (skills, wounds)
    assert game.board.winners == (() if wounds[1] else (RED,))


def test_5_a_card_always_delays_and_only_a_default_is_free():
    game = Skirmish({"A2": (1, 1)}, ["sun 1"]).act("sun 1", "B")
    assert "Default" in refused(game, lambda: game.answer(play("venus")))
    assert game.answer(play("sun"))["B"].wounds == 2


@pytest.mark.parametrize(
    ("position", "fault"),
    [
        ({"units": {"B": (23, 12)}}, ""),
        ({"units": {"B": (23.01, 12)}}, "RANGE"),
        ({"units": {"B": (30, 12)}, "blocks": (14, 10, 16, 14)}, "LOS"),
        ({"blocks": (14, 12, 16, 14)}, "LOS"),
        ({"units": {"B2": (15, 12)}}, ""),
        ({"pits": (14, 10, 16, 14)}, ""),
    ],
)
def test_7_range_and_sight(position, fault):
    assert contest("sun", **position).faults[0] == fault


@pytest.mark.parametrize(
    ("action", "terrain", "skill", "wounds"),
    [
        ("sun", {"rough": (19, 10, 23, 14)}, 2, 2),
        ("sun", {"barricades": (18, 10, 18.5, 14)}, 2, 2),
        ("sun 1", {"rough": (19, 10, 23, 14), "barricades": (18, 10, 18.5, 14)}, 3, 1),
        ("sun", {"barricades": (15, 10, 15.5, 14)}, 3, 1),
        ("sun", {"barricades": (21, 10, 21.5, 14)}, 3, 1),
    ],
)
def test_8_cover(action, terrain, skill, wounds):
    game = contest(action, **terrain)
    assert (game.skills, game["B"].wounds) == ((skill, 3), wounds)


def test_9_range_is_tested_late():
    game = Skirmish({"A2": (10, 14)}, ["sun 3"], ["mercury 1"]).contest("sun 3").contest("sun", "mercury 1", "A2")
    assert game.skills == (3, 4)
    assert "farther" in refused(game, lambda: game.answer([(18, 12)]))
    game.answer([(26, 12)])
    assert (game.faults[0], game.verdict.distance, game["B"].wounds) == ("RANGE", 15, 2)


@pytest.mark.parametrize(("first", "wounds", "cancelled"), [("A", 2, 1), ("A2", 1, 0)])
def test_10_an_order_on_a_removed_unit_is_cancelled(first, wounds, cancelled):
    game = Skirmish({"A2": (10, 14), "B2": (35, 1)}, ["sun 1", "sun 2"], ["mars 3"])
    game.contest("sun 2").contest("sun 1", "mars 3", "A2").answer(first)
    assert (game["B"].present, game["A2"].wounds) == (False, wounds)
    assert [event.kind for event in game.events].count("cancelled") == cancelled
    assert [sorted(side.discards) for side in game.board.sides.values()] == [["sun 1", "sun 2"], ["mars 3"]]


@pytest.mark.parametrize(
    ("shooter", "action", "target", "skills", "wounds", "morale"),
    [
        ("Guy", "sun", "Regent Orm", (3, 3), 3, -1),
        ("Guy", "sun 2", "Regent Orm", (5, 3), 2, 0),
        ("Marksman", "sun 1", "Regent Orm", (3, 3), 2, 0),
        ("Guy", "sun", "Slag Golem", (3, 2), 4, 0),
    ],
)
def test_11_armour(shooter, action, target, skills, wounds, morale):
    game = contest(action, units={"A": (shooter, 10, 12), "B": (target, 20, 12)})
    assert (game.skills, game["B"].wounds, game["B"].morale) == (skills, wounds, morale)


def test_12_engaged():
    close = {"B": (12, 12)}
    assert contest("sun", units=close).faults[0] == "KEYWORD"
    for card, skills, wounds, morale in (("mars 1", (3, 3), 2, -1), ("mars 3", (5, 3), 1, 0)):
        game = contest(card, units=close)
        assert (game.skills, game["B"].wounds, game["B"].morale) == (skills, wounds, morale)
    game = Skirmish(close)
    assert "costs 3.1" in refused(game, lambda: game.act(to=(6.9, 12)))
    assert game.act(to=(7, 12))["A"].at == (7, 12)


@pytest.mark.parametrize(
    ("action", "x", "wounds"), [("mars", 20, (1, 2)), ("mars 3", 30, (1, 2)), ("mars 1", 20, (2, 0))]
)
def test_13_failure_effects(action, x, wounds):
    game = contest(action, units={"A": ("Marksman", 10, 12), "B": (x, 12)})
    assert (game["A"].wounds, game["B"].wounds) == wounds


@pytest.mark.parametrize(
    ("before", "spends", "after"), [(1, False, -1), (-1, False, -3), (-2, False, -4), (1, True, 0)]
)
def test_14_morale(before, spends, after):
    game = contest("moon", units={"A": ("Regent Orm", 10, 12)}, morale={"B": before}, edge=spends)
    assert (game.skills, game["B"].morale) == ((3, 3 + spends), after)
    assert (game.board.broken(game["B"]), game["B"].present) == (after <= -3, after > -4)


def test_15_a_broken_unit():
    broken = {"morale": {"A": -3}}
    assert Skirmish(**broken).act("mercury").verdict.winner == ""
    for card in ("mercury 1", "venus 1 as mercury"):
        game = Skirmish({"A2": (1, 1)}, [play(card).card], **broken).act(card)
        assert game.match.pending[RED].why == "activate"
        assert game.act(unit="A2").match.pending[RED].why == "move"
        assert game.verdict.action.skill == 1
    assert contest("sun 3", **broken).faults[0] == "KEYWORD"
    for x, morale in ((3, 0), (2.9, -1)):
        game = Skirmish({"A2": ("Captain Marsh", x, 12)}, **broken).act()
        assert game["A"].morale == -1
        assert game.act(unit="A2")["A"].morale == morale


@pytest.mark.parametrize(
    ("position", "x", "problem"),
    [
        ({"rough": (12, 10, 14, 14)}, 14, ""),
        ({"rough": (12, 10, 14, 14)}, 14.5, "costs 6.5"),
        ({"barricades": (12, 10, 12.5, 14)}, 14, ""),
        ({"barricades": (12, 10, 12.5, 14)}, 14.1, "costs 6.1"),
        ({"barricades": (12, 10, 12.5, 14)}, 12.8, "rest on a Barricade"),
        ({"units": {"A2": (13, 12)}}, 16, ""),
        ({"units": {"B": (13, 12)}}, 16, "An enemy is in the way"),
        ({"blocks": (12, 10, 14, 14)}, 16, "A Block is in the way"),
        ({"blocks": (12, 10, 14, 14), "units": {"A": ("Rocketeer", 10, 12)}}, 16, ""),
        ({}, float("nan"), "on the table"),
    ],
)
def test_16_movement(position, x, problem):
    game = Skirmish(**position)
    if problem:
        assert problem in refused(game, lambda: game.act(to=(x, 12)))
    else:
        assert game.act(to=(x, 12))["A"].at == (x, 12)


def test_17_the_deck_and_the_commander():
    assert Counter(map(suit_of, DECK)) == dict.fromkeys(SUITS, 6) | {"joker": 3}
    assert sum(map(value_of, DECK)) == 66
    aurora = {"A": ("Captain Marsh", 1, 1), "A2": ("Ranger", 1, 3), "A3": ("Ranger", 1, 5)}
    game = Game(laid(aurora, DECK[:2], morale={"A3": 1}))
    side, deck = game.board.sides[RED], game.state.decks[RED]
    side.discards, side.deck, deck[:] = deck[1:], 1, deck[:1]
    game.refill(RED)
    assert (len(side.hand), side.deck, len(deck), side.discards) == (8, 25, 25, [])
    game = Game(laid(aurora, DECK[:7], morale={"A3": 1}))
    game.wound(game.board.units["A"], 3, "damage")
    assert (len(game.board.sides[RED].hand), [unit.morale for unit in game.board.force(RED)]) == (7, [-1, 0])
    game.refill(RED)
    assert len(game.board.sides[RED].hand) == 5


def test_18_a_face_down_card_looks_the_same_whichever_it_is():
    def seen(seat, action, reaction):
        hands = ["joker 2", "mars 1"], ["joker 1", "moon 3"]
        game = Skirmish({"A2": (1, 1)}, *hands).contest(action, reaction)
        return msgspec.msgpack.encode([game.match.view(seat), [event.as_seen_by(seat) for event in game.events]])

    jokers = "joker 2 as sun", "joker 1 as venus"
    assert seen(BLUE, *jokers) == seen(BLUE, "mars 1", jokers[1]) == seen(BLUE, "joker 2 as moon", jokers[1])
    assert seen(RED, *jokers) == seen(RED, jokers[0], "moon 3") != seen(RED, jokers[0], "sun")
    assert seen(None, *jokers) == seen(None, "mars 1", "moon 3")
    game = contest(*jokers)
    assert (game.skills, game["B"].wounds) == ((5, 6), 2)
    game = Skirmish(red=["joker 2", "mars 1"])
    assert "Wild" in refused(game, lambda: game.act("joker 2 as venus", "B"))
    assert "cannot be played as Sun" in refused(game, lambda: game.act("mars 1 as sun", "B"))


BEACONS = {"A": (18, 7), "A2": (17, 12), "A3": (17, 20), "B": (19, 12), "B2": (19, 20)}


def end_turn(game):
    for unit in game.board.force(RED):
        game.act(unit=unit.id)
    return game.board


@pytest.mark.parametrize(("round", "points"), [(2, 2), (1, 0)])
def test_20_scoring(round, points):
    board = end_turn(Skirmish(BEACONS, morale={"B2": -3}, scenario=scenarios()["Three Beacons"], round=round))
    assert [side.points for side in board.sides.values()] == [points, 0]


def test_20_level_points_go_to_the_survivors_and_then_to_a_draw():
    assert end_turn(Skirmish(BEACONS, round=6, west=BLUE)).winners == (RED,)
    assert end_turn(Skirmish(round=6, west=BLUE)).winners == (RED, BLUE)
    assert end_turn(Skirmish(round=6)).winners == ()
