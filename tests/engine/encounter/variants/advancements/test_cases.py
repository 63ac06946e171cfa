"""The twenty worked cases of the rules, in their order."""

import msgspec
import pytest

from engine.core.names import BadInput
from engine.core.prompts import IllegalAnswer
from engine.encounter.cards import HIDDEN
from engine.encounter.catalog import catalog
from engine.encounter.game import Game
from engine.encounter.match import Match
from engine.encounter.new_game import checked, new_state
from engine.encounter.options import Options
from engine.encounter.prompts import Fleet, Move
from engine.encounter.referee import position
from engine.encounter.state import State
from tests.engine.duel import ACCEPT, DEAL, adjusted, asked, each, hand, score, seat, ships, totals, warps, written
from tests.engine.encounter.variants.advancements.tables import (
    DONE,
    INVEST,
    faces,
    is_finished,
    marker,
    offered,
    play,
    regroup,
    start_turn,
    station,
    tech,
)

BLUES_TURN = {"offense": "blue", "defense": "green"}


def powers_on(result, colour="red"):
    game = Game(result.state, catalog())
    return [sheet.alien for sheet in result.state.players[colour].sheets if game.is_on(colour, sheet)]


def test_1_setup():
    match = Match(new_state(Options(players=3, variants=("advancements",), pool="all"), 1))
    while any(prompt.why == "alien" for prompt in match.pending.values()):
        prompt = next(iter(match.pending.values()))
        match.answer(prompt.player, prompt.first_legal())
    state, minor = match.state, {name for name, alien in catalog().aliens.items() if alien.minor}
    assert [len(state.stocks[deck]) for deck in ("tech", "station", "minor alien")] == [16, 10, 44]
    assert not {"Collapsium Hulls", "Xenon Lasers", "Plasma Thrusters", "Precursor Seed"} & {*state.stocks["tech"]}
    assert not minor & {*state.aliens_met, *state.unused_aliens} and len(state.unused_aliens) == 39 - 3
    assert len(state.pieces) == 21 and all(p.kind == "advancement" and p.spent for p in state.pieces.values())


def test_2_one_action_in_each_regroup():
    moves = [{INVEST: "from red 1 to red flagship"}, {INVEST: "from red flagship to red memory banks"}]
    red, blue = seat("A4", answers=moves), seat("A20, A4", ships=4)
    keys = {"start": "regroup", "encounter": BLUES_TURN, "encounters": 2, "stop": "destiny"}
    result = play(red, blue, seat("A6"), **keys)
    assert len([prompt for prompt in asked(result, INVEST) if prompt.player == "red"]) == 2
    assert "red" not in [prompt.player for prompt in offered(result, "advancements.invest_late")]
    assert (ships(result, "red", "red flagship"), ships(result, "red", "red memory banks")) == (0, 1)


def test_3_investing_a_last_ship_can_cost_the_power():
    red = seat("A4", "Virus", planets=[1, 4, 4, 0, 0], answers=[{INVEST: "from red 1 to red flagship"}])
    result = regroup(red, seat("A4"))
    assert (each(result, "home_colonies", "red"), powers_on(result)) == ([2], [])


def test_4_finishing_waits_for_ones_own_start_turn():
    def red(**keys):
        return seat("A20, A4", aboard={"red collapsium hulls": 4}, use=["finish"], **keys)

    assert is_finished(start_turn(red(), seat("A4")), "red collapsium hulls")
    play(red(), seat("A4"), start="turn", stop="destiny", encounter=BLUES_TURN, unused=["finish"])
    play(red(ships=4), seat("A4"), encounters=2, stop="destiny", unused=["finish"])


def test_5_surplus_and_withdrawal():
    aboard = {"red memory banks": 5, "red flagship": 2}
    use = ["finish on red memory banks", "finish on red flagship", "withdraw"]
    red = seat("A4", aboard=aboard, use=use, answers=[{"advancements.withdraw": 2}])
    result = start_turn(red, seat("A4"), unused=["finish on red flagship"])
    assert result.players["red"].ships.keys() <= result.state.planets.keys()
    assert (is_finished(result, "red memory banks"), is_finished(result, "red flagship")) == (True, False)


def test_6_costs_are_options():
    red = seat("A4", aboard={"red flagship": 3}, use=["finish"])
    result = start_turn(red, seat("A4"), settings={"cost.flagship": 3})
    reloaded = msgspec.msgpack.decode(msgspec.msgpack.encode(result.state), type=State)
    assert is_finished(result, "red flagship") and reloaded.options.settings["cost.flagship"] == 3
    with pytest.raises(BadInput, match="from 1 to 12"):
        checked(Options(variants=("advancements",), settings={"cost.flagship": 0}))


def test_7_ships_on_the_sheet_can_be_lost_and_do_not_defend():
    blue = seat("", "Shadow", answers=[{"shadow.execute": "from red science labs"}])
    encounter = {"offense": "green", "defense": "red"}
    result = play(seat("A4", aboard={"red science labs": 2}), blue, seat("A6"), start="destiny", encounter=encounter)
    assert (ships(result, "red", "red science labs"), totals(result)) == (1, (7, 8))
    assert asked(result, "launch")[0].aims == [f"red {number}" for number in range(1, 6)]


