from engine.encounter.events import FACET
from engine.encounter.match import Match
from engine.encounter.new_game import new_state
from engine.encounter.options import Options
from tests.engine.duel import asked, checked_duel, each, heard_of, score, seat, ships

LENS = "macroscope"
ABOARD = {LENS: 2}


def play(system, *seats, variants=(), pieces=None, **keys):
    pieces = {LENS: {"system": system}, **(pieces or {})}
    return checked_duel(*seats, variants=[LENS, *variants], pieces=pieces, **keys)


def seen(result, colour):
    events = [event.as_seen_by(colour) for event in result.events if event.kind == FACET]
    return [(event.other, event.text, event.cards, event.count) for event in events]


def test_it_starts_empty_in_any_system():
    options = Options(aliens=("Virus", "Clone", "Oracle", "Macron"), variants=(LENS,))
    games = [Match(new_state(options, seed), events=False).game for seed in range(16)]
    assert {game.state.pieces[LENS].system for game in games} == set(options.colours)
    assert not any(game.at(LENS) for game in games)


def test_it_orbits_counter_clockwise_each_turn_with_its_ships():
    seats = seat("A40, A0"), seat("A1, A4"), seat("A5, A4", aboard=ABOARD), seat("A6, A30, A20")
    destiny = ["blue", "yellow", "yellow", "yellow", "red"]
    result = play("green", *seats, destiny=destiny, encounter={"start": "turn", "encounters": 5})
    system, where = "green", []
    for event in result.events:
        system = event.piece.system if event.piece else system
        where += [(event.player, system)] * (event.kind == "encounter")
    assert where == [("red", "green"), ("red", "green"), ("blue", "blue"), ("green", "red"), ("yellow", "yellow")]
    assert ships(result, "green", LENS) == 2


def test_a_vacant_one_is_taken_without_cards_and_can_be_used_at_once():
    red = seat("A4", ships=2, use=["look"], answers=["attacks"])
    result = play("blue", red, seat("A8"), encounter={"start": "destiny", "target": LENS})
    assert (ships(result, "red", LENS), each(result, "foreign_colonies", "red")) == (2, [0])
    assert asked(result, "second encounter") and not asked(result, "encounter card")
    assert seen(result, "red") == [("blue", "attacks", ("attack 8",), 0)]


def test_its_occupant_defends_it_alone_and_cannot_add_ships():
    blue, green = seat("A8", "Amoeba", aboard=ABOARD), seat("", "Parasite", use=["power"])
    result = play("yellow", seat("A10"), blue, green, encounter={"target": LENS}, unused=["power"])
    assert (score(result), ships(result, "red", LENS)) == (("offense", 11, 10), 1)
    assert [a.target for act in asked(result, "AfterSelection") for a in act.actions if not a.on_request] == [
        "ooze out"
    ]


def test_only_the_user_sees_the_facet_once_an_encounter():
    red = seat("A40, A30", aboard=ABOARD, use=["look"] * 3, answers=["attacks", "negotiates"])
    seats, two = (red, seat("A4, A1"), seat(), seat("A6, A20, N, M")), {"start": "regroup", "encounters": 2}
    result = play("yellow", *seats, destiny=["blue", "blue"], encounter=two, unused=["macroscope.look"])
    assert seen(result, "red") == [
        ("yellow", "attacks", ("attack 20", "attack 6"), 0),
        ("yellow", "negotiates", ("negotiate",), 0),
    ]
    assert seen(result, "blue") == [("yellow", "attacks", (), 0), ("yellow", "negotiates", (), 0)]
    assert not heard_of(result, "blue", "attack 20")


def test_at_home_it_looks_at_a_colonist_and_crew_are_none():
    red, blue = seat("A4", aboard=ABOARD, use=["look"]), seat("A8", aboard={"dreadnaught 1": 1})
    result = play("red", red, blue, seat("A6", colonies={"red 2": 1}), variants=["dreadnaughts"])
    assert seen(result, "red") == [("green", "attacks", ("attack 6",), 0)]
    assert not seen(play("red", red, blue, seat("A6"), variants=["dreadnaughts"], unused=["macroscope.look"]), "red")


def test_an_ally_cannot_use_it():
    green = seat(aboard=ABOARD, join="defense", use=["look"])
    assert not seen(play("red", seat("A4"), seat("A8"), green, unused=["macroscope.look"]), "green")


def test_finding_nothing_spends_the_use_and_a_hoard_is_not_seen():
    blue = seat("A8", aboard=ABOARD, use=["look"] * 2, answers=["flares"])
    result = play("green", seat("A4"), blue, seat("A6", "Miser", hoard=["flare Virus"]), unused=["macroscope.look"])
    assert seen(result, "blue") == [("green", "flares", (), 0)]


def test_kickers_are_a_facet_only_where_they_are_in_the_deck():
    red = seat("A4", aboard=ABOARD, use=["look"])
    results = [play("blue", red, seat("A8"), variants=variants) for variants in ([], ["kickers"])]
    assert ["kickers" in asked(result, "macroscope.facet")[0].among for result in results] == [False, True]


def test_ships_are_withdrawn_in_their_owners_regroup_and_never_launched():
    red, blue = seat("A4", aboard=ABOARD, use=["withdraw"], answers=[1]), seat("A8")
    result = play("green", red, blue, encounter={"start": "regroup"})
    assert ships(result, "red", LENS) == 1 and LENS not in asked(result, "launch")[0].sources
    blue = seat("A8", aboard=ABOARD, use=["withdraw"])
    play("green", seat("A4"), blue, encounter={"start": "regroup"}, unused=["macroscope.withdraw"])
