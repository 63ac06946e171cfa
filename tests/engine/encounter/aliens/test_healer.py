from tests.engine.duel import duel, hand_sizes, seat, ships, totals, warps


def healer(times=1, **more):
    return seat(alien="Healer", use=["power"] * times, **more)


def test_case_57_healed_ships_still_earn_compensation():
    red, blue = seat("N", ships=4, invite=["yellow"]), seat("A4, A6, A6, A8, A8, A10")
    result = duel(red, blue, healer(2), seat(join="offense", ships=2))
    assert (warps(result), hand_sizes(result)) == ([0, 0, 0, 0], [4, 1, 2, 0])


def test_case_58_it_undoes_voids_removal_but_the_colony_stays_lost():
    result = duel(seat("A20", "Void"), seat("A4"), healer())
    blue = result.players["blue"]
    assert (blue.removed, blue.warp, blue.home_colonies, hand_sizes(result)) == (0, 0, 4, [0, 0, 1])


def test_each_loss_is_a_separate_heal():
    result = duel(seat("A20", "Cudgel", ships=2), seat("A4"), healer())
    assert warps(result) == [0, 2, 0]


def test_only_the_ships_of_that_loss_come_back():
    assert warps(duel(seat("A20"), seat("A4", planets=[2, 4, 4, 4, 3], warp=3), healer())) == [0, 3, 0]


def test_never_its_own_ships():
    assert duel(seat("A20"), healer(hand="A4")).unused == ["power"]


def test_not_ships_that_were_diverted():
    assert duel(seat("A20"), seat("A4", "Zombie"), healer()).unused == ["power"]


def test_not_a_player_with_no_colony():
    assert duel(seat("A20"), seat("A4", planets=[4, 0, 0, 0, 0]), healer()).unused == ["power"]


def test_healed_defenders_cannot_rejoin_a_ship_that_held_out():
    result = duel(seat("A20"), seat("A4, flare Spiff", use=["flare Spiff"]), healer())
    assert (ships(result, "blue", "blue 1"), warps(result)) == (1, [0, 0, 0])


def test_super_draws_a_card_a_ship():
    assert hand_sizes(duel(seat("A20"), seat("A4"), seat("flare Healer", "Healer", use=["flare Healer"]))) == [0, 0, 5]


def test_wild_discards_a_cosmic_zap_aimed_at_its_player():
    red = seat("A10, flare Healer", "Virus", ships=3, use=["flare Healer"])
    result = duel(red, seat("A8, cosmic zap", use=["cosmic zap"]))
    assert (totals(result), hand_sizes(result)) == ((30, 12), [1, 0, 0])


def test_wild_does_not_shield_another_player():
    green = seat("flare Healer", use=["flare Healer"])
    assert duel(seat("A10", "Virus"), seat("A8, cosmic zap", use=["cosmic zap"]), green).unused == ["flare Healer"]
