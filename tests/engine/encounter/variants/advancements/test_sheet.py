"""Standing orders, the marker ship, refusals, jumps and whole games."""

from functools import partial

import msgspec
import pytest

from engine.bots.linked_play import play_linked
from engine.bots.random_bot import RandomBot
from engine.bots.selfplay import BotGame, play_game
from engine.core.names import BadInput
from engine.core.prompts import IllegalAnswer
from engine.core.shuffle import Shuffler
from engine.encounter.catalog import catalog
from engine.encounter.game import Game
from engine.encounter.match import Match
from engine.encounter.new_game import checked, new_state
from engine.encounter.options import Options
from engine.encounter.prompts import Fleet, Move, PickShips
from engine.encounter.state import Player, Sheet, State
from engine.encounter.variants.wormholes.swap import swap, traveller
from engine.encounter.variants.wormholes.variant import Traveller
from tests.engine.duel import adjusted, asked, each, heard_of, seat, ships, totals, warps
from tests.engine.encounter.variants.advancements.tables import (
    INVEST,
    faces,
    marker,
    offered,
    play,
    regroup,
    start_turn,
    tech,
)

CHEAP = {name: 1 for name in catalog().variants["advancements"].settings if name.startswith("cost.")}


def rides(result):
    return result.state.pieces["marker 1"].rides


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        (Options(variants=("tech", "advancements")), "cannot be played together"),
        (Options(variants=("advancements",), aliens=("void",)), "Void is a minor alien"),
    ],
)
def test_refusals(options, problem):
    with pytest.raises(BadInput, match=problem):
        checked(options)


def times_asked(result):
    return sum(prompt.player == "green" for prompt in asked(result, INVEST))


def ordered(order, **keys):
    green = seat("A4, A4", use=[f"order as {order}"], **keys.pop("green", {}))
    return play(seat("A6, A6"), seat("A8, A8"), green, start="regroup", encounters=3, stop="destiny", **keys)


def test_a_standing_order_invests_until_the_cost_is_reached():
    result = ordered("green science labs")
    assert (ships(result, "green", "green science labs"), times_asked(result)) == (2, 1)
    assert times_asked(ordered("skip me")) == 0


def test_a_standing_order_never_gives_up_a_colony():
    result = ordered("green flagship", green={"planets": [1] * 5})
    assert (ships(result, "green", "green flagship"), times_asked(result)) == (0, 3)


def test_a_standing_order_on_a_tech_is_secret_and_stops_without_a_question():
    result = ordered("tech 1", pieces=tech("Delta Scanners", "green", face_up=False))
    assert (ships(result, "green", "tech 1"), times_asked(result)) == (2, 0)
    assert not heard_of(ordered("green flagship", green={"planets": [1] * 5}), "red", "green flagship")


def test_the_regroup_action_can_wait_until_after_the_retrieval():
    answers = [{INVEST: "pass"}, {INVEST: "from red 1 to red flagship"}]
    result = regroup(seat("A4", planets=[1, 0, 0, 0, 0], warp=1, use=["invest late"], answers=answers), seat("A4"))
    assert result.players["red"].ships == {"red 1": 1, "red flagship": 1}


def test_an_unfinished_tech_can_be_given_up_unseen():
    red = seat("A4", aboard={"tech 1": 2}, use=["give up"])
    result = start_turn(red, seat("A4"), pieces=tech("The Qax", face_up=False))
    assert (faces(result, "tech"), result.state.stocks["tech"][0]) == ([], "The Qax")
    assert not heard_of(result, "blue", "The Qax")


def test_a_withdrawal_can_be_asked_for_ahead():
    red = seat("A4", aboard={"red flagship": 2}, use=["recall"], answers=[{"withdraw": 2}])
    assert ships(start_turn(red, seat("A4")), "red", "red flagship") == 0


@pytest.mark.parametrize(("slot", "other"), [("flagship", "salvage vessel"), ("salvage vessel", "flagship")])
def test_finishing_marks_a_ship_and_the_second_advancement_charges_it(slot, other):
    red = seat("A4", aboard={f"red {slot}": 7}, use=["finish"], answers=[{"advancements.marker": "red 3"}])
    assert rides(start_turn(red, seat("A4"))) == "red 3"
    result = start_turn(red, seat("A4"), pieces=marker("red 2", other, spent=True))
    assert (rides(result), result.state.pieces["marker 1"].spent) == ("red 3", False)


@pytest.mark.parametrize(
    ("launch", "ends_at"), [("3 from red 2", "red 2"), ("from marker 1", "blue 1"), ("4 from red 2", "blue 1")]
)
def test_the_marker_ship_goes_when_it_is_picked_or_the_last(launch, ends_at):
    red = seat("A20", answers=[{"launch": launch}])
    assert rides(play(red, seat("A4"), pieces=marker("red 2", "flagship"))) == ends_at


def test_whoever_picks_the_ship_may_pick_the_marker():
    green = seat("", "Shadow", answers=[{"shadow.execute": "from marker 1"}])
    result = play(seat("A4"), seat("A4"), green, pieces=marker("blue 3", "flagship", owner="blue"), start="destiny")
    assert rides(result) == "warp"


def test_one_of_several_ships_in_the_warp_is_a_choice_if_one_is_special():
    def red(**keys):
        return seat("A4", planets=[4, 0, 0, 0, 0], warp=2, **keys)

    pieces = marker("warp", "flagship")
    assert rides(regroup(red(answers=[{"regroup": "from marker 1"}]), seat("A4"), pieces=pieces)) == "red 1"
    assert rides(regroup(red(), seat("A4"), pieces=pieces)) == "warp"


