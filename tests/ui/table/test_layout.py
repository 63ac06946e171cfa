from itertools import combinations

import pytest

from client.ui.table.layout import BOARD, HAND, STACK_SIZE, Layout, centred, hand_positions
from engine.encounter.new_game import new_state
from engine.encounter.options import Options


@pytest.mark.parametrize("planets", [4, 5])
@pytest.mark.parametrize("players", [3, 4, 5])
def test_planets_fleets_and_stacks_keep_clear_of_each_other(players, planets):
    state = new_state(Options(players=players, planets=planets), 0)
    colours = list(state.players)
    layout = Layout(state.planets, "blue")
    discs = [layout.disc(place, "red", "green") for place in (*state.planets, "gate", "guard")]
    assert all(a.centre.distance_to(b.centre) > a.radius + b.radius + 10 for a, b in combinations(discs, 2))
    places = (*state.planets, "warp", "removed")
    stacks = [centred(layout.stack(p, c, colours, "red", "green"), STACK_SIZE) for p in places for c in colours]
    assert all(BOARD.inflate(0, 16).contains(stack) for stack in stacks)
    assert not any(a.collidepoint(b.center) for a, b in combinations(stacks, 2))


def test_the_players_sit_clockwise_from_the_bottom():
    layout = Layout(new_state(Options(players=4), 0).planets, "green")
    assert layout.plate("yellow").x < layout.plate("red").x < layout.plate("blue").x


@pytest.mark.parametrize("count", [1, 8, 9, 40])
def test_any_hand_fits_the_dock(count):
    assert all(HAND.left <= at.x - 63 and at.x + 63 <= HAND.right for at in hand_positions(count))
