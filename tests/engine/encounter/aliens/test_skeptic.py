from tests.engine.duel import (
    hand,
    hand_sizes,
    seat,
    ships,
    strict_duel,
    warps,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Skeptic"]}
GIVES_UP = {"answers": ["give up the fight"]}


def test_an_offense_that_concedes_ends_its_turn():
    result = strict_duel(seat("A20", ships=3, **GIVES_UP), seat("A4", "Skeptic", **POWER), seat(join="defense"))
    assert (result.encounter.result, warps(result), hand_sizes(result)) == ("aborted", [0] * 4, [1, 1, 0, 0])


def test_a_defense_that_concedes_shares_the_planet():
    result = strict_duel(
        seat("A4", "Skeptic", **POWER), seat("A20", **GIVES_UP), seat(join="offense"), seat(join="defense")
    )
    assert [ships(result, colour, "blue 1") for colour in result.players] == [1, 4, 1, 0]
    assert result.encounter.successful and (ships(result, "yellow", "guard"), hand(result, "yellow")) == (0, [])


def test_a_contest_doubles_the_loss_of_only_those_two_and_not_the_compensation():
    result = strict_duel(seat("A4, A6, A6, A6, A6", "Skeptic", **POWER), seat("N", stack=2), seat(join="defense"))
    assert (warps(result), hand_sizes(result, "blue")) == ([0, 4, 1, 0], [2])
    assert warps(strict_duel(seat("A4"), seat("A8"), seat(alien="Skeptic", join="offense", ships=2, **POWER))) == [
        1,
        0,
        4,
        0,
    ]


def test_a_failed_deal_is_doubled_for_main_players_only():
    assert warps(strict_duel(seat("N", "Skeptic", **POWER), seat("N"))) == [6, 6, 0, 0]
    assert warps(strict_duel(seat("N"), seat("N"), seat(alien="Skeptic", join="offense", **POWER))) == [3, 6, 0, 0]


def test_wild_answers_last():
    result = strict_duel(seat("A4"), seat("A8"), seat("flare Skeptic", join="offense", **FLARE), seat(join="offense"))
    assert [event.player for event in result.events if event.kind == "join"] == ["yellow", "green"]


def test_super_names_the_stakes_instead():
    assert warps(strict_duel(seat("A20, flare Skeptic", "Skeptic", answers=[7], **FLARE), seat("A4")), "blue") == [
        4 + 7
    ]
