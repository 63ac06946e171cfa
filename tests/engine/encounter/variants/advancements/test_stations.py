"""The stations that the worked cases leave out."""

import pytest

from tests.engine.duel import asked, each, hand_sizes, seat, ships, totals, warps
from tests.engine.encounter.variants.advancements.tables import play, regroup, station, tech


def test_alien_outpost_gives_a_power_while_it_is_held():
    def red(launch):
        answers = [{"advancements.host": "red 2"}, {"launch": launch}]
        return seat("A10", planets=[4, 2, 3, 3, 3], aboard={"red space station": 5}, use=["finish"], answers=answers)

    keys = {"start": "turn", "stocks": {"station": ["Alien Outpost"]}}
    keys["unused_aliens"] = ["Masochist", "Human", "Miser", "Virus"]
    assert totals(play(red("2 from red 1"), seat("A4"), **keys))[0] == 20
    assert totals(play(red("2 from red 2"), seat("A4"), **keys))[0] == 12
    blue = seat("A4", use=["Omega Missile on red 2"])
    result = play(red("2 from red 1"), blue, pieces=tech("Omega Missile", "blue"), **keys)
    assert each(result, "aliens", "red") == [[]]


def test_colony_cloak():
    red, blue = seat("A4", answers=[{"colony_cloak.aim": "blue 4"}]), seat("A4", use=["Colony Cloak"])
    result = play(red, blue, pieces=station("Colony Cloak", "blue 2"), start="destiny")
    assert (result.encounter.planet, ships(result, "blue", "blue 2")) == ("blue 4", 3)
    assert "blue 1" not in asked(result, "colony_cloak.aim")[0].among


def test_an_idle_generator_keeps_its_tokens_and_scores_nothing():
    blue = seat("A10", planets=[4, 0, 4, 4, 4])
    result = play(seat("A4"), blue, pieces=station("Cosmic Energy Generator", "blue 2", tokens=5))
    assert (result.state.pieces["station 1"].tokens, each(result, "foreign_colonies", "blue")) == (5, [0])


@pytest.mark.parametrize(("found", "cards", "lost"), [("one card", 1, 1), ("one ship", 0, 0)])
def test_observation_platform(found, cards, lost):
    green = seat(warp=1, use=[f"Observation Platform as {found}"])
    result = play(seat("A4"), seat("A4"), green, pieces=station("Observation Platform", "green 2"))
    assert (hand_sizes(result, "green"), warps(result, "green")) == ([cards], [lost])


def test_shield_generator():
    answers = [{"ally offense": "3 from green 1"}, {"shield_generator.ships": 2}]
    green = seat(join="offense", use=["Shield Generator"], answers=answers)
    result = play(seat("A4"), seat("A20"), green, pieces=station("Shield Generator", "green 2"))
    assert (ships(result, "green", "green 2"), warps(result, "green")) == (6, [1])


@pytest.mark.parametrize(("warp", "after"), [(2, [0, 1]), (0, [1, 0])])
def test_shock_trooper_shuttle_pods(warp, after):
    green = seat(warp=warp, use=["Shock Trooper Shuttle Pods"], answers=["blue"] * (not warp))
    result = regroup(seat("A4"), seat("A4"), green, pieces=station("Shock Trooper Shuttle Pods", "green 2"))
    assert warps(result, "blue", "green") == after


def test_tactical_array():
    result = play(seat("A4"), seat("A4", use=["Tactical Array"]), pieces=station("Tactical Array", "blue 2"))
    assert hand_sizes(result, "blue") == [2]


def test_temporal_matrix_gives_a_second_try():
    result = play(seat("A4, A6", use=["Temporal Matrix"]), seat("A20"), pieces=station("Temporal Matrix"))
    assert (result.state.encounters[-1].offense, result.state.encounters[-1].number) == ("red", 2)


def test_temporal_matrix_repeats_destiny():
    keys = {"start": "regroup", "destiny": ["blue", "green"], "encounters": 2, "stop": "launch"}
    result = play(seat("A20, A6", use=["Temporal Matrix"]), seat("A4"), pieces=station("Temporal Matrix"), **keys)
    assert (result.encounter.number, result.encounter.defense) == (2, "blue")


@pytest.mark.parametrize(("host", "total"), [("blue 2", 12), ("blue 1", 8)])
def test_transdimensional_rift_relay(host, total):
    use, works = ["Transdimensional Rift Relay"], total > 8
    blue = seat("A4", use=use, answers=[{"rift_relay.ships": 4}] * works)
    assert totals(play(seat("A4"), blue, pieces=station(use[0], host), unused=use * (not works)))[1] == total