def test_8_science_labs():
    red = seat("A4", aboard={"red science labs": 2}, use=["finish", "Science Labs", "Science Labs"])
    deck = ["Omega Missile", "Energy Cloak", "The Qax"]
    result = start_turn(red, seat("A4"), stocks={"tech": deck}, unused=["Science Labs"])
    assert (faces(result, "tech"), hand(result, "red")) == (["Omega Missile"], ["attack 4"])
    assert not result.state.pieces["tech 1"].face_up and result.state.stocks["tech"] == ["Energy Cloak", "The Qax"]


@pytest.mark.parametrize(("invested", "total"), [(2, 14), (1, 40)])
def test_9_a_tech_is_completed_and_fired_at_once(invested, total):
    red, unused = seat("A4", aboard={"tech 1": invested}, use=["Cosmic Field Generator"]), invested < 2
    pieces = tech("Cosmic Field Generator", face_up=False)
    result = play(red, seat("A10", "Virus"), pieces=pieces, unused=["Cosmic Field Generator"] * unused)
    assert (totals(result)[1], ships(result, "red", "tech 1")) == (total, unused)
    assert unused or result.state.stocks["tech"][0] == "Cosmic Field Generator"


def test_10_memory_banks():
    red = seat("A4", "Virus", planets=[4, 4, 0, 0, 0], aboard={"red memory banks": 3}, use=["finish"])
    assert powers_on(start_turn(red, seat("A4"))) == ["Virus"]
    red, pieces = seat("A10", "Virus", planets=[0] * 5, colonies={"green 1": 4}, ships=3), {"red memory banks": DONE}
    assert totals(play(red, seat("A4"), pieces=pieces))[0] == 30
    assert totals(play(red, seat("A4, cosmic zap", use=["cosmic zap"]), pieces=pieces))[0] == 13


@pytest.mark.parametrize(("attack", "block", "stays"), [("A12", "A8", 1), ("A13", "A8", 0), ("A12", "N", 0)])
def test_11_collapsium_hulls(attack, block, stays):
    blue, unused = seat(block, stack=3, use=["Collapsium Hulls"]), ["Collapsium Hulls"] * (not stays)
    result = play(seat(attack, ships=4), blue, pieces={"blue collapsium hulls": DONE}, unused=unused)
    assert [ships(result, colour, "blue 1") for colour in ("red", "blue")] == [4, stays]
    assert warps(result, "blue") == [3 - stays]


@pytest.mark.parametrize(("ally", "on_host", "total"), [(False, 1, 18), (True, 1, 9), (False, 0, 8)])
def test_12_a_station_works_while_its_planet_is_held(ally, on_host, total):
    red = seat("A6", planets=[4, on_host, 4, 4, 4], ships=2, use=["Big Space Laser"])
    blue, green = seat("A4, cosmic zap", use=["cosmic zap"]), seat(join="offense") if ally else seat()
    unused = ["Big Space Laser"] * (total < 18) + ["cosmic zap"]
    assert totals(play(red, blue, green, pieces=station("Big Space Laser"), unused=unused))[0] == total


def test_12_it_works_again_once_its_planet_is_recolonised():
    red = seat("A6", planets=[4, 0, 4, 4, 4], answers=["recolonise", {"launch": 2}], use=["Big Space Laser"])
    keys = {"pieces": station("Big Space Laser"), "destiny": ["red", "blue"]}
    result = play(red, seat("A4"), start="destiny", encounters=2, **keys)
    assert ships(result, "red", "red 2") and totals(result)[0] == 18


def test_13_a_destroyed_station_can_be_paid_for_again():
    pieces = station("Tactical Array") | tech("Omega Missile", "blue")
    result = regroup(seat("A4"), seat("A4", use=["Omega Missile on red 2"]), pieces=pieces, encounter=BLUES_TURN)
    assert (warps(result, "red"), faces(result, "station"), is_finished(result, "red space station")) == (
        [4],
        [],
        False,
    )
    assert "red 2" not in result.state.planets and len(result.state.stocks["station"]) == 9
    again = start_turn(seat("A4", aboard={"red space station": 5}, use=["finish"]), seat("A4"))
    assert len(faces(again, "station")) == 1


@pytest.mark.parametrize(("attack", "tokens", "winners"), [("A4", 5, ["green"]), ("A40", 2, [])])
def test_14_cosmic_energy_generator(attack, tokens, winners):
    green = seat(colonies={f"red {number}": 1 for number in range(1, 5)}, join="defense")
    result = play(seat(attack), seat("A10"), green, pieces=station("Cosmic Energy Generator", "green 2", tokens=3))
    assert (result.state.pieces["station 1"].tokens, result.winners) == (tokens, winners)


