from tests.engine.duel import (
    adjusted,
    asked,
    each,
    hand,
    opening,
    seat,
    warps,
)

FLARE = {"use": ["flare Locust"]}


def regrouping(green, **more):
    return opening(seat("A4"), seat("A8", planets=[4, 4, 4, 0, 0]), green, stop="regroup", **more)


def test_it_devours_every_foreign_planet_that_it_holds_alone():
    result = regrouping(seat(alien="Locust", colonies={"blue 3": 1, "blue 4": 2, "blue 5": 1}))
    assert [planet for planet in result.state.planets if "blue" in planet] == ["blue 1", "blue 2", "blue 3"]
    assert (each(result, "foreign_colonies", "green"), warps(result, "green")) == ([3], [0])


def test_devoured_planets_win_the_game_even_without_the_power():
    def fed(state):
        state.counters["green"] = {"devoured": 5}

    assert adjusted(fed, seat("A4"), seat("A8"), seat(alien="Locust", planets=[4, 0, 0, 0, 0])).winners == ["green"]


def test_they_do_not_count_for_a_special_destiny():
    def fed(state):
        state.counters["green"] = {"devoured": 3}

    blue, top = (
        seat("A8", colonies={"red 1": 1}),
        {"destiny": ["most foreign colonies"], "encounter": {"start": "destiny"}},
    )
    assert adjusted(fed, seat("A4"), blue, seat(alien="Locust"), **top).encounter.defense == "blue"


def test_wild_pays_four_ships_to_destroy_a_planet_outside_locusts_system():
    result = opening(
        seat("A4, flare Locust", answers=["blue 2"], **FLARE), seat("A8"), seat(alien="Locust"), stop="regroup"
    )
    assert ("blue 2" in result.state.planets, warps(result), hand(result, "green")) == (
        False,
        [4, 4, 0],
        ["flare Locust"],
    )
    assert "green 1" not in asked(result, "locust.planet")[0].among


def test_super_devours_a_planet_where_it_has_most_of_the_ships():
    result = regrouping(seat("flare Locust", "Locust", colonies={"blue 2": 4, "blue 3": 5}, **FLARE))
    assert ("blue 2" in result.state.planets, "blue 3" in result.state.planets, warps(result, "blue")) == (
        True,
        False,
        [4],
    )


def test_a_warp_world_is_no_foreign_planet_to_devour():
    red = seat("A4", "Voyager", planets=[4, 4, 4, 4, 0], use=["power"], answers=["red 5"])
    result = opening(red, seat("A8"), seat(alien="Locust", colonies={"red 5": 1}), stop="regroup")
    assert ("red 5" in result.state.planets, each(result, "foreign_colonies", "green")) == (True, [0])
