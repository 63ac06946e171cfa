from tests.engine.duel import (
    cards,
    each,
    hand,
    seat,
    strict_duel,
    warps,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Outlaw"]}


def test_it_robs_everyone_on_the_other_side_who_has_a_card():
    result = strict_duel(seat("A4", "Outlaw", **POWER), seat("A8, A8"), seat("quash", join="defense"), seat("plague"))
    assert (hand(result, "red"), hand(result, "yellow")) == (cards("A8, quash"), ["plague"])


def test_taking_the_last_card_of_the_offense_ends_its_turn():
    assert strict_duel(seat("A4"), seat("A8", "Outlaw", **POWER)).encounter.result == "aborted"


def test_wild_robs_a_winner():
    assert hand(
        strict_duel(seat("A4"), seat("A8, quash"), seat("flare Outlaw", join="offense", **FLARE)), "green"
    ) == cards("quash, flare Outlaw")


def test_super_sends_the_attacking_allies_home():
    result = strict_duel(seat("A20"), seat("A4, flare Outlaw", "Outlaw", **FLARE), seat(join="offense"))
    assert (each(result, "foreign_colonies", "red", "green"), warps(result, "green")) == ([1, 0], [0])
