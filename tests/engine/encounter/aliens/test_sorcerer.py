from engine.encounter.catalog import catalog
from engine.encounter.game import Game
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.sheets import clashes
from tests.engine.duel import cards, discards, hand, heard_of, seat, strict_duel, totals


def test_swaps_the_cards():
    assert totals(strict_duel(seat("A4", "Sorcerer", use=["power"]), seat("A40"))) == (41, 8)


def test_a_swapped_negotiate_earns_its_new_side_the_compensation():
    result = strict_duel(seat("N, A6", "Sorcerer", use=["power"]), seat("A40"))
    assert (result.outcome, hand(result, "blue")) == ("offense", cards("A6"))


def test_case_49_swaps_blind_against_oracle():
    seats = seat("A4", "Sorcerer", ships=4, use=["power"]), seat("A20", "Oracle")
    assert totals(strict_duel(*seats)) == (24, 8)
    assert not heard_of(strict_duel(*seats, encounter={"stop": "flip"}), "red", "attack 20")


def test_case_50_clone_keeps_the_card_on_its_side():
    result = strict_duel(seat("A6", "Sorcerer", use=["power"]), seat("A30", "Clone", use=["power"]))
    assert (hand(result, "blue"), discards(result)) == (cards("A6"), cards("A30"))


def test_is_never_dealt_with_gambler():
    game = Game(new_state(Options(), 0), catalog())
    assert clashes(game, "Sorcerer", ["Gambler"]) and clashes(game, "Gambler", ["Sorcerer"])


def test_wild_swaps_aliens_for_good_and_is_discarded():
    result = strict_duel(
        seat("A10, flare Sorcerer", "Miser", hoard=["A40"], use=["flare Sorcerer"]), seat("A4", "Tripler")
    )
    assert (result.players["red"].aliens, result.players["blue"].aliens) == (["Tripler"], ["Miser"])
    assert (totals(result), result.players["blue"].hoard) == ((31, 8), cards("A40"))
    assert "flare Sorcerer" in discards(result)


def test_wild_then_goes_to_the_sorcerer():
    result = strict_duel(
        seat("A10, flare Sorcerer", "Virus", use=["flare Sorcerer"]), seat("A4", "Clone"), seat("", "Sorcerer")
    )
    assert hand(result, "green") == cards("flare Sorcerer")


def test_wild_is_barred_while_sorcerer_is_a_main_player():
    red = seat("A10, flare Sorcerer", "Virus", use=["flare Sorcerer"])
    assert strict_duel(red, seat("A4", "Sorcerer"), unused=["flare Sorcerer"]).players["red"].aliens == ["Virus"]


def test_super_swaps_as_an_ally():
    green = seat("flare Sorcerer", "Sorcerer", join="offense", use=["flare Sorcerer"])
    assert totals(strict_duel(seat("A4"), seat("A40"), green)) == (42, 8)