@pytest.mark.parametrize("special", [[("marker 1", "warp")], [("marker 2", "gate")], [("marker 1", "gate")] * 2])
def test_a_special_ship_must_be_among_those_moved(special):
    prompt = PickShips("red", {"red 1": 4}, ["gate"], 1, 4, special={"marker 1": "red 1"}, player="red", why="launch")
    prompt.check(Fleet((Move("red 1", "gate", 2),), special=(("marker 1", "gate"),)))
    with pytest.raises(IllegalAnswer):
        prompt.check(Fleet((Move("red 1", "gate", 2),), special=tuple(special)))


def test_a_marker_that_left_the_game_moves_to_a_retrieved_ship():
    red = seat("A4", planets=[4] * 4 + [0], warp=1, removed=1, use=["refit"])
    result = regroup(red, seat("A4"), pieces=marker("removed", "flagship", spent=True))
    assert (rides(result), result.state.pieces["marker 1"].spent) == ("red 1", True)


def test_hyperspace_drive_reaches_a_tech_and_takes_an_ally_out():
    red = seat("A4", use=["Flagship as hyperspace drive"], answers=["tech 1"])
    result = regroup(red, seat("A4"), pieces=marker("red 2", "flagship") | tech("The Qax", face_up=False))
    assert (rides(result), ships(result, "red", "tech 1")) == ("tech 1", 1)
    green = seat(join="offense", use=["Flagship at reinforce"], answers=[{"ally offense": "from marker 1"}])
    result = play(seat("A4"), seat("N"), green, pieces=marker("green 1", "flagship", owner="green"))
    assert (result.encounter.allies, each(result, "foreign_colonies", "green")) == ({}, [0])


def test_the_flagship_cannot_flee_once_the_outcome_is_fixed():
    red = seat("A4", answers=[{"launch": "from marker 1"}])
    result = play(red, seat("A20"), pieces=marker("red 2", "flagship"))
    assert (warps(result, "red"), offered(result, "flagship.hyperspace_drive")[-1].why) == ([1], "Reinforcing")


def test_the_flagships_bonus_is_never_multiplied():
    red = seat("A10", "Virus", use=["Flagship as lead"], answers=[{"launch": "2 from marker 1"}])
    assert totals(play(red, seat("A4"), pieces=marker("red 2", "flagship")))[0] == 23


def with_minor(state):
    state.players["red"].sheets.append(Sheet("Human", granted_by="red slave labor"))
    state.aliens_met.append("Human")


def test_the_wild_sorcerer_swaps_one_power():
    green = seat("flare Sorcerer", use=["flare Sorcerer"], answers=["Human"])
    result = adjusted(with_minor, seat("A4", "Virus"), seat("A4", "Zombie"), green, variants=["advancements"])
    assert each(result, "aliens", "red", "blue") == [["Virus", "Zombie"], ["Human"]]


def test_a_granted_alien_and_a_stored_card_stay_with_the_seat():
    red = seat("A4, A20", "Virus", aboard={"tech 1": 3}, use=["complete"])
    state = regroup(red, seat("A4"), pieces=tech("Quark Battery", face_up=False)).state
    with_minor(state)
    game = Game(state, catalog())
    leaver = traveller(game, "red")
    assert ([sheet.alien for sheet in leaver.player.sheets], leaver.cards) == (["Virus"], {"hand": ["attack 20"]})
    assert list(swap(game, Traveller("red", Player([Sheet("Zombie")]), {}, 0))) == []
    assert [sheet.alien for sheet in state.players["red"].sheets] == ["Zombie", "Human"]
    assert game.zone("red's battery") == ["attack 4"]


def busy(variant):
    settings = CHEAP | {"extra_advancements": "on", "minor_draw": 2} if variant == "advancements" else {}
    return checked(Options(players=3, variants=(variant,), pool="all", settings=settings))


@pytest.mark.parametrize("variant", ["advancements", "tech"])
@pytest.mark.parametrize("playing", [play_game, play_linked])
def test_bots_play_to_a_win(variant, playing):
    options = busy(variant)
    played = playing(BotGame(options, 5, dict.fromkeys(options.colours, "casual"), check=True))
    assert played.winners and not played.bot_failures
    assert any(key.startswith(("tech:", "advancement:")) for key in played.used)


@pytest.mark.parametrize("variant", ["advancements", "tech"])
def test_a_game_that_is_reloaded_before_every_step_goes_the_same_way(variant):
    def goes_on(first, reloading, state):
        return next(first, not reloading and state.encounters_played < 25)

    def played(reloading):
        state, bot = new_state(busy(variant), 5), RandomBot(Shuffler.seeded(5, "bot"))
        while not state.winners and state.encounters_played < 25:
            match = Match(state, events=False, before_step=partial(goes_on, iter([True]), reloading))
            while match.pending:
                prompt = next(iter(match.pending.values()))
                match.answer(prompt.player, bot.answer(prompt, partial(match.view, prompt.player)))
            state = msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=State)
        return state

    assert played(reloading=True) == played(reloading=False)


def test_gorgon_holds_back_the_flagship():
    red, green = seat("A4", use=["Flagship as drive in"]), seat("", "Gorgon", colonies={"red 5": 1})
    assert rides(play(red, seat("A4"), green, pieces=marker("red 5", "flagship"))) == "red 5"
