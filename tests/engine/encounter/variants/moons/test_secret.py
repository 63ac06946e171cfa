import pytest

from tests.engine.duel import cards, hand, hand_sizes, heard_of, totals, warps
from tests.engine.moons import from_turn, land, play, player, proves


def hiding(name, hand="", alien=None, *, uses=1, **keys):
    return player(hand, alien, hidden=name, use=[name] * uses, **keys)


@proves("Moon Solidarity")
def test_a_secret_moon_works_only_once_it_is_turned_up():
    duel = player("A6"), player("A8", on="Limiter")
    assert totals(play(*duel, player(hidden="Moon Solidarity", join="offense"))) == (8, 12)
    assert totals(play(*duel, hiding("Moon Solidarity", join="offense"))) == (10, 12)


@proves("Jubba Cloak", "Barren Moon")
def test_a_blank_is_never_turned_up():
    for name, classic in (("Jubba Cloak", False), ("Barren Moon", True)):
        result = land(name, player(use=[name]), classic=classic, unused=[name])
        assert (result.state.pieces["moon 9"].face_up, result.state.used[f"moon:{name}"]) == (False, 1)


@proves("Strengthen Allies", "Weaken Allies")
def test_every_allys_ships_are_doubled_or_halved_and_rounded_once():
    def fight(*names):
        green = player(on=list(names), join="offense", ships=1)
        result = play(player("A1"), player("A8"), green, player(join="defense", ships=3))
        return *totals(result), *hand_sizes(result, "yellow")

    assert fight("Strengthen Allies") == (4, 18, 6)
    assert fight("Weaken Allies") == (2, 13, 1)
    assert fight("Strengthen Allies", "Weaken Allies") == (3, 15, 3)
    assert totals(play(player("A1"), player("A8"), player(on="Weaken Allies"), player(join="defense"))) == (2, 13)


@proves("Hubris")
def test_hubris_brings_back_a_lost_power():
    assert totals(play(hiding("Hubris", "A10", "Virus", planets=[0, 0, 0, 0, 4], ships=2), player("A8"))) == (20, 12)


@proves("The Spoils")
def test_the_spoils_doubles_after_a_half_moon_has_added():
    green = hiding("The Spoils", on="Rewards +1/+2", join="defense", ships=2)
    assert hand_sizes(play(player("A1"), player("A8"), green), "green") == [6]


@proves("Stack")
def test_a_card_is_stacked_unseen_before_the_offense_takes_a_new_hand():
    result = from_turn(player(), player("A40", on="Stack", use=["Stack"]))
    assert ("attack 40" in hand(result, "red"), heard_of(result, "green", "attack 40")) == (True, False)


@proves("Payback")
def test_a_beaten_ally_collects_from_either_main_player():
    green = player(on="Payback", join="offense", ships=2, use=["Payback on red"])
    assert hand_sizes(play(player("A1, N, N, N", card="A1"), player("A8, N", card="A8"), green)) == [1, 1, 2, 0]


@proves("Biofuel")
def test_biofuel_takes_an_unused_flare_in_place_of_the_retrieval():
    result = from_turn(player("A6", on="Biofuel", warp=2, use=["Biofuel"]), player(), unused_aliens=["Fido"])
    assert (hand(result, "red"), warps(result, "red")) == (cards("A6, flare Fido"), [2])


def in_time(name):
    return {"hidden": name, "use": [f"{name} as reveal in time"]}


@pytest.mark.parametrize(
    ("name", "classic", "defense"),
    [
        ("Moon Solidarity", False, 15),
        ("Strengthen Allies", False, 16),
        ("Weaken Allies", False, 13),
        ("Ally Double", True, 16),
        ("Ally One-Half", True, 13),
    ],
)
def test_one_that_changes_the_totals_is_offered_at_the_reveal(name, classic, defense):
    green = player(join="defense", ships=2, **in_time(name))
    assert totals(play(player("A1"), player("A8"), green, classic=classic))[1] == defense


def test_the_others_are_offered_just_before_they_matter():
    spoils = player(join="defense", ships=2, **in_time("The Spoils"))
    assert hand_sizes(play(player("A1"), player("A8"), spoils), "green") == [4]
    payback = player(hidden="Payback", join="offense", use=["Payback as reveal in time", "Payback as collect"])
    assert hand_sizes(play(player("A1"), player("A8, N", card="A8"), payback), "green") == [1]
    for name, moment, size in (("Stack", "turn opening", 1), ("Biofuel", "retrieval", 3)):
        red = player("A6, A8", hidden=name, use=[f"{name} as reveal in time", f"{name} at {moment}"])
        assert hand_sizes(from_turn(red, player(), unused_aliens=["Fido"]), "red") == [size]
    blue = player("A1", "Virus", planets=[1, 4, 0, 0, 0], **in_time("Hubris"))
    assert play(player("A40"), blue).state.pieces["moon 1"].face_up
