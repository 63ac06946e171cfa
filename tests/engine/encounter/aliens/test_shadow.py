from tests.engine.duel import asked, duel, opening, seat, ships, warps

WILD = {"use": ["flare Shadow"]}


def test_it_picks_a_ship_of_the_colour_drawn_and_may_end_a_colony():
    green = seat(alien="Shadow", answers=["1 from blue 5"])
    result = opening(seat("A4"), seat("A8", planets=[4, 4, 4, 4, 1]), green)
    assert (warps(result), result.players["blue"].home_colonies) == ([0, 1, 0], 4)


def test_a_special_strikes_the_player_it_names():
    assert warps(opening(seat("A4"), seat("A8, A6"), seat(alien="Shadow"), destiny=["most cards"])) == [0, 1, 0]


def test_a_wild_strikes_any_other_player():
    assert warps(opening(seat("A4"), seat("A8"), seat(alien="Shadow", use=["power on red"]), destiny=["wild"])) == [
        1,
        0,
        0,
    ]


def test_nothing_happens_when_the_card_points_at_shadow():
    assert warps(opening(seat("A4"), seat("A8", "Shadow"))) == [0, 0, 0]


def test_it_fires_on_the_offenses_own_colour_and_on_the_redraw():
    assert warps(opening(seat("A4"), seat("A8"), seat(alien="Shadow"), destiny=["red", "blue"])) == [1, 1, 0]


def test_super_founds_a_colony_where_the_victim_stood():
    red = seat("A4, flare Shadow", "Shadow", planets=[4, 4, 4, 4, 2], warp=2, answers=["1 from blue 3"], **WILD)
    result = opening(red, seat("A8"))
    assert (ships(result, "red", "blue 3"), warps(result)) == (1, [0, 1, 0])


def test_wild_takes_the_attackers_along_though_they_have_won():
    red = seat("A20, A4", ships=3, invite=["green"])
    result = duel(red, seat("A4, flare Shadow", **WILD), seat(join="offense", ships=2))
    assert (warps(result), result.players["red"].foreign_colonies) == ([3, 5, 2], 0)
    assert (result.outcome, len(asked(result, "second encounter"))) == ("offense", 1)


def test_wild_needs_a_ship_outside_the_encounter():
    assert duel(seat("A20"), seat("A4, flare Shadow", planets=[4, 0, 0, 0, 0], **WILD)).unused == ["flare Shadow"]


def test_wild_needs_a_loss_to_an_attack_card():
    assert duel(seat("N", "Pacifist"), seat("A4, flare Shadow", **WILD)).unused == ["flare Shadow"]


def test_void_does_not_remove_its_own_ships_when_they_are_dragged_down():
    result = duel(seat("A20", "Void", ships=3), seat("A4, flare Shadow", **WILD))
    assert (warps(result), result.players["red"].removed, result.players["blue"].removed) == ([3, 1, 0], 0, 4)
