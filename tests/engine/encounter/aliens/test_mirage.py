from tests.engine.duel import (
    hand,
    seat,
    ships,
    strict_duel,
    totals,
    warps,
)

FLARE = {"use": ["flare Mirage"]}


def test_the_picked_colonies_count_in_place_of_the_ships_and_the_real_ships_are_lost():
    red = seat("A4", "Mirage", planets=[4, 9, 3, 2, 2], answers=["red 2", "blue 5"])
    result = strict_duel(red, seat("A8", planets=[4, 4, 4, 4, 1]), seat(join="defense"))
    assert (totals(result), warps(result, "blue"), ships(result, "red", "blue 1")) == ((12, 10), [4], 1)


def test_virus_multiplies_the_illusion():
    assert totals(
        strict_duel(seat("A4", "Mirage", answers=["red 2", "blue 5"]), seat("A8", "Virus", planets=[4, 4, 4, 4, 2]))
    ) == (8, 16)


def test_a_player_with_no_colony_keeps_its_real_count():
    assert totals(strict_duel(seat("A4", planets=[2, 0, 0, 0, 0], ships=2), seat("A8", "Mirage"))) == (6, 12)


def test_wild_makes_a_negotiate_a_reinforcement():
    result = strict_duel(seat("A4, N, flare Mirage", **FLARE), seat("A8"))
    assert (totals(result), hand(result, "red")) == ((8, 12), ["flare Mirage"])


def test_super_does_the_same_to_an_ally():
    red = seat("A4, flare Mirage", "Mirage", answers=["red 2", "blue 2", "green 3"], **FLARE)
    assert totals(strict_duel(red, seat("A8"), seat(join="offense"))) == (12, 12)
