import pytest

from engine.bots.levels import make_bot
from tests.engine.duel import match_at, seat
from tests.engine.encounter.variants.advancements.tables import station


@pytest.mark.parametrize(("block", "opens"), [("A8", True), ("A1", True), ("A20", False)])
def test_the_rift_is_opened_to_turn_a_result_or_to_land_in_strength(block, opens):
    pieces = station("Transdimensional Rift Relay")
    match = match_at("reinforce", seat("A10"), seat(block), variants=["advancements"], pieces=pieces)
    answer = make_bot("casual", 0, "red").answer(match.pending["red"], lambda: match.view("red"))
    assert (answer is not None) == opens
