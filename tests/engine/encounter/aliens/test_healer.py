from tests.engine.encounter.aliens.skirmish import hand_sizes, plain, play, seat, ships, totals, warps


def healer(times=1, **more):
    return seat("Healer", use=["power"] * times, **more)


def test_case_57_healed_ships_still_earn_compensation():
    red, blue = plain("N", ships=4, invite=["yellow"]), plain("A4", "A6", "A6", "A8", "A8", "A10")
    result = play(red, blue, healer(2), plain(join="offense", ships=2))
    assert (warps(result), hand_sizes(result)) == ((0, 0, 0, 0), (4, 1, 2, 0))


def test_case_58_it_undoes_voids_removal_but_the_colony_stays_lost():
    result = play(seat("Void", "A20"), plain("A4"), healer())
    blue = result.players["blue"]
    assert (blue.removed, blue.warp, blue.home_colonies, hand_sizes(result)) == (0, 0, 4, (0, 0, 1))


def test_each_loss_is_a_separate_heal():
    result = play(seat("Cudgel", "A20", ships=2), plain("A4"), healer())
    assert warps(result) == (0, 2, 0)


def test_only_the_ships_of_that_loss_come_back():
    assert warps(play(plain("A20"), plain("A4", planets=[2, 4, 4, 4, 3], warp=3), healer())) == (0, 3, 0)


def test_never_its_own_ships():
    assert play(plain("A20"), healer(hand=["A4"])).unused == ["power"]


def test_not_ships_that_were_diverted():
    assert play(plain("A20"), seat("Zombie", "A4"), healer()).unused == ["power"]


def test_not_a_player_with_no_colony():
    assert play(plain("A20"), plain("A4", planets=[4, 0, 0, 0, 0]), healer()).unused == ["power"]


def test_healed_defenders_cannot_rejoin_a_ship_that_held_out():
    result = play(plain("A20"), plain("A4", "flare Spiff", use=["flare Spiff"]), healer())
    assert (ships(result, "blue", "blue 1"), warps(result)) == (1, (0, 0, 0))


def test_super_draws_a_card_a_ship():
    assert hand_sizes(play(plain("A20"), plain("A4"), seat("Healer", "flare Healer", use=["flare Healer"]))) == (
        0,
        0,
        5,
    )


def test_wild_discards_a_cosmic_zap_aimed_at_its_player():
    red = seat("Virus", "A10", "flare Healer", ships=3, use=["flare Healer"])
    result = play(red, plain("A8", "cosmic zap", use=["cosmic zap"]))
    assert (totals(result), hand_sizes(result)) == ((30, 12), (1, 0, 0))


def test_wild_does_not_shield_another_player():
    green = plain("flare Healer", use=["flare Healer"])
    assert play(seat("Virus", "A10"), plain("A8", "cosmic zap", use=["cosmic zap"]), green).unused == ["flare Healer"]
