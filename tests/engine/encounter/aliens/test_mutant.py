from tests.engine.duel import asked, cards, discards, hand, hand_sizes, seat, strict_duel


def test_fills_its_hand_from_mixed_sources():
    red = seat("A20, N, N, N, N", "Mutant", use=["power"], answers=["green", "the deck", "yellow"])
    result = strict_duel(red, seat("A4"), seat("A30"), seat("A40"), deck=["A1"], encounter={"stop": "select"})
    assert hand(result, "red") == cards("A20, N, N, N, N, A30, A1, A40")


def test_sees_each_card_before_the_next_choice():
    result = strict_duel(seat("A20, N, N, N, N, N", "Mutant", use=["power"]), seat("A4"))
    assert [prompt.about["count"] for prompt in asked(result, "mutant.source")] == [2, 1]


def test_needs_fewer_than_eight():
    assert hand_sizes(
        strict_duel(seat("A20" + ", N" * 7, "Mutant", use=["power"]), seat("A4"), unused=["power"]), "red"
    ) == [7]


def test_the_deck_cards_are_one_draw():
    green = seat("", "Remora", use=["power", "power"])
    assert hand_sizes(
        strict_duel(seat("A20", "Mutant", use=["power"]), seat("A4"), green, unused=["power"]), "green"
    ) == [1]


def test_wild_takes_a_card_from_each_beaten_player():
    red = seat("A20, flare Mutant", use=["flare Mutant"])
    result = strict_duel(red, seat("A4, A6"), seat("A8", join="defense"), seat("A1", join="offense"))
    assert hand(result, "red") == cards("A6, A8, flare Mutant")


def test_wild_counts_allies_dismissed_by_a_deal_but_not_those_ejected():
    red = seat(
        "N, flare Mutant, force field", use=["force field on yellow", "flare Mutant"], answers=[{"give": ["colony"]}]
    )
    result = strict_duel(red, seat("N", answers=["accept"]), seat("A8", join="defense"), seat("A1", join="defense"))
    assert hand(result, "red") == cards("A8, flare Mutant")


def test_super_discards_first_and_ends_on_eight():
    red = seat("A20, A4, A4, A4, N, N, N, flare Mutant", "Mutant", use=["flare Mutant"], answers=[["N", "N", "N"]])
    result = strict_duel(red, seat("A4"), encounter={"stop": "select"})
    assert (hand_sizes(result, "red"), discards(result)) == ([8], cards("N, N, N"))
