import pytest

from tests.engine.duel import asked, cards, discards, hand, hand_sizes, seat, strict_duel, warps


def test_an_accepted_card_earns_a_draw():
    result = strict_duel(
        seat("A20"), seat("A4"), seat("", "Fido", use=["power on A20"], answers=["yellow"]), deck=["A1"]
    )
    assert (hand(result, "yellow"), hand(result, "green"), discards(result)) == (cards("A20"), cards("A1"), cards("A4"))
    assert "green" not in asked(result, "fido.friend")[0].among


def test_an_accepted_card_earns_a_ship():
    result = strict_duel(seat("A20"), seat("A4"), seat("", "Fido", warp=2, use=["power"], answers=["retrieve a ship"]))
    assert (warps(result, "green"), hand(result, "green")) == ([1], [])


@pytest.mark.parametrize(("choice", "kept"), [("take the card", "A20"), ("leave the card", "")])
def test_a_refused_card_may_be_kept(choice, kept):
    result = strict_duel(
        seat("A20", answers=["leave the card"]), seat("A4"), seat("", "Fido", use=["power"], answers=[choice])
    )
    assert (hand(result, "green"), hand(result, "red")) == (cards(kept), [])


def test_only_the_two_final_cards_qualify():
    red = seat("A6", "Chosen", use=["power"], answers=["replace my card"])
    result = strict_duel(red, seat("A4"), seat("", "Fido"), deck=["A14", "N", "N"])
    assert sorted(action.target for action in asked(result, "CardsDiscarded")[0].actions) == cards("A14, A4")


def test_goes_before_a_defending_filch():
    fido = seat("A20", "Fido", use=["power on A20"], answers=["green"])
    assert hand(strict_duel(fido, seat("A4", "Filch", use=["power"]), unused=["power"]), "green") == cards("A20")


def test_goes_after_an_attacking_filch():
    result = strict_duel(seat("A4", "Filch", use=["power"]), seat("A20", "Fido"))
    assert [action.target for action in asked(result, "CardsDiscarded")[1].actions] == cards("A4")


def test_wild_hands_over_the_top_discard_and_draws():
    result = strict_duel(seat("A20, flare Fido", use=["flare Fido"]), seat("A4"), discard=["A1", "A40"], deck=["A30"])
    assert (hand(result, "red"), hand(result, "blue")) == (cards("A30, flare Fido"), cards("A1"))


def test_wild_needs_a_discard():
    assert hand_sizes(
        strict_duel(seat("A20, flare Fido", use=["flare Fido"]), seat("A4"), unused=["flare Fido"]), "red"
    ) == [1]


def test_super_fetches_both_in_any_order():
    green = seat("flare Fido", "Fido", use=["flare Fido on A4"], answers=["red", "yellow"])
    result = strict_duel(seat("A20"), seat("A4"), green)
    assert (hand(result, "red"), hand(result, "yellow"), hand_sizes(result, "green")) == (
        cards("A4"),
        cards("A20"),
        [3],
    )


def test_super_loses_the_second_card_to_a_reshuffle():
    result = strict_duel(seat("A20"), seat("A4"), seat("flare Fido", "Fido", use=["flare Fido"]), rest="discard")
    assert (len(asked(result, "fido.friend")), hand_sizes(result, "green")) == (1, [2])
