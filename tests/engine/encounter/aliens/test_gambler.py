import pytest

from engine.encounter.cards import DECK, DISCARD
from tests.engine.duel import duel, each, score, seat


def test_an_accepted_claim_is_the_card_and_the_real_one_is_buried_unseen():
    result = duel(seat("A6", "Gambler", ships=3, claim="A20"), seat("A8"))
    assert score(result) == ("offense", 23, 12)
    assert (result.state.cards[DECK][0], result.state.cards[DISCARD]) == ("attack 6", ["attack 8"])
    assert "attack 6" not in repr([event.as_seen_by("blue") for event in result.events])


def test_case_51_a_challenge_costs_whoever_was_wrong():
    blue = seat("A8", challenge=True)
    result = duel(seat("A6", "Gambler", ships=3, claim="A20"), blue)
    assert (score(result), each(result, "warp")) == (("defense", 9, 12), [6, 0, 0])
    result = duel(seat("A20", "Gambler", ships=3, claim="A20"), blue)
    assert (score(result), each(result, "warp")) == (("offense", 23, 12), [0, 8, 0])


def test_case_52_against_oracle_it_names_its_card_first():
    result = duel(seat("A6", "Gambler", claim="A20"), seat("A8, A10", "Oracle"))
    questions = [(p.player, p.why) for p in result.prompts if p.why == "encounter card" or "." in p.why]
    assert questions == [
        ("red", "encounter card"),
        ("red", "gambler.claim"),
        ("blue", "encounter card"),
        ("blue", "gambler.challenge"),
    ]
    assert score(result) == ("offense", 21, 12)


def test_a_morph_copies_an_accepted_claim_and_a_claimed_negotiate_deals():
    assert score(duel(seat("A6", "Gambler", claim="A20"), seat("M"))) == ("defense", 21, 24)
    assert duel(seat("A6", "Gambler", claim="N"), seat("N")).outcome == "failed deal"


def test_zapped_it_shows_its_card():
    result = duel(seat("A6", "Gambler", claim="A20"), seat("A8, cosmic zap", use=["cosmic zap"]))
    assert score(result) == ("defense", 7, 12)


@pytest.mark.parametrize(("spread", "total"), [(10, 21), (11, 11)])
def test_wild_adds_the_spread_if_the_cards_differ_by_that_much(spread, total):
    red = seat("A10, flare Gambler", use=["flare Gambler"], answers=[spread])
    assert duel(red, seat("A20")).totals["offense"] == total


def test_super_adds_a_stake_to_the_penalty():
    red = seat("A20, flare Gambler", "Gambler", claim="A20", use=["power", "flare Gambler"], answers=[{"stake": 5}])
    result = duel(red, seat("A8", challenge=True))
    assert (result.players["blue"].warp, result.unused) == (4 + 5 + 4, [])


def test_a_claimed_morph_against_the_real_one_loses_for_both():
    result = duel(seat("A6", "Gambler", claim="M"), seat("M"))
    assert (result.outcome, result.players["red"].warp, result.players["blue"].warp) == ("none", 1, 4)


def test_a_morph_that_faced_a_morph_copies_what_that_card_becomes():
    blue = seat("A6, flare Human", "Gambler", claim="M", use=["flare Human"])
    assert score(duel(seat("M", "Spiff", use=["power"]), blue)) == ("defense", 43, 46)
