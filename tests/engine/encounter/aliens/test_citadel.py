from engine.encounter.cards import board_zone
from tests.engine.duel import ACCEPT, DEAL, duel, opening, seat, totals

WALLS = {"blue 1": ["attack 8", "attack 6"]}


def standing(result, planet="blue 1"):
    return result.state.cards.get(board_zone("citadel", planet), [])


def siege(attack, green=None, **more):
    blue = seat("A8", planets=[2, 4, 4, 4, 4])
    return duel(seat(attack, ships=4), blue, green or seat(alien="Citadel", use=["power"]), citadels=WALLS, **more)


def test_case_42_citadels_hold_and_stay():
    result = siege("A20")
    assert (totals(result), result.outcome, len(standing(result))) == ((24, 24), "defense", 2)


def test_case_42_citadels_fall_with_the_planet():
    result = siege("A23")
    assert (result.outcome, standing(result)) == ("offense", [])


def test_citadels_that_were_not_activated_stay():
    result = siege("A20", seat(alien="Citadel"))
    assert (totals(result), len(standing(result))) == ((24, 10), 2)


def test_building_happens_once_an_encounter_and_cannot_be_zapped():
    green = seat("A12, A6", "Citadel", use=["power", "power"], answers=["attack 12", "red 3"])
    result = opening(seat("A4, cosmic zap", use=["cosmic zap"]), seat("A8"), green)
    assert (standing(result, "red 3"), result.players["green"].hand) == (["attack 12"], ["attack 6"])
    assert sorted(result.unused) == ["cosmic zap", "power"]


def test_it_builds_again_in_a_second_encounter():
    green = seat("A12, A6", "Citadel", use=["power", "power"])
    encounter = {"start": "turn", "encounters": 2, "stop": "launch"}
    result = duel(seat("A40, A4"), seat("A8"), green, encounter=encounter, destiny=["blue", "blue"])
    assert len(standing(result, "red 1")) == 2


def test_it_builds_before_a_recolonisation():
    red = seat("A4, A6", "Citadel", planets=[0, 4, 4, 4, 4], use=["power"], answers=["recolonise"])
    result = opening(red, seat("A8"), destiny=["red"], stop="victory")
    assert (result.encounter.result, standing(result, "red 1")) == ("recolonised", ["attack 4"])


def test_citadels_survive_a_deal():
    result = duel(seat("N, A4", **DEAL), seat("N", **ACCEPT), seat(alien="Citadel", use=["power"]), citadels=WALLS)
    assert (result.outcome, result.unused, len(standing(result))) == ("deal", [], 2)


def test_card_value_effects_ignore_citadels():
    result = duel(
        seat("A4", "Mirror", use=["power"]), seat("A10"), seat(alien="Citadel", use=["power"]), citadels=WALLS
    )
    assert totals(result) == (41, 1 + 4 + 14)


def test_a_lost_power_leaves_them_standing_and_unusable():
    result = siege("A20", seat(alien="Citadel", planets=[4, 4, 0, 0, 0], use=["power"]))
    assert (result.unused, len(standing(result))) == (["power"], 2)


def test_they_are_discarded_when_the_sheet_leaves_the_game():
    red = seat("A20, flare Reincarnator", use=["flare Reincarnator"])
    assert standing(duel(red, seat("A4", "Citadel"), citadels={"green 2": ["attack 8"]}), "green 2") == []


def test_wild_adds_five_to_the_defense_whoever_plays_it():
    assert totals(duel(seat("A8, flare Citadel", use=["flare Citadel"]), seat("A4"))) == (9, 13)


def test_super_subtracts_and_they_still_fall():
    result = siege("A4", seat("flare Citadel", "Citadel", use=["flare Citadel"]))
    assert (totals(result), standing(result)) == ((8, -4), [])
