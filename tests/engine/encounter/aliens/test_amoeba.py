from tests.engine.duel import asked, duel, seat, ships, totals, warps

OUT = "flare Amoeba as ooze out"


def test_power_adds_ships_beyond_four():
    result = duel(seat("A4", "Amoeba", ships=4, use=["power"], answers=[{"amoeba.in": 6}]), seat("A8"))
    assert totals(result) == (14, 12)


def test_case_63_amoeba_leaves_and_only_its_ally_lands():
    red = seat("A20", "Amoeba", ships=4, invite=["green"], use=["power as ooze out"], answers=[{"amoeba.out": 4}])
    result = duel(red, seat("A6"), seat(join="offense", ships=3))
    assert totals(result) == (23, 10)
    assert (ships(result, "red", "blue 1"), ships(result, "green", "blue 1")) == (0, 3)
    assert result.encounter.successful


def test_it_may_empty_every_colony_and_loses_its_power_only_afterwards():
    result = duel(seat("A4", "Amoeba", use=["power"], answers=[{"amoeba.in": 19}]), seat("A8"))
    assert (totals(result), result.players["red"].home_colonies) == ((24, 12), 0)


def test_withdrawn_defenders_go_to_other_planets():
    result = duel(seat("A20"), seat("A4", "Amoeba", use=["power as ooze out"], answers=[{"amoeba.out": 3}]))
    assert "blue 1" not in asked(result, "amoeba.out")[0].targets
    assert warps(result) == [0, 1, 0]


def test_power_needs_a_ship_in_the_encounter():
    assert duel(seat("A20"), seat("A4", "Amoeba", planets=[0, 4, 4, 4, 4], use=["power"])).unused == ["power"]


def test_wild_takes_the_gate_past_four_by_at_most_four():
    result = duel(seat("A4, flare Amoeba", ships=4, use=["flare Amoeba"], answers=[{"amoeba.in": 4}]), seat("A6"))
    assert (totals(result), asked(result, "amoeba.in")[0].most) == ((12, 10), 4)


def test_wild_works_for_a_defense_with_no_ships_there():
    blue = seat("A8, flare Amoeba", planets=[0, 4, 4, 4, 4], use=["flare Amoeba"], answers=[{"amoeba.in": 3}])
    assert totals(duel(seat("A8"), blue)) == (9, 11)


def test_super_works_as_an_ally():
    green = seat("flare Amoeba", "Amoeba", join="offense", use=["flare Amoeba"], answers=[{"amoeba.in": 7}])
    assert totals(duel(seat("A4", invite=["green"]), seat("A8"), green)) == (13, 12)


def test_an_ally_that_withdraws_every_ship_is_no_longer_one():
    green = seat("flare Amoeba", "Amoeba", join="defense", use=[OUT])
    result = duel(seat("A4"), seat("A8", invite=["green"]), green)
    assert (result.encounter.allies, result.players["green"].hand) == ({}, ["flare Amoeba"])
