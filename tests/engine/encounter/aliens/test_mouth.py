from engine.encounter.cards import encounter_cards, is_encounter_card
from tests.engine.duel import (
    adjusted,
    cards,
    discards,
    hand,
    hand_sizes,
    seat,
    strict_duel,
    totals,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Mouth"]}
FOUR = ["A6", "A6", "A10", "quash"]


def test_it_swallows_what_the_other_side_discards_and_nothing_else():
    green = seat("+2", join="defense", use=["+2"])
    result = strict_duel(seat("A4, +3", "Mouth", use=["+3"]), seat("A8"), green)
    assert (sorted(result.players["red"].hoard), discards(result)) == (cards("A8, +2"), cards("A4, +3"))


def test_it_beats_vulch_and_fido_but_not_a_card_that_clone_keeps():
    result = strict_duel(
        seat("A4", "Mouth"), seat("A8, ionic gas", use=["ionic gas"]), seat(alien="Vulch"), seat(alien="Fido", **POWER)
    )
    assert sorted(result.players["red"].hoard) == cards("A8, ionic gas")
    assert strict_duel(seat("A4", "Mouth"), seat("A8", "Clone", **POWER)).players["red"].hoard == []


def test_at_five_it_keeps_one_and_the_others_leave_the_game():
    result = strict_duel(seat("A4", "Mouth", hoard=FOUR, answers=["quash"]), seat("A8"))
    assert (hand(result, "red"), sorted(result.state.cards["red's leavings"])) == (["quash"], cards("A6, A6, A8, A10"))


def test_eaten_cards_come_back_when_no_encounter_card_is_left():
    def eat_the_encounter_cards(state):
        state.cards["red's leavings"] = encounter_cards(state.cards["deck"])
        state.cards["deck"] = [card for card in state.cards["deck"] if not is_encounter_card(card)]

    result = adjusted(eat_the_encounter_cards, seat("A4", "Mouth"), seat())
    assert result.encounter.result != "aborted"


def test_they_also_come_back_for_a_quake_that_could_not_deal_eight_each():
    def eat_the_deck(state):
        state.cards["red's leavings"], state.cards["deck"] = state.cards["deck"], []

    result = adjusted(eat_the_deck, seat("A4", "Mouth"), seat("A8"), seat(join="defense"))
    assert hand_sizes(result) == [8, 8, 8]


def test_wild_takes_the_card_that_the_opponent_played():
    result = strict_duel(seat("A4, flare Mouth", **FLARE), seat("A8, +5", use=["+5"]))
    assert (totals(result), hand(result, "red")) == ((5, 17), cards("+5, flare Mouth"))


def test_super_replaces_either_card():
    assert totals(strict_duel(seat("A4, flare Mouth", "Mouth", hoard=["A30"], **FLARE), seat("A8"))) == (31, 12)
    result = strict_duel(seat("A4, flare Mouth", "Mouth", hoard=["A0"], use=["flare Mouth on blue"]), seat("A8"))
    assert (totals(result), "attack 8" in discards(result)) == ((5, 4), True)
