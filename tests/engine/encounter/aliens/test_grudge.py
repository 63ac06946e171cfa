from tests.engine.duel import ACCEPT, DEAL, duel, hand_sizes, seat, warps


def snubbed(held, **choices):
    red = seat(held, "Grudge", invite=["green", "yellow"], **choices)
    return duel(red, seat("A8", invite=["yellow"]), seat(), seat(join="defense", ships=2))


def test_case_62_each_refuser_loses_one_when_grudge_wins():
    assert warps(snubbed("A40")) == [0, 4, 1, 3]


def test_case_62_and_four_when_it_loses():
    assert warps(snubbed("A4")) == [1, 0, 4, 4]


def test_one_after_a_deal_and_four_after_a_failed_one():
    assert warps(duel(seat("N, A4", "Grudge", invite=["green"], **DEAL), seat("N", **ACCEPT))) == [0, 0, 1]
    assert warps(duel(seat("N", "Grudge", invite=["green"]), seat("N"))) == [3, 3, 4]


def test_ships_that_a_deal_sent_home_from_the_other_side_cannot_pay():
    green = seat(planets=[5, 0, 0, 0, 0], join="defense", ships=3)
    assert warps(duel(seat("N", "Grudge", invite=["green"]), seat("N", invite=["green"]), green)) == [3, 3, 2]


def test_an_ally_that_was_ejected_is_not_marked():
    blue = seat("A20", "Grudge", invite=["green"])
    result = duel(seat("A4, force field", use=["force field"]), blue, seat(join="defense"))
    assert (warps(result), result.unused) == ([1, 0, 0], [])


def test_a_called_off_encounter_costs_nothing():
    result = duel(seat(alien="Grudge", invite=["green"]), seat("A8"))
    assert (result.encounter.result, warps(result)) == ("aborted", [0, 0, 0])


def test_a_zap_stops_the_marking():
    assert warps(duel(seat("A4", "Grudge", invite=["green"]), seat("A8, cosmic zap", use=["cosmic zap"]))) == [1, 0, 0]


def test_super_takes_four_after_a_win():
    assert warps(snubbed("A40, flare Grudge", use=["flare Grudge"])) == [0, 4, 4, 6]


def test_wild_denies_offensive_allies_their_colony():
    blue = seat("A4, flare Grudge", use=["flare Grudge"])
    result = duel(seat("A20", invite=["green"]), blue, seat(join="offense"))
    assert [player.foreign_colonies for player in result.players.values()] == [1, 0, 0]
    assert warps(result) == [0, 4, 0]


def test_wild_denies_defensive_allies_their_rewards():
    red = seat("A4, flare Grudge", use=["flare Grudge"])
    assert hand_sizes(duel(red, seat("A20", invite=["green"]), seat(join="defense", ships=3))) == [1, 0, 0]
