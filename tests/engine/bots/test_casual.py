import pytest

from engine.encounter.prompts import Fleet
from tests.engine.bots.asked import FOUR_COLONIES, answers, choice, reach
from tests.engine.duel import seat

HAND = "attack 4, attack 10, attack 30, negotiate"
FOUR_SHIPS = {"red launch": 4}


def test_it_launches_without_giving_up_a_colony():
    red = seat(HAND, planets=[3, 1, 1, 0, 0], colonies={"green 1": 1})
    for fleet in answers(reach("red", "launch", red, seat(HAND.replace("30", "8"))), "red"):
        assert fleet.ships.keys() == {"red 1"} and fleet.size <= 2


def test_with_only_lone_foreign_ships_it_launches_just_one():
    red = seat(HAND, planets=[0] * 5, colonies={"green 1": 1, "green 2": 1, "green 3": 1})
    assert choice("red", "launch", red, seat("attack 8")).size == 1


def test_it_aims_at_the_weakest_planet_where_it_has_no_colony():
    red, blue = seat(HAND, colonies={"blue 2": 1}), seat("attack 8", planets=[4, 1, 4, 2, 4])
    match = reach("red", "launch", red, blue, encounter={"start": "destiny"})
    assert {fleet.aim for fleet in answers(match, "red")} == {"blue 4"}


def test_it_does_not_invite_a_player_who_would_win_by_landing():
    seats = seat("attack 8"), seat("attack 6"), seat(colonies=FOUR_COLONIES), seat()
    assert choice("red", "invite", *seats, script=FOUR_SHIPS) == ["yellow"]


def test_it_joins_the_defense_in_force_against_a_player_about_to_win():
    seats = seat("attack 8", colonies=FOUR_COLONIES), seat("attack 6"), seat(), seat()
    script = FOUR_SHIPS | {"red invite": ["green"], "blue invite": ["green"]}
    assert choice("green", "ally", *seats, script=script) == "defense"
    assert choice("green", "ally defense", *seats, script=script | {"green ally": "defense"}).size == 4


@pytest.mark.parametrize(("colonies", "side"), [({}, None), (FOUR_COLONIES, "offense")])
def test_it_helps_a_rival_to_the_last_colony_only_to_win_with_it(colonies, side):
    seats = seat("attack 8", colonies=FOUR_COLONIES), seat("attack 6"), seat(colonies=colonies), seat()
    assert choice("green", "ally", *seats, script=FOUR_SHIPS | {"red invite": ["green"]}) == side


def test_it_joins_an_attack_for_a_colony_but_not_at_the_cost_of_its_power():
    script = FOUR_SHIPS | {"red invite": ["green"]}
    assert choice("green", "ally", seat("attack 8"), seat("attack 6"), seat(), script=script) == "offense"
    frail = seat(alien="Virus", planets=[1, 1, 1, 0, 0])
    assert choice("green", "ally", seat("attack 8"), seat("attack 6"), frail, script=script) is None


def test_it_spends_its_best_card_when_the_game_is_at_stake_and_not_when_little_is():
    leader, blue = seat("attack 8", colonies=FOUR_COLONIES), seat("attack 4, attack 10, attack 40")
    assert choice("blue", "encounter card", leader, blue, seat(), seat(), script=FOUR_SHIPS) == ["attack 40"]
    empty = seat("attack 4, attack 10, attack 40", stack=0)
    assert ["attack 40"] not in answers(reach("blue", "encounter card", seat("attack 8"), empty), "blue")


def test_close_choices_of_card_vary():
    match = reach("blue", "encounter card", seat("attack 8"), seat("attack 4, attack 5, attack 6"))
    assert len({card for (card,) in answers(match, "blue", seeds=20)}) > 1


@pytest.mark.parametrize(
    ("attack", "played"),
    [(6, None), (9, "reinforcement +2"), (12, "reinforcement +5"), (15, "reinforcement +2"), (20, None)],
)
def test_it_reinforces_only_with_what_turns_the_result(attack, played):
    blue = seat("attack 8, reinforcement +2, reinforcement +5")
    action = choice("blue", "Reinforcing", seat(f"attack {attack}"), blue, script=FOUR_SHIPS)
    assert (action and (action.card, action.target)) == (played and (played, "defense"))


@pytest.mark.parametrize(("defense", "zaps"), [(14, True), (4, False), (40, False)])
def test_it_zaps_a_power_only_when_that_turns_the_result(defense, zaps):
    red, blue = seat("attack 8", "Virus", colonies={"green 1": 1, "green 2": 1}), seat(f"attack {defense}, cosmic zap")
    assert bool(choice("blue", "Announced", red, blue, script=FOUR_SHIPS)) == zaps


def test_it_zaps_its_own_human_to_win_but_never_an_opposing_one():
    human = seat("attack 4, cosmic zap", "Human")
    assert choice("red", "Announced", human, seat("attack 30")).card == "cosmic zap"
    assert choice("blue", "Announced", seat("attack 8", "Human"), seat("attack 4, cosmic zap")) is None


def test_a_bystander_forces_a_deal_to_stop_a_win():
    seats = seat("attack 30", colonies=FOUR_COLONIES), seat("attack 4"), seat("emotion control"), seat()
    assert choice("green", "Reinforcing", *seats).card == "emotion control"
    assert choice("green", "Reinforcing", seat("attack 30"), *seats[1:]) is None


@pytest.mark.parametrize(("warp", "plays"), [(1, False), (7, True)])
def test_it_keeps_mobius_tubes_until_it_has_ships_to_fetch(warp, plays):
    red = seat("attack 8, mobius tubes", warp=warp)
    assert bool(choice("red", "EncounterStart", red, seat("attack 4"), encounter={"start": "regroup"})) == plays


def test_it_saves_the_plague_for_a_leader():
    start = {"encounter": {"start": "regroup"}}
    seats = seat("attack 8, plague"), seat("attack 4")
    assert choice("red", "EncounterStart", *seats, seat(), seat(), **start) is None
    assert choice("red", "EncounterStart", *seats, seat(colonies=FOUR_COLONIES), seat(), **start).target == "green"


def test_rewards_are_ships_when_the_warp_is_full_and_cards_when_the_hand_is_empty():
    script = {"blue invite": ["green"], "green ally": "defense", "green ally defense": 2}
    mains = seat("attack 0"), seat("attack 20")
    assert choice("green", "rewards", *mains, seat(HAND, warp=10), script=script).size == 2
    assert choice("green", "rewards", *mains, seat(warp=1), script=script) == Fleet()


def test_it_recolonises_to_win_its_power_back_and_otherwise_looks_abroad():
    start = {"encounter": {"start": "destiny"}, "destiny": ["red"]}
    weak = seat("attack 8", "Virus", planets=[4, 4, 0, 0, 0])
    assert choice("red", "own colour", weak, seat("attack 4"), **start) == "recolonise"
    closing = seat("attack 8", planets=[4, 4, 4, 4, 0], colonies=FOUR_COLONIES)
    assert choice("red", "own colour", closing, seat("attack 4"), seat(), seat(), **start) == "redraw"
