import pytest

from tests.engine.duel import (
    asked,
    cards,
    discards,
    duel,
    each,
    hand,
    seat,
    ships,
    strict_duel,
    totals,
    warps,
)

FLARE = {"use": ["flare Sniveler"]}
AGREES = {"answers": ["give in"]}
FOUR = {f"yellow {number}": 1 for number in range(1, 5)}


def whining(about, red, blue=None, green=None, yellow=None, **more):
    red |= {"alien": "Sniveler", "use": [f"power as {about}"]}
    return strict_duel(red, blue or seat("A8"), green, yellow, encounter={"stop": "ally"}, **more)


def test_all_agree_to_free_its_ships_or_all_join_it_in_the_warp():
    assert (
        warps(whining("lost ships", seat("A4", warp=3), seat("A8", **AGREES), seat(**AGREES), seat(**AGREES)))
        == [0] * 4
    )
    assert warps(whining("lost ships", seat("A4", warp=3), seat("A8", warp=2, **AGREES))) == [3] * 4


def test_a_tie_is_no_cause_for_complaint():
    assert warps(whining("lost ships", seat("A4", warp=3), seat("A8", warp=3), unused=["power at lost ships"])) == [
        3,
        3,
        0,
        0,
    ]


def test_all_agree_to_a_colony_or_each_gives_one_up():
    def others(**keys):
        return [seat(held, colonies={"red 5": 1}, **keys) for held in ("A8", "", "")]

    assert ships(whining("few colonies", seat("A4", answers=["green 2"]), *others(**AGREES)), "red", "green 2") == 1
    result = whining("few colonies", seat("A4"), *others())
    assert (each(result, "foreign_colonies"), warps(result)) == ([0] * 4, [0] * 4)


def test_the_first_volunteer_gives_a_card_that_it_lacks():
    red = seat("A4", answers=["high attacks", "attack 12"])
    result = whining("poor cards", red, seat("A8"), seat("A20"), seat("A30"))
    assert (hand(result, "red"), hand(result, "yellow")) == (cards("A4, A20"), ["attack 30"])


def test_or_everyone_discards_them_all():
    result = whining(
        "poor cards", seat("A4", answers=["negotiate"]), seat("A8, N, N", answers=["pass"]), seat("N", answers=["pass"])
    )
    assert discards(result) == cards("N, N, N")


def test_wild_earns_an_invitation_or_costs_all_allies():
    green = seat("flare Sniveler", join="offense", **FLARE)
    assert totals(strict_duel(seat("A4", invite=[], **AGREES), seat("A8"), green)) == (6, 12)
    assert totals(strict_duel(seat("A4"), seat("A8"), seat(join="offense"), seat("flare Sniveler", **FLARE))) == (5, 12)
    assert totals(strict_duel(seat("A4"), seat("A8"), seat("flare Sniveler", **FLARE), seat(join="offense"))) == (5, 12)


def last_colony(green_card, red_answers=()):
    red = seat("A20, A8", colonies=FOUR, answers=list(red_answers))
    return duel(
        red,
        seat("A4"),
        seat(f"{green_card}, flare Sniveler", "Sniveler", colonies=FOUR, **FLARE),
        seat(),
        encounter={"encounters": 2},
    )


def test_super_shares_the_win_if_the_winners_agree():
    assert last_colony("A4", ["give in"]).winners == ["red", "green"]


def test_super_attacks_a_refuser_for_the_whole_game():
    assert (last_colony("A40").winners, last_colony("A0").winners) == (["green"], ["red"])


def test_a_refused_hosts_other_guests_are_not_even_asked():
    result = strict_duel(seat("A4", invite=["yellow"]), seat("A8"), seat("flare Sniveler", **FLARE))
    assert asked(result, "ally") == []


@pytest.mark.parametrize("alien", ["", "Parasite"])
def test_no_winner_may_ally_with_it(alien):
    abroad = {f"blue {number}": 1 for number in range(1, 6)}
    yellow = seat(alien=alien, colonies=abroad, use=["power on offense at ally"] * 2 * bool(alien), answers=["give in"])
    green = seat("A40, flare Sniveler", "Sniveler", colonies=FOUR, answers=[{"invite": ["yellow"]}], **FLARE)
    result = duel(seat("A20, A8", colonies=FOUR), seat("A4"), green, yellow, encounter={"encounters": 2})
    assert (result.winners, [prompt for prompt in asked(result, "ally") if "offense" in prompt.among]) == (
        ["green"],
        [],
    )


def test_nor_may_a_winner_join_both_sides():
    yellow = seat(alien="Yin-Yang", colonies={f"blue {number}": 1 for number in range(1, 6)}, use=["power as balance"])
    red = seat("A20, A8", colonies=FOUR, answers=[{"invite": []}, {"invite": ["yellow"]}])
    green = seat("A40, flare Sniveler", "Sniveler", colonies=FOUR, answers=[{"invite": ["yellow"]}], **FLARE)
    assert duel(red, seat("A4"), green, yellow, encounter={"encounters": 2}).winners == ["green"]
