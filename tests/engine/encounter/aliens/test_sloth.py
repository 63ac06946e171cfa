from tests.engine.duel import (
    asked,
    checked_duel,
    each,
    score,
    seat,
    ships,
    strict_duel,
    totals,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Sloth"]}
ZAP = seat("cosmic zap", use=["cosmic zap"])


def test_it_commits_only_once_the_cards_are_down():
    red = seat("A4", "Sloth", ships=3)
    assert ships(strict_duel(red, seat("A8"), encounter={"stop": "after selection"}), "red", "gate") == 0
    assert totals(checked_duel(red, seat("A8"), seat(), seat())) == (7, 12)


def test_an_offense_with_no_ships_can_win_but_gains_no_colony():
    result = strict_duel(seat("A20", "Sloth", ships=0), seat("A4"))
    assert (score(result), each(result, "foreign_colonies", "red")) == (("offense", 20, 8), [0])


def test_an_ally_with_no_ships_drops_out():
    result = strict_duel(seat("A4"), seat("A8"), seat(alien="Sloth", join="defense", ships=0))
    assert (result.encounter.joined, result.encounter.allies) == ({"green": "defense"}, {})


def test_zapped_it_commits_as_usual():
    assert (
        ships(strict_duel(seat("A4", "Sloth", ships=3), seat("A8"), ZAP, encounter={"stop": "invite"}), "red", "gate")
        == 3
    )


def test_the_swap_comes_first_when_the_defense_concedes():
    result = strict_duel(
        seat("A4", "Skeptic", **POWER),
        seat("A8", answers=["give up the fight"]),
        seat(alien="Sloth", join="offense", ships=2),
    )
    assert ships(result, "green", "blue 1") == 2


def test_limits_and_compulsions_apply_at_the_swap():
    assert totals(strict_duel(seat("A4", "Sloth", extra_alien="Macron", ships=4), seat("A8"))) == (8, 12)
    red = seat("A4", "Remote", captives={"green": 1}, use=["power as activate"])
    assert totals(strict_duel(red, seat("A8"), seat(alien="Sloth", stack=3))) == (9, 12)


def test_wild_adds_ships_after_the_reveal_up_to_four_in_all():
    result = strict_duel(seat("A4"), seat("A8"), seat("flare Sloth", join="offense", answers=[3], **FLARE))
    assert (totals(result), asked(result, "sloth.more")[0].most) == ((9, 12), 3)


def test_super_lets_each_ally_add_four_more():
    assert totals(
        strict_duel(seat("A4, flare Sloth", "Sloth", **FLARE), seat("A8"), seat(join="offense", ships=4, answers=[4]))
    ) == (13, 12)
