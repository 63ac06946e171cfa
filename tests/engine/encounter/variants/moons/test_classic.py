from functools import partial

import pytest

from engine.core.names import BadInput
from engine.encounter.match import Match
from engine.encounter.new_game import checked, new_state
from engine.encounter.options import Options
from engine.encounter.variants.moons.classic import deck
from tests.engine.duel import asked, each, hand, hand_sizes, ships, totals, warps
from tests.engine.moons import land, limit, play, player, proves

classic = partial(play, classic=True)
AT_MOON = {"target": "moon 1"}


def options(**settings):
    return checked(Options(variants=("classic-moons",), settings=settings))


def test_the_deck_and_its_settings():
    everything = {"party_moons": "on", "classic_moons.axis": "on", "classic_moons.pearly_gates": "on"}
    assert [len(deck(o)) for o in (options(), options(party_moons="on"), options(**everything))] == [75, 78, 80]
    off = {f"classic_moons.{name}": "off" for name in ("quarter", "half", "full")}
    with pytest.raises(BadInput, match="6 classic moons, and 8 are needed"):
        options(**off)
    with pytest.raises(BadInput, match="one kind of moon"):
        checked(Options(variants=("moons", "classic-moons")))


def test_each_system_is_dealt_two_moons_that_look_alike_to_everyone_else():
    state = new_state(Options(aliens=("Clone", "Fido", "Virus", "Zombie"), variants=("classic moons",)), 1)
    match = Match(state, before_step=lambda state: not state.pieces)
    view = match.view("red")
    assert [(moon.system, moon.back, moon.face != "?") for moon in view.pieces.values()] == [
        (colour, "", colour == "red") for colour in view.players for _ in range(2)
    ]


def test_a_vacant_moon_is_taken_with_no_cards_and_scores_nothing():
    result = land("Limiter", player("A6", ships=3), classic=True)
    assert (ships(result, "red", "moon 9"), result.players["red"].foreign_colonies, hand(result, "red")) == (
        3,
        0,
        ["attack 6"],
    )
    assert result.state.pieces["moon 9"].face_up


def test_the_occupant_defends_with_no_allies_and_an_immediate_moon_fires_for_the_winner():
    green = player("N", "Parasite", use=["power"])
    result = classic(player("A20"), player("A8", on="Ascetic"), green, encounter=AT_MOON, crew=2, unused=["power"])
    assert (totals(result), asked(result, "invite"), hand(result, "red")) == ((21, 10), [], ["negotiate"])


def test_a_held_moon_is_a_colony_for_a_dreadnaughts_transfer():
    green = player(on="Limiter", aboard={"dreadnaught 3": 2}, use=["unload on dreadnaught 3"], answers=["2 to moon 1"])
    result = classic(player("A1"), player("A8"), green, variants=["dreadnaughts"])
    assert ships(result, "green", "moon 1") == 3


@proves("Ally One-Half", "Ally Double")
def test_allies_are_halved_or_doubled_for_totals_only():
    def fight(*names):
        result = classic(player("A1"), player("A8"), player(join="defense", ships=3), player(on=list(names)))
        return totals(result)[1], *hand_sizes(result, "green")

    assert [fight("Ally One-Half"), fight("Ally Double"), fight("Ally One-Half", "Ally Double")] == [
        (13, 3),
        (18, 3),
        (15, 3),
    ]


@proves("Attack Revelation", "Confession")
def test_everyone_shows_an_attack_card():
    for name, expected in (("Attack Revelation", ["attack 4", "attack 6"]), ("Confession", ["attack 30", "attack 10"])):
        result = land(name, player("A4, A30"), player("A6, A10, N"), classic=True)
        assert [card for event in result.events if event.kind == "show" for card in event.cards] == expected


@proves("Bribery (classic)")
def test_the_card_moves_on_the_invitation():
    green = player("A30", on="Bribery (classic)", use=["Bribery (classic) on red"])
    assert hand(classic(player("A6", invite=["green"], card="A6"), player("A8"), green), "red") == ["attack 30"]
    assert hand(classic(player("A6"), player("A8", invite=["green"]), green), "green") == ["attack 30"]


