from engine.encounter.cards import DISCARD
from tests.engine.duel import duel, each, score, seat


def test_power_adds_four_as_main_player_or_ally_only():
    assert score(duel(seat("A4", "Human"), seat("A4"))) == ("offense", 9, 8)
    assert duel(seat("A4"), seat("A4"), seat("", "Human", join="defense")).totals["defense"] == 13
    assert score(duel(seat("A4"), seat("A4"), seat("", "Human"))) == ("defense", 5, 8)


def test_case_47_zapping_itself_wins_unless_there_is_an_upset():
    red = seat("A0, cosmic zap", "Human", use=["cosmic zap on red"])
    result = duel(red, seat("A40"))
    assert (result.outcome, result.totals) == ("offense", None)
    assert duel(red, seat("A40", "Loser", use=["power"])).outcome == "defense"


def test_the_zapped_win_beats_two_negotiates_and_emotion_control():
    zapper = seat("cosmic zap, emotion control", use=["cosmic zap", "emotion control"])
    assert duel(seat("N", "Human"), seat("N"), zapper).outcome == "offense"
    assert duel(seat("A4"), seat("A6", "Human"), zapper).outcome == "defense"


def test_a_lost_power_gives_nothing():
    result = duel(seat("A4", "Human", planets=[10, 10, 0, 0, 0]), seat("A4, cosmic zap", use=["cosmic zap"]))
    assert (score(result), result.unused) == (("defense", 5, 8), ["cosmic zap"])


def test_wild_is_attack_42_and_then_goes_to_the_human_or_the_discards():
    red = seat("N, flare Human", use=["flare Human"])
    result = duel(red, seat("A30"), seat("", "Human"))
    assert (score(result), each(result, "hand")) == (("offense", 43, 34), [[], [], ["flare Human"]])
    assert "flare Human" in duel(red, seat("A30")).state.cards[DISCARD]


def test_wild_cannot_be_played_against_the_human():
    assert duel(seat("A4, flare Human", use=["flare Human"]), seat("A4", "Human")).unused == ["flare Human"]


def test_super_adds_eight():
    result = duel(seat("A4, flare Human", "Human", use=["flare Human"]), seat("A8"))
    assert (score(result), result.players["red"].hand) == (("offense", 13, 12), ["flare Human"])


def test_super_is_discarded_to_zap_its_own_power():
    result = duel(seat("A0, flare Human", "Human", use=["flare Human as zap myself"]), seat("A40"))
    assert (result.outcome, result.players["red"].hand) == ("offense", [])
