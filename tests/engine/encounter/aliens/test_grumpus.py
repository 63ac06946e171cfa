from tests.engine.duel import (
    seat,
    ships,
    strict_duel,
    warps,
)

FLARE = {"use": ["flare Grumpus"]}


def test_those_on_a_planet_that_it_lost_lose_a_ship_when_the_phase_ends():
    result = strict_duel(
        seat("A20", ships=3), seat("A4", "Grumpus", planets=[4, 4, 0, 0, 0]), seat(colonies={"blue 1": 1, "blue 2": 1})
    )
    assert (ships(result, "red", "blue 1"), warps(result, "red", "green")) == (2, [1, 1])


def test_that_comes_before_the_victory_check():
    red = seat("A20", colonies={f"green {number}": 1 for number in range(1, 5)})
    assert strict_duel(red, seat("A4", "Grumpus")).winners == []


def test_leaving_by_choice_counts_and_only_once():
    red = seat("A20", "Grumpus", colonies={"green 1": 1}, answers=[{"launch": "1 from green 1"}])
    assert warps(strict_duel(red, seat("A4")), "green") == [1]


def test_wild_takes_a_ship_from_the_targeted_system():
    result = strict_duel(
        seat("A4"),
        seat("A8"),
        seat("flare Grumpus", use=["flare Grumpus on yellow"]),
        seat(colonies={"blue 3": 1, "red 1": 1}),
    )
    assert (ships(result, "yellow", "blue 3"), ships(result, "yellow", "red 1")) == (0, 1)


def test_super_hits_every_colony_in_the_system():
    result = strict_duel(
        seat("A20", colonies={"blue 2": 2, "green 1": 1}), seat("A4, flare Grumpus", "Grumpus", **FLARE)
    )
    assert [ships(result, "red", planet) for planet in ("blue 1", "blue 2", "green 1")] == [0, 1, 1]
