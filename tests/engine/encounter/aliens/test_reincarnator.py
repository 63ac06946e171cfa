from tests.engine.duel import duel, each, seat, turn


def aliens_after(*seats, unused=("Virus",)):
    return each(duel(*seats, unused_aliens=list(unused)), "aliens")


def test_it_gains_an_alien_after_a_loss_or_a_failed_deal_but_not_a_win():
    assert aliens_after(seat("A4", "Reincarnator"), seat("A8"))[0] == ["Reincarnator", "Virus"]
    assert aliens_after(seat("N", "Reincarnator"), seat("N"))[0] == ["Reincarnator", "Virus"]
    assert aliens_after(seat("A40", "Reincarnator"), seat("A8"))[0] == ["Reincarnator"]


def test_an_ally_reincarnates_after_a_loss_but_not_after_a_failed_deal():
    green = seat("", "Reincarnator", join="offense")
    assert aliens_after(seat("A4"), seat("A8"), green)[2] == ["Reincarnator", "Virus"]
    assert aliens_after(seat("N"), seat("N"), green)[2] == ["Reincarnator"]


def test_the_extra_alien_works_and_is_then_replaced():
    result = duel(seat("A4", "Reincarnator", extra_alien="Human"), seat("A8"), unused_aliens=["Virus"])
    assert (result.totals["offense"], result.players["red"].aliens) == (9, ["Reincarnator", "Virus"])
    assert result.state.discarded_aliens == ["Human"]


def test_a_zap_hits_only_the_sheet_in_use():
    red = seat("A4", "Reincarnator", extra_alien="Virus")
    assert aliens_after(red, seat("A8, cosmic zap", use=["cosmic zap"]), unused=["Void"])[0] == ["Reincarnator", "Void"]


def test_aliens_with_setup_or_a_ban_are_never_drawn():
    unused = ["Miser", "Tick-Tock", "Sorcerer", "Void"]
    for seed in range(5):
        result = duel(seat("A4", "Reincarnator"), seat("A8", "Gambler"), unused_aliens=unused, seed=seed)
        assert result.players["red"].aliens == ["Reincarnator", "Void"]


def test_wild_replaces_a_losers_alien_and_goes_to_its_hand():
    red = seat("A40, flare Reincarnator", use=["flare Reincarnator"])
    blue = duel(red, seat("A8", "Clone"), unused_aliens=["Virus"]).players["blue"]
    assert (blue.aliens, blue.hand) == (["Virus"], ["flare Reincarnator"])
    assert duel(red, seat("A8", "Reincarnator")).unused == ["flare Reincarnator"]


def test_super_skips_the_reincarnation():
    red = seat("A4, flare Reincarnator", "Reincarnator", extra_alien="Void", use=["flare Reincarnator"])
    assert aliens_after(red, seat("A8"))[0] == ["Reincarnator", "Void"]


def test_a_borrower_who_reincarnates_keeps_the_new_alien_in_place_of_its_own():
    lender = seat("flare Philanthropist", "Reincarnator", use=["flare Philanthropist on red"])
    result = turn(seat("A4", "Clone"), seat("A8"), lender, unused_aliens=["Virus"])
    assert each(result, "aliens") == [["Virus"], [], ["Reincarnator"]]
