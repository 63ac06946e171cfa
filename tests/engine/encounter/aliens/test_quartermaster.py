from tests.engine.duel import (
    cards,
    hand,
    hand_sizes,
    heard_of,
    seat,
    ships,
    strict_duel,
    warps,
)

FLARE = {"use": ["flare Quartermaster"]}
DECK = ["A40", "A0", "quash"]


def test_it_picks_the_cards_and_keeps_the_extra_one_as_its_fee():
    result = strict_duel(
        seat("A4", "Quartermaster", answers=[["A0", "quash"]]), seat("A8"), seat(join="defense", ships=2), deck=DECK
    )
    assert (hand(result, "red"), hand(result, "green")) == (["attack 40"], cards("A0, quash"))
    assert not heard_of(result, "green", "attack 40")


def test_it_places_the_ships_and_may_free_one_of_its_own_instead():
    green = seat(join="defense", ships=2, warp=2, rewards="ships")
    result = strict_duel(seat("A4", "Quartermaster", answers=["2 to green 4"]), seat("A8"), green)
    assert (ships(result, "green", "green 4"), warps(result, "red", "green"), hand_sizes(result, "red")) == (
        5,
        [0, 0],
        [0],
    )


def test_with_rewards_of_its_own_it_takes_them_afterwards_and_no_fee():
    result = strict_duel(
        seat("A4"), seat("A8"), seat(alien="Quartermaster", join="defense"), seat(join="defense"), deck=DECK
    )
    assert (hand(result, "yellow"), hand(result, "green"), result.state.used) == (
        ["attack 40"],
        ["attack 0"],
        {"power:Quartermaster": 1},
    )


def test_compensation_is_none_of_its_business():
    assert strict_duel(seat("A4, A6"), seat("N"), seat(alien="Quartermaster")).state.used == {}


def test_wild_supplies_cards_in_place_of_draws():
    result = strict_duel(
        seat("A4, plague, flare Quartermaster", **FLARE), seat("A8"), seat(join="defense", ships=2), deck=DECK
    )
    assert (hand(result, "red"), hand(result, "green")) == (["flare Quartermaster"], cards("A40, plague"))


def test_super_delivers_from_its_own_hand():
    green = seat("plague, flare Quartermaster", "Quartermaster", join="defense", answers=["plague"], **FLARE)
    result = strict_duel(seat("A4"), seat("A8"), green, seat(join="defense"), deck=DECK)
    assert (hand(result, "yellow"), hand(result, "green")) == (["plague"], cards("A40, A0, flare Quartermaster"))
