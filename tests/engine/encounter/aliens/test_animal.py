from tests.engine.duel import (
    ACCEPT,
    DEAL,
    discards,
    hand,
    hand_sizes,
    opening,
    seat,
    strict_duel,
    warps,
)

FLARE = {"use": ["flare Animal"]}


def test_each_main_player_who_leaves_it_out_loses_a_ship():
    assert warps(strict_duel(seat("A4"), seat("A8"), seat(alien="Animal"), encounter={"stop": "ally"})) == [1, 1, 0, 0]
    assert warps(
        strict_duel(seat("A4", invite=["green"]), seat("A8"), seat(alien="Animal"), encounter={"stop": "ally"})
    ) == [0, 1, 0, 0]


def test_everyone_on_its_winning_side_may_draw():
    result = strict_duel(
        seat("A20", "Animal"), seat("A4"), seat(join="offense"), seat(join="offense", answers=["pass"])
    )
    assert hand_sizes(result) == [1, 0, 1, 0]


def test_a_loss_or_a_deal_is_no_party():
    assert hand_sizes(strict_duel(seat("A4", "Animal"), seat("A20"))) == [0, 0, 0, 0]
    assert hand_sizes(strict_duel(seat("N, A4", "Animal", **DEAL), seat("N", **ACCEPT))) == [0, 1, 0, 0]


def test_wild_causes_a_quake_and_then_goes_to_animal():
    result = opening(seat("A4, flare Animal", **FLARE), seat("A8"), seat(alien="Animal"), stop="regroup")
    assert (hand_sizes(result), "flare Animal" in hand(result, "green")) == ([8, 8, 9], True)


def test_with_no_animal_the_wild_is_discarded():
    assert discards(opening(seat("A4, flare Animal", **FLARE), seat("A8"), stop="regroup")) == ["flare Animal"]


def test_super_doubles_the_price_of_a_snub():
    assert warps(
        strict_duel(seat("A4"), seat("A8"), seat("flare Animal", "Animal", **FLARE), encounter={"stop": "ally"})
    ) == [2, 2, 0, 0]
