from tests.engine.duel import duel, seat, totals


def lost(count, **more):
    return {"planets": [4, 4, 4, 2, 0], "warp": count, **more}


def test_case_41_it_adds_every_ship_in_the_warp():
    result = duel(seat("A4", "Warpish", ships=2, **lost(3)), seat("A10"), seat(**lost(6)))
    assert (totals(result), result.outcome) == ((15, 14), "offense")


def test_removed_ships_do_not_count():
    assert totals(duel(seat("A4", "Warpish", **lost(2, removed=4)), seat("A10"))) == (7, 14)


def test_the_warp_is_counted_at_the_outcome():
    green = seat("flare Vacuum", use=["flare Vacuum"], **lost(6))
    assert totals(duel(seat("A4", "Warpish"), seat("A10"), green)) == (9, 14)


def test_wild_adds_only_its_players_ships():
    assert totals(duel(seat("A4, flare Warpish", use=["flare Warpish"], **lost(3)), seat("A10", **lost(6)))) == (8, 14)


def test_super_also_subtracts_the_opponents():
    red = seat("A4, flare Warpish", "Warpish", use=["flare Warpish"], **lost(3))
    assert totals(duel(red, seat("A10", **lost(6)))) == (14, 8)
