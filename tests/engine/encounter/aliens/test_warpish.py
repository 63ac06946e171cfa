from tests.engine.encounter.aliens.skirmish import plain, play, seat, totals


def lost(count, **more):
    return {"planets": [4, 4, 4, 2, 0], "warp": count, **more}


def test_case_41_it_adds_every_ship_in_the_warp():
    result = play(seat("Warpish", "A4", ships=2, **lost(3)), plain("A10"), plain(**lost(6)))
    assert (totals(result), result.outcome) == ((15, 14), "offense")


def test_removed_ships_do_not_count():
    assert totals(play(seat("Warpish", "A4", **lost(2, removed=4)), plain("A10"))) == (7, 14)


def test_the_warp_is_counted_at_the_outcome():
    green = plain("flare Vacuum", use=["flare Vacuum"], **lost(6))
    assert totals(play(seat("Warpish", "A4"), plain("A10"), green)) == (9, 14)


def test_wild_adds_only_its_players_ships():
    assert totals(play(plain("A4", "flare Warpish", use=["flare Warpish"], **lost(3)), plain("A10", **lost(6)))) == (
        8,
        14,
    )


def test_super_also_subtracts_the_opponents():
    red = seat("Warpish", "A4", "flare Warpish", use=["flare Warpish"], **lost(3))
    assert totals(play(red, plain("A10", **lost(6)))) == (14, 8)
