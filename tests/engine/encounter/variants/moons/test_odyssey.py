from collections import Counter

import pytest

from engine.bots.selfplay import BotGame, play_game
from engine.encounter.catalog import catalog
from engine.encounter.game import Game
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.planets import set_planet
from engine.encounter.variants.moons.odyssey import DECK
from tests.engine.duel import ACCEPT, asked, hand, heard_of, ships, totals
from tests.engine.moons import land, play, player, seen

FACE_DOWN = {"face_up": False}
ALIENS = ("Clone", "Fido", "Virus", "Zombie")


def moon(name, planet, **keys):
    return {"moon 9": {"face": name, "planet": planet, **FACE_DOWN, **keys}}


def test_the_88_moons_by_their_backs():
    assert Counter(face.back for face in DECK) == {
        "Quarter": 8, "Half": 8, "Full": 12, "Blue": 8, "Secret": 8, "Hub": 8, "Moon Base": 8, "Cheesy": 8, "New": 20,
    }  # fmt: skip


def test_each_player_keeps_two_of_three_by_different_planets_and_others_see_only_the_backs():
    match = Match(new_state(Options(aliens=ALIENS, variants=("moons",)), 3))
    offers = []
    for _ in range(2):
        offers.append([option.split("@") for option in match.pending["red"].among])
        for colour, prompt in list(match.pending.items()):
            match.answer(colour, prompt.among[0])
    assert [[len(set(part)) for part in zip(*offer, strict=True)] for offer in offers] == [[3, 5], [2, 4]]
    moons = list(match.view("red").pieces.values())
    assert sorted(moon.planet for moon in moons) == sorted(f"{c} {n}" for c in match.state.players for n in (1, 2))
    assert all(moon.back and (moon.face != "?") == (moon.system == "red") for moon in moons)


def test_only_the_winning_main_player_may_land_and_need_not():
    pieces = moon("Limiter", "blue 1")
    attack = play(player("A40"), player("A1"), player(join="offense"), pieces=pieces)
    assert ([prompt.player for prompt in asked(attack, "moon landing")], ships(attack, "red", "moon 9")) == (["red"], 0)
    held = play(player("A1"), player("A8", answers=[{"moon landing": 1}]), pieces=pieces)
    assert (ships(held, "blue", "moon 9"), ships(held, "blue", "blue 1"), held.state.pieces["moon 9"].face_up) == (
        1,
        3,
        True,
    )
    assert asked(play(player("A1"), player("A8", stack=0), pieces=pieces), "moon landing") == []


def test_a_defender_fights_from_the_moon_and_the_winner_can_take_it():
    result = land("Ascetic", blue=player("N", aboard={"moon 9": 1}, stack=0))
    assert (totals(result), ships(result, "red", "moon 9"), hand(result, "red")) == ((41, 2), 1, ["negotiate"])


def test_a_bystander_on_the_moon_neither_fights_nor_makes_room():
    result = play(player("A40"), player("A1"), player(aboard={"moon 9": 1}), pieces=moon("Hubris", "blue 1"))
    assert (totals(result), asked(result, "moon landing"), ships(result, "green", "moon 9")) == ((41, 5), [], 1)


def test_a_hidden_moon_is_seen_by_its_systems_owner_and_its_occupant_alone():
    result = land("Hulk Out")
    assert [heard_of(result, colour, "Hulk Out") for colour in result.players] == [True, True, False, False]


def test_a_quarter_moon_is_hidden_again_when_vacated_and_others_are_not():
    for name, face_up in (("Alms", False), ("Limiter", True)):
        result = play(player("A40"), player("A1", aboard={"moon 9": 1}), pieces=moon(name, "blue 1", face_up=True))
        assert result.state.pieces["moon 9"].face_up == face_up


def test_landing_by_recolonising():
    red = player("A6", planets=[0, 4, 4, 4, 4], answers=["recolonise", {"moon landing": 1}])
    result = play(red, player(), pieces=moon("Limiter", "red 1"), destiny=["red"], encounter={"start": "destiny"})
    assert (ships(result, "red", "moon 9"), len(asked(result, "moon landing"))) == (1, 1)


def test_landing_by_deal_needs_the_term_and_does_not_affect_that_deal():
    def dealt(*terms, **keys):
        red = player("N", answers=[{"get": ["blue 2", *terms]}, *keys.get("then", ())])
        return play(red, player("N", **ACCEPT), pieces=moon("Deal Reward", "blue 2"))

    assert asked(dealt(), "moon landing") == []
    result = dealt("1 moon blue 2", then=[{"moon landing": 1}])
    assert (ships(result, "red", "moon 9"), hand(result, "red")) == (1, [])


def test_a_moon_leaves_the_game_when_its_planet_changes_system():
    game = Game(play(player("A1"), player("A8"), player(on="Limiter")).state, catalog())
    before = game.count("green", "green 5")
    assert list(set_planet(game, "green 5", "red")) == []
    assert (game.state.pieces, game.count("green", "green 5")) == ({}, before + 1)


def test_a_moon_ship_is_a_colony_for_the_macroscope():
    red = player("A1", aboard={"macroscope": 1}, use=["look"], answers=["attacks"])
    pieces = moon("Limiter", "red 2") | {"macroscope": {"system": "red"}}
    result = play(red, player("A8"), player("A30", aboard={"moon 9": 1}), pieces=pieces, variants=["macroscope"])
    assert seen(result, "red") == {"green": (["attack 30"], 0)}


@pytest.mark.parametrize("variant", ["moons", "classic moons"])
def test_a_checked_game_with_every_addition_ends_in_a_win(variant):
    options = Options(players=3, variants=(variant, "dreadnaughts", "kickers"), pool="all")
    assert play_game(
        BotGame(options=options, seed=2, levels=dict.fromkeys(options.colours, "casual"), check=True)
    ).winners
