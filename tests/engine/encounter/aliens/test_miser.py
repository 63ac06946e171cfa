from engine.encounter.cards import HIDDEN
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from tests.engine.duel import (
    asked,
    cards,
    discards,
    hand,
    hand_sizes,
    heard_of,
    looks,
    seat,
    strict_duel,
    totals,
    warps,
)


def test_setup_deals_two_hands_and_either_may_be_the_hoard():
    match = Match(new_state(Options(players=3, aliens=("Miser", "Zombie", "Virus")), 1))
    view = match.view("red")
    first, second = view.hand("red"), view.zone("red's hoard")
    assert len(first) == len(second) == 8 and HIDDEN not in first + second
    assert set(match.view("blue").zone("red's hoard")) == {HIDDEN}
    match.answer("red", "swap with hoard")
    assert sorted(match.game.hand("red")) == sorted(second)
    assert sorted(match.game.zone("red's hoard")) == sorted(first)


def test_a_hoard_card_prevents_an_abort():
    result = strict_duel(seat("", "Miser", hoard=["A40", "N"], card="A40"), seat("A4"))
    assert (totals(result), result.players["red"].hoard) == ((41, 8), cards("N"))


def test_plays_other_cards_from_the_hoard_and_a_flare_returns_there():
    result = strict_duel(
        seat("A4", "Miser", hoard=["N", "+5", "flare Chosen"], use=["+5", "flare Chosen"]), seat("A4"), deck=["A1"]
    )
    assert (totals(result), hand(result, "red")) == ((10, 8), cards("A1"))
    assert sorted(result.players["red"].hoard) == cards("N, flare Chosen")


def test_a_zapped_play_stays_in_the_hoard_unseen():
    result = strict_duel(seat("A4", "Miser", hoard=["N", "+5"], use=["+5"]), seat("A4, cosmic zap", use=["cosmic zap"]))
    assert (totals(result), sorted(result.players["red"].hoard)) == ((5, 8), cards("N, +5"))
    assert not heard_of(result, "blue", "reinforcement +5")


def test_nobody_sees_or_takes_from_the_hoard():
    result = strict_duel(seat("A20", "Miser", hoard=["A40"]), seat("N", "Mind", use=["power"]))
    assert hand(result, "blue") == [] and not heard_of(result, "blue", "attack 40")


def test_renews_a_hoard_without_encounter_cards_and_that_cannot_be_zapped():
    red = seat("A4, cosmic zap", use=["cosmic zap"])
    result = strict_duel(red, seat("A4"), seat("", "Miser", hoard=["+2"], use=["power"]), unused=["cosmic zap"])
    assert len(result.players["green"].hoard) == 8 and "reinforcement +2" in discards(result)


def test_a_draw_into_the_hoard_is_hidden_from_a_wild_mind():
    red, green = seat("A4, flare Mind", use=["flare Mind"]), seat("", "Miser", use=["power"])
    result = strict_duel(red, seat("A4", "Remora", use=["power"]), green, deck=["A40"])
    assert [owner for owner, _ in looks(result, "red")] == ["blue"]  # Remora drew along with it.
    assert not heard_of(result, "red", "attack 40")


def test_hand_checks_ignore_the_hoard():
    assert hand_sizes(
        strict_duel(seat("A4"), seat("+2", "Miser", hoard=["A40"]), encounter={"stop": "select"}), "blue"
    ) == [8]
    assert hand_sizes(
        strict_duel(seat("+2", "Miser", hoard=["A40"]), seat(), encounter={"start": "turn", "stop": "regroup"}), "red"
    ) == [8]


def test_a_hoard_card_earns_no_second_encounter():
    assert asked(strict_duel(seat("A20", "Miser", hoard=["A40"]), seat("A4")), "second encounter") == []


def test_plague_and_hate_leave_the_hoard_alone():
    red = seat("N, N, plague", "Hate", use=["plague on blue"])
    result = strict_duel(red, seat("", "Miser", hoard=["N"]), encounter={"start": "turn", "stop": "regroup"})
    assert (warps(result, "blue"), result.players["blue"].hoard) == ([6], cards("N"))


def test_an_attack_in_the_hoard_brings_no_duty_under_an_upset():
    result = strict_duel(seat("N", "Miser", hoard=["A40"]), seat("A4", "Loser", use=["power"]))
    assert result.encounter.slots["offense"].card == "negotiate"


def test_the_hoard_is_no_way_around_the_duty_to_attack():
    result = strict_duel(seat("A40", "Miser", hoard=["N"]), seat("A4", "Loser", use=["power"]))
    assert asked(result, "ChoosingFrom") == []


def test_wild_keeps_cards_from_compensation():
    red = seat("A20, A30, A40, A1, flare Miser", use=["flare Miser"], answers=[["A30", "A40"]])
    result = strict_duel(red, seat("N"))
    assert (hand(result, "red"), hand(result, "blue")) == (cards("A30, A40, flare Miser"), cards("A1"))


def test_wild_keeps_cards_unseen_through_a_full_new_hand():
    blue = seat("+5, quash, +2, flare Miser", use=["flare Miser"], answers=[["+5", "quash"]])
    result = strict_duel(seat("A4"), blue, encounter={"stop": "select"})
    assert (hand_sizes(result, "blue"), discards(result)) == ([11], cards("+2"))
    assert not heard_of(result, "red", "quash")


def test_super_draws_into_the_hoard():
    red = seat("A4, flare Miser", "Miser", hoard=["N"], use=["flare Miser"])
    assert strict_duel(red, seat(), deck=["A40"], encounter={"start": "regroup", "stop": "destiny"}).players[
        "red"
    ].hoard == ["negotiate", "attack 40"]
