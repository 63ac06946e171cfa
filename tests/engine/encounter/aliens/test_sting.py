from tests.engine.duel import (
    cards,
    hand,
    hand_sizes,
    seat,
    ships,
    strict_duel,
    warps,
)

POWER = {"use": ["power"]}


def test_another_player_loses_half_and_may_take_cards_for_them():
    result = strict_duel(seat("A20"), seat("A4, quash", "Sting", use=["power on green"]), deck=["A30"])
    assert (warps(result), hand(result, "green"), ships(result, "blue", "blue 1")) == (
        [0, 2, 2, 0],
        cards("A30, quash"),
        0,
    )


def test_compensation_counts_only_its_own_dead():
    assert hand_sizes(strict_duel(seat("A4, A6, A6, A6"), seat("N", "Sting", use=["power on green"])), "blue") == [2]


def test_one_ship_cannot_be_halved():
    assert warps(strict_duel(seat("A4", "Sting", **POWER), seat("A8"), unused=["power"]), "red") == [1]


def test_a_zombie_loses_nothing_and_so_takes_nothing():
    result = strict_duel(seat("A20"), seat("A4, quash", "Sting", use=["power on green"]), seat(alien="Zombie"))
    assert (warps(result), hand(result, "green")) == ([0, 2, 0, 0], [])


def test_it_does_not_answer_a_loss_that_it_caused():
    blue = seat("A4", "Sting", use=["power on green", "power"])
    result = strict_duel(seat("A20"), blue, seat(alien="Vacuum", answers=["blue"]), unused=["power"])
    assert warps(result) == [0, 4, 2, 0]


def test_wild_pays_compensation_to_another():
    result = strict_duel(seat("A4, quash, flare Sting", use=["flare Sting on green"]), seat("N"))
    assert (hand(result, "blue"), hand(result, "green")) == ([], cards("quash, flare Sting"))


def test_super_shifts_the_whole_loss():
    assert warps(strict_duel(seat("A20"), seat("A4, flare Sting", "Sting", use=["flare Sting on green"]))) == [
        0,
        0,
        4,
        0,
    ]
