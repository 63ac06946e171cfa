from tests.engine.duel import (
    seat,
    ships,
    strict_duel,
    warps,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Bully"]}


def test_it_picks_the_losses_and_lands_beside_the_survivors():
    result = strict_duel(seat("A20", "Bully", answers=["4 from blue 3"], **POWER), seat("A4"))
    assert (ships(result, "blue", "blue 1"), ships(result, "blue", "blue 3"), ships(result, "red", "blue 1")) == (
        4,
        0,
        1,
    )
    assert warps(result, "blue") == [4]


def test_attackers_that_it_passes_over_go_home():
    result = strict_duel(
        seat("A4", ships=2, colonies={"green 1": 2}), seat("A20", "Bully", answers=["2 from green 1"], **POWER)
    )
    red = result.players["red"]
    assert (red.warp, red.foreign_colonies, "gate" in red.ships) == (2, 0, False)


def test_it_needs_two_attacks():
    assert strict_duel(seat("A20", "Bully", **POWER), seat("N"), unused=["power"]).state.used == {}


def test_wild_takes_two_ships_from_outside_the_encounter():
    result = strict_duel(seat("A4, flare Bully", **FLARE), seat("N"), encounter={"stop": "outcome known"})
    assert (warps(result, "blue"), ships(result, "blue", "blue 1")) == ([2], 4)


def test_wild_takes_a_colony_if_the_victim_prefers():
    result = strict_duel(seat("A4, flare Bully", answers=["blue 3"], **FLARE), seat("N", answers=["grant the colony"]))
    assert (ships(result, "red", "blue 3"), warps(result, "blue")) == (1, [4])


def test_super_picks_the_losses_of_allies_too():
    red = seat("A20, flare Bully", "Bully", answers=["4 from blue 1", "1 from green 5"], **FLARE)
    result = strict_duel(red, seat("A4"), seat(join="defense", planets=[4, 4, 4, 4, 1]))
    assert (ships(result, "green", "green 5"), warps(result, "green")) == (0, [1])
