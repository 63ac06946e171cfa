from tests.engine.encounter.aliens.skirmish import asked, hand_sizes, plain, play, seat, ships, warps


def test_its_ships_go_home_when_it_is_an_ally():
    assert warps(play(plain("A4", invite=["green"]), plain("A20"), seat("Observer", join="offense", ships=3))) == (
        1,
        0,
        0,
    )


def test_as_a_main_player_it_saves_its_allies_but_not_itself():
    assert warps(play(plain("A20"), seat("Observer", "A4", invite=["green"]), plain(join="defense", ships=3))) == (
        0,
        4,
        0,
    )


def test_as_an_ally_it_does_not_save_other_allies():
    red = plain("A4", invite=["green", "yellow"])
    assert warps(play(red, plain("A20"), seat("Observer", join="offense"), plain(join="offense"))) == (1, 0, 0, 1)


def test_only_engaged_ships_are_saved():
    red = seat("Cudgel", "A20", "flare Cudgel", ships=2, use=["flare Cudgel"])
    assert warps(play(red, plain("A4", invite=["green"]), seat("Observer", join="defense", ships=3)))[2] == 2


def test_ships_that_void_removes_are_not_saved():
    result = play(plain("A4", invite=["green"]), seat("Void", "A20"), seat("Observer", join="offense", ships=3))
    assert result.players["green"].removed == 3


def test_wild_lets_each_of_its_allies_draw():
    red = plain("A20", "flare Observer", invite=["green"], use=["flare Observer"])
    result = play(red, plain("A4", invite=["yellow"]), plain(join="offense"), plain(join="defense"))
    assert hand_sizes(result) == (1, 0, 1, 0)


def test_super_commits_one_ship_from_the_warp_within_the_limit():
    red = seat("Observer", "A20", "flare Observer", planets=[4, 4, 4, 4, 1], warp=3, ships=4, use=["flare Observer"])
    result = play(red, plain("A4"))
    assert (warps(result)[0], asked(result, "launch")[0].most, ships(result, "red", "blue 1")) == (2, 4, 4)


def test_super_works_as_an_ally():
    green = seat("Observer", "flare Observer", planets=[4, 4, 4, 4, 1], warp=3, join="offense", use=["flare Observer"])
    assert warps(play(plain("A20", invite=["green"]), plain("A4"), green))[2] == 2
