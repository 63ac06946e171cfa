from itertools import pairwise
from math import dist

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from client.spectrum.library import scenarios
from engine.spectrum.geometry import along, sweeps, to_box, touches
from engine.spectrum.movement import Mover
from engine.spectrum.routes import Router
from engine.spectrum.terrain import Terrain

quick = settings(max_examples=80, derandomize=True, deadline=None, database=None)
# Quarter inches meet edges and corners exactly, which is where the rules are delicate.
points = st.tuples(st.integers(2, 142), st.integers(2, 94)).map(lambda at: (at[0] / 4, at[1] / 4))
boxes = st.builds(lambda at, w, h: (*at, at[0] + w / 2, at[1] + h / 2), points, st.integers(1, 20), st.integers(1, 20))
terrains = st.sampled_from([scenario.terrain for scenario in scenarios().values()])
movers = st.builds(
    Mover, terrain=terrains, start=points, reach=st.integers(0, 14), enemies=st.lists(points, max_size=5).map(tuple)
)


def samples(a, b):
    return [along(a, b, (step + 0.5) / 500) for step in range(500)]


@quick
@given(points, points, boxes)
def test_sight_and_sweeps_are_symmetric_and_agree_with_sampling(a, b, box):
    assert (touches(a, b, box), sweeps(a, b, box)) == (touches(b, a, box), sweeps(b, a, box))
    nearest = min(to_box(point, box) for point in samples(a, b))
    assert nearest < 0.05 if touches(a, b, box) else nearest > 0
    assert nearest < 0.55 if sweeps(a, b, box) else nearest > 0.499


@quick
@given(points, points, st.lists(boxes, max_size=4))
def test_rough_costs_double_once_however_it_overlaps(a, b, rough):
    inside = sum(any(to_box(point, box) == 0 for box in rough) for point in samples(a, b)) / 500
    cost = Mover(terrain=Terrain(rough=tuple(rough)), start=a).cost([b])
    assert cost == pytest.approx(dist(a, b) * (1 + inside), abs=0.3)


@quick
@given(points, points, boxes, st.integers(1, 7))
def test_a_bend_that_goes_straight_on_costs_nothing(a, b, box, eighths):
    mover = Mover(terrain=Terrain(rough=(box,), barricades=(box,)), start=a)
    assert mover.cost([along(a, b, eighths / 8), b]) == pytest.approx(mover.cost([b]))


@quick
@given(movers, points)
def test_a_route_is_legal_and_never_worse_than_going_straight(mover, goal):
    assume(not mover.no_room(mover.start))
    router = Router(mover, 40)
    mover.check(router.towards(goal))
    route, straight = router.to(goal), mover.leg(mover.start, goal)
    assert straight is None or straight > 40 or route.cost <= straight + 1e-6
    assert route is None or route.cost == pytest.approx(mover.cost(route.path))


def test_a_route_goes_round_a_block_and_an_enemy():
    mover = Mover(terrain=Terrain(blocks=((12, 10, 14, 14),)), start=(10, 12), reach=14, enemies=((17, 11),))
    path = Router(mover).towards((19, 12))
    assert path[-1] == (19, 12)
    assert 10 < sum(dist(*leg) for leg in pairwise((mover.start, *path))) < 12


@quick
@given(movers, points, st.integers(1, 12))
def test_a_push_ends_at_a_legal_place_straight_away_from_its_source(mover, source, inches):
    assume(not mover.no_room(mover.start) and source != mover.start)
    end = mover.pushed(source, inches)
    assert not mover.no_room(end)
    assert dist(mover.start, end) <= inches + 1e-6
    assert dist(source, end) == pytest.approx(dist(source, mover.start) + dist(mover.start, end))
