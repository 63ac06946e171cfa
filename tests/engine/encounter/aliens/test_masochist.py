from tests.engine.duel import duel, opening, seat, warps

NO_HOMES = {"planets": [0, 0, 0, 0, 0]}
TWO_LOST = {"planets": [4, 4, 4, 4, 2], "warp": 2}


def test_it_wins_in_anyones_regroup_with_no_home_colony():
    assert opening(seat("A4"), seat("A8"), seat(alien="Masochist", warp=17, removed=3, **NO_HOMES)).winners == ["green"]


def test_it_wins_before_its_own_retrieval():
    assert opening(seat("A4", "Masochist", warp=20, **NO_HOMES), seat("A8")).winners == ["red"]


def test_one_ship_on_a_planet_is_too_many():
    assert opening(seat("A4"), seat("A8"), seat(alien="Masochist", planets=[1, 0, 0, 0, 0], warp=19)).winners == []


def test_mobius_tubes_cannot_free_a_player_with_no_colony():
    red = seat("A4, mobius tubes", use=["mobius tubes"], **TWO_LOST)
    assert opening(red, seat("A8"), seat(alien="Masochist", warp=20, **NO_HOMES)).winners == ["green"]


def test_a_zap_only_delays_the_win():
    red, green = seat("A4, cosmic zap", use=["cosmic zap"]), seat(alien="Masochist", warp=20, **NO_HOMES)
    result = duel(red, seat("A8"), green, encounter={"start": "turn", "encounters": 2})
    assert (result.winners, result.state.encounters_played) == (["green"], 2)


def test_its_own_retrieval_is_compulsory():
    assert warps(opening(seat("A4", "Masochist", **TWO_LOST), seat("A8")))[0] == 1


def test_it_can_still_win_with_colonies():
    red = seat("A40", "Masochist", planets=[4, 0, 0, 0, 0], colonies={f"green {n}": 1 for n in range(1, 5)})
    assert duel(red, seat("A8")).winners == ["red"]


def test_wild_gives_the_retrieval_to_another_player():
    green = seat("flare Masochist", use=["flare Masochist on green"], **TWO_LOST)
    assert warps(opening(seat("A4", **TWO_LOST), seat("A8"), green)) == [2, 0, 1]


def test_wild_cannot_leave_the_offense_with_no_ship():
    green = seat("flare Masochist", use=["flare Masochist"], **TWO_LOST)
    assert opening(seat("A4", warp=20, **NO_HOMES), seat("A8"), green).unused == ["flare Masochist"]


def test_super_removes_a_ship_in_place_of_the_retrieval():
    result = opening(seat("A4, flare Masochist", "Masochist", use=["flare Masochist"], **TWO_LOST), seat("A8"))
    assert (result.players["red"].warp, result.players["red"].removed) == (1, 1)


def test_healer_can_bring_that_ship_back():
    red = seat("A4, flare Masochist", "Masochist", use=["flare Masochist"], **TWO_LOST)
    result = opening(red, seat("A8"), seat(alien="Healer", use=["power"]))
    assert (result.players["red"].warp, result.players["red"].removed) == (1, 0)
