from tests.engine.duel import ACCEPT, duel, hand_sizes, seat, ships, warps

WILD = {"use": ["flare Cudgel"]}


def test_case_60_the_loser_gives_up_one_more_for_each_of_cudgels_ships():
    assert warps(duel(seat("A20", "Cudgel", ships=4), seat("A4", planets=[2, 4, 4, 4, 4]))) == [0, 6, 0]


def test_it_works_on_defense():
    assert warps(duel(seat("A4"), seat("A20", "Cudgel"))) == [5, 0, 0]


def test_it_needs_a_win_with_an_attack_card():
    assert warps(duel(seat("N", "Cudgel", ships=2), seat("A4", "Loser", use=["power"]))) == [0, 4, 0]


def test_the_extra_ships_earn_no_compensation():
    result = duel(seat("A20, A4, A6, A8", "Cudgel", ships=3), seat("N", planets=[1, 4, 4, 4, 4]))
    assert (warps(result), hand_sizes(result)) == ([0, 4, 0], [2, 1, 0])


def test_super_also_hits_the_allies_it_picks():
    red = seat("A20, flare Cudgel", "Cudgel", ships=2, use=["flare Cudgel on yellow"])
    result = duel(red, seat("A4", invite=["green", "yellow"]), seat(join="defense"), seat(join="defense"))
    assert warps(result) == [0, 6, 1, 3]


def test_wild_clears_the_planet_of_all_but_the_ships_that_allied():
    there = {"planets": [4, 4, 4, 4, 2], "colonies": {"blue 1": 2}}
    red = seat("A20, flare Cudgel", invite=["green"], **WILD)
    result = duel(red, seat("A4"), seat(join="offense", ships=3, **there), seat(**there))
    assert (warps(result), ships(result, "green", "blue 1")) == ([0, 4, 2, 2], 3)


def test_wild_needs_a_new_colony():
    there = {"planets": [4, 4, 4, 4, 2], "colonies": {"blue 1": 2}}
    assert duel(seat("A20, flare Cudgel", **WILD, **there), seat("A4"), seat(**there)).unused == ["flare Cudgel"]


def test_wild_works_on_a_colony_from_a_deal():
    result = duel(seat("N, flare Cudgel", answers=[{"get": ["blue 3"]}], **WILD), seat("N", **ACCEPT))
    assert (warps(result), ships(result, "blue", "blue 3")) == ([0, 4, 0], 0)
