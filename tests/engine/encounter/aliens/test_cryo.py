from tests.engine.duel import (
    cards,
    discards,
    hand,
    opening,
    seat,
    strict_duel,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Cryo"]}
ZAP = seat("cosmic zap", use=["cosmic zap"])
EIGHT = ["A4", "A4", "A6", "A6", "A6", "A8", "A8", "A40"]


def test_it_freezes_a_card_and_draws_one():
    red = strict_duel(seat("A4, quash", "Cryo", answers=["quash"], **POWER), seat("A8"), deck=["A30"]).players["red"]
    assert (red.hoard, red.hand) == (["quash"], ["attack 30"])


def test_eight_frozen_cards_can_replace_the_hand_at_any_time_and_nobody_can_zap_that():
    result = strict_duel(
        seat("A10"), seat("A12"), seat("quash", "Cryo", hoard=EIGHT, **POWER), ZAP, unused=["cosmic zap"]
    )
    assert (hand(result, "green"), "quash" in discards(result)) == (cards(", ".join(EIGHT)), True)


def test_seven_are_too_few():
    assert (
        hand(
            strict_duel(seat("A10"), seat("A12"), seat("", "Cryo", hoard=EIGHT[1:], **POWER), unused=["power"]), "green"
        )
        == []
    )


def test_a_quake_leaves_the_freezer_alone():
    result = opening(seat("A10, flare Animal", use=["flare Animal"]), seat("A12", "Cryo", hoard=["A40"]))
    assert result.players["blue"].hoard == ["attack 40"]


def test_wild_keeps_other_cards_through_a_new_hand():
    kept = hand(strict_duel(seat("A4"), seat("quash, flare Cryo", **FLARE), encounter={"stop": "select"}), "blue")
    assert len(kept) == 10 and {"quash", "flare Cryo"} <= set(kept)


def test_super_takes_a_frozen_card_in_place_of_the_draw():
    red = seat(
        "A4, quash, flare Cryo", "Cryo", hoard=["A40"], use=["flare Cryo as swap with the freezer"], answers=["quash"]
    )
    result = strict_duel(red, seat("A8"))
    assert (result.players["red"].hoard, hand(result, "red")) == (["quash"], cards("A40, flare Cryo"))


def test_super_thaws_any_number_and_goes_with_the_hand():
    result = strict_duel(seat("A4"), seat("A8"), seat("quash, flare Cryo", "Cryo", hoard=["A40"], **FLARE))
    assert hand(result, "green") == ["attack 40"] and "flare Cryo" in discards(result)
