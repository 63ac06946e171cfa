from tests.engine.duel import (
    hand_sizes,
    seat,
    ships,
    strict_duel,
    totals,
    warps,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Remote"]}


def test_it_keeps_one_beaten_ship_which_earns_no_compensation():
    result = strict_duel(seat("A4, A6, A6, A6, A6", "Remote", **POWER), seat("N"), seat(join="defense"))
    assert ([ships(result, colour, "red's remotes") for colour in ("blue", "green")], hand_sizes(result, "blue")) == (
        [1, 0],
        [3],
    )


def test_the_ship_floor_applies():
    assert warps(
        strict_duel(seat("A20", "Remote", **POWER), seat("A4", planets=[4, 1, 0, 0, 0]), unused=["power"]), "blue"
    ) == [4]


def test_a_remote_forces_its_owner_to_join_with_four_ships():
    red = seat("A4", "Remote", captives={"green": 2}, use=["power as activate"])
    result = strict_duel(red, seat("A4", invite=["green"]), seat(planets=[1, 1, 1, 1, 1]))
    assert (totals(result), ships(result, "green", "red's remotes"), warps(result, "green")) == ((9, 8), 1, [1])
    assert ships(result, "green", "blue 1") == 4


def test_macron_still_sends_one_and_the_opponent_cannot_be_forced():
    red = seat("A4", "Remote", captives={"green": 1, "blue": 1}, use=["power as activate"])
    result = strict_duel(red, seat("A4", stack=3), seat(alien="Macron", stack=3))
    assert (ships(result, "green", "blue 1"), ships(result, "blue", "red's remotes")) == (1, 1)


def test_wild_adds_a_ship_from_each_ally_who_can_spare_one():
    result = strict_duel(
        seat("A4, flare Remote", **FLARE),
        seat("A8"),
        seat(join="offense", ships=4),
        seat(join="offense", planets=[2, 1, 1, 1, 1]),
    )
    assert totals(result) == (4 + 1 + 5 + 1, 12)


def test_super_takes_one_from_each_loser():
    result = strict_duel(seat("A20, flare Remote", "Remote", **FLARE), seat("A4"), seat(join="defense", ships=2))
    assert [ships(result, colour, "red's remotes") for colour in ("blue", "green")] == [1, 1]