@proves("Cold Revenge")
def test_any_one_ship_leaves_the_game():
    result = land("Cold Revenge", player(use=["Cold Revenge on blue"]), player(warp=1), answers=["warp"], classic=True)
    assert (result.players["blue"].removed, warps(result, "blue")) == (1, [0])


@proves("Cone Size 3", "Cone Size 5", "Cone Size Variable")
def test_the_cone_sizes_set_everyones_limit():
    def limits(*names):
        result = classic(player("A6"), player("A8"), player(join="defense"), player(on=list(names)), crew=2)
        return limit(result, "launch"), limit(result, "ally defense")

    three, five, variable = "Cone Size 3", "Cone Size 5", "Cone Size Variable"
    assert [limits(three), limits(five), limits(three, five), limits(five, variable)] == [
        (3, 3),
        (5, 5),
        (4, 4),
        (2, 2),
    ]


@proves("Entropy")
def test_every_leader_gives_up_a_foreign_colony():
    two = {"colonies": {"blue 1": 1, "blue 2": 1}}
    result = land("Entropy", player(colonies={"blue 1": 1}), player(), player(**two), player(**two), classic=True)
    assert each(result, "foreign_colonies") == [1, 0, 1, 1]


@proves("Snare")
def test_the_last_ship_on_a_snare_cannot_be_picked_and_defeat_turns_it_up():
    (launch,) = asked(classic(player("A6", hidden="Snare"), player("A8"), crew=3), "launch")
    assert launch.sources["moon 1"] == 2
    assert classic(player("A40", hidden="Snare", planets=[0] * 5), player("A8")).outcome == "offense"
    assert classic(player("A40"), player("A1", hidden="Snare"), encounter=AT_MOON).state.pieces["moon 1"].face_up


@proves("Axis")
def test_an_odd_sum_turns_the_attack_round():
    red, blue = player("A6, A1", card="A6", ships=2), player("A5, A20", card="A5", answers=[{"axis.aim": "red 3"}])
    green, yellow = player(join="defense", ships=2), player(on="Axis", colonies={"blue 1": 1})
    result = classic(red, blue, green, yellow, encounter={"encounters": 2})
    assert [ships(result, colour, "red 3") for colour in result.players] == [0, 4, 2, 1]
    assert (warps(result, "red"), result.state.pieces) == ([6], {})
    assert classic(player("A6"), player("A8"), green, yellow).outcome == "defense"


@proves("Pearly Gates")
def test_lost_ships_become_angels_who_fight_for_whoever_borrows_them():
    red = player("A1", ships=2)
    blue = player("A8, A40", card="A8", use=["Pearly Gates on red"] * 2)
    result = classic(
        red,
        blue,
        player("A4"),
        player(on="Pearly Gates"),
        encounter={"encounters": 2, "defense": "blue"},
        destiny=["green"],
    )
    host = result.state.pieces["angel host 1"]
    assert (totals(result), host.planet, host.tokens) == ((43, 8), "green 1", 2)
    assert (ships(result, "red", "red angels"), ships(result, "green", "green angels"), warps(result)) == (
        2,
        4,
        [0] * 4,
    )


def test_the_angels_fall_to_the_warp_once_the_moon_is_vacant():
    result = classic(
        player("A1", ships=2),
        player("A8, A40", card="A8"),
        player(on="Pearly Gates", planets=[0] * 5),
        player(on="Moon Boom", use=["Moon Boom at wrap up"], answers=["moon 1"]),
    )
    assert (warps(result), list(result.state.pieces)) == ([2, 0, 1, 0], ["moon 2"])


def test_after_axis_only_the_new_defense_invites():
    red, blue = player("A6, A1", card="A6"), player("A5, A20", card="A5")
    result = classic(red, blue, player(), player(on="Axis"), encounter={"encounters": 2})
    assert [prompt.player for prompt in asked(result, "invite")] == ["red", "blue", "red"]


def test_a_player_who_leaves_a_hidden_moon_sees_it_no_more():
    red = player("A1", aboard={"moon 9": 1}, answers=[{"launch": "from moon 9"}])
    pieces = {"moon 9": {"face": "Hubris", "system": "green", "face_up": False}}
    assert classic(red, player("A8"), pieces=pieces).state.pieces["moon 9"].known_to == ("green",)
