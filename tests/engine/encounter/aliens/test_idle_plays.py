"""The referee makes a play that the rules allow even when it would change nothing."""

import pytest

from tests.engine.duel import duel, seat


def flaring(hand, flare, alien=None, **keys):
    return seat(f"{hand}, flare {flare}", alien, use=[f"flare {flare}"], **keys)


ZAPPER = seat("cosmic zap", use=["cosmic zap"])
PLAYS = {
    "wild Citadel beside a negotiate": (seat("A10"), flaring("N", "Citadel")),
    "wild Cudgel on an empty planet": (flaring("A20", "Cudgel"), seat("A4")),
    "super Cudgel with no allies to hit": (flaring("A20", "Cudgel", "Cudgel"), seat("A4")),
    "wild Grudge with no allies to spite": (flaring("A4", "Grudge"), seat("A20")),
    "super Grudge after a loss": (flaring("A4", "Grudge", "Grudge", invite=["green"]), seat("A20")),
    "super Healer for one ship": (seat("A4"), flaring("A20", "Healer", "Healer")),
    "super Fido with one card left": (seat("A4", "Clone", use=["power"]), flaring("A20", "Fido", "Fido")),
    "Hacker paying from an empty hand": (seat("A4", "Hacker", use=["power"]), seat("N")),
    "Hacker picking an empty hand": (seat("N", "Hacker", use=["power on green"]), seat("A4, A6")),
    "Fodder with no card that fits": (seat("A6, A20", "Fodder", use=["power"]), seat("A8")),
    "a zap on Barbarian with nothing to loot": (seat("A20", "Barbarian"), seat("A4"), ZAPPER),
    "a zap on Cudgel with no ships": (seat("A4"), seat("A20", "Cudgel", stack=0), ZAPPER),
}


@pytest.mark.parametrize("play", PLAYS)
def test_it_is_used(play):
    assert duel(*PLAYS[play]).unused == []


def test_super_chosen_with_nothing_to_keep():
    red = seat("A4, flare Chosen", "Chosen", use=["power", "flare Chosen"])
    result = duel(red, seat("A8"), deck=["A10", "A12", "N"])
    assert (result.unused, result.players["red"].hand) == ([], ["flare Chosen"])
