from tests.engine.duel import (
    cards,
    each,
    hand,
    hand_sizes,
    looks,
    opening,
    seat,
    ships,
    strict_duel,
    warps,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Bulwark"]}
ZAP = seat("cosmic zap", use=["cosmic zap"])


def test_a_beaten_defense_loses_one_ship_and_keeps_the_planet_and_is_paid_for_one():
    result = strict_duel(seat("A4, A6, A6, A6"), seat("N", "Bulwark"))
    assert (ships(result, "blue", "blue 1"), warps(result, "blue"), hand_sizes(result, "blue")) == (3, [1], [1])


def test_its_other_attackers_go_home():
    red = strict_duel(seat("A4", "Bulwark", ships=4), seat("A20")).players["red"]
    assert (red.warp, "gate" in red.ships) == (1, False)


def test_every_cause_is_capped_unless_it_is_zapped():
    assert warps(strict_duel(seat("N", "Bulwark"), seat("N")), "red", "blue") == [1, 3]
    assert warps(strict_duel(seat("A20"), seat("A4", "Bulwark"), ZAP), "blue") == [4]


def test_it_does_not_stop_removal():
    assert each(strict_duel(seat("A20", "Void"), seat("A4", "Bulwark")), "removed", "blue") == [4]


def test_a_price_is_paid_in_full():
    result = opening(
        seat("A4, flare Locust", "Bulwark", use=["flare Locust"], answers=["blue 5"]), seat("A8"), stop="regroup"
    )
    assert warps(result, "red") == [4]


def test_ships_spared_from_a_destroyed_planet_go_home():
    result = opening(
        seat("A4, flare Locust", use=["flare Locust"], answers=["blue 5"]), seat("A8", "Bulwark"), stop="regroup"
    )
    assert (warps(result, "blue"), sum(result.players["blue"].ships.values())) == ([1], 20)


def test_wild_loses_one_ship_but_not_the_colony():
    result = strict_duel(seat("A20"), seat("A4, flare Bulwark", **FLARE))
    assert (warps(result, "blue"), ships(result, "blue", "blue 1")) == ([1], 0)


def test_super_picks_the_compensation_even_against_hacker():
    red = seat("A4, A40, A6, flare Bulwark", "Bulwark", answers=["attack 6"], **FLARE)
    result = strict_duel(red, seat("N", "Hacker", stack=1, **POWER))
    assert hand(result, "blue") == ["attack 6"] and "attack 40" in looks(result, "blue")[0][1]


def test_super_picks_a_random_discard():
    blue = seat("A4, A6, A8, A40, flare Bulwark", "Bulwark", answers=[["attack 4", "attack 6"]], **FLARE)
    assert hand(strict_duel(seat("A4", "Mite"), blue, encounter={"stop": "invite"}), "blue") == cards(
        "A8, A40, flare Bulwark"
    )
