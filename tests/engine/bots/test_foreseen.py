"""What both thinking bots expect of the variants' pieces before the cards are shown."""

import pytest

from engine.bots.battle import battle_in
from engine.encounter.places import SIDES
from engine.encounter.referee import referee
from tests.engine.bots.asked import answers, choice, reach
from tests.engine.duel import seat, totals, written
from tests.engine.encounter.variants.advancements.tables import marker, station, tech

OPEN = {"start": "destiny"}
ALLIED = {"red launch": 3, "blue invite": ["green"], "green ally": "defense", "green ally defense": 3}


def moons(*names, planet="green"):
    return {f"moon {n}": {"face": name, "planet": f"{planet} {6 - n}"} for n, name in enumerate(names, 1)}


def forecast_and_totals(variant, pieces, red=None, blue=None, green=None, script=ALLIED):
    ally = {"join": "defense", "ships": 3} if script is ALLIED else {}
    seats = seat("A4", ships=3, **red or {}), seat("A10", **blue or {}), seat(**ally, **green or {})
    keys = {"variants": [variant], "pieces": pieces}
    battle = battle_in(reach("red", "encounter card", *seats, script=script, **keys).view("red"))
    battle = battle.with_card("offense", "attack 4").with_card("defense", "attack 10")
    return tuple(map(battle.total, SIDES)), totals(referee(written(*seats, **keys)))


@pytest.mark.parametrize("name", ["Offence", "Defence", "404", "Moon Solidarity", "Strengthen Allies", "Weaken Allies"])
def test_the_forecast_counts_a_moon_as_the_rules_do(name):
    forecast, real = forecast_and_totals("moons", moons(name, "Limiter"), green={"aboard": {"moon 1": 1, "moon 2": 1}})
    assert forecast == real != (7, 17)


@pytest.mark.parametrize("name", ["Ally Double", "Ally One-Half"])
def test_and_a_classic_one_whoever_holds_it(name):
    pieces = {"moon 1": {"face": name, "system": "red"}}
    forecast, real = forecast_and_totals("classic moons", pieces, red={"aboard": {"moon 1": 1}})
    assert forecast == real != (7, 17)


@pytest.mark.parametrize("name", ["Moon Solidarity", "Strengthen Allies"])
def test_an_ally_s_moon_counts_for_nothing_while_it_stays_out(name):
    green = {"aboard": {"moon 1": 1}}
    assert forecast_and_totals("moons", moons(name), green=green, script={"red launch": 3}) == ((7, 14), (7, 14))


@pytest.mark.parametrize(
    ("name", "pieces"),
    [
        ("Flagship as lead", marker("blue 1", "flagship", owner="blue")),
        ("Big Space Laser", station("Big Space Laser", "blue 2")),
        ("Lunar Cannon", tech("Lunar Cannon", "blue") | {"cannon 1": {"owner": "blue", "planet": "blue 1"}}),
        ("", tech("The Prometheus", "blue") | {"prometheus 1": {"owner": "blue", "rides": "blue 1"}}),
    ],
)
def test_the_forecast_counts_a_rival_s_guns(name, pieces):
    blue = {"use": [name] * bool(name)}
    forecast, real = forecast_and_totals("advancements", pieces, blue=blue, script={"red launch": 3})
    assert forecast == real != (7, 14)


def test_a_crew_is_expected_to_support_its_own_side_until_it_has_decided():
    seats = seat("A4"), seat("A10", aboard={"dreadnaught 2": 3})

    def expected(why, **script):
        match = reach("red", why, *seats, variants=["dreadnaughts"], script=script)
        return battle_in(match.view("red")).formula("defense")[1]

    assert (expected("invite"), expected("encounter card")) == (7, 4)
    assert expected("encounter card", **{"blue dreadnaughts.support": "defense"}) == 7


def test_a_reinforcement_is_played_if_the_moon_makes_it_enough():
    def played(**aboard):
        keys = {"variants": ["moons"], "pieces": moons("Reinforce +2/+4", planet="red"), "script": {"red launch": 3}}
        return choice("red", "Reinforcing", seat("A8, +2", **aboard), seat("A10"), **keys) is not None

    assert (played(aboard={"moon 1": 1}), played()) == (True, False)


def test_it_takes_a_thinly_crewed_dreadnaught_rather_than_fail_at_a_planet():
    def aims(**blue):
        seats = seat("A10", lucre=0), seat("A10", lucre=0, **blue), seat("A10", aboard={"dreadnaught 3": 1})
        keys = {"variants": ["dreadnaughts"], "pieces": {"dreadnaught 3": {"system": "blue"}}, "destiny": ["blue"]}
        return {fleet.aim for fleet in answers(reach("red", "launch", *seats, encounter=OPEN, **keys), "red")}

    assert aims(aboard={"dreadnaught 2": 4}) == {"dreadnaught 3"}
    assert "dreadnaught 3" not in aims()
