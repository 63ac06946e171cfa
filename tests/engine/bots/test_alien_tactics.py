import tomllib
from pathlib import Path

import pytest

import assets
from engine.bots.tactics.book import ACTIONS, ANSWERS, DREADS
from engine.encounter.catalog import catalog
from tests.engine.bots.asked import FOUR_COLONIES, answers, choice, reach
from tests.engine.duel import seat

SOURCES = (*catalog().aliens.values(), *catalog().cards, *catalog().variants.values(), *catalog().faces.values())
EFFECTS = [effect for source in SOURCES for effect in source.effects]
FOUR_SHIPS = {"red launch": 4}


def test_every_effect_that_leaves_a_choice_has_a_tactic():
    assert {effect.part for effect in EFFECTS if not effect.mandatory or effect.targets} - ACTIONS.keys() == set()


def test_no_tactic_is_for_an_effect_that_does_not_exist():
    assert {*ACTIONS, *DREADS} - {effect.part for effect in EFFECTS} == set()


def test_every_question_that_an_alien_asks_has_a_tactic():
    files = list(Path(assets.__file__).parent.glob("wording/aliens/*.toml"))
    asked = {
        why.partition("/")[0] for file in files for why in tomllib.loads(file.read_text("utf-8")).get("prompts", {})
    }
    assert len(files) == len(catalog().aliens)
    assert asked - ANSWERS.keys() == set()


@pytest.mark.parametrize(
    ("alien", "hand", "best"),
    [
        ("Tripler", "attack 10, attack 14", "attack 10"),
        ("Anti-Matter", "attack 1, attack 30", "attack 1"),
        ("Pacifist", "attack 12, negotiate", "negotiate"),
        ("Mirror", "attack 9, attack 12", "attack 9"),
        ("Sorcerer", "attack 0, attack 8", "attack 0"),
    ],
)
def test_the_card_suits_the_power(alien, hand, best):
    assert choice("red", "encounter card", seat(hand, alien), seat("attack 6"), script=FOUR_SHIPS) == [best]


def test_oracle_plays_the_cheapest_card_that_wins():
    red = seat("attack 4, attack 12, attack 40", "Oracle")
    assert choice("red", "encounter card", red, seat("attack 10"), script=FOUR_SHIPS) == ["attack 12"]


@pytest.mark.parametrize(
    ("alien", "moment", "good", "bad"),
    [
        ("Loser", "BeforeSelection", "attack 0", "attack 40"),
        ("Mirror", "AfterSelection", "attack 9", "attack 40"),
        ("Sorcerer", "AfterSelection", "attack 0", "attack 40"),
        ("Trader", "BeforeSelection", "attack 1", "attack 40, attack 30, cosmic zap"),
    ],
)
def test_an_optional_power_is_used_only_when_it_helps(alien, moment, good, bad):
    blue = seat("attack 6, attack 8, attack 8, negotiate")
    assert choice("red", moment, seat(good, alien), blue).effect == f"power:{alien}"
    assert choice("red", moment, seat(bad, alien), blue) is None


def test_fodder_throws_in_no_more_than_it_needs():
    red, script = seat("attack 4, attack 6, attack 8, attack 10", "Fodder"), {"red Reinforcing": "fodder.overwhelm"}
    assert choice("red", "fodder.cards", red, seat("attack 11"), script=script | FOUR_SHIPS) == ["attack 8"]


def test_a_flare_is_kept_back_unless_it_turns_the_result():
    assert choice("red", "Reinforcing", seat("attack 4, flare Human"), seat("attack 20")).effect == "wild:Human"
    assert choice("red", "Reinforcing", seat("attack 40, flare Human"), seat("attack 20")) is None


def test_gambler_tells_a_winning_truth_and_sometimes_lies_about_a_loss():
    script = {"red Flipping": "gambler.bluff"}
    assert choice("red", "gambler.claim", seat("attack 20", "Gambler"), seat("attack 4"), script=script) == [
        "attack 20"
    ]
    losing = reach("red", "gambler.claim", seat("attack 0", "Gambler"), seat("attack 4"), script=script)
    claims = {int(card.split()[1]) for (card,) in answers(losing, "red", seeds=20)}
    assert 0 in claims and len(claims) > 1 and all(value == 0 or value + 1 > 8 for value in claims)


def test_a_claim_to_a_card_in_its_own_hand_is_challenged():
    script = {"red Flipping": "gambler.bluff", "red gambler.claim": ["attack 40"]}
    seats = seat("attack 0", "Gambler"), seat("attack 4, attack 40")
    assert choice("blue", "gambler.challenge", *seats, script=script) == "challenge"


def test_it_never_concedes_the_game_to_mite():
    mite, blue = seat("attack 8", "Mite", colonies=FOUR_COLONIES), seat("attack 0, attack 1, negotiate, morph, quash")
    assert choice("blue", "mite.demand", mite, blue, seat(), seat()) == "discard down"


def test_shadow_picks_the_ship_that_ends_a_foreign_colony():
    seats = seat("attack 8", "Shadow"), seat("attack 4", planets=[1, 4, 4, 4, 4], colonies={"green 1": 1})
    assert choice("red", "shadow.execute", *seats, encounter={"start": "destiny"}).ships == {"green 1": 1}


def test_it_zaps_the_last_tick_of_the_clock():
    mains = seat("attack 0, cosmic zap"), seat("attack 20")
    assert choice("red", "Announced", *mains, seat(alien="Tick-Tock", tokens=1)).card == "cosmic zap"
    assert choice("red", "Announced", *mains, seat(alien="Tick-Tock", tokens=6)) is None


def test_a_hidden_virus_shows_itself_only_once_the_cards_are_down():
    seats, hidden = (seat("attack 8", "Virus", face_down=True), seat("attack 4")), {"variants": ["hidden powers"]}
    assert choice("red", "BeforeSelection", *seats, **hidden) is None
    assert choice("red", "AfterSelection", *seats, **hidden).part == "hidden_powers.reveal_alien"
