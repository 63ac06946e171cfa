import pytest

from engine.core.names import BadInput
from engine.core.prompts import IllegalAnswer
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from engine.encounter.prompts import Act, Fleet, Move
from engine.encounter.requests import open_requests
from tests.engine.duel import asked, checked_duel, each, hand_sizes, match_at, score, seat, ships, totals, warps

REDS, BLUES, GREENS = "dreadnaught 1", "dreadnaught 2", "dreadnaught 3"


def play(*seats, at=None, **keys):
    pieces = {piece: {"system": system} for piece, system in (at or {}).items()}
    return checked_duel(*seats, variants=["dreadnaughts"], pieces=pieces, **keys)


def offers(result, colour, part):
    """The moments at which it could have been asked for."""
    acts = [prompt for prompt in result.prompts if isinstance(prompt, Act) and prompt.player == colour]
    return [act.why for act in acts if any(action.part == f"dreadnaughts.{part}" for action in act.actions)]


def test_a_crew_is_at_most_four_and_no_colony():
    options = Options(aliens=("Virus", "Clone", "Oracle", "Macron"), variants=("dreadnaughts",))
    match = Match(new_state(options, 0))
    with pytest.raises(IllegalAnswer):
        match.answer("red", Fleet(tuple(Move(f"red {n}", REDS) for n in range(1, 6))))
    match.answer("red", Fleet(tuple(Move(f"red {n}", REDS) for n in range(1, 5))))
    for colour in ("blue", "green", "yellow"):
        match.answer(colour, Fleet())
    game = match.game
    assert (game.count("red", REDS), sum(game.colonies("red").values())) == (4, 16)
    assert (game.home_colonies("red"), game.foreign_colonies("red"), match.state.options.variants[1]) == (5, 0, "lucre")


def test_a_move_costs_five_and_one_a_ship_and_goes_one_system():
    red = seat("A40, A30", aboard={REDS: 4}, lucre=4, use=["move"], answers=["blue"])
    result = play(red, seat("A4, A6"), destiny=["blue", "blue"], encounter={"start": "turn", "encounters": 2})
    assert (result.state.pieces[REDS].system, result.players["red"].counters) == ("blue", {"lucre": 3})
    assert (asked(result, "dreadnaughts.move")[0].among, offers(result, "red", "move")) == (
        ["blue", "yellow"],
        ["StartTurn"],
    )


def test_even_the_rich_move_it_once_an_encounter_and_only_in_their_own_turn():
    red = seat("A40, A30", aboard={REDS: 1}, lucre=99, use=["move"] * 3, answers=["blue", "green"])
    blue = seat("A4, A6", aboard={BLUES: 1}, lucre=99)
    two = {"start": "turn", "encounters": 2}
    result = play(red, blue, destiny=["blue", "blue"], encounter=two, unused=["dreadnaughts.move"])
    assert (result.state.pieces[REDS].system, offers(result, "blue", "move")) == ("green", [])


def test_one_that_has_declared_support_stays_put():
    result = play(seat("A10", aboard={BLUES: 1}, lucre=9, answers=["offense"]), seat("A8"))
    assert offers(result, "red", "move")[-1] == "AlliancesFormed"


@pytest.mark.parametrize(("card", "expected"), [("A10", ("defense", 13, 14)), ("A12", ("offense", 15, 14))])
def test_support_needs_no_invitation_and_neither_earns_nor_risks(card, expected):
    green = seat(aboard={GREENS: 2}, answers=["defense"])
    result = play(seat(card, ships=3), seat("A8"), green, at={GREENS: "blue"})
    assert (score(result), hand_sizes(result, "green"), ships(result, "green", GREENS)) == (expected, [0], 2)


def test_support_is_flat_and_local():
    red = seat("A10", "Virus", ships=3, aboard={REDS: 4})
    assert totals(play(red | {"answers": ["offense"]}, seat("A8"), at={REDS: "blue"})) == (34, 12)
    away = play(red, seat("A8"))
    assert (totals(away), asked(away, "dreadnaughts.support")) == ((30, 12), [])


