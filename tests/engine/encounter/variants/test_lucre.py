import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.names import BadInput
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from tests.engine.duel import ACCEPT, asked, checked_duel, hand, hand_sizes, score, seat, warps

EON = {"lucre": "eon"}


def play(*seats, **keys):
    return checked_duel(*seats, variants=["lucre"], **keys)


def stores(result):
    return [result.players[colour].counters["lucre"] for colour in ("red", "blue")]


@pytest.mark.parametrize(("system", "expected"), [("mayfair", [12, 5, 6, 7]), ("eon", [5, 4, 4, 4])])
def test_stores_at_the_first_turn(system, expected):
    options = Options(aliens=("Virus", "Clone", "Oracle", "Macron"), variants=("lucre",), settings={"lucre": system})
    game = Match(new_state(options, 1), before_step=lambda state: state.encounters[-1].step != "start encounter").game
    assert [game.counter(colour, "lucre") for colour in game.priority()] == expected


def test_income_counts_home_colonies_and_comes_once_a_turn():
    red = seat("A40, A30", planets=[4, 4, 4, 0, 0], lucre=6)
    result = play(red, seat("A4, A6"), destiny=["blue", "blue"], encounter={"start": "turn", "encounters": 2})
    assert (result.encounter.number, stores(result)) == (2, [12, 0])


def test_an_eon_store_adds_to_an_attack_and_is_kept_but_an_allys_does_not():
    result = play(seat("A10", ships=3, lucre=5), seat("A8"), seat(join="defense", lucre=9), settings=EON)
    assert (score(result), stores(result)) == (("offense", 18, 13), [5, 0])
    assert not asked(result, "lucre.bonus")


def test_a_mayfair_bonus_is_bought_in_turn_and_is_flat():
    red, blue = seat("A10", "Virus", ships=2, lucre=9, answers=[2, 3]), seat("A8", lucre=20, answers=[11])
    result = play(red, blue, settings={"price.bonus": 1})
    assert (score(result), stores(result)) == (("offense", 25, 23), [4, 9])
    assert [prompt.player for prompt in asked(result, "lucre.bonus")] == ["red", "blue", "red", "blue"]


def test_a_bonus_is_never_refunded():
    assert stores(play(seat("N", lucre=5, answers=[5]), seat("A8"))) == [0, 0]


def test_the_offense_buys_ships_after_its_free_one():
    red = seat("A10", warp=5, lucre=9, answers=[{"lucre.ships": 2}])
    result = play(red, seat("A8"), encounter={"start": "regroup", "stop": "launch"})
    assert (warps(result, "red"), stores(result), asked(result, "lucre.ships")[0].most) == ([2], [1, 0], 2)


def test_one_purchase_of_cards_is_one_draw_for_remora():
    blue, green = seat("A8", lucre=7, use=["buy cards"], answers=[3]), seat("", "Remora", use=["power", "power"])
    result = play(seat("A4"), blue, green, settings={"price.card": 2}, unused=["power"])
    assert (hand_sizes(result, "blue", "green"), stores(result)) == ([3, 1], [0, 1])


def test_eon_sells_four_cards_an_encounter_and_no_discards():
    red = seat("A4", lucre=9, use=["buy cards"] * 3 + ["shed cards"], answers=[3, 1])
    result = play(red, seat("A40"), settings=EON, unused=["lucre.buy_cards", "lucre.shed_cards"])
    assert (hand_sizes(result, "red"), stores(result)) == ([4], [5, 0])


def test_a_defense_that_pays_to_discard_its_last_card_draws_a_new_hand_at_planning():
    result = play(seat("A4"), seat("A1, +2", lucre=4, use=["shed cards"], answers=[["A1"]]), deck=["A40"])
    assert (score(result), hand_sizes(result, "blue"), stores(result)) == (("defense", 5, 44), [7], [0, 0])


def test_lucre_changes_hands_in_a_deal_but_is_not_a_deal_by_itself():
    offer = {"give": ["7 lucre"], "get": ["any card"]}
    result = play(seat("N", lucre=8, answers=[offer]), seat("N, +2", **ACCEPT))
    assert (stores(result), hand(result, "red")) == ([1, 7], ["reinforcement +2"])
    for bad, problem in (({"give": ["7 lucre"]}, "at least one card"), (offer | {"give": ["9 lucre"]}, "cannot be")):
        with pytest.raises(BadInput, match=problem):
            play(seat("N", lucre=8, answers=[bad]), seat("N, +2", **ACCEPT))


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(0, 40), st.integers(1, 20), st.integers(0, 100))
def test_a_bonus_costs_its_price_and_never_more_than_the_store(store, price, percent):
    bid = store // price * percent // 100
    red = seat("A10", lucre=store, answers=[bid] if bid else [])
    result = play(red, seat("A8"), settings={"price.bonus": price})
    assert (result.totals["offense"], stores(result)[0]) == (11 + bid, store - bid * price)
    assert [prompt.most for prompt in asked(result, "lucre.bonus")] == [store // price] * (store >= price)
