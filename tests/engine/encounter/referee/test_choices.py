from itertools import product

import pytest

from engine.core.names import BadInput
from engine.encounter.catalog import catalog
from tests.engine.duel import duel, each, score, seat


def test_ships_come_from_the_largest_colony_and_go_home_to_the_first():
    green = seat(planets=[1, 5, 4, 0, 0], colonies={"red 1": 5}, join="defense", ships=3)
    assert duel(seat("A4"), seat("A8"), green).players["green"].ships == {
        "green 1": 4,
        "green 2": 3,
        "green 3": 4,
        "red 1": 4,
    }


def test_a_failed_deal_is_paid_from_colonies_before_the_gate():
    red = duel(seat("N", planets=[2, 2, 2, 2, 0], ships=4), seat("N")).players["red"]
    assert red.ships == {"red 4": 5, "warp": 3}


def test_a_player_who_cannot_send_that_many_ships_sends_what_it_can():
    short = duel(seat("A4", planets=[1, 0, 0, 0, 0], ships=2), seat("A4"))
    assert (short.totals["offense"], short.notes) == (5, ["red cannot send 2 ships here, so it sends 1"])
    macron = seat("A10", "Macron", ships=4)
    assert duel(macron, seat("A4")).players["red"].ships["blue 1"] == 1
    assert duel(macron, seat("A4, cosmic zap", use=["cosmic zap"])).players["red"].ships["blue 1"] == 4


def test_more_than_four_ships_are_refused_unless_a_flare_might_have_allowed_them():
    green = seat("flare Parasite", "Parasite", join="offense", ships=7, use=["flare Parasite"])
    assert score(duel(seat("A10"), seat("A8, card zap", use=["card zap"]), green)) == ("offense", 15, 12)
    with pytest.raises(BadInput, match="red may send 1 to 4, not 5"):
        duel(seat("A4", planets=[1, 0, 0, 0, 0], ships=5), seat("A4"))


def test_naming_a_card_does_not_hold_back_a_flare_of_that_moment():
    red = seat("A10, A0, flare Philanthropist", "Philanthropist", card="A10", use=["power", "flare Philanthropist"])
    assert score(duel(red, seat("A8"))) == ("offense", 11, 4)
    with pytest.raises(BadInput, match="blue may not play attack 8"):
        duel(red, seat("A8", card="A8"))


@pytest.mark.parametrize("hoard", [["A40", "+5"], ["+5"]])
def test_a_power_listed_beside_a_hoard_card_means_playing_that_card(hoard):
    result = duel(seat("A10", "Miser", hoard=hoard, use=["power", "+5"]), seat("A10"))
    assert (score(result), result.unused) == (("offense", 16, 14), [])


def test_a_card_that_the_power_cannot_play_is_unused():
    result = duel(seat("A10, A8, A4", "Reserve", use=["A8"]), seat("A6"))
    assert (score(result), result.unused) == (("offense", 11, 10), ["attack 8"])


def test_a_listed_negotiate_is_spent_through_a_power():
    result = duel(seat("A10, A4, N", "Reserve", use=["N"]), seat("A6, +5", use=["+5"]))
    assert (score(result), result.players["red"].hand) == (("offense", 11, 10), ["attack 4"])


def test_flares_that_change_aliens_work_on_players_who_have_none():
    doomed = duel(seat("A4"), seat("A8, flare Reincarnator", use=["flare Reincarnator"])).players["red"]
    assert (doomed.hand, len(doomed.aliens)) == (["flare Reincarnator"], 1)
    assert duel(seat("A4, flare Sorcerer", use=["flare Sorcerer"]), seat("A8")).players["red"].hand == []


def test_a_card_is_checked_even_when_the_offense_has_none():
    with pytest.raises(BadInput, match="red does not hold attack 4"):
        duel(seat("+2", card="A4"), seat("A6"))


def test_a_zap_spares_its_own_player_and_waits_for_the_one_it_names():
    def totals(entry):
        return score(duel(seat("A10, cosmic zap", "Virus", ships=3, use=[entry]), seat("A10", "Macron")))[1:]

    assert [totals("cosmic zap"), totals("cosmic zap on red"), totals("cosmic zap on green")] == [
        (30, 14),
        (13, 26),
        (30, 26),
    ]


