"""How one unit sees the table: what each place is worth to it, and what it could do from there."""

from collections.abc import Iterator
from math import cos, dist, sin, tau
from typing import NamedTuple

from engine.bots.spectrum.distances import cell_of, walks_to
from engine.bots.spectrum.duel import Strike, best_strike, guard
from engine.bots.spectrum.worth import life, worth
from engine.spectrum.events import Play, UnitId
from engine.spectrum.geometry import Point, along
from engine.spectrum.movement import Mover
from engine.spectrum.profiles import HOSTILE, Line
from engine.spectrum.routes import Router
from engine.spectrum.setup import rival
from engine.spectrum.view import FIRST_SCORING_ROUND, MARKER_REACH, Unit, View

_RINGS = ((0.999, 12), (0.66, 8), (0.33, 5))
_PULL = 0.13
"""The worth of an inch towards where the unit is needed."""
_CAUTION = 0.22
_POINT = 1.8
_CONTACT = 2.0
"""Between the centres of engaged units."""


class Aim(NamedTuple):
    line: Line
    open: Strike
    covered: Strike


class Choice(NamedTuple):
    value: float
    play: Play = Play()
    target: UnitId = ""


class _Foe(NamedTuple):
    unit: Unit
    aims: list[Aim]
    threats: list[tuple[Line, float, float]]
    """Each line with the distance between centres that it reaches after a move, and its harm."""


