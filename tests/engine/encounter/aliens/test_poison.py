from engine.encounter.cards import HAZARD
from tests.engine.duel import (
    opening,
    seat,
    ships,
    strict_duel,
    totals,
    warps,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Poison"]}
ZAP = seat("cosmic zap", use=["cosmic zap"])


def drawing(card):
    return opening(
        seat("A4", colonies={"green 1": 2, "green 2": 1, "blue 1": 1}), seat("A8"), seat(alien="Poison"), destiny=card
    )


def test_a_hazard_warning_costs_each_visiting_colony_a_ship_even_if_it_is_redrawn():
    result = drawing(["red hazard", "blue hazard"])
    assert [ships(result, "red", planet) for planet in ("green 1", "green 2", "blue 1")] == [0, 0, 1]


def test_other_cards_are_harmless():
    assert warps(drawing(["wild"]), "red") == [0]


def test_one_card_of_each_colour_is_marked_and_only_when_poison_is_playing():
    def marked(result):
        return sorted(card for pile in result.state.cards.values() for card in pile if card.endswith(HAZARD))

    assert marked(drawing(["wild"])) == ["destiny blue hazard", "destiny green hazard", "destiny red hazard"]
    assert marked(opening(seat("A4, flare Poison"), seat("A8"))) == []


def test_it_wins_with_no_margin_if_the_cards_are_within_two():
    result = strict_duel(seat("A6", "Poison", **POWER), seat("A8"))
    assert (result.outcome, result.totals) == ("offense", None)
    assert strict_duel(seat("A5", "Poison", **POWER), seat("A8"), unused=["power"]).outcome == "defense"


def test_an_upset_reverses_it_and_a_zapped_human_overrules_it():
    assert strict_duel(seat("A6", "Poison", **POWER), seat("A8", "Loser", **POWER)).outcome == "defense"
    assert strict_duel(seat("A6", "Poison", **POWER), seat("A8", "Human"), ZAP).outcome == "defense"


def test_wild_kills_a_ship_on_the_target():
    assert totals(strict_duel(seat("A4, flare Poison", **FLARE), seat("A8"))) == (5, 11)


def test_super_reaches_three():
    assert strict_duel(seat("A5, flare Poison", "Poison", **FLARE), seat("A8")).outcome == "offense"
