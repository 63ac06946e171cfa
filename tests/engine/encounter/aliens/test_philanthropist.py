import pytest

from tests.engine.duel import asked, cards, hand, hand_sizes, heard_of, seat, strict_duel, totals, warps


def test_the_gift_is_private_and_cannot_be_refused():
    result = strict_duel(seat("A20, A1", "Philanthropist", use=["power"], answers=["A1"]), seat("A4"))
    assert hand(result, "blue") == cards("A1") and not heard_of(result, "green", "attack 1")


def test_as_an_ally_gives_to_either_main_player_and_takes_no_new_hand():
    result = strict_duel(seat("A20"), seat("A4"), seat("A1", "Philanthropist", join="offense", use=["power on blue"]))
    assert (hand(result, "blue"), hand(result, "green")) == (cards("A1"), [])


def test_takes_a_new_hand_even_as_the_offense():
    assert hand_sizes(
        strict_duel(seat("A1", "Philanthropist", use=["power"]), seat("A4"), encounter={"stop": "select"}), "red"
    ) == [8]


def test_a_gift_lapses_when_a_response_has_spent_the_last_card():
    green = seat("card zap", "Philanthropist", join="offense", use=["power", "card zap"])
    result = strict_duel(seat("A20"), seat("A4, cosmic zap", use=["cosmic zap"]), green)
    assert hand(result, "red") == [] and "power:Philanthropist" not in result.state.used


def insisting(gift):
    return seat(
        f"A20, {gift}, flare Philanthropist", "Philanthropist", use=["power", "flare Philanthropist"], answers=[gift]
    )


def test_super_makes_them_play_the_gift():
    assert totals(strict_duel(insisting("A1"), seat("A40"))) == (21, 5)


def test_super_leaves_no_way_out_through_a_hoard():
    assert asked(strict_duel(insisting("A1"), seat("A4", "Miser", hoard=["A40"])), "ChoosingFrom")[1:] == []


@pytest.mark.parametrize(("gift", "played"), [("N", "attack 40"), ("A1", "attack 1")])
def test_an_upset_prevails_only_where_it_clashes_with_the_super(gift, played):
    assert strict_duel(insisting(gift), seat("A40", "Loser", use=["power"])).encounter.slots["defense"].card == played


def lending(to, alien, held="", **keys):
    return seat(f"{held}, flare Philanthropist", alien, use=[f"flare Philanthropist on {to}"], **keys)


def aliens(result):
    return [player.aliens for player in result.players.values()]


def test_wild_lends_a_power_in_place_of_the_borrowers_until_the_encounter_ends():
    result = strict_duel(
        seat("A10", "Tripler", ships=4), seat("A4"), lending("red", "Virus"), encounter={"start": "regroup"}
    )
    assert (totals(result), warps(result, "green")) == ((40, 8), [1])
    assert aliens(result) == [["Tripler"], [], ["Virus"], []]


def test_wild_leaves_the_lender_with_no_power():
    result = strict_duel(seat("A4"), lending("green", "Tripler", "A10"), encounter={"start": "regroup"})
    assert result.encounter.slots["defense"].counts_as == "attack 10"


def test_the_borrowers_own_power_is_back_in_the_next_encounter():
    red = seat("A10, A10", "Tripler")
    result = strict_duel(
        red,
        seat("A4, A4"),
        lending("red", "Virus"),
        encounter={"start": "regroup", "encounters": 2},
        destiny=["blue", "blue"],
    )
    assert totals(result)[0] == 31


def test_a_hoard_is_lent_and_returned_with_its_sheet():
    result = strict_duel(
        seat("A20"), seat("A4"), lending("red", "Miser", hoard=["A40"]), encounter={"start": "regroup"}
    )
    assert heard_of(result, "red", "attack 40") and result.players["green"].hoard == cards("A40")


def test_a_borrower_who_reincarnates_keeps_the_new_alien_and_loses_its_own():
    green = lending("red", "Reincarnator", extra_alien="Clone")
    result = strict_duel(
        seat("A4", "Virus"), seat("A20"), green, encounter={"start": "regroup"}, unused_aliens=["Oracle"]
    )
    assert aliens(result) == [["Oracle"], [], ["Reincarnator"], []]


def test_a_wild_sorcerer_swaps_the_players_own_aliens_during_a_loan():
    blue = seat("A4, flare Sorcerer", "Clone", use=["flare Sorcerer"])
    result = strict_duel(seat("A10", "Tripler", ships=4), blue, lending("red", "Virus"), encounter={"start": "regroup"})
    assert (totals(result), aliens(result)) == ((40, 16), [["Clone"], ["Tripler"], ["Virus"], []])
