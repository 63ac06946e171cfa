from tests.engine.duel import ACCEPT, DEAL, asked, duel, seat, totals, warps

WILD = {"use": ["flare Warrior"]}


def test_tokens_are_added_and_never_spent():
    result = duel(seat("A8", "Warrior", tokens=5), seat("A8"))
    assert (totals(result), result.players["red"].tokens) == ((14, 12), 6)


def test_case_43_zapped_it_still_gains_tokens():
    result = duel(seat("A8", "Warrior", tokens=5, ships=2), seat("A8, cosmic zap", use=["cosmic zap"]))
    assert (totals(result), result.players["red"].tokens) == ((10, 12), 7)


def test_a_deal_gives_one_and_a_failed_deal_two():
    assert duel(seat("N, A4", "Warrior", **DEAL), seat("N", **ACCEPT)).players["red"].tokens == 1
    assert duel(seat("N", "Warrior"), seat("N")).players["red"].tokens == 2


def test_four_planets_give_one_more():
    homes = [4] * 4
    seats = seat("A4", "Warrior", planets=homes), seat("A8", planets=homes), seat(planets=homes)
    assert duel(*seats, planets=4).players["red"].tokens == 3


def test_none_as_an_ally_or_without_the_power():
    assert (
        duel(seat("A4", invite=["green"]), seat("A8"), seat(alien="Warrior", join="offense")).players["green"].tokens
        == 0
    )
    assert duel(seat("A20"), seat("A8", "Warrior", planets=[4, 4, 4, 0, 0])).players["blue"].tokens == 0


def test_super_adds_the_tokens_as_an_ally():
    green = seat("flare Warrior", "Warrior", tokens=7, join="offense", **WILD)
    assert totals(duel(seat("A4", invite=["green"]), seat("A8"), green)) == (13, 12)


def test_wild_strikes_back_and_then_the_interrupted_turn_goes_on():
    blue = seat("A4, A40, flare Warrior, A6", **WILD)
    result = duel(seat("A20, A6, A8"), blue, encounter={"encounters": 3, "stop": "regroup"})
    assert [event.player for event in result.events if event.kind == "encounter"] == ["blue", "red"]
    assert [event.target for event in result.events if event.kind == "aim"] == ["blue 1", "red 1"]
    assert not any(event.kind == "destiny" for event in result.events)
    assert (warps(result), result.players["blue"].foreign_colonies) == ([3, 3, 0], 1)
    assert [prompt.player for prompt in asked(result, "second encounter")] == ["red"]


def test_wilds_encounter_has_fresh_flare_limits():
    blue = seat("A4, A40, flare Warrior, flare Vulch", use=["flare Warrior", "flare Vulch"])
    assert duel(seat("A20, A6"), blue, encounter={"encounters": 2}).unused == []


def test_wild_needs_an_encounter_card():
    assert duel(seat("A20"), seat("A4, flare Warrior", **WILD)).unused == ["flare Warrior"]


def test_a_zap_is_lifted_for_the_extra_encounter():
    blue = seat("A20, A6, cosmic zap, flare Warrior", use=["cosmic zap", "flare Warrior"])
    assert totals(duel(seat("A4, A10", "Virus"), blue, encounter={"encounters": 2})) == (7, 30)


def test_and_holds_again_when_the_interrupted_turn_goes_on():
    red = seat("A4, A6, A8, flare Machine", "Machine", use=["flare Machine", "power"])
    blue = seat("A20, A6, cosmic zap, flare Warrior", use=["cosmic zap", "flare Warrior"])
    result = duel(red, blue, encounter={"start": "turn", "encounters": 2})
    assert (result.unused, result.state.encounters[-1].offense) == (["power"], "blue")
