from tests.engine.duel import (
    ACCEPT,
    each,
    hand,
    score,
    seat,
    ships,
    strict_duel,
    warps,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Filth"]}


def test_bystanders_leave_the_planet_that_it_lands_on():
    result = strict_duel(seat("A20", "Filth"), seat("A4"), seat(colonies={"blue 1": 2}))
    assert (each(result, "foreign_colonies", "red", "green"), warps(result, "green")) == ([1, 0], [0])


def test_a_shared_planet_is_cleared_as_soon_as_the_power_is_on():
    assert (
        ships(
            strict_duel(seat("A4"), seat("A8"), seat(alien="Filth"), seat(colonies={"green 2": 1})), "yellow", "green 2"
        )
        == 0
    )


def test_its_allies_land_on_other_planets():
    result = strict_duel(seat("A20", "Filth"), seat("A4"), seat(join="offense", answers=["blue 4"]))
    assert (ships(result, "red", "blue 1"), ships(result, "green", "blue 4")) == (1, 1)


def test_as_an_ally_it_displaces_the_offense():
    result = strict_duel(seat("A20"), seat("A4"), seat(alien="Filth", join="offense"))
    assert (ships(result, "red", "blue 2"), ships(result, "green", "blue 1")) == (1, 1)


def test_attackers_who_beat_it_win_but_do_not_land_even_if_that_costs_its_power():
    result = strict_duel(seat("A20"), seat("A4", "Filth", planets=[4, 4, 4, 0, 0]))
    assert (result.outcome, ships(result, "red", "blue 1"), warps(result, "red", "blue")) == ("offense", 0, [0, 4])


def test_it_vacates_a_planet_that_it_grants():
    result = strict_duel(seat("N", answers=[{"get": ["blue 2"]}]), seat("N", "Filth", **ACCEPT))
    assert (ships(result, "blue", "blue 2"), ships(result, "red", "blue 2")) == (0, 1)


def test_petrified_ships_are_not_asked_to_leave_at_every_window():
    result = strict_duel(
        seat("A4"),
        seat("A8", colonies={"yellow 1": 1}),
        seat(alien="Filth", colonies={"yellow 1": 1}),
        seat(alien="Gorgon", planets=[0, 4, 4, 4, 4]),
    )
    assert (ships(result, "blue", "yellow 1"), result.state.used) == (1, {})


def test_wild_empties_a_planet_for_the_encounter_and_is_handed_over():
    result = strict_duel(seat("A20"), seat("A4"), seat("flare Filth", answers=["blue 1"], **FLARE), seat(alien="Filth"))
    assert (ships(result, "red", "blue 1"), ships(result, "blue", "blue 1"), warps(result, "blue")) == (0, 0, [0])
    assert hand(result, "yellow") == ["flare Filth"]


def test_super_clears_the_target_of_its_defenders():
    assert score(strict_duel(seat("A4, flare Filth", "Filth", **FLARE), seat("A4"))) == ("offense", 5, 4)


def test_a_landing_on_the_fumigated_planet_founds_no_colony():
    result = strict_duel(seat("A20"), seat("A4"), seat("flare Filth", answers=["blue 1"], **FLARE))
    assert [event for event in result.events if event.kind == "colony"] == []


def test_a_colony_that_an_effect_puts_there_is_sent_home():
    result = strict_duel(seat("A4", "Spiff", **POWER), seat("A20"), seat("flare Filth", answers=["blue 1"], **FLARE))
    assert (ships(result, "red", "blue 1"), warps(result, "red")) == (0, [0])
