from engine.encounter.referee import position, referee
from tests.engine.duel import asked, opening, seat, warps


def dictator(*picks, **more):
    return seat(alien="Dictator", answers=[{"dictator.destiny": [f"destiny {pick}"]} for pick in picks], **more)


def test_power_picks_another_players_destiny():
    assert opening(seat("A4"), seat("A8"), dictator("green")).encounter.defense == "green"


def test_it_sees_the_pile_sorted():
    (prompt,) = asked(opening(seat("A4"), seat("A8"), dictator("green")), "dictator.destiny")
    assert (prompt.among, len(prompt.among)) == (sorted(prompt.among), 14)


def test_it_picks_each_redraw_but_never_a_discarded_card():
    result = opening(seat("A4", planets=[0, 4, 4, 4, 4]), seat("A8"), dictator("red", "green"))
    assert [prompt.among.count("destiny red") for prompt in asked(result, "dictator.destiny")] == [3, 2]
    assert (len(asked(result, "own colour")), result.encounter.defense) == (1, "green")


def test_the_offense_still_chooses_on_a_wild():
    result = opening(seat("A4", answers=["green"]), seat("A8"), dictator("wild"))
    assert (asked(result, "wild destiny")[0].player, result.encounter.defense) == ("red", "green")


def test_the_last_card_is_reshuffled_before_it_picks():
    text = """
        players = { red.hand = ["A4"], blue = {}, green.alien = "Dictator" }
        encounter = { offense = "red", start = "turn", stop = "launch" }
    """
    state = position(text)
    state.cards["destiny discard"], state.cards["destiny"] = state.cards["destiny"][1:], state.cards["destiny"][:1]
    assert len(asked(referee(text, state), "dictator.destiny")[0].among) == 14


def test_it_draws_normally_on_its_own_turn():
    result = opening(seat("A4", "Dictator"), seat("A8"))
    assert (asked(result, "dictator.destiny"), result.encounter.defense) == ([], "blue")


def test_zapped_it_does_not_pick():
    result = opening(seat("A4, cosmic zap", use=["cosmic zap"]), seat("A8"), seat(alien="Dictator"))
    assert (asked(result, "dictator.destiny"), result.unused) == ([], [])


def test_wild_forces_a_redraw_after_shadow_has_struck():
    blue = seat("A8, flare Dictator", use=["flare Dictator"])
    result = opening(seat("A4"), blue, seat(alien="Shadow"), destiny=["blue", "green"])
    assert (result.encounter.defense, warps(result)) == ("green", [0, 1, 0])


def test_super_picks_on_its_own_turn():
    red = dictator("green", hand="A4, flare Dictator", use=["flare Dictator"])
    assert opening(red, seat("A8")).encounter.defense == "green"
