from tests.engine.duel import asked, cards, discards, hand, seat, strict_duel, totals


def test_takes_the_opponents_card():
    result = strict_duel(seat("A4", "Filch", use=["power"]), seat("A40"))
    assert (hand(result, "red"), discards(result)) == (cards("A40"), cards("A4"))


def test_takes_the_card_on_the_opponents_side_at_the_end():
    assert hand(
        strict_duel(seat("A4", "Filch", use=["power"]), seat("A40", "Sorcerer", use=["power"])), "red"
    ) == cards("A4")


def test_cannot_take_a_card_that_is_never_discarded():
    result = strict_duel(seat("A8", "Filch", use=["power"]), seat("A8", "Clone", use=["power"]), unused=["power"])
    assert (hand(result, "red"), hand(result, "blue")) == ([], cards("A8"))


def test_wild_stops_and_takes_an_artifact():
    green = seat("N, flare Filch", use=["flare Filch"])
    result = strict_duel(seat("A4, emotion control", use=["emotion control"]), seat("A40"), green)
    assert (result.outcome, hand(result, "green")) == ("defense", cards("emotion control, flare Filch"))


def test_wild_takes_a_super_flare_and_leaves_the_plain_power():
    red = seat("A12, flare Tripler", "Tripler", use=["flare Tripler"])
    result = strict_duel(red, seat("A4, N, flare Filch", use=["flare Filch"]))
    assert (totals(result), hand(result, "blue")) == ((5, 8), cards("flare Tripler, flare Filch"))


def test_wild_needs_a_negotiate():
    red = seat("A4, emotion control", use=["emotion control"])
    assert (
        strict_duel(red, seat("A40, flare Filch", use=["flare Filch"]), unused=["flare Filch"]).outcome == "failed deal"
    )


def test_super_takes_one_card_from_outside_the_encounter():
    result = strict_duel(seat("A4"), seat("A40"), seat("flare Filch", "Filch", use=["flare Filch on A40"]))
    assert (hand(result, "green"), discards(result)) == (cards("A40, flare Filch"), cards("A4"))


def test_super_never_takes_its_own_card():
    result = strict_duel(seat("A40, flare Filch", "Filch"), seat("A4"))
    assert {action.target for action in asked(result, "CardsDiscarded")[0].actions} == {"attack 4"}
