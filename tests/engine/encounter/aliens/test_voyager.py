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
    turn,
)

FLARE = {"use": ["flare Voyager"]}


def sailing(*answers, held="A4", use=("power",), blue=None, planets=(4, 4, 4, 4, 4), **more):
    red = seat(held, "Voyager", use=list(use), answers=list(answers), planets=list(planets))
    return turn(red, blue or seat("A8"), **{"destiny": ["blue"], "stop": "regroup", **more})


def away(result):
    return sorted(piece.planet for piece in result.state.pieces.values())


def test_its_colony_on_the_warp_world_is_home_and_foreign_and_others_are_neither():
    result = sailing("red 2", blue=seat("A8", colonies={"red 2": 1}))
    assert (away(result), each(result, "home_colonies", "red"), each(result, "foreign_colonies")) == (
        ["red 2"],
        [5],
        [1, 0, 0],
    )


def test_the_gate_cannot_reach_it_and_a_later_use_swaps_it():
    top = {"destiny": ["blue", "red", "red", "blue"]}
    red = seat("A4, A4, A4", "Voyager", use=["power", "power"], answers=["red 1", "red 3"])
    result = duel(
        red, seat("A8, A1"), seat("A0"), encounter={"start": "turn", "encounters": 4, "stop": "regroup"}, **top
    )
    assert away(result) == ["red 3"]
    assert [prompt.aims for prompt in asked(result, "launch") if prompt.player == "blue"] == [
        ["red 2", "red 3", "red 4", "red 5"]
    ]


def test_its_ships_are_in_the_warp_for_warpish_and_for_retrieval():
    result = sailing("red 2", {"regroup": 0}, blue=seat("A8", "Warpish"), stop="outcome known")
    assert (totals(result), asked(result, "regroup")[0].sources) == ((5, 16), {"red 2": 4})


def test_mobius_tubes_empties_it():
    result = sailing("red 2", held="A4, mobius tubes", use=["power", "mobius tubes"])
    assert (ships(result, "red", "red 2"), each(result, "foreign_colonies", "red")) == (0, [0])


def test_it_comes_back_when_the_power_goes_out():
    result = sailing("red 2", {"regroup": 0}, {"launch": "1 from red 1"}, planets=(1, 4, 4, 0, 0), stop="invite")
    assert (away(result), each(result, "foreign_colonies", "red")) == ([], [0])


def test_wild_hides_a_card_from_compensation_and_fetches_it_for_free():
    red = seat("A4, A40, flare Voyager", answers=["attack 40"], **FLARE)
    result = strict_duel(red, seat("A8"))
    assert (result.players["red"].hoard, hand(result, "red")) == (["attack 40"], ["flare Voyager"])
    result = strict_duel(red | {"use": ["flare Voyager", "power at wrap up"]}, seat("A8"))
    assert hand(result, "red") == cards("A40, flare Voyager")


def test_hidden_cards_are_lost_with_the_flare():
    result = strict_duel(seat("A4, A40, flare Voyager", answers=["attack 40"], **FLARE), seat("N"))
    assert (hand(result, "blue"), "attack 40" in discards(result)) == (["flare Voyager"], True)


def test_super_sends_a_second_planet():
    result = sailing("red 2", "red 4", held="A4, flare Voyager", use=["power", "flare Voyager"])
    assert (away(result), each(result, "foreign_colonies", "red")) == (["red 2", "red 4"], [2])
