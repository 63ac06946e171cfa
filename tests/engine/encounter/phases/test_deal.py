import pytest

from engine.core.prompts import IllegalAnswer
from engine.encounter.offers import MOST_OFFERS, Accept, Propose, Terms, WalkAway, Withdraw
from tests.engine.duel import asked, duel, each, match_at, seat


def talks():
    return match_at("deal", seat("N, A4, +2"), seat("N, A6"))


def offer(red=None, blue=None):
    return Propose({"red": red or Terms(), "blue": blue or Terms()})


GIFT = offer(Terms(cards=("attack 4",)))


def test_colonies_and_cards_change_hands_and_the_gate_empties():
    red = seat("N, A4", ships=3, answers=[{"give": ["red 2", "A4"], "get": ["blue 3", "any attack"]}, "2 from gate"])
    result = duel(red, seat("N, +2, A6", answers=["accept"]))
    assert each(result, "hand")[:2] == [["attack 6"], ["reinforcement +2", "attack 4"]]
    red, blue, _ = each(result, "ships")
    assert (red["blue 3"], blue["red 2"], blue["blue 3"], "gate" in red) == (2, 1, 4, False)
    assert asked(result, "second encounter")


def test_the_table_hears_the_terms_but_not_which_cards():
    result = duel(seat("N, A4", answers=[{"give": ["red 2", "A4"]}]), seat("N", answers=["accept"]))
    heard = [event.as_seen_by("green") for event in result.events]
    assert [(e.player, e.other, e.target, e.count) for e in heard if e.kind == "terms"] == [("red", "blue", "red 2", 1)]
    assert "attack 4" not in repr(heard)


def test_a_home_planet_can_be_granted_back():
    red = seat("N", stack=0, answers=[{"get": ["red 1"]}])
    assert duel(red, seat("N", colonies={"red 1": 1}, answers=["accept"])).players["red"].home_colonies == 5


def test_nobody_pays_with_the_card_that_it_is_being_paid():
    red = seat("N, A4", answers=[{"give": ["random card"], "get": ["random card"]}])
    assert each(duel(red, seat("N, A6", answers=["accept"])), "hand")[:2] == [["attack 6"], ["attack 4"]]


def test_a_failed_deal_can_be_paid_from_the_gate_and_takes_all_of_a_short_fleet():
    result = duel(seat("N", ships=3, answers=["3 from gate"]), seat("N", planets=[2, 0, 0, 0, 0]))
    assert (sum(result.players["red"].ships.values()), each(result, "warp")) == (20, [3, 2, 0])
    assert result.players["red"].ships["red 1"] == 3


@pytest.mark.parametrize(
    ("said", "why"),
    [
        (offer(), "at least one"),
        (offer(Terms(cards=("attack 40",))), "do not hold"),
        (offer(Terms(cards=("attack 4", "any attack"))), "do not hold"),
        (offer(blue=Terms(cards=("any card", "any card"))), "that many cards"),
        (offer(blue=Terms(cards=("a promise",))), "no such card"),
        (offer(Terms("green 1")), "cannot be granted"),
        (offer(Terms("red 1", extras={"zombie.release:red": 1})), "cannot be part"),
        (Propose({"red": Terms("red 1"), "green": Terms()}), "two main players"),
        (Accept(0), "not on the table"),
        (Withdraw(), "no offer"),
    ],
)
def test_what_cannot_be_said(said, why):
    with pytest.raises(IllegalAnswer, match=why):
        talks().answer("red", said)


def test_asking_for_a_card_reveals_nothing_and_cannot_be_accepted_without_it():
    match = talks()
    match.answer("red", offer(blue=Terms(cards=("attack 40",))))
    with pytest.raises(IllegalAnswer, match="do not hold"):
        match.answer("blue", Accept(1))


def test_only_the_other_player_can_accept_and_only_the_latest_offer():
    match = talks()
    match.answer("red", GIFT)
    match.answer("red", offer(Terms(cards=("reinforcement +2",))))
    for player, number in (("red", 2), ("blue", 1)):
        with pytest.raises(IllegalAnswer):
            match.answer(player, Accept(number))
    match.answer("blue", Accept(2))
    assert match.game.hand("blue") == ["attack 6", "reinforcement +2"]


def test_a_withdrawn_offer_cannot_be_accepted():
    match = talks()
    match.answer("red", GIFT)
    match.answer("red", Withdraw())
    with pytest.raises(IllegalAnswer):
        match.answer("blue", Accept(1))


def test_either_player_can_end_the_talks():
    match = talks()
    match.answer("blue", WalkAway(timed_out=True))
    assert (match.game.encounter.result, list(match.pending)) == ("failed deal", ["red"])


def test_talks_end_even_with_no_clock():
    match = talks()
    for _ in range(MOST_OFFERS):
        match.answer("red", GIFT)
    assert match.game.encounter.result == "failed deal"


def test_a_deal_fails_whole_if_a_promised_card_has_been_spent():
    red = seat("N, card zap", use=["card zap"], answers=[{"give": ["card zap", "red 1"]}])
    result = duel(red, seat("N", answers=["accept"]), seat("quash", use=["quash"]))
    assert (result.outcome, result.players["blue"].foreign_colonies, result.unused) == ("failed deal", 0, [])
