from tests.engine.duel import (
    checked_duel,
    hand_sizes,
    seat,
    ships,
    strict_duel,
    totals,
    warps,
)


def between(red, blue, held="", use=("power",)):
    green = seat(held, "Yin-Yang", use=list(use), answers=[{"ally offense": 2}, {"ally defense": 3}])
    return checked_duel(seat(red, invite=["green"]), seat(blue, invite=["green"]), green, seat())


def test_a_beaten_defense_keeps_a_ship_for_each_that_it_sent_against_it():
    result = between("A20", "A4")
    assert (totals(result), warps(result)) == ((23, 11), [0, 2, 3, 0])
    assert [ships(result, colour, "blue 1") for colour in ("red", "blue", "green")] == [1, 2, 2]


def test_a_beaten_offense_takes_a_reward_for_each():
    result = between("A4", "A20")
    assert (warps(result), hand_sizes(result)) == ([1, 0, 2, 0], [3, 0, 3, 0])


def test_a_token_holder_loses_as_many_ships_as_its_opponent():
    green = seat(alien="Yin-Yang", use=["power on red"])
    assert warps(strict_duel(seat("A20"), seat("A4"), green, seat(join="defense"))) == [4, 4, 0, 1]


def test_a_failed_deal_does_not_set_off_a_token():
    assert warps(strict_duel(seat("N"), seat("N"), seat(alien="Yin-Yang", use=["power on red"]))) == [3, 3, 0, 0]


def test_a_host_who_invites_it_gets_no_token():
    green = seat(alien="Yin-Yang", use=["power on red"])
    assert warps(strict_duel(seat("A20", invite=["green"]), seat("A4"), green, unused=["power on red"]), "red") == [0]


def test_wild_makes_another_player_lose_as_many():
    assert warps(strict_duel(seat("A20"), seat("A4, flare Yin-Yang", use=["flare Yin-Yang on green"]))) == [0, 4, 4, 0]


def test_super_brings_its_losing_ships_home():
    assert warps(between("A20", "A4", "flare Yin-Yang", ["power", "flare Yin-Yang"]), "green") == [0]


def test_the_rewards_of_a_beaten_macron_are_not_doubled():
    green = seat("", "Yin-Yang", use=["power"], answers=[{"ally offense": 2}, {"ally defense": 3}])
    result = strict_duel(seat("A4", "Macron", invite=["green"]), seat("A20", invite=["green"]), green)
    assert hand_sizes(result, "red") == [3]
