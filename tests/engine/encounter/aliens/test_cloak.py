from tests.engine.duel import (
    cards,
    checked_duel,
    hand,
    hand_sizes,
    heard_of,
    seat,
    ships,
    strict_duel,
    totals,
)

POWER = {"use": ["power"]}
FLARE = {"use": ["flare Cloak"]}
TRICK = ["green 1", "blue 2", "blue", "green"]
"""A green ship goes to blue 2, and blue's card to green."""


def cloaked(red=(), blue=(), green=TRICK):
    return checked_duel(
        seat("A10", answers=list(red) or ["pass"]),
        seat("A10, quash", answers=list(blue)),
        seat(alien="Cloak", answers=list(green), **POWER),
        seat(),
    )


def test_a_wrong_claim_lets_the_moves_stand_and_earns_cloak_a_reward():
    result = cloaked(red=["nothing moved"])
    assert (ships(result, "green", "blue 2"), hand_sizes(result)) == (1, [0, 0, 2, 0])


def test_a_claim_must_be_wholly_right():
    assert ships(cloaked(red=["a ship moved", "blue 2"]), "green", "blue 2") == 1


def test_a_right_claim_may_undo_the_moves():
    result = cloaked(blue=["both moved", "green 1", "green", "undo both"])
    assert (ships(result, "green", "green 1"), hand(result, "blue"), hand(result, "green")) == (4, ["quash"], [])


def test_a_claim_that_is_left_unfinished_is_wrong():
    assert ships(cloaked(red=["both moved", "green 1", "pass"]), "green", "blue 2") == 1


def test_hands_stay_covered_until_a_card_has_been_put_back():
    covered, moves = False, []
    for event in cloaked(blue=["both moved", "green 1", "green", "undo both"]).events:
        if event.encounter:
            covered = bool(event.encounter.marks)
        moves += [covered] * (event.kind == "cards" and event.why == "unseen")
    assert (moves, covered) == ([True, True], False)


def test_or_may_take_a_reward_instead():
    result = cloaked(red=["both moved", "blue 2", "blue", "take a reward"])
    assert (ships(result, "green", "blue 2"), hand_sizes(result)) == (1, [1, 0, 1, 0])


def test_moving_a_defender_changes_the_totals():
    assert totals(cloaked(red=["nothing moved"], green=["blue 1", "warp", "pass"])) == (11, 13)


def test_a_card_that_changes_hands_is_not_named_to_the_others():
    assert not heard_of(cloaked(red=["nothing moved"]), "red", "quash")


def test_it_needs_twenty_between_the_printed_cards():
    assert strict_duel(seat("A10"), seat("A9"), seat(alien="Cloak", **POWER), unused=["power"]).state.used == {}


def test_wild_passes_a_card_to_the_left_through_empty_hands():
    red = seat("A4, A6, flare Cloak", answers=["attack 6"], **FLARE)
    result = strict_duel(
        red, seat("A8, A10", answers=["attack 10"]), seat(), seat("quash"), encounter={"stop": "select"}
    )
    assert [hand(result, colour) for colour in result.players] == [
        cards("A4, quash, flare Cloak"),
        cards("A6, A8"),
        [],
        cards("A10"),
    ]


def test_super_works_on_two_negotiates():
    result = strict_duel(seat("N"), seat("N"), seat("flare Cloak", "Cloak", answers=["green 1", "blue 2"], **FLARE))
    assert ships(result, "green", "blue 2") == 1
