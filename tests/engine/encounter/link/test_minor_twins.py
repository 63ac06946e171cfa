"""Two copies of a minor alien at one table, and one player with two of them."""

import pytest

from engine.encounter.aliens import cryo, mouth, voyager
from engine.encounter.catalog import catalog
from engine.encounter.game import Game
from engine.encounter.link.tables import check_traveller
from engine.encounter.state import Sheet
from engine.encounter.variants.wormholes.swap import traveller
from tests.engine.duel import adjusted, duel, hand_sizes, seat, ships, strict_duel, totals, warps

POWER = {"use": ["power"]}


def twins(alien, colours, *seats, **keys):
    def copy(state):
        state.players[colours[1]].sheets.append(Sheet(alien))

    seats = [
        held | {"alien": alien} if colour == colours[0] else held
        for colour, held in zip(("red", "blue", "green", "yellow"), seats, strict=False)
    ]
    return adjusted(copy, *seats, **keys)


def test_the_first_mirage_picks_the_colonies():
    red = seat("A4", planets=[4, 9, 3, 2, 2], answers=["red 2", "blue 5"])
    assert totals(twins("Mirage", ("red", "blue"), red, seat("A8", planets=[4, 4, 4, 4, 1]))) == (12, 9)


def test_the_first_poison_wins():
    assert twins("Poison", ("red", "blue"), seat("A6", **POWER), seat("A8", **POWER)).outcome == "offense"


def test_the_first_filth_keeps_the_target():
    result = twins("Filth", ("red", "green"), seat("A20"), seat("A4"), seat(join="offense"))
    assert (ships(result, "red", "blue 1"), ships(result, "green", "blue 2")) == (1, 1)


def test_a_sting_cannot_pass_its_twins_loss_on():
    result = twins("Sting", ("blue", "green"), seat("A20"), seat("A4", use=["power on green"]), seat(**POWER))
    assert warps(result) == [0, 2, 2]


def test_each_pirate_has_its_own_captives():
    red, green = seat("A20", ships=2, answers=[1], **POWER), seat(join="offense", ships=2, **POWER)
    result = twins("Pirate", ("red", "green"), red, seat("A4"), green)
    assert [ships(result, "blue", f"{colour}'s captives") for colour in ("red", "green")] == [1, 2]


def test_each_quartermaster_serves_the_other():
    result = twins(
        "Quartermaster", ("green", "yellow"), seat("A4"), seat("A8"), seat(join="defense"), seat(join="defense")
    )
    assert result.state.used == {"power:Quartermaster": 2} and hand_sizes(result)[3] >= 1


def test_two_lunatics_each_fight_on_both_sides():
    result = twins("Lunatic", ("red", "blue"), seat("A20", **POWER), seat("A4", **POWER))
    assert (totals(result), warps(result), ships(result, "blue", "blue 1")) == ((22, 9), [1, 4, 0], 1)


def test_a_power_that_is_never_lost_does_not_keep_a_players_other_power_on():
    blue = seat("A4", "Grumpus", extra_alien="Bulwark", planets=[4, 4, 0, 0, 0])
    assert warps(strict_duel(seat("A20", ships=2), blue), "red", "blue") == [1, 4]


def test_zapping_one_of_two_powers_leaves_the_other():
    red = seat("A4", "Sloth", extra_alien="Neighbor", colonies={"blue 2": 3})
    assert totals(strict_duel(red, seat("A8, cosmic zap", use=["cosmic zap"]))) == (8, 12)


@pytest.mark.parametrize("zone", [voyager.cache_of("red"), mouth.digested_by("red"), cryo.freezer_of("red")])
def test_a_player_can_jump_with_cards_that_an_alien_put_by(zone):
    state = duel(seat("A4"), seat("A8")).state
    state.cards[zone] = ["quash"]
    leaving = traveller(Game(state, catalog()), "red", 1)
    check_traveller(leaving, state, jumper=True)
    assert ["quash"] in leaving.cards.values()
