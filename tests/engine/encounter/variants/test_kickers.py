import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.names import BadInput
from engine.encounter.cards import KICKERS, of_kind
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.referee.document import Value
from engine.encounter.referee.spelling import read_card
from tests.engine.duel import (
    ACCEPT,
    DEAL,
    adjusted,
    asked,
    checked_duel,
    discards,
    duel,
    hand,
    hand_sizes,
    heard_of,
    match_at,
    seat,
    totals,
    warps,
)

MANY = "A4, A6, A6, A6, A8, A8, A8"


def play(*seats, **keys):
    return checked_duel(*seats, variants=["kickers"], **keys)


def kicking(card, kicker="x2", alien=None, use=(), **keys):
    return seat(f"{card}, {kicker}", alien, use=[kicker, *use], **keys)


def with_negative(red, blue):
    def swap(state):
        state.cards["red's hand"].append("kicker x-2")

    return adjusted(swap, red | {"answers": ["kicker x-2"]}, blue, variants=["kickers"])


def test_only_the_variant_brings_them():
    decks = [new_state(Options(variants=variants), 0).cards["deck"] for variants in ((), ("kickers",))]
    assert [of_kind(deck, "kicker") for deck in decks] == [[], list(KICKERS)]
    with pytest.raises(BadInput, match="copies of kicker x2"):
        duel(seat("x2"), seat("A4"))


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.sampled_from([0, 4, 12, 40]), st.sampled_from([0, 2, 3]), st.integers(1, 4))
def test_it_multiplies_the_card_alone_and_is_discarded(value, times, ships):
    result = play(kicking(f"A{value}", f"x{times}", ships=ships), seat("A8"))
    assert totals(result) == (value * times + ships, 12)
    assert f"kicker x{times}" in discards(result)


def test_it_is_hidden_until_the_reveal():
    result = play(kicking("A12", "x3"), seat("A8"), encounter={"stop": "flip"})
    assert heard_of(result, "red", "kicker x3") and not heard_of(result, "blue", "kicker x3")


def test_the_offense_gets_a_second_chance_only_if_the_defense_alone_played():
    def order(blue):
        return [prompt.player for prompt in asked(play(seat("A4, x3"), blue), "kickers.play")]

    assert (order(kicking("A8")), order(seat("A8, x2"))) == (["red", "blue", "red"], ["red", "blue"])


def test_it_multiplies_compensation():
    assert hand_sizes(play(kicking("N", "x3", ships=2), seat(MANY + ", A10")), "red", "blue") == [6, 1]


def test_it_multiplies_the_opponents_loss_only_if_the_deal_fails():
    assert warps(play(kicking("N"), seat("N")), "red", "blue") == [3, 6]
    assert warps(play(kicking("N, A4", **DEAL), seat("N", **ACCEPT)), "red", "blue") == [0, 0]


def test_everyone_is_told_the_true_price_of_failing():
    result = play(kicking("N"), seat("N"), encounter={"stop": "deal"})
    status = next(event.encounter for event in reversed(result.events) if event.encounter)
    assert (status.deal_loss("red"), status.deal_loss("blue")) == (3, 6)


def test_a_negative_kicker_turns_each_effect_round():
    assert totals(with_negative(seat("A4"), seat("A8"))) == (-7, 12)
    assert hand_sizes(with_negative(seat("N, " + MANY, ships=2), seat("A10")), "red", "blue") == [3, 4]
    assert warps(with_negative(seat("N"), seat("N", warp=7)), "red", "blue") == [3, 1]


@pytest.mark.parametrize(
    ("red", "blue", "expected"),
    [
        (kicking("A6", alien="Virus", ships=3), seat("A8"), (36, 12)),
        (kicking("A12", alien="Mirror", use=["power"]), seat("A10"), (43, 5)),
        (kicking("A6", alien="Tripler"), seat("A8"), (5, 12)),
        (kicking("A6"), seat("A8", "Calculator", use=["power"]), (5, 12)),
        (kicking("A6"), seat("M"), (13, 10)),
        (kicking("M"), seat("A8"), (17, 12)),
        (kicking("A6", alien="Sorcerer", use=["power"]), seat("A20"), (41, 10)),
    ],
    ids=["before Virus", "after Mirror", "before Tripler", "before Calculator", "not copied", "morph", "stays put"],
)
def test_its_place_among_the_powers(red, blue, expected):
    assert totals(play(red, blue)) == expected


def test_it_applies_to_a_card_that_replaces_the_first():
    red = kicking("A4", alien="Chosen", use=["power"], answers=["A20", "replace my card"])
    assert totals(play(red, seat("A8"), deck=["A20", "A6", "A1"])) == (41, 12)


def test_it_returns_to_the_hand_if_nothing_is_revealed():
    match = match_at("before selection", seat("x2"), seat("A8"), variants=["kickers"])
    match.answer("red", ["kicker x2"])
    while match.state.encounters[-1].offense == "red":
        prompt = next(iter(match.pending.values()))
        match.answer(prompt.player, prompt.first_legal())
    assert match.game.hand("red") == ["kicker x2"]


def test_plague_takes_one_as_a_kind_of_its_own():
    red = seat("A4, plague", use=["plague on blue"])
    assert hand(play(red, seat("x2, x2"), encounter={"start": "regroup", "stop": "launch"}), "blue") == ["kicker x2"]


@pytest.mark.parametrize("typed", ["x2", "Kicker ×2", "kicker 2", "KICKER-X2"])
def test_spellings(typed):
    assert read_card(Value(typed)) == "kicker x2"
