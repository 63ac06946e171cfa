from tests.engine.duel import (
    discards,
    hand_sizes,
    seat,
    strict_duel,
    totals,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Vox"]}


def test_a_low_attack_on_either_side_becomes_eleven():
    assert totals(strict_duel(seat("A4", "Vox", **POWER), seat("A8"))) == (12, 12)
    assert totals(strict_duel(seat("A4", "Vox", use=["power on blue"]), seat("A8"))) == (5, 15)


def test_a_morph_is_a_card_of_its_own():
    assert totals(strict_duel(seat("M", "Vox", **POWER), seat("A4"))) == (12, 8)


def test_it_acts_after_the_mirror():
    assert totals(strict_duel(seat("A20", "Vox", **POWER), seat("A8", "Mirror", **POWER))) == (12, 84)


def test_only_attacking_allies_may_use_it():
    assert totals(strict_duel(seat("A4"), seat("A8"), seat(alien="Vox", join="offense", **POWER))) == (13, 12)
    assert totals(
        strict_duel(seat("A4"), seat("A8"), seat(alien="Vox", join="defense", **POWER), unused=["power"])
    ) == (5, 13)


def test_wild_counts_its_ships_as_eleven_but_not_for_rewards():
    result = strict_duel(seat("A4"), seat("A8"), seat("flare Vox", join="defense", ships=2, **FLARE))
    assert (totals(result), hand_sizes(result, "green")) == ((5, 23), [3])


def test_super_draws_eleven_and_goes_with_the_old_hand():
    result = strict_duel(seat("A4"), seat("flare Vox", "Vox", **FLARE), encounter={"stop": "select"})
    assert (hand_sizes(result, "blue"), discards(result)) == ([11], ["flare Vox"])