class Outlook:
    def __init__(self, view: View, unit: Unit, plays: list[tuple[Play, float]]) -> None:
        """`plays` are those that the unit may make after moving, with their prices."""
        self._view, self._unit, self._terrain = view, unit, view.terrain
        self._profile = view.profile(unit)
        self._foes = [self._size_up(foe, plays) for foe in view.force(rival(unit.owner))]
        self._markers = [(marker, self._stake(marker)) for marker in view.setup.scenario.markers]
        self._goal, self._stand_off = self._choose_goal()
        self._walks = None if self._profile.fly else walks_to(self._terrain, self._goal, roughly=not self._markers)
        scoring = bool(self._markers) and view.round >= FIRST_SCORING_ROUND - 1
        self._caution = _CAUTION * (0.6 if scoring else 1) * life(view, unit) / 3

    def _size_up(self, foe: Unit, plays: list[tuple[Play, float]]) -> _Foe:
        view, unit, theirs = self._view, self._unit, self._view.profile(foe)
        apart = dist(unit.at, foe.at) - 1
        aims = []
        for suit, line in self._profile.actions.items() if plays else ():
            near = not line.range or apart <= line.range + self._profile.speed
            if near and _may_use(view, line, unit, foe):
                suited = [priced for priced in plays if priced[0].suit == suit]
                clear = best_strike(view, unit, foe, line, suited, cover=False)
                hidden = best_strike(view, unit, foe, line, suited, True) if line.shot and not line.indirect else clear
                aims += [Aim(line, clear, hidden)] * (clear.value > 0)
        threats = [
            (line, line.range + theirs.speed + 1.0 if line.range else 99.0, harm * max(0.2, 0.7 + 0.25 * lead))
            for line in theirs.actions.values()
            if _may_use(view, line, foe, unit) and (not line.range or apart < line.range + theirs.speed + 12)
            for harm, lead in [(worth(view, line.effects, line, foe, unit), line.skill - guard(view, unit))]
        ]
        return _Foe(foe, aims, sorted(threats, key=lambda threat: -threat[2]))

    def _margin(self, marker: Point) -> int:
        """By how many its side holds the marker without it."""
        view, unit = self._view, self._unit
        friends = sum(other is not unit for other in view.holders(marker, unit.owner))
        return friends - len(view.holders(marker, rival(unit.owner)))

    def _stake(self, marker: Point) -> float:
        if self._view.broken(self._unit):
            return 0.0
        margin, siege = self._margin(marker), self._view.setup.scenario.siege
        return _POINT * (2 if siege else 1) * {0: 1.0, -1: 0.7, -2: 0.4, 1: 0.35}.get(margin, 0.15)

    def _choose_goal(self) -> tuple[Point, float]:
        """Where it is needed, and how near is near enough."""
        at, profile = self._unit.at, self._profile
        if self._markers:
            marker, _ = max(self._markers, key=lambda staked: staked[1] - _PULL * dist(at, staked[0]))
            return marker, MARKER_REACH - 1
        if not self._foes:
            return at, 0
        weapon = next((line for line in profile.actions.values() if line.attack), None)
        prey = min((foe.unit for foe in self._foes), key=lambda foe: dist(at, foe.at) + foe.wounds)
        return prey.at, 0.7 * weapon.range if weapon else 6

    def standing(self, at: Point) -> float:
        """The worth of ending the turn there."""
        terrain = self._terrain
        walk = self._walks[cell_of(at)] if self._walks else dist(at, self._goal)
        value = -_PULL * max(walk, self._stand_off)
        for marker, stake in self._markers:
            if dist(at, marker) <= MARKER_REACH:
                value += stake
        danger = 0.0
        for foe, _, threats in self._foes:
            apart = dist(at, foe.at)
            for line, reach, harm in threats:
                if apart <= reach:
                    if line.shot and not line.indirect:
                        if apart <= _CONTACT:
                            harm *= 0.6
                        elif not terrain.sees(at, foe.at):
                            harm *= 0.45
                        elif terrain.cover(at, foe.at):
                            harm *= 0.6
                    danger += harm
                    break
        return value - self._caution * danger

    def attack_from(self, at: Point) -> Choice:
        terrain, best = self._terrain, Choice(0.0)
        engaged = any(dist(at, foe.at) <= _CONTACT and terrain.sees(at, foe.at) for foe, _, _ in self._foes)
        for foe, aims, _ in self._foes:
            apart, seen = dist(at, foe.at) - 1, None
            for line, clear, covered in aims:
                if clear.value <= best.value or (line.range and apart > line.range) or (engaged and line.shot):
                    continue
                seen = terrain.sees(at, foe.at) if seen is None else seen
                strike = covered if covered is not clear and terrain.cover(foe.at, at) else clear
                if (seen or line.indirect) and strike.value > best.value:
                    best = Choice(strike.value, strike.play, foe.id)
        return best

    def places(self, mover: Mover, turn: float) -> Iterator[Point]:
        """Some that are worth a look, with the rings of them turned by `turn` of a circle."""
        (x, y), reach = mover.start, mover.reach
        points = [
            (x + reach * share * cos(angle), y + reach * share * sin(angle))
            for share, count in (_RINGS if reach else ())
            for angle in (tau * (step / count + turn) for step in range(count))
        ]
        near = [(foe.at, _CONTACT - 0.1) for foe, _, _ in self._foes]
        for centre, radius in (*near, *((marker, MARKER_REACH - 0.1) for marker, _ in self._markers)):
            if radius < (apart := dist(mover.start, centre)) <= reach + radius:
                points.append(along(centre, mover.start, radius / apart))
        return (point for point in points if not mover.no_room(point))


def best_path(mover: Mover, rated: list[tuple[float, Point]]) -> tuple[Point, ...]:
    """To the best of the places that can be reached. Its start must be among them."""
    router = None
    for _, point in sorted(rated, reverse=True):
        if point == mover.start:
            break
        if (cost := mover.leg(mover.start, point)) is not None and cost <= mover.reach:
            return (point,)
        router = router or Router(mover)
        if route := router.to(point):
            return route.path
    return ()


def _may_use(view: View, line: Line, user: Unit, opponent: Unit) -> bool:
    barred = line.attack and view.broken(user)
    fitting = all(word in view.profile(opponent).keywords for word in line.only)
    return not barred and fitting and any(effect.kind in HOSTILE for effect in line.effects)
