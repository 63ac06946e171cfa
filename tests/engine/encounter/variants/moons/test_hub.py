from tests.engine.duel import ACCEPT, cards, hand, hand_sizes, ships, warps
from tests.engine.moons import play, player, proves


def deal(name, give=(), get=(), *, red=None, blue=None, green=None, **keys):
    """Red, on the moon, also gives its attack 4."""
    offer = {"give": ["A4", *give], "get": list(get)}
    red = player("N, A4", on=name, card="N", answers=[offer], **red or {})
    return play(red, player(**{"hand": "N", "card": "N", **ACCEPT, **(blue or {})}), green or player(), **keys)


@proves("Card Deal")
def test_each_dealer_draws_what_was_agreed():
    assert hand_sizes(deal("Card Deal", ["1 card_deal.term blue"], ["2 card_deal.term red"]), "red", "blue") == [2, 2]


@proves("Deal Reward")
def test_a_deal_earns_a_reward():
    assert hand_sizes(deal("Deal Reward"), "red") == [1]


@proves("Discard Deal")
def test_a_dealer_discards_after_the_exchange():
    assert hand_sizes(deal("Discard Deal", get=["1 discard_deal.term blue"]), "blue") == [0]


@proves("Renter's Fee")
def test_rent_is_due_from_colonies_that_the_deal_made_too():
    green = player("A6", colonies={"red 5": 1})
    assert hand(deal("Renter's Fee", ["red 5"], red={"use": ["Renter's Fee"]}, green=green), "red") == cards("A4, A6")


@proves("Domestic Dispute")
def test_a_failed_deal_costs_a_ship_on_each_shared_planet():
    red = player(
        "N", on="Domestic Dispute", use=["Domestic Dispute"], colonies={"blue 2": 1, "blue 3": 1, "green 1": 1}
    )
    assert warps(play(red, player("N")), "red", "blue") == [3, 5]


@proves("Garbage Day")
def test_a_dealer_takes_a_new_hand():
    assert hand_sizes(deal("Garbage Day", get=["1 garbage_day.term red"]), "red", "blue") == [8, 1]


@proves("Flare Up")
def test_a_dealer_gets_an_unused_flare():
    assert hand(deal("Flare Up", get=["1 flare_up.term red"], unused_aliens=["Fido"]), "red") == ["flare Fido"]


@proves("Warp Out")
def test_freeing_ships_to_a_new_colony_is_a_deal_by_itself():
    red = player("N", on="Warp Out", answers=[{"give": ["2 warp_out.term red 5"]}])
    result = play(red, player("N", warp=3, **ACCEPT))
    assert (result.outcome, ships(result, "blue", "red 5"), warps(result, "blue")) == ("deal", 2, [1])


@proves("Translation Lost")
def test_a_garbled_deal_succeeds_and_moves_nothing():
    result = deal("Deal Reward", ["red 1"], green=player(on="Translation Lost", use=["Translation Lost"]))
    assert (result.outcome, hand_sizes(result, "red", "blue"), ships(result, "blue", "red 1")) == ("deal", [2, 0], 0)
    assert (result.state.pieces["moon 2"].face_up, ships(result, "green", "moon 2")) == (False, 0)
