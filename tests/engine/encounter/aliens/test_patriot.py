import pytest

from engine.core.names import BadInput
from tests.engine.duel import (
    checked_duel,
    duel,
    hand,
    hand_sizes,
    heard_of,
    seat,
    ships,
    strict_duel,
    totals,
    warps,
)

FLARE = {"use": ["flare Patriot"]}
OFFER = {"use": ["power"], "answers": ["quash", "green"]}


def test_a_card_that_is_accepted_changes_hands_unseen_by_the_others():
    result = strict_duel(seat("A4, quash", "Patriot", **OFFER), seat("A8"))
    assert hand(result, "green") == ["quash"] and not heard_of(result, "blue", "quash")


def test_a_refusal_costs_a_hostage():
    result = checked_duel(seat("A4, quash", "Patriot", **OFFER), seat("A8"), seat(answers=["refuse the card"]), seat())
    assert (hand(result, "red"), ships(result, "green", "red's hostages")) == (["quash"], 1)


def test_a_player_with_no_colony_must_accept():
    result = duel(
        seat("A4, quash", "Patriot", **OFFER), seat("A8"), seat(planets=[0] * 5, warp=3, answers=["refuse the card"])
    )
    assert hand(result, "green") == ["quash"]


def test_freeing_the_hostages_forces_a_deal_with_no_cards_played():
    red = seat("A4", "Patriot", captives={"blue": 2}, use=["power as force talks"])
    result = strict_duel(red, seat("A8", planets=[4, 4, 4, 4, 2]), seat(join="offense"))
    assert (result.outcome, hand_sizes(result), warps(result)) == ("failed deal", [1, 1, 0, 0], [3, 3, 0, 0])
    assert ships(result, "blue", "red's hostages") == 0


def test_hostages_go_to_the_warp_if_the_sheet_leaves_the_game():
    red = seat("A20, flare Reincarnator", use=["flare Reincarnator"], planets=[4, 4, 4, 4, 2])
    assert warps(strict_duel(red, seat("A4", "Patriot", captives={"red": 2})), "red") == [2]


def test_only_an_alien_that_keeps_captives_can_be_given_any():
    with pytest.raises(BadInput, match="Virus keeps no captives"):
        duel(seat("A4", "Virus", captives={"blue": 1}), seat("A8"))


@pytest.mark.parametrize(("owner", "problem"), [("purple", "not one of the players"), ("blue", "1 held captive")])
def test_captives_must_be_ships_that_their_owner_could_spare(owner, problem):
    with pytest.raises(BadInput, match=problem):
        duel(seat("A4", "Patriot", captives={owner: 1}), seat("A8"))


def test_wild_gives_a_winning_ally_a_card_or_a_ship():
    assert hand_sizes(
        strict_duel(seat("A20"), seat("A4"), seat("flare Patriot", join="offense", **FLARE)), "green"
    ) == [2]
    assert warps(
        strict_duel(
            seat("A20"), seat("A4"), seat("flare Patriot", join="offense", warp=1, use=["flare Patriot as free a ship"])
        ),
        "green",
    ) == [0]


def test_super_sinks_opposing_allies_who_then_earn_nothing():
    result = strict_duel(
        seat("A4"),
        seat("A8"),
        seat("flare Patriot", "Patriot", join="offense", ships=3, **FLARE),
        seat(join="defense", ships=2),
    )
    assert (totals(result), warps(result, "yellow"), result.encounter.allies) == ((8, 12), [2], {"green": "offense"})
