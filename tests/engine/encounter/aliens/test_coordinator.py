from engine.encounter.cards import DESTINY
from tests.engine.duel import (
    heard_of,
    opening,
    seat,
    ships,
    turn,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Coordinator"]}


def drawing(*answers):
    return opening(
        seat("A4", "Coordinator", answers=list(answers), **POWER), seat("A8"), destiny=["blue", "green", "wild"]
    )


def test_it_draws_one_of_the_top_three_and_orders_the_others():
    result = drawing("destiny green", [], "destiny wild")
    assert (result.encounter.defense, result.state.cards[DESTINY][-2:]) == ("green", ["destiny blue", "destiny wild"])


def test_the_others_may_go_to_the_bottom():
    pile = drawing("destiny green", ["destiny wild"]).state.cards[DESTINY]
    assert (pile[0], pile[-1]) == ("destiny wild", "destiny blue")
    pile = drawing("destiny green", ["destiny wild", "destiny blue"], "destiny blue").state.cards[DESTINY]
    assert pile[:2] == ["destiny wild", "destiny blue"]


def test_nobody_else_sees_the_cards():
    assert not heard_of(drawing("destiny green", []), "blue", "destiny wild")


def test_wild_draws_again():
    assert (
        opening(seat("A4, flare Coordinator", **FLARE), seat("A8"), destiny=["blue", "green"]).encounter.defense
        == "green"
    )


def test_super_attacks_the_attacker_and_the_turn_passes_on_from_the_attacker():
    result = turn(seat("A4, A6"), seat(), seat("A20, A8, flare Coordinator", "Coordinator", **FLARE), destiny=["green"])
    assert (ships(result, "green", "red 1"), result.state.encounters[-1].offense) == (1, "blue")


def test_super_needs_an_encounter_card():
    assert opening(seat("A4"), seat("flare Coordinator", "Coordinator", **FLARE)).unused == ["flare Coordinator"]
