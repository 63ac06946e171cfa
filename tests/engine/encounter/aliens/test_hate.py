from tests.engine.duel import cards, hand, hand_sizes, seat, strict_duel, warps


def start_turn(*seats, **keys):
    return strict_duel(*seats, encounter={"start": "turn", "stop": "start encounter"}, **keys)


def test_each_player_matches_or_loses_ships_that_hate_picks():
    red = seat("A10, N", "Hate", answers=["A10", "3 from green 2"])
    result = start_turn(red, seat("A10, A4"), seat("A9, N"))
    assert (hand(result, "blue"), warps(result, "red", "blue", "green", "yellow")) == (cards("A4"), [0, 0, 3, 3])
    assert (hand(result, "red"), result.players["green"].ships["green 2"]) == (cards("N"), 1)


def test_a_player_who_could_match_may_choose_ships():
    result = start_turn(seat("N, N", "Hate"), seat("N", answers=["pass"]))
    assert (hand(result, "blue"), warps(result, "blue")) == (cards("N"), [3])


def test_morph_is_its_own_type():
    assert warps(start_turn(seat("M, N", "Hate"), seat("N, A40")), "blue") == [3]


def test_takes_a_new_hand_after_discarding_its_last_encounter_card():
    assert hand_sizes(start_turn(seat("N, +2", "Hate"), seat()), "red") == [8]


def test_the_hand_check_comes_first():
    result = start_turn(seat("+2", "Hate"), seat(), deck=["N", "N", "N", "N", "N", "N", "N", "N"])
    assert hand(result, "red") == ["negotiate"] * 7


def test_rages_once_a_turn():
    result = strict_duel(
        seat("N, A40, A30", "Hate"),
        seat("A4, A4"),
        encounter={"start": "turn", "encounters": 2},
        destiny=["blue", "blue"],
    )
    assert (result.encounter.number, result.state.used["power:Hate"]) == (2, 1)


def test_wild_discards_one_card_and_play_goes_on():
    result = strict_duel(seat("A4, flare Hate", use=["flare Hate"]), seat("A8, A8"))
    assert (result.outcome, hand(result, "blue")) == ("defense", [])


def test_wild_wins_at_once_with_no_cards_compensation_or_upset():
    result = strict_duel(seat("A4, flare Hate", "Loser", use=["power", "flare Hate"]), seat("N"))
    assert (result.outcome, result.totals, warps(result, "blue")) == ("offense", None, [4])
    assert (hand(result, "red"), hand(result, "blue")) == (cards("A4, flare Hate"), [])


def test_super_keeps_the_card():
    result = start_turn(seat("A40, flare Hate", "Hate", use=["flare Hate"]), seat("A30"))
    assert (hand(result, "red"), warps(result, "blue")) == (cards("A40, flare Hate"), [3])
