"""Lucre, kickers, dreadnaughts and the Macroscope in whole games: checked, saved and linked."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from client.table.local import LocalTable
from engine.bots.linked_play import JUMPS, play_linked
from engine.bots.selfplay import BotGame, play_game
from engine.encounter.new_game import layout_of
from engine.encounter.options import Options
from tests.engine.encounter.link.pair import Pair, at_a, at_b, homes
from tests.table.driving import new_plan, play

ALL = ("dreadnaughts", "kickers", "lucre", "macroscope")


@settings(max_examples=8, derandomize=True, deadline=None)
@given(
    st.integers(0, 999), st.integers(3, 5), st.sampled_from(["mayfair", "eon"]), st.sampled_from(["random", "casual"])
)
def test_play_keeps_every_invariant(seed, players, system, level):
    options = Options(players=players, variants=ALL, settings={"lucre": system}, pool="all")
    game = BotGame(options, seed, dict.fromkeys(options.colours, level), check=True)
    played = play_game(game, lambda state: state.encounters_played <= 6)
    assert played.winners or played.encounters > 6


def test_a_linked_game_stays_in_balance():
    options = Options(players=3, variants=ALL)
    played = play_linked(BotGame(options, 4, dict.fromkeys(options.colours, "random"), check=True))
    assert played.winners and played.used[JUMPS]


def test_a_jump_leaves_crew_and_lucre_with_the_seat_and_takes_a_kicker_along():
    a, b = at_a(), at_b()
    for state, store in ((a, 3), (b, 0)):
        state.options = replace(state.options, variants=ALL)
        layout = layout_of(state.options, list(state.players))
        state.pieces, state.counters = {piece.id: piece for piece in layout.pieces}, {"blue": {"lucre": store}}
        state.cards["blue's hand" if store else "discard"] = ["attack 8"] * bool(store) + layout.cards
    a.ships["blue"] = homes("blue", 4, 4, 4, 4, 1, dreadnaught_2=3)
    pair = Pair(a, b)
    pair.b.until("red", "launch")
    pair.a.enter(3)
    while not pair.a.link.is_waiting():
        pair.a.pass_once()
    pair.talk()
    pair.b.launch("red", 2, "yellow 1")
    while not pair.b.told("wormholes.arrived"):
        pair.b.pass_once()
        pair.talk()
    pair.check()
    assert [(t.game.count("blue", "dreadnaught 2"), t.game.counter("blue", "lucre")) for t in (pair.a, pair.b)] == [
        (3, 3),
        (0, 0),
    ]
    assert "kicker x3" in pair.b.game.hand("blue")


@pytest.mark.parametrize("encounters", [0, 4])
def test_a_save_keeps_pieces_stores_and_prices(tmp_path, encounters):
    plan = new_plan(2, people=("red",), players=3)
    plan.options = Options(players=3, variants=ALL, settings={"price.move": 2})
    table = LocalTable(plan, tmp_path / "game.cosmic")
    table.speed = float("inf")
    play(table, until=lambda: table.match.state.encounters_played >= encounters and table.question("red"))
    table.close()
    resumed = LocalTable.resume(tmp_path / "game.cosmic")
    resumed.close()
    assert resumed.match.view("red") == table.match.view("red")
    assert (resumed.match.pending, resumed.match.state.options.settings["price.move"]) == (table.match.pending, 2)
