from tests.engine.duel import asked, duel, hand_sizes, seat, ships, warps


def test_its_ships_go_home_when_it_is_an_ally():
    assert warps(duel(seat("A4", invite=["green"]), seat("A20"), seat(alien="Observer", join="offense", ships=3))) == [
        1,
        0,
        0,
    ]


def test_as_a_main_player_it_saves_its_allies_but_not_itself():
    assert warps(duel(seat("A20"), seat("A4", "Observer", invite=["green"]), seat(join="defense", ships=3))) == [
        0,
        4,
        0,
    ]


def test_as_an_ally_it_does_not_save_other_allies():
    red = seat("A4", invite=["green", "yellow"])
    assert warps(duel(red, seat("A20"), seat(alien="Observer", join="offense"), seat(join="offense"))) == [1, 0, 0, 1]


def test_only_engaged_ships_are_saved():
    red = seat("A20, flare Cudgel", "Cudgel", ships=2, use=["flare Cudgel"])
    assert warps(duel(red, seat("A4", invite=["green"]), seat(alien="Observer", join="defense", ships=3)))[2] == 2


def test_ships_that_void_removes_are_not_saved():
    result = duel(seat("A4", invite=["green"]), seat("A20", "Void"), seat(alien="Observer", join="offense", ships=3))
    assert result.players["green"].removed == 3


def test_wild_lets_each_of_its_allies_draw():
    red = seat("A20, flare Observer", invite=["green"], use=["flare Observer"])
    result = duel(red, seat("A4", invite=["yellow"]), seat(join="offense"), seat(join="defense"))
    assert hand_sizes(result) == [1, 0, 1, 0]


def test_super_commits_one_ship_from_the_warp_within_the_limit():
    red = seat("A20, flare Observer", "Observer", planets=[4, 4, 4, 4, 1], warp=3, ships=4, use=["flare Observer"])
    result = duel(red, seat("A4"))
    assert (warps(result)[0], asked(result, "launch")[0].most, ships(result, "red", "blue 1")) == (2, 4, 4)


def test_super_works_as_an_ally():
    green = seat("flare Observer", "Observer", planets=[4, 4, 4, 4, 1], warp=3, join="offense", use=["flare Observer"])
    assert warps(duel(seat("A20", invite=["green"]), seat("A4"), green))[2] == 2