def test_capture():
    red, green = seat("A10, A4", ships=4), seat("A8", aboard={GREENS: 2})
    result = play(red, seat(), green, seat(join="offense", ships=2), at={GREENS: "blue"}, encounter={"target": GREENS})
    assert (result.encounter.defense, warps(result), ships(result, "red", GREENS)) == ("green", [0, 0, 2, 0], 4)
    assert (each(result, "foreign_colonies"), each(result, "home_colonies")) == ([0] * 4, [5] * 4)
    assert asked(result, "second encounter") and not asked(result, "dreadnaughts.support")
    assert result.state.used["dreadnaught:capture"] == 1


def test_destiny_offers_a_rivals_dreadnaught_and_its_crew_defends():
    green = seat("A8", aboard={GREENS: 2})
    plan = {"start": "destiny", "target": GREENS}
    result = play(seat("A4", aboard={REDS: 1}), seat(), green, at={GREENS: "blue", REDS: "blue"}, encounter=plan)
    assert (asked(result, "launch")[0].aims[5:], result.encounter.defense, totals(result)) == (
        [GREENS],
        "green",
        (5, 10),
    )


def test_a_fifth_ship_goes_home_and_spiff_cannot_land():
    amoeba = seat("A10", "Amoeba", ships=4, use=["power"], answers=[2])
    result = play(amoeba, seat("A8", aboard={BLUES: 1}), encounter={"target": BLUES})
    assert (totals(result), ships(result, "red", BLUES), warps(result, "red")) == ((16, 9), 4, [0])
    spiff = seat("A4", "Spiff", use=["power"])
    result = play(spiff, seat("A40", aboard={BLUES: 1}), encounter={"target": BLUES}, unused=["power"])
    assert warps(result, "red") == [1]


def test_an_empty_one_is_boarded_only_at_home_and_is_no_target():
    red, blue = seat("A4", colonies={"blue 2": 2}), seat("A8", use=["board"], answers=["3 from blue 5"])
    result = play(red, blue, at={REDS: "blue"}, encounter={"start": "regroup"})
    assert (ships(result, "blue", REDS), offers(result, "red", "board")) == (3, [])
    assert result.players["blue"].counters == play(red, seat("A8")).players["blue"].counters
    assert BLUES not in asked(result, "launch")[0].aims
    with pytest.raises(BadInput, match="red cannot attack dreadnaught 2"):
        play(red, blue, encounter={"target": BLUES})


@pytest.mark.parametrize("green", [{"join": "defense"}, {"answers": ["defense"]}], ids=["allies", "supports"])
def test_transfers_close_to_each_player_as_it_becomes_involved(green):
    green = seat(aboard={GREENS: 1}, colonies={"blue 2": 1}, **green)
    result = play(seat("A4"), seat("A8", aboard={BLUES: 1}), green, at={GREENS: "blue"}, encounter={"start": "regroup"})
    assert offers(result, "blue", "unload") == ["EncounterStart", "DestinyDrawn", "Interlude"]
    greens = offers(result, "green", "unload")
    assert {"AfterDestiny", "AfterLaunch", "Interlude"} <= {*greens} and not {"BeforeSelection", "WrapUp"} & {*greens}


def test_unloading_goes_only_to_colonies_in_its_system():
    green = seat(aboard={GREENS: 2}, colonies={"blue 2": 1}, use=["unload"], answers=[2])
    result = play(seat("A4"), seat("A8"), green, at={GREENS: "blue"})
    assert (asked(result, "dreadnaughts.unload")[0].targets, ships(result, "green", "blue 2")) == (["blue 2"], 3)


def test_it_is_not_a_colony():
    red = seat("A4", aboard={GREENS: 2}, colonies={f"yellow {n}": 1 for n in range(1, 5)}, warp=1)
    result = play(red, seat("A8"), encounter={"start": "turn"})
    assert (result.winners, each(result, "foreign_colonies", "red"), offers(result, "red", "unload")) == ([], [4], [])
    assert GREENS not in [*asked(result, "launch")[0].sources, *asked(result, "regroup")[0].targets]


def test_what_a_seat_may_ask_for():
    match = match_at("invite", seat("A4", aboard={REDS: 4}, lucre=9), seat("A8"), variants=["dreadnaughts"])
    asks = {
        colour: [action.request for action in open_requests(match.view(colour))] for colour in ("red", "blue", None)
    }
    assert asks == {
        "red": [f"dreadnaughts.unload@{REDS}", f"dreadnaughts.move@{REDS}"],
        "blue": [f"dreadnaughts.board@{BLUES}"],
        None: [],
    }
