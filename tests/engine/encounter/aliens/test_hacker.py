from tests.engine.duel import asked, cards, hand, heard_of, looks, seat, strict_duel


def test_picks_the_same_number_of_cards_from_any_one_player():
    red = seat("N", "Hacker", ships=2, use=["power on green"], answers=[["A30", "A40"]])
    result = strict_duel(red, seat("A20, A4"), seat("A1, A30, A40"))
    assert (hand(result, "red"), hand(result, "blue")) == (cards("A30, A40"), cards("A4"))
    assert looks(result, "red") == [("green", cards("A1, A30, A40"))]
    assert not heard_of(result, "blue", "attack 40")


def test_picks_what_it_pays():
    result = strict_duel(seat("N"), seat("A20, A30, A40, A1, A23", "Hacker", use=["power"], answers=["A1"]))
    assert hand(result, "red") == cards("A1")


def test_wild_pays_nothing():
    assert hand(strict_duel(seat("N", ships=4), seat("A20, A4, flare Hacker", use=["flare Hacker"])), "red") == []


def test_wild_does_not_protect_a_third_player():
    blue = seat("N", "Hacker", use=["power on green"])
    result = strict_duel(seat("A20, flare Hacker", use=["flare Hacker"]), blue, seat("A40"))
    assert (hand(result, "blue"), hand(result, "red")) == (cards("A40"), cards("flare Hacker"))


def test_super_may_give_back_cards_just_taken():
    red = seat("N, A1, A30, flare Hacker", "Hacker", ships=2, use=["power", "flare Hacker"], answers=[["A1", "A4"]])
    result = strict_duel(red, seat("A20, A4, A40"))
    assert (hand(result, "red"), hand(result, "blue")) == (cards("A30, A40, flare Hacker"), cards("A1, A4"))
    assert asked(result, "hacker.give")[0].most == 2


def test_wild_as_the_last_card_survives_a_card_zap_that_is_zapped():
    red = seat("A20, flare Hacker", use=["flare Hacker"])
    result = strict_duel(red, seat("N, card zap", use=["card zap"]), seat("card zap", use=["card zap on blue"]))
    assert (result.players["red"].hand, result.unused) == (["flare Hacker"], [])
