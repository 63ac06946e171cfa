import pytest

from engine.encounter.cards import DECK, DISCARD, hand_of
from tests.engine.duel import adjusted, asked, duel, each, hand_sizes, score, seat


def test_an_offense_with_no_encounter_card_calls_the_encounter_off():
    result = duel(seat("+2", ships=4), seat("A4"), seat(join="defense", ships=2))
    assert (result.outcome, each(result, "warp"), hand_sizes(result)) == ("none", [0, 0, 0], [1, 1, 0])
    assert not any({"gate", "guard"} & ships.keys() for ships in each(result, "ships"))
    assert result.state.encounters[-1].offense == "blue"


def test_an_attack_beats_a_negotiate_whatever_the_ships():
    result = duel(seat("A0"), seat("N, +5", stack=16, use=["+5"]))
    assert (result.outcome, result.totals, result.unused) == ("offense", None, [])


def test_only_those_in_the_encounter_reinforce_and_they_may_help_either_side():
    ally, outsider = seat("+3, +3", join="defense", use=["+3", "+3 on offense"]), seat("+5", use=["+5"])
    result = duel(seat("A4"), seat("A4"), ally, outsider)
    assert (score(result), result.unused) == (("defense", 8, 12), ["reinforcement +5"])


def test_the_offenses_card_is_discarded_first():
    assert duel(seat("A4"), seat("A6")).state.cards[DISCARD] == ["attack 4", "attack 6"]


def test_a_turn_has_at_most_two_encounters_and_each_regroups():
    red, blue = seat("A40, A30, A23", warp=3), seat("A4, A4, A4")
    result = duel(red, blue, destiny=["blue", "blue"], encounter={"start": "turn", "encounters": 2})
    assert (result.outcome, result.encounter.number, result.players["red"].warp) == ("offense", 2, 1)
    assert (len(asked(result, "second encounter")), result.state.encounters[-1].offense) == (1, "blue")


def test_a_zap_wears_off_when_the_next_encounter_starts():
    red, blue = seat("A40, A30", "Human"), seat("A4, A4, cosmic zap", use=["cosmic zap"])
    result = duel(red, blue, destiny=["blue"], encounter={"defense": "blue", "encounters": 2})
    assert result.totals["offense"] == 35


@pytest.mark.parametrize(("planets", "total"), [([4, 4, 4, 0, 0], 20), ([4, 4, 0, 0, 0], 12)])
def test_a_power_needs_three_home_colonies(planets, total):
    red = seat("A10", "Virus", planets=planets, colonies={"green 1": 1}, ships=2)
    assert duel(red, seat("A4")).totals["offense"] == total


def test_a_player_without_its_power_plays_its_own_flare_as_a_wild():
    red = seat("A4, flare Human", "Human", planets=[4, 4, 0, 0, 0], use=["flare Human"])
    result = duel(red, seat("A4"))
    assert (result.totals["offense"], result.players["red"].hand) == (43, ["flare Human"])


def test_a_colony_given_up_to_launch_does_not_count_towards_a_win():
    colonies = {f"green {number}": 1 for number in range(1, 5)}
    assert duel(seat("A40", colonies=colonies), seat("A4")).winners == ["red"]
    assert duel(seat("A40", colonies=colonies, answers=[{"launch": "1 from green 1"}]), seat("A4")).winners == []


def test_an_empty_deck_is_refilled_from_the_discards_in_mid_draw():
    result = duel(seat("A4"), seat("A8"), seat(join="defense", ships=3), deck=["morph"], rest="discard")
    assert (hand_sizes(result)[2], result.players["green"].hand[0]) == (3, "morph")


def test_a_quake_deals_everyone_eight_and_drops_the_draw():
    def hold_everything(state):
        state.cards[hand_of("green")], state.cards[DECK] = state.cards[DECK], []

    result = adjusted(hold_everything, seat("A4"), seat("A8"), seat(join="defense", ships=3))
    assert (hand_sizes(result), len(result.state.cards[DECK])) == ([8, 8, 8], 70 - 24)


def test_a_quake_with_too_few_cards_leaves_a_share_for_the_deck():
    def leave_fourteen(state):
        state.cards[hand_of("green")], state.cards[DECK] = state.cards[DECK][:14], []

    result = adjusted(leave_fourteen, seat("A4"), seat("A8"), seat(join="defense"))
    assert (hand_sizes(result), len(result.state.cards[DECK])) == ([3, 3, 3], 5)
