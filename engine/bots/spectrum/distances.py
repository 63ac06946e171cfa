"""How far it is to walk from anywhere to a goal, round the terrain, on a grid of inches."""

from array import array
from functools import lru_cache
from heapq import heappop, heappush
from math import dist

from engine.spectrum.geometry import DEPTH, RADIUS, WIDTH, Point, to_box
from engine.spectrum.movement import BARRICADE_COST
from engine.spectrum.terrain import Terrain

_CENTRES = [(x + 0.5, y + 0.5) for y in range(DEPTH) for x in range(WIDTH)]
_IMPASSABLE = 12.0
"""The cost of an inch. It is finite, so that a goal inside a Block still draws units to that Block."""
_GOAL_GRID = 3


@lru_cache(maxsize=4)
def _steps(terrain: Terrain) -> list[list[tuple[int, float]]]:
    def toll(centre: Point) -> float:
        if any(to_box(centre, box) < RADIUS for box in terrain.blocks + terrain.pits):
            return _IMPASSABLE
        rough, barricade = (any(not to_box(centre, b) for b in boxes) for boxes in (terrain.rough, terrain.barricades))
        return 1 + rough + BARRICADE_COST * barricade

    tolls = [toll(centre) for centre in _CENTRES]
    around = [dy * WIDTH + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]
    return [
        [
            (other, length * (tolls[cell] + tolls[other]) / 2)
            for other in (cell + offset for offset in around)
            if 0 <= other < len(tolls) and (length := dist(centre, _CENTRES[other])) < 2
        ]
        for cell, centre in enumerate(_CENTRES)
    ]


@lru_cache(maxsize=400)
def _field(terrain: Terrain, goal: int) -> "array[float]":
    steps, walks = _steps(terrain), [1e9] * len(_CENTRES)
    walks[goal] = 0
    queue = [(0.0, goal)]
    while queue:
        walked, cell = heappop(queue)
        if walked == walks[cell]:
            for other, step in steps[cell]:
                if walked + step < walks[other]:
                    walks[other] = walked + step
                    heappush(queue, (walked + step, other))
    return array("f", walks)


def cell_of(point: Point) -> int:
    return int(point[1]) * WIDTH + int(point[0])


def walks_to(terrain: Terrain, goal: Point, roughly: bool = False) -> "array[float]":
    """By cell. Goals that move are taken `roughly`, so that few fields are ever worked out."""
    if roughly:
        goal = goal[0] // _GOAL_GRID * _GOAL_GRID + 1, goal[1] // _GOAL_GRID * _GOAL_GRID + 1
    return _field(terrain, cell_of(goal))
