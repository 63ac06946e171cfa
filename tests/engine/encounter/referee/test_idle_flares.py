import pytest

from engine.encounter.match import Match
from engine.encounter.prompts import Act
from engine.encounter.referee import position
from engine.encounter.referee.defaults import default
from tests.engine.duel import duel, seat, written


def flares_offered(text):
    match, offered = Match(position(text), before_step=lambda state: state.encounters[-1].step != "victory"), []
    while match.pending:
        prompt = next(iter(match.pending.values()))
        if isinstance(prompt, Act):
            offered += [action.card for action in prompt.actions if action.card]
        match.answer(prompt.player, default(prompt))
    return offered


@pytest.mark.parametrize(
    ("flare", "alien", "card"),
    [
        ("Mirror", None, "A8"),
        ("Mutant", None, "A20"),
        ("Observer", None, "A20"),
        ("Observer", "Observer", "A20"),
        ("Tripler", "Tripler", "A6"),
        ("Vacuum", None, "A20"),
        ("Vulch", None, "A20"),
        ("Warpish", None, "A20"),
        ("Warpish", "Warpish", "N"),
        ("Spiff", "Spiff", "A0"),
        ("Zombie", "Zombie", "A20"),
    ],
)
def test_a_flare_that_would_change_nothing_is_played_by_the_referee_but_not_offered_at_a_table(flare, alien, card):
    hand, blue = f"{card}, flare {flare}", seat("A8")
    played, kept = (
        duel(seat(hand, alien, use=["power", f"flare {flare}"]), blue),
        duel(seat(hand, alien, use=["power"]), blue),
    )
    assert f"flare {flare}" not in played.unused
    assert (played.totals, played.players) == (kept.totals, kept.players)
    assert flares_offered(written(seat(hand, alien), blue)) == []


def test_an_ally_may_lend_no_tokens_or_look_at_an_empty_hand():
    warrior = seat("flare Warrior", "Warrior", join="offense", use=["flare Warrior"])
    assert duel(seat("A8"), seat("A8"), warrior).unused == []
    assert duel(seat("A8"), seat(), seat("flare Mind", "Mind", use=["flare Mind"])).unused == []


def test_super_mutant_may_have_nothing_to_shed():
    result = duel(seat("flare Mutant", "Mutant", use=["flare Mutant"]), seat("A8"), encounter={"stop": "select"})
    assert (result.unused, len(result.players["red"].hand)) == ([], 8)
