from engine.encounter.cards import encounter_cards, is_encounter_card
from tests.engine.duel import (
    adjusted,
    asked,
    cards,
    checked_duel,
    discards,
    hand,
    hand_sizes,
    seat,
    strict_duel,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Scavenger"]}
HEAP = "scrap heap by blue"


def test_losing_a_colony_takes_any_discard_however_few_its_homes():
    blue = seat("A4", "Scavenger", planets=[4, 4, 0, 0, 0], answers=["attack 40"], **POWER)
    result = strict_duel(seat("A20"), blue, discard=["quash", "A40"])
    assert hand(result, "blue") == ["attack 40"] and "attack 20" not in asked(result, "scavenger.take")[0].among


def test_its_discards_go_to_its_heap_out_of_the_reach_of_vulch():
    result = checked_duel(
        seat("A4"), seat("A8, ionic gas", "Scavenger", use=["ionic gas"]), seat(alien="Vulch"), seat()
    )
    assert (sorted(result.state.cards[HEAP]), discards(result)) == (cards("A8, ionic gas"), ["attack 4"])


def test_the_heap_joins_a_new_deck_and_so_prevents_a_quake():
    def heap_up(state):
        state.cards[HEAP], state.cards["deck"] = state.cards["deck"], []

    result = adjusted(heap_up, seat("A4"), seat("A8", "Scavenger"), seat(join="defense"))
    assert (hand_sizes(result), result.state.cards[HEAP]) == ([0, 0, 1], ["attack 8"])


def test_wild_draws_three_and_keeps_one():
    result = strict_duel(
        seat("A20"), seat("A4, flare Scavenger", answers=["attack 40"], **FLARE), deck=["A0", "A40", "quash"]
    )
    assert (hand(result, "blue"), discards(result)) == (cards("A40, flare Scavenger"), cards("A0, A4, A20, quash"))


def test_super_also_takes_from_a_hand():
    result = strict_duel(
        seat("A20, A30, N"), seat("A4, flare Scavenger", "Scavenger", answers=["attack 30"], **FLARE), discard=["quash"]
    )
    assert hand(result, "blue") == cards("A30, quash, flare Scavenger")


def test_the_heap_is_given_up_when_a_new_hand_could_find_no_encounter_card():
    def heap_up(state):
        state.cards[HEAP] = encounter_cards(state.cards["deck"])
        state.cards["deck"] = [card for card in state.cards["deck"] if not is_encounter_card(card)]

    result = adjusted(heap_up, seat("A4"), seat(alien="Scavenger"))
    assert result.encounter.result != "aborted"


def test_the_heap_is_discarded_when_the_sheet_leaves_the_game():
    result = strict_duel(seat("A20, flare Reincarnator", use=["flare Reincarnator"]), seat("A4", "Scavenger"))
    assert (result.state.cards[HEAP], "attack 4" in discards(result)) == ([], True)