def test_a_listed_mandatory_power_counts_as_used_only_if_it_worked():
    assert duel(seat("A4", "Virus", use=["power"]), seat("A4")).unused == []
    assert duel(seat("N", "Virus", use=["power"]), seat("A4")).unused == ["power"]


def test_a_mandatory_power_can_name_its_victims():
    assert each(duel(seat("A4", "Vacuum", ships=2, use=["power on green"]), seat("A8")), "warp") == [2, 0, 2]


def test_a_worded_option_can_be_named():
    red = seat("A20", "Amoeba", ships=4, use=["power as ooze out"], answers=[4])
    assert duel(red, seat("A6")).totals["offense"] == 20


def test_a_card_in_the_hoard_needs_only_naming():
    red = seat("A4", "Miser", hoard=["A40", "+3", "N"], card="A40", use=["+3"])
    result = duel(red, seat("A6"))
    assert (result.totals["offense"], result.as_json()["players"]["red"]["hoard"]) == (44, ["negotiate"])
    assert duel(red, seat("A6, cosmic zap", use=["cosmic zap"])).totals["offense"] == 5


def test_a_hoard_does_not_dodge_the_duty_to_attack():
    with pytest.raises(BadInput, match="may not play negotiate"):
        duel(seat("A4", "Miser", hoard=["N"], card="N"), seat("A6", "Loser", use=["power"]))


@pytest.mark.parametrize(
    ("alien", "use", "total"),
    [
        ("Reserve", ["power"], 7),
        ("Reserve", ["A6"], 8),
        ("Reserve", ["power", "A6"], 8),
        ("Reserve", ["A6", "A5"], 13),
        ("Fodder", ["power"], 21),
        ("Fodder", ["A6", "A8"], 16),
    ],
)
def test_attack_cards_can_be_listed_for_a_power_that_plays_them(alien, use, total):
    result = duel(seat("A1, A5, A6, A8", alien, use=use), seat("A20"))
    assert (result.totals["offense"], result.unused) == (total, [])


def test_a_player_does_not_give_away_the_card_that_it_will_play():
    result = duel(seat("A40, +2", "Philanthropist", card="A40", use=["power"]), seat("A4"))
    assert (result.outcome, result.players["blue"].hand) == ("offense", ["reinforcement +2"])


def test_tokens_default_to_what_the_alien_starts_with():
    assert each(duel(seat("A40", "Tick-Tock"), seat("A4", "Warrior", tokens=3)), "tokens") == [10, 5, 0]


def test_an_answer_that_fits_nothing_is_reported_and_an_illegal_named_one_is_refused():
    assert duel(seat("A4", answers=["accept"]), seat("A8")).as_json()["unused_answers"] == ["'accept'"]
    with pytest.raises(BadInput, match="Choose from 1 to 4"):
        duel(seat("A4", answers=[{"launch": 5}]), seat("A8"))


def test_never_stopping_plays_on():
    assert duel(seat("A4"), seat("A8"), encounter={"stop": "never"}).state.encounters_played > 5


@pytest.mark.parametrize("alien", catalog().aliens)
def test_every_alien_can_be_told_to_use_everything_in_any_role(alien):
    flare = f"flare {alien}"
    used = set()
    for role, cards, is_that_alien in product(range(3), [("A8", "A20"), ("A20", "N")], (True, False)):
        seats = [
            seat(f"{cards[0]}, A6, N, +2", warp=2),
            seat(f"{cards[1]}, A4, N, A10, quash", warp=2),
            seat("A6, N", join="defense", warp=2),
        ]
        seats[role] |= {"hand": [*seats[role]["hand"], flare], "use": ["power", flare]}
        seats[role]["alien"] = alien if is_that_alien else ""
        result = duel(*seats)
        assert result.encounter.result
        used |= result.state.used.keys()
    assert used <= {f"{kind}:{alien}" for kind in ("power", "wild", "super")}
