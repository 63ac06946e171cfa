"""The worked cases for the core rules, the artifacts, zaps and flares. Red attacks blue 1."""

from engine.encounter.cards import DESTINY, DESTINY_DISCARD, DISCARD
from tests.engine.duel import adjusted, asked, duel, each, hand_sizes, score, seat, turn

FOUR_COLONIES = {"purple 1": 1, "purple 2": 1, "purple 3": 1, "purple 4": 1}


def test_case_01_a_tie_goes_to_the_defense():
    result = duel(seat("A8, A4", ships=4), seat("A10", stack=2))
    assert score(result) == ("defense", 12, 12)
    assert (each(result, "warp"), hand_sizes(result)) == ([4, 0, 0], [1, 0, 0])
    assert not asked(result, "second encounter")
    assert result.state.encounters[-1].offense == "blue"


def test_case_02_winners_land_beside_bystanders():
    allies = seat(join="offense", ships=2), seat(join="defense")
    result = duel(seat("A12", ships=3), seat("A6"), *allies, seat(colonies={"blue 1": 2}))
    assert score(result) == ("offense", 17, 11)
    assert each(result, "warp") == [0, 4, 0, 1, 0]
    assert [ships.get("blue 1", 0) for ships in each(result, "ships")] == [3, 0, 2, 0, 2]


def test_case_03_an_empty_planet_can_be_defended():
    result = duel(seat("A10", ships=4), seat("A20", stack=0))
    assert score(result) == ("defense", 14, 20)
    assert "blue 1" not in result.players["blue"].ships


def test_case_04_rewards_are_cards_or_ships():
    for rewards, cards, warp in (("cards", 3, 1), ("ships", 2, 0)):
        green = duel(seat("A4"), seat("A20"), seat(join="defense", ships=3, warp=1, rewards=rewards)).players["green"]
        assert (len(green.hand), green.warp, green.foreign_colonies) == (cards, warp, 0)
        assert "guard" not in green.ships


def test_case_05_compensation_counts_only_the_main_players_ships():
    red, green = seat("N", ships=3), seat(join="offense", ships=4)
    result = duel(red, seat("A4, A6, A6, A6, A8, A8, A8"), green)
    assert (each(result, "warp"), hand_sizes(result)) == ([3, 0, 4], [3, 3, 0])
    assert hand_sizes(duel(red, seat("A4, A6, A6"), green)) == [2, 0, 0]


def test_case_06_a_morph_copies_an_attack():
    assert score(duel(seat("M", ships=4), seat("A20", stack=3))) == ("offense", 24, 23)
    assert score(duel(seat("M", ships=4), seat("A20, +2", stack=3, use=["+2"]))) == ("defense", 24, 25)


def test_case_07_a_morph_copies_a_negotiate():
    red = seat("M, A4", answers=[{"give": ["A4"]}])
    result = duel(red, seat("N", answers=["accept"]), seat(join="defense", ships=2))
    green = result.players["green"]
    assert (result.outcome, result.totals, green.hand, green.warp) == ("deal", None, [], 0)
    assert sum(count for place, count in green.ships.items() if place.startswith("green")) == 20


def test_case_08_a_deal_must_move_something():
    result = duel(seat("N, A4"), seat("N"))
    assert (result.outcome, each(result, "warp")) == ("failed deal", [3, 3, 0])
    assert not asked(result, "second encounter")
    result = duel(seat("N, A4", answers=["accept"]), seat("N, A6", answers=[{"give": ["A6"]}]))
    assert (result.outcome, each(result, "warp")) == ("deal", [0, 0, 0])


def test_case_09_a_second_encounter_needs_a_card():
    result = duel(seat("A20, +3, plague"), seat("A4"))
    assert (result.outcome, result.players["red"].hand) == ("offense", ["reinforcement +3", "plague"])
    assert not asked(result, "second encounter")


def test_case_10_a_win_is_shared():
    on_the_target = {"purple 1": 1, "purple 2": 1, "purple 3": 1, "blue 1": 1}
    allies = seat(join="offense", colonies=FOUR_COLONIES), seat(join="offense", colonies=on_the_target)
    result = duel(seat("A20", colonies=FOUR_COLONIES), seat("A4"), *allies, seat())
    assert (result.winners, result.players["yellow"].foreign_colonies) == (["red", "green"], 4)


def test_case_11_a_special_destiny_tie_goes_to_the_nearest():
    hands = [", ".join([card] * count) for card, count in (("N", 9), ("N", 5), ("A6", 7), ("A8", 7))]
    assert turn(*map(seat, hands), destiny=["most cards"], stop="launch").encounter.defense == "green"


def test_case_12_the_last_destiny_card_is_shuffled_in():
    def leave_one(state):
        *state.cards[DESTINY_DISCARD], last = state.cards[DESTINY]
        state.cards[DESTINY] = [last]

    encounter = {"start": "destiny", "stop": "after destiny"}
    result = adjusted(leave_one, seat(), seat(), seat(), seat(), encounter=encounter)
    draws = sum(event.kind == "destiny" for event in result.events)
    assert (len(result.state.cards[DESTINY]), len(result.state.cards[DESTINY_DISCARD])) == (17 - draws, draws)


