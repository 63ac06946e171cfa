from tests.engine.duel import asked, cards, discards, hand, hand_sizes, heard_of, seat, strict_duel


def test_keeps_a_card_a_ship_and_discards_the_rest():
    red = seat("A20", "Barbarian", ships=2, answers=[["A40", "N"]])
    result = strict_duel(red, seat("A4, A6, A8, A40, N"))
    assert (hand(result, "red"), discards(result)) == (cards("A40, N"), cards("A20, A4, A6, A8"))
    assert asked(result, "barbarian.loot")[0].most == 2
    assert not heard_of(result, "green", "attack 40")


def test_the_victim_does_not_redraw():
    assert hand(strict_duel(seat("A20", "Barbarian"), seat("A4, A6, A8")), "blue") == []


def test_case_61_compensation_comes_from_the_enlarged_hand():
    result = strict_duel(seat("A20, A6, A6, A6, A6", "Barbarian", ships=3), seat("N, A8, A8, A8, A8, A8, A8", stack=2))
    assert hand_sizes(result, "red", "blue") == [5, 2]
    assert discards(result) == cards("A20, N, A8, A8, A8")


def test_a_deal_does_not_trigger_it():
    result = strict_duel(seat("N, A4", "Barbarian", answers=[{"give": ["A4"]}]), seat("N, A6", answers=["accept"]))
    assert (result.outcome, hand(result, "blue")) == ("deal", cards("A4, A6"))


def test_a_defensive_win_does_not_trigger_it():
    assert hand(strict_duel(seat("A4, A6"), seat("A20", "Barbarian")), "red") == cards("A6")


def test_the_discards_are_the_victims():
    result = strict_duel(seat("A20", "Barbarian", answers=[[]]), seat("A4, quash", "Vulch"))
    assert "quash" in discards(result)


def test_wild_discards_compensation_without_replacement():
    red = seat("N, A4, flare Barbarian", ships=2, use=["flare Barbarian"], answers=[["A6"]])
    result = strict_duel(red, seat("A20, A6, A8"))
    assert hand(result, "red") == cards("A4, A8, flare Barbarian")
    assert sorted(asked(result, "barbarian.spurn")[0].among) == cards("A6, A8")


def test_wild_discards_rewards():
    green = seat("flare Barbarian", join="defense", ships=2, use=["flare Barbarian"], answers=[["A1"]])
    assert hand(strict_duel(seat("A4"), seat("A20"), green, deck=["A1", "A40"]), "green") == cards(
        "A40, flare Barbarian"
    )


def test_super_loots_as_an_ally_by_its_own_ships():
    green = seat("flare Barbarian", "Barbarian", join="offense", ships=2, use=["flare Barbarian"])
    result = strict_duel(seat("A20", ships=4), seat("A4, A6, A6, A6"), green)
    assert (hand(result, "green"), hand(result, "blue")) == (cards("A6, A6, flare Barbarian"), [])
