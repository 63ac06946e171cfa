import pytest

from tests.engine.duel import (
    score,
    seat,
    ships,
    strict_duel,
    totals,
    warps,
)

FLARE = {"use": ["flare Gorgon"]}


def launching(*answers, **more):
    red = seat("A4", colonies={"green 1": 3}, answers=[{"launch": "2 from green 1"}, *answers], **more)
    return strict_duel(red, seat("A8"), seat(alien="Gorgon", planets=[0, 4, 0, 0, 0]), encounter={"stop": "invite"})


def test_a_petrified_ship_stays_and_its_owner_picks_again_even_with_gorgon_short_of_homes():
    result = launching({"shatter": 0})
    assert (ships(result, "red", "green 1"), ships(result, "red", "gate"), warps(result, "red")) == (3, 1, [0])


def test_or_it_goes_to_the_warp():
    result = launching({"shatter": 2})
    assert (ships(result, "red", "green 1"), ships(result, "red", "gate"), warps(result, "red")) == (1, 1, [2])


def test_a_zap_lets_the_ships_go():
    red = seat("A4, cosmic zap", colonies={"green 1": 3}, answers=[{"launch": "2 from green 1"}], use=["cosmic zap"])
    assert ships(strict_duel(red, seat("A8"), seat(alien="Gorgon")), "red", "green 1") == 1


def test_an_offense_with_only_petrified_ships_ends_its_turn():
    red = seat("A4", planets=[0] * 5, colonies={"green 1": 3}, answers=[{"shatter": 0}])
    assert strict_duel(red, seat("A8"), seat(alien="Gorgon")).encounter.result == "aborted"


def test_petrified_ships_defend_and_are_lost_as_usual():
    result = strict_duel(seat("A20"), seat("A4"), seat(alien="Gorgon", colonies={"blue 1": 1}))
    assert (totals(result), warps(result, "blue")) == ((21, 8), [4])


def test_wild_stops_the_defenders_from_counting_or_dying():
    result = strict_duel(seat("A4, flare Gorgon", answers=["blue 1"], **FLARE), seat("A4"))
    assert (score(result), ships(result, "blue", "blue 1"), ships(result, "red", "blue 1")) == (("offense", 5, 4), 4, 1)


def test_wild_stops_ships_from_allying_or_being_picked_for_a_loss():
    green = seat(join="defense", planets=[4, 1, 1, 0, 0])
    assert (
        ships(
            strict_duel(seat("A20, flare Gorgon", answers=["green 1"], **FLARE), seat("A4"), green), "green", "green 1"
        )
        == 4
    )


def test_super_cancels_a_zap():
    red = seat(
        "A4, cosmic zap",
        colonies={"green 1": 3},
        answers=[{"launch": "2 from green 1"}, {"shatter": 0}],
        use=["cosmic zap"],
    )
    assert ships(strict_duel(red, seat("A8"), seat("flare Gorgon", "Gorgon", **FLARE)), "red", "green 1") == 3


STONE = {"answers": ["blue 1"], **FLARE}


def test_stone_defenders_cannot_be_removed_by_void():
    assert ships(strict_duel(seat("A20, flare Gorgon", "Void", **STONE), seat("A4")), "blue", "blue 1") == 4


def test_stone_defenders_cannot_be_ambushed():
    result = strict_duel(seat("A4", "Guerrilla"), seat("A20, flare Gorgon", **STONE))
    assert ships(result, "blue", "blue 1") == 4


@pytest.mark.parametrize("blue", [seat("A4", "Gorgon", planets=[0, 4, 4, 4, 4]), seat("A4, flare Gorgon", **STONE)])
def test_filth_tries_only_once_to_drive_off_stone(blue):
    result = strict_duel(
        seat("A20", "Filth"), blue, seat(colonies={"blue 1": 1}, answers=[{"shatter": 0}] * ("alien" in blue))
    )
    assert (ships(result, "green", "blue 1"), result.state.used["power:Filth"]) == (1, 1)


def test_stone_ships_are_spared_a_loss_that_names_them():
    red = seat("A20, flare Gorgon", colonies={"blue 2": 2}, answers=["blue 2"], **FLARE)
    result = strict_duel(red, seat("A4, flare Grumpus", "Grumpus", use=["flare Grumpus"]))
    assert (ships(result, "red", "blue 1"), ships(result, "red", "blue 2")) == (0, 2)


def test_a_promised_zap_is_handed_over_before_the_settlers_can_be_petrified():
    terms = {"give": ["cosmic zap"], "get": ["blue 3"]}
    answers = [{"launch": "1 from red 1"}, terms, "1 from green 1"]
    red = seat("N, cosmic zap", colonies={"green 1": 3}, answers=answers, use=["cosmic zap"])
    result = strict_duel(red, seat("N", answers=["accept"]), seat(alien="Gorgon"), unused=["cosmic zap"])
    assert result.players["blue"].hand == ["cosmic zap"]
