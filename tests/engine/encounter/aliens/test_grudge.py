from tests.engine.encounter.aliens.skirmish import ACCEPT, DEAL, hand_sizes, plain, play, seat, warps


def snubbed(card, *more, **choices):
    red = seat("Grudge", card, *more, invite=["green", "yellow"], **choices)
    return play(red, plain("A8", invite=["yellow"]), plain(), plain(join="defense", ships=2))


def test_case_62_each_refuser_loses_one_when_grudge_wins():
    assert warps(snubbed("A40")) == (0, 4, 1, 3)


def test_case_62_and_four_when_it_loses():
    assert warps(snubbed("A4")) == (1, 0, 4, 4)


def test_one_after_a_deal_and_four_after_a_failed_one():
    assert warps(play(seat("Grudge", "N", "A4", invite=["green"], **DEAL), plain("N", **ACCEPT))) == (0, 0, 1)
    assert warps(play(seat("Grudge", "N", invite=["green"]), plain("N"))) == (3, 3, 4)


def test_ships_that_a_deal_sent_home_from_the_other_side_cannot_pay():
    green = plain(planets=[5, 0, 0, 0, 0], join="defense", ships=3)
    assert warps(play(seat("Grudge", "N", invite=["green"]), plain("N", invite=["green"]), green)) == (3, 3, 2)


def test_an_ally_that_was_ejected_is_not_marked():
    blue = seat("Grudge", "A20", invite=["green"])
    result = play(plain("A4", "force field", use=["force field"]), blue, plain(join="defense"))
    assert (warps(result), result.unused) == ((1, 0, 0), [])


def test_a_called_off_encounter_costs_nothing():
    result = play(seat("Grudge", invite=["green"]), plain("A8"))
    assert (result.encounter.result, warps(result)) == ("aborted", (0, 0, 0))


def test_a_zap_stops_the_marking():
    assert warps(play(seat("Grudge", "A4", invite=["green"]), plain("A8", "cosmic zap", use=["cosmic zap"]))) == (
        1,
        0,
        0,
    )


def test_super_takes_four_after_a_win():
    assert warps(snubbed("A40", "flare Grudge", use=["flare Grudge"])) == (0, 4, 4, 6)


def test_wild_denies_offensive_allies_their_colony():
    blue = plain("A4", "flare Grudge", use=["flare Grudge"])
    result = play(plain("A20", invite=["green"]), blue, plain(join="offense"))
    assert [player.foreign_colonies for player in result.players.values()] == [1, 0, 0]
    assert warps(result) == (0, 4, 0)


def test_wild_denies_defensive_allies_their_rewards():
    red = plain("A4", "flare Grudge", use=["flare Grudge"])
    assert hand_sizes(play(red, plain("A20", invite=["green"]), plain(join="defense", ships=3))) == (1, 0, 0)