def test_case_13_recolonising_restores_the_power():
    red = seat("A4", "Virus", planets=[10, 10, 0, 0, 0], ships=2, answers=["recolonise"])
    result = turn(red, seat(), destiny=["red"])
    assert result.players["red"].ships == {"red 1": 9, "red 2": 9, "red 3": 2}
    assert (result.outcome, result.encounter.result) == ("none", "recolonised")
    assert any(event.kind == "power on" for event in result.events)
    assert asked(result, "second encounter")


def test_case_14_launching_can_cost_the_power():
    red = seat("A10", "Virus", planets=[4, 8, 8, 0, 0], answers=[{"launch": "4 from red 1"}])
    assert score(duel(red, seat("A12"))) == ("defense", 14, 16)


def test_case_15_a_defense_with_no_encounter_card_draws_a_new_hand():
    result = duel(seat("A4"), seat("+2, quash"), encounter={"stop": "select"})
    assert (result.state.cards[DISCARD], hand_sizes(result)[1]) == (["reinforcement +2", "quash"], 8)


def test_case_16_plague_takes_ships_and_one_card_of_each_type():
    red = seat("A4, plague", use=["plague on green"])
    green = turn(red, seat(), seat("A10, A12, N, N, +3, flare Void"), stop="launch").players["green"]
    assert (green.warp, green.hand) == (3, ["attack 12", "negotiate"])


def test_case_17_emotion_control_forces_a_deal():
    result = duel(seat("A40"), seat("A4"), seat("emotion control", use=["emotion control"]), seat(join="offense"))
    assert (result.outcome, result.totals, each(result, "warp")) == ("failed deal", None, [3, 3, 0, 0])


def test_case_18_ionic_gas_stops_compensation_and_rewards():
    result = duel(seat("N", ships=4), seat("A6, A8, ionic gas", use=["ionic gas"]), seat(join="defense", ships=3))
    assert (each(result, "warp"), hand_sizes(result)) == ([4, 0, 0], [0, 1, 0])


def test_case_19_force_field_sends_an_ally_home():
    blue = seat("A10, force field", use=["force field on green"])
    result = duel(seat("A10", ships=2), blue, seat(join="offense", ships=4), seat(join="offense"))
    assert (score(result), each(result, "warp")) == (("defense", 13, 14), [2, 0, 0, 1])


def test_case_20_quash_fails_a_winning_deal():
    red = seat("N, A4", colonies=FOUR_COLONIES, answers=[{"give": ["red 1"], "get": ["blue 1"]}])
    blue = seat("N", colonies=FOUR_COLONIES, answers=["accept"])
    assert duel(red, blue, seat(), seat(), seat()).winners == ["red", "blue"]
    result = duel(red, blue, seat("quash", use=["quash"]), seat(), seat())
    assert (result.outcome, result.winners) == ("failed deal", [])
    assert (each(result, "warp")[:2], each(result, "foreign_colonies")[:2]) == ([3, 3], [4, 4])
    assert not asked(result, "second encounter")


def test_case_21_a_zap_comes_before_the_swap_or_never():
    blue = seat("A8, cosmic zap", use=["cosmic zap"])
    result = duel(seat("A4, A6", "Trader", use=["power"]), blue)
    assert each(result, "hand") == [["attack 6"], [], []]
    result = duel(seat("A4, A6", "Trader", use=["power", "cosmic zap on red"]), seat("A8, cosmic zap"))
    assert (result.players["red"].hand, result.unused) == (["cosmic zap"], ["cosmic zap on red"])


def super_virus(uses, zap):
    red = seat("A10, flare Virus", "Virus", ships=3, use=["flare Virus"] * uses)
    return duel(red, seat(f"A4, {zap}", use=[zap]), seat(join="offense", ships=4))


def test_case_22_a_cosmic_zap_leaves_a_super_unspent_and_wild():
    result = super_virus(1, "cosmic zap")
    assert (result.totals["offense"], result.players["red"].hand) == (17, ["flare Virus"])
    assert super_virus(2, "cosmic zap").totals["offense"] == 22


def test_case_23_a_card_zap_on_a_super_leaves_the_power():
    result = super_virus(1, "card zap")
    assert (result.totals["offense"], result.players["red"].hand) == (34, [])


def test_case_24_one_flare_an_encounter():
    red = seat("A40, A30, flare Chosen, flare Citadel", use=["flare Chosen", "flare Citadel"])
    assert duel(red, seat("A4, A6")).unused == ["flare Citadel"]
    result = duel(red, seat("A4, A6"), encounter={"defense": "blue", "encounters": 2}, destiny=["blue"])
    assert (result.unused, result.encounter.number) == ([], 2)
