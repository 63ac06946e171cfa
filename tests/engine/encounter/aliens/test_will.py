from tests.engine.duel import opening, seat, ships, totals, warps

ABROAD = {"planets": [0, 4, 4, 4, 4], "colonies": {"blue 2": 2, "red 3": 1}}
GREEN_HOMES = [f"green {number}" for number in range(1, 6)]


def test_case_66_any_home_planet_or_real_colony_of_the_player_it_names():
    result = opening(seat("A4", "Will", answers=["green"]), seat("A8"), seat(**ABROAD))
    assert (result.encounter.defense, result.encounter.aims) == ("green", [*GREEN_HOMES, "red 3", "blue 2"])


def test_only_the_named_colony_defends_abroad():
    red = seat("A20", "Will", answers=["green", {"launch": "2 from red 1 to blue 2"}])
    result = opening(red, seat("A8"), seat("A4", **ABROAD), stop="victory")
    assert (totals(result), warps(result), ships(result, "red", "blue 2")) == ((22, 6), [0, 0, 2], 2)


def test_the_card_still_has_its_other_effects():
    assert warps(opening(seat("A4", "Will", answers=["green"]), seat("A8"), seat(alien="Shadow"))) == [0, 1, 0]


def test_zapped_it_obeys_the_card():
    result = opening(seat("A4", "Will", answers=["green"]), seat("A8, cosmic zap", use=["cosmic zap"]))
    assert result.encounter.defense == "blue"


def test_on_its_own_colour_it_may_recolonise():
    red = seat("A4", "Will", planets=[0, 4, 4, 4, 4], answers=["recolonise"])
    assert opening(red, seat("A8"), destiny=["red"], stop="victory").players["red"].home_colonies == 5


def test_wild_reaches_the_drawn_players_colonies_anywhere():
    result = opening(seat("A4, flare Will", use=["flare Will"]), seat("A8"), seat(**ABROAD), destiny=["green"])
    assert result.encounter.aims == [*GREEN_HOMES, "red 3", "blue 2"]


def test_super_sees_one_hand_in_private_before_choosing():
    red = seat("A4, flare Will", "Will", use=["flare Will on blue"], answers=[{"will.defense": ["green"]}])
    result = opening(red, seat("A8"))
    (look,) = [event for event in result.events if event.kind == "look"]
    assert (look.as_seen_by("red").cards, look.as_seen_by("green").cards) == (("attack 8",), ("?",))
    assert result.encounter.defense == "green"
