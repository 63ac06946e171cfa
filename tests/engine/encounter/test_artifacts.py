import pytest

from engine.encounter.cards import DISCARD
from tests.engine.duel import duel, each, hand_sizes, score, seat, turn


def test_card_zap_stops_an_artifact_and_both_are_discarded():
    result = duel(seat("A40, card zap", use=["card zap"]), seat("A4, emotion control", use=["emotion control"]))
    assert (result.outcome, result.state.cards[DISCARD][:2]) == ("offense", ["card zap", "emotion control"])


@pytest.mark.parametrize(("card_zaps", "warp"), [(0, 4), (1, 0), (2, 4)])
def test_a_chain_of_zaps_resolves_newest_first(card_zaps, warp):
    red = seat("A20, cosmic zap, card zap", use=["cosmic zap"] + ["card zap"] * (card_zaps > 1))
    blue = seat("A4, card zap", "Zombie", use=["card zap"] * (card_zaps > 0))
    assert duel(red, blue).players["blue"].warp == warp


def test_nothing_is_added_to_a_chain_that_has_started_to_resolve():
    red = seat("A20, cosmic zap, cosmic zap", use=["cosmic zap"] * 2)
    result = duel(red, seat("A4, card zap", "Zombie", use=["card zap"]))
    assert (result.players["blue"].warp, result.unused) == (0, ["cosmic zap"])


def test_neither_zap_stops_a_reinforcement_and_a_cosmic_zap_cannot_stop_a_wild():
    blue = seat("A4, card zap, cosmic zap", use=["cosmic zap", "card zap"])
    assert duel(seat("A4, +5", use=["+5"]), blue).unused == ["cosmic zap", "card zap"]
    blue["use"] = ["cosmic zap"]
    assert duel(seat("A4, flare Human", use=["flare Human"]), blue).totals["offense"] == 43


def test_a_card_zapped_flare_is_discarded_and_counts_as_the_players_one():
    red = seat("A4, flare Human, flare Macron", use=["flare Human", "flare Macron"])
    result = duel(red, seat("A4, card zap", use=["card zap"]))
    assert result.players["red"].hand == result.unused == ["flare Macron"]


def test_emotion_control_covers_a_card_that_becomes_an_attack_later():
    red = seat("N, emotion control, flare Human", use=["emotion control", "flare Human"])
    assert duel(red, seat("A4")).outcome == "failed deal"


def test_force_field_ejects_from_both_sides_at_once():
    red = seat("A4, force field", use=["force field on green and yellow"])
    result = duel(red, seat("A4"), seat(join="offense"), seat(join="defense"))
    assert (score(result), each(result, "warp"), hand_sizes(result)) == (("defense", 5, 8), [1, 0, 0, 0], [0] * 4)


def test_ionic_gas_needs_a_winner_and_leaves_the_landing_alone():
    green = seat("ionic gas", use=["ionic gas"])
    assert duel(seat("N"), seat("N"), green).unused == ["ionic gas"]
    result = duel(seat("A4, A6"), seat("N"), green)
    assert (hand_sizes(result), result.players["red"].foreign_colonies) == ([1, 0, 0], 1)


def test_mobius_tubes_frees_everyone_who_has_a_colony_but_only_the_offense_plays_it():
    blue = seat("mobius tubes", planets=[4, 4, 4, 0, 0], warp=5, removed=3, use=["mobius tubes"])
    green = seat(planets=[0] * 5, warp=20)
    result = turn(seat("A4, mobius tubes", warp=4, use=["mobius tubes"]), blue, green, stop="regroup")
    assert (each(result, "warp"), result.players["blue"].removed, result.unused) == ([0, 0, 20], 3, ["mobius tubes"])


def test_plague_takes_one_of_each_of_the_six_types_as_the_victim_chooses():
    blue = seat("A4, A40, N, M, +2, quash, flare Void", answers=["3 from blue 5", "A40"])
    blue = turn(seat("A6"), blue, seat("plague", use=["plague on blue"]), stop="regroup").players["blue"]
    assert (blue.hand, blue.ships["blue 5"]) == (["attack 4"], 1)


def test_quash_needs_agreed_terms():
    assert duel(seat("N"), seat("N"), seat("quash", use=["quash"])).unused == ["quash"]
