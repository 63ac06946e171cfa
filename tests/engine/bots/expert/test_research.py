"""How the expert invests, crews and bids."""

from tests.engine.bots.asked import FOUR_COLONIES
from tests.engine.bots.expert.advised import FOUR_SHIPS, answers, choice
from tests.engine.duel import seat

SHEETS = {"variants": ["advancements"], "encounter": {"start": "turn"}}
LABS_PAID = {"red science labs": 2}


def invested(red, blue=None):
    fleets = answers("red", "advancements.invest", red, blue or seat("A8"), seat(), seat(), **SHEETS)
    return {move.target for fleet in fleets for move in fleet.moves}


def test_it_begins_with_what_repays_most_for_each_ship():
    assert invested(seat("A8")) == {"red science labs"}


def test_it_turns_to_memory_banks_when_its_power_is_at_risk():
    assert invested(seat("A8", planets=[7, 7, 6, 0, 0])) == {"red memory banks"}


def test_it_starts_nothing_that_it_could_not_pay_for_and_still_launch():
    assert invested(seat("A8", planets=[4, 2, 2, 2, 2], warp=6, aboard=LABS_PAID)) == {"red memory banks"}
    assert not invested(seat("A8", planets=[2, 2, 2, 2, 2], warp=8, aboard=LABS_PAID))


def test_near_the_end_it_only_completes_what_is_nearly_paid_for():
    leader = seat("A8", colonies=FOUR_COLONIES)
    assert not invested(seat("A8", aboard=LABS_PAID), leader)
    assert invested(seat("A8", aboard=LABS_PAID | {"red flagship": 6}), leader) == {"red flagship"}


def test_it_fills_its_dreadnaught():
    keys = {
        "variants": ["dreadnaughts"],
        "encounter": {"start": "turn"},
        "script": {"red StartTurn": "dreadnaughts.board"},
    }
    fleet = choice("red", "dreadnaughts.board", seat("A8"), seat("A8"), **keys)
    assert fleet.size == 4


def bid(hand, lucre, theirs=0):
    seats = seat(hand, lucre=lucre), seat("A8, A8, A8, A8, A8, A8", lucre=theirs)
    return choice("red", "lucre.bonus", *seats, variants=["lucre"], script=FOUR_SHIPS)


def test_it_does_not_bid_its_last_lucre_only_to_be_outbid_and_negotiate():
    assert (bid("N, A4", 2), bid("N, A4", 2, theirs=30)) == (2, 0)


def test_it_bids_more_than_twenty_if_that_is_what_it_takes():
    assert bid("A0", 60) > 20
