import pytest

from engine.encounter.variants.moons.odyssey import DECK
from tests.engine.duel import cards, hand_sizes, warps
from tests.engine.moons import from_turn, land, legal, limit, play, player, proves

THREE = {"colonies": {f"green {n}": 1 for n in range(1, 4)}}


def test_a_moon_base_is_two_colonies_abroad_and_one_of_each_at_home():
    assert land("Tentative", player(**THREE)).winners == ["red"]
    at_home = play(player("A1", on="Tentative", planets=[4, 4, 4, 4, 0]), player("A8")).players["red"]
    assert (at_home.home_colonies, at_home.foreign_colonies) == (5, 1)


@proves("Flush")
def test_flush_costs_a_ship_at_anyones_turn():
    assert warps(from_turn(player("A6"), player(on="Flush")), "blue") == [1]


@proves("Warped")
def test_nothing_frees_a_warped_players_ships():
    red = player("A6, mobius tubes", on="Warped", warp=3, use=["mobius tubes"])
    assert warps(from_turn(red, player(warp=2)), "red", "blue") == [3, 0]
    assert warps(play(player("A1", on="Warped"), player("A8"), player("", "Healer", use=["power"])), "red") == [1]
    assert warps(play(player("A1", "Zombie", on="Warped"), player("A8")), "red") == [0]


@proves("Home Strong")
def test_home_strong_bars_a_win_without_every_home_planet():
    assert land("Home Strong", player(**THREE)).winners == ["red"]
    assert land("Home Strong", player(**THREE, planets=[4, 4, 4, 4, 0])).winners == []


@proves("4 Is Enough")
def test_the_hand_is_cut_to_four():
    assert hand_sizes(from_turn(player("A6"), player("N, N, N, N, N, N", on="4 Is Enough")), "blue") == [4]


@proves("Streamlined")
def test_the_warp_is_topped_up_once_after_the_retrieval():
    assert warps(from_turn(player("A6", on="Streamlined", warp=3), player()), "red") == [10]
    assert warps(from_turn(player("A6", "Zombie", on="Streamlined"), player()), "red") == [0]


@proves("Power Pay")
def test_each_use_of_a_power_costs_a_ship_unless_it_is_zapped():
    red = player("A40", "Virus", on="Power Pay")
    assert warps(play(red, player("A1")), "red") == [1]
    assert warps(play(red, player("A1, cosmic zap", use=["cosmic zap"])), "red") == [0]
    uses = [e.text for e in play(player("A1", "Zombie", on="Power Pay"), player("A8")).events if e.kind == "use"]
    assert uses == ["zombie.cheat_the_warp", "power_pay.pay", "zombie.cheat_the_warp"]


@proves("Tentative")
def test_a_tentative_ally_sends_one_ship():
    assert limit(play(player("A6"), player("A8"), player(on="Tentative", join="offense")), "ally offense") == 1


@proves("Restraint")
def test_every_copy_of_the_best_attack_is_barred_while_there_is_a_lower():
    assert legal(play(player("A20, A20, A6, N", on="Restraint"), player("A8")), "red") == cards("A6, N")
    assert legal(play(player("A20, A20, N", on="Restraint"), player("A8")), "red") == cards("A20, A20, N")


@proves("Careless")
def test_each_card_played_removes_a_ship_down_to_the_floor():
    red = player("A40, +2, +3", on="Careless", use=["+2", "+3"], planets=[5, 0, 0, 0, 0])
    result = play(red, player("A1")).players["red"]
    assert (result.removed, result.warp) == (1, 1)


def test_a_players_triggers_go_in_the_order_that_it_chooses():
    blue = player("N, N, N, N, N", on=["4 Is Enough", "Moon Shine"], use=["Moon Shine"])
    assert hand_sizes(from_turn(player("A6"), blue), "blue") == [4]
    assert hand_sizes(from_turn(player("A6"), {**blue, "use": ["4 Is Enough"]}), "blue") == [5]


@pytest.mark.parametrize("name", [moon.name for moon in DECK if moon.type == "Moon Base"])
def test_every_moon_base_scores(name):
    assert land(name).players["red"].foreign_colonies == 2
