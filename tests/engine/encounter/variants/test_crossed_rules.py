"""Where the rules of a minor alien or of one variant meet those of another."""

import pytest

from engine.encounter.cards import DESTINY, HAZARD, destiny
from tests.engine import moons
from tests.engine.duel import asked, checked_duel, each, hand_sizes, seat, ships, totals, warps
from tests.engine.encounter.link.pair import Pair, at_a, at_b
from tests.engine.encounter.variants.advancements.tables import (
    INVEST,
    faces,
    marker,
    offered,
    play,
    regroup,
    station,
    tech,
)

SECOND = {"start": "regroup", "number": 2}
LIGHTNING = {"alien": "Lightning", "tokens": 1, "use": ["power"]}


def test_techs_can_be_drawn_without_an_encounter_card():
    result = play(seat("A20", answers=[{"second encounter": "draw techs"}]), seat("A4"), variant="tech")
    assert asked(result, "second encounter")[0].among == ["draw techs", "end turn"]
    assert (len(faces(result, "tech")), result.state.encounters[-1].offense) == (1, "blue")


def test_the_referee_ends_a_turn_that_cannot_go_on():
    result = play(seat("A20"), seat("A4"), variant="tech", encounters=2, stop="regroup")
    assert (faces(result, "tech"), result.encounter.offense) == ([], "blue")


def test_temporal_matrix_cannot_bring_back_an_eclipsed_card():
    red, green = moons.player("A20, A6"), moons.player(on="Eclipse")
    keys = {"variants": ["advancements"], "pieces": station("Temporal Matrix"), "destiny": ["most cards", "green"]}
    result = moons.play(red, moons.player("A4, A4"), green, encounter={"start": "regroup", "encounters": 2}, **keys)
    assert (result.encounter.number, offered(result, "temporal_matrix.repeat_destiny")) == (2, [])


def test_an_encounter_that_lightning_cuts_short_has_no_investing():
    result = play(seat("A20"), seat("A4"), seat(**LIGHTNING), encounter=SECOND)
    assert asked(result, INVEST) == offered(result, "advancements.invest_late") == []
    assert each(result, "tokens", "green") == [0]


def test_nor_does_it_sell_ships_or_set_off_the_moons_of_regroup():
    red, blue = moons.player("A20", warp=2, lucre=9), moons.player(on="Moon Shine")
    result = moons.play(red, blue, moons.player(**LIGHTNING), variants=["lucre"], encounter=SECOND)
    assert (asked(result, "lucre.ships"), hand_sizes(result)) == ([], [1, 0, 0, 0])


def test_gorgon_holds_a_ship_that_is_invested_late():
    answers = [{INVEST: "pass"}, {INVEST: "from blue 2 to red flagship"}, {"gorgon.shatter": 0}]
    red = seat("A4", colonies={"blue 2": 1}, use=["invest late"], answers=answers)
    result = regroup(red, seat("A4", "Gorgon"), variant="advancements")
    assert (ships(result, "red", "blue 2"), ships(result, "red", "red flagship")) == (1, 0)


def test_tentative_caps_an_ally_with_plasma_thrusters():
    pieces = {"moon 1": {"face": "Tentative", "planet": "green 5"}} | tech("Plasma Thrusters", "green")
    green = seat(aboard={"moon 1": 1}, join="offense")
    result = checked_duel(seat("A4"), seat("A4"), green, variants=["moons", "tech"], pieces=pieces)
    assert moons.limit(result, "ally offense") == 1


def test_a_remote_cannot_take_an_ally_that_the_qax_has_bound():
    red = seat("A4", invite=["green"], use=["The Qax on green"])
    blue = seat("A4", "Remote", captives={"green": 1}, use=["power as activate"])
    result = play(
        red, blue, seat(planets=[4, 4, 4, 4, 3]), variant="tech", pieces=tech("The Qax"), unused=["power as activate"]
    )
    assert totals(result) == (9, 8)


def test_quartermaster_takes_no_order_for_ships_that_are_warped():
    green = moons.player(on="Warped", warp=3, join="defense", ships=2, rewards="ships")
    result = moons.play(moons.player("A4"), moons.player("A20"), green, moons.player(alien="Quartermaster"))
    assert (hand_sizes(result, "green"), warps(result, "green")) == ([2], [3])


def test_a_kicker_multiplies_the_compensation_of_a_lunatic_but_not_its_rewards():
    red = seat("N, x3", "Lunatic", use=["power"], answers=[{"ally defense": 2}, {"kickers.play": "x3"}])
    result = checked_duel(red, seat("A4, A6, A6, A6, A6"), variants=["kickers"])
    assert hand_sizes(result, "red", "blue") == [3 + 2, 1]


@pytest.mark.parametrize("card", ["green", "blue"])
def test_a_jumper_does_not_skip_a_destiny_card_for_its_hazard_warning(card):
    far = at_b(draws=("yellow", card, "red"), ships={"green": {"green 1": 19, "blue 2": 1}})
    far.cards[DESTINY][-2] = destiny(card) + HAZARD
    pair = Pair(at_a(), far)
    pair.jump()
    assert pair.b.told("wormholes.skipped") == []


@pytest.mark.parametrize(("moon", "room"), [("Tentative", []), ("Limiter", [3])])
def test_the_wild_sloth_keeps_to_the_limit_that_its_player_had(moon, room):
    green = moons.player("flare Sloth", on=moon, join="offense", ships=1, use=["flare Sloth"] * len(room))
    result = moons.play(moons.player("A4"), moons.player("A4"), green)
    assert [prompt.most for prompt in asked(result, "sloth.more")] == room
    assert bool(offered(result, "sloth.straggle_in")) == bool(room)


def test_a_marker_ship_that_has_become_an_angel_has_no_tractor_beam():
    red, green = moons.player("A4", planets=[1, 0, 0, 0, 0]), moons.player(on="Pearly Gates")
    keys = {"variants": ["advancements"], "pieces": marker("red 1", "salvage vessel")}
    result = moons.play(red, moons.player("A20"), green, classic=True, **keys)
    assert (result.state.pieces["marker 1"].rides, offered(result, "salvage_vessel.tractor_beam")) == ("red angels", [])