def enslave(alien, red, blue=None, **encounter):
    return adjusted(
        lambda state: state.stocks.update({"minor alien": [alien]}),
        red,
        blue or seat("A4"),
        variants=["advancements"],
        encounter={"start": "turn", **encounter},
    )


def test_15_slave_labor():
    def red(**keys):
        return seat("A4", "Warrior", aboard={"red slave labor": 8}, use=["finish"], tokens=2, **keys)

    result = enslave("Sloth", red(), stop="launch")
    assert powers_on(result) == ["Warrior", "Sloth"] and "flare Sloth" in result.state.cards["deck"]
    assert len(asked(enslave("Sloth", red()), "sloth.arrive")) == 1
    assert totals(enslave("Tripler", red(), seat("A4")))[0] == 12 + 1 + 2
    assert totals(enslave("Tripler", red(), seat("A4, cosmic zap", use=["cosmic zap"])))[0] == 4 + 1 + 2
    assert powers_on(enslave("Human", red(planets=[4, 4, 0, 0, 0]), stop="start encounter")) == []


def test_16_flagship():
    use = ["Flagship as drive in", "Flagship as lead"]
    result = play(seat("A10", ships=4, use=use), seat("A13"), pieces=marker("red 5", "flagship"))
    assert (score(result), ships(result, "red", "blue 1")) == (("offense", 18, 17), 5)
    assert (result.state.pieces["marker 1"].spent, result.state.pieces["marker 1"].rides) == (True, "blue 1")
    play(seat("A10", warp=1, use=use), seat("A13"), pieces=marker("warp", "flagship"), unused=use)


@pytest.mark.parametrize(("spoils", "cards", "techs"), [("take rewards", 4, 0), ("salvage a tech", 2, 1)])
def test_17_salvage_vessel(spoils, cards, techs):
    pieces, fleet = marker("green 1", "salvage vessel", owner="green"), {"ally defense": "2 from marker 1"}
    green = seat(join="defense", use=["Salvage Vessel as salvage"], answers=[fleet, spoils])
    result = play(seat("A4"), seat("A10"), green, pieces=pieces)
    assert (len(hand(result, "green")), len(faces(result, "tech", "green"))) == (cards, techs)
    dealt = play(seat("N, A4", **DEAL), seat("N", **ACCEPT), seat(join="defense", answers=[fleet]), pieces=pieces)
    assert dealt.outcome == "deal" and not offered(dealt, "salvage_vessel.salvage")


def test_18_one_charge_for_both():
    use = ["Salvage Vessel as tractor beam", "Flagship as lead"]
    blue = seat("A8", use=use)
    pieces = marker("blue 1", "flagship", "salvage vessel", owner="blue")
    keys = {"pieces": pieces, "discard": ["A40", "A30"], "start": "regroup"}
    result = play(seat("A4"), seat("A8", card="A8", use=use), **keys)
    assert (hand(result, "blue"), totals(result)[1]) == (["attack 40"], 15)
    assert len(offered(result, "flagship.hyperspace_drive")) == 1
    keys |= {"destiny": ["blue", "red"], "encounters": 2, "stop": "continue"}
    assert play(seat("A4, A6"), blue | {"card": "A8"}, **keys).state.pieces["marker 1"].spent
    keys |= {"encounters": 4, "stop": "destiny", "destiny": ["blue", "red", "red", "blue"]}
    assert not play(seat("A4, A6"), blue | {"card": "A8"}, seat("A4"), **keys).state.pieces["marker 1"].spent


def test_19_official_research():
    pieces, aboard = tech("Energy Cloak", face_up=False), {"tech 1": 3}
    red = seat("A4", aboard=aboard, use=["complete"], answers=[{"tech.research": "to tech 1"}])
    assert ships(regroup(red, seat("A4"), variant="tech", pieces=pieces, unused=["complete"]), "red", "tech 1") == 4
    two = pieces | tech("The Qax", number=2, face_up=False)
    match = Match(position(written(red, seat("A4"), variants=["tech"], pieces=two, encounter={"start": "regroup"})))
    match.answer("red", None)
    assert match.view("blue").pieces["tech 1"].face == HIDDEN
    with pytest.raises(IllegalAnswer):
        match.answer("red", Fleet((Move("tech 1", "tech 2"),)))
    result = regroup(seat("A4", aboard=aboard, use=["abandon"]), seat("A4"), variant="tech", pieces=pieces)
    assert (result.state.stocks["tech discards"], ships(result, "red", "tech 1")) == (["Energy Cloak"], 0)


def test_20_a_second_encounter_can_be_given_up_for_techs():
    red = seat("A20, A4", colonies={"green 1": 1}, answers=[{"second encounter": "draw techs"}])
    result = play(red, seat("A4"), variant="tech")
    assert [len(prompt.among) for prompt in asked(result, "research.keep")] == [3]
    assert (len(faces(result, "tech")), len(result.state.stocks["tech discards"])) == (1, 2)
    assert result.state.encounters[-1].offense == "blue"
    assert asked(play(seat("A20, A4"), seat("A4")), "second encounter")[0].among == ["another encounter", "end turn"]
