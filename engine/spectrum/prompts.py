"""The four questions of a skirmish. Each holds all that is needed to check its answer."""

from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from engine.core.prompts import IllegalAnswer, Prompt
from engine.spectrum.cards import Card, Suit, suits_for
from engine.spectrum.events import Play, UnitId
from engine.spectrum.geometry import Box, Point, base_inside
from engine.spectrum.movement import Mover
from engine.spectrum.terrain import Terrain


class _Asked(Prompt):
    def has_choice(self) -> bool:
        return True


class Deploy(_Asked):
    """A place for every unit."""

    answer_type: ClassVar[Any] = dict[UnitId, Point]

    units: list[UnitId]
    zone: Box
    terrain: Terrain

    def no_room(self, unit: UnitId, point: Point, placed: dict[UnitId, Point]) -> str:
        if not base_inside(point, self.zone):
            return "A base must be wholly inside your zone."
        others = tuple(at for other, at in placed.items() if other != unit)
        return Mover(terrain=self.terrain, start=point, friends=others).no_room(point)

    def check(self, answer: dict[UnitId, Point]) -> None:
        if answer.keys() != set(self.units):
            raise IllegalAnswer("Deploy each of your units.")
        for unit, point in answer.items():
            if problem := self.no_room(unit, point, answer):
                raise IllegalAnswer(problem)

    def first_legal(self) -> dict[UnitId, Point]:
        """A line down the middle of the zone."""
        x, middle = (self.zone[0] + self.zone[2]) / 2, (self.zone[1] + self.zone[3]) / 2
        return {unit: (x, middle + 2.75 * (i - (len(self.units) - 1) / 2)) for i, unit in enumerate(self.units)}


class Lines(Struct, frozen=True, omit_defaults=True):
    """One side of a unit's profile, as far as it decides what may be declared."""

    suits: tuple[Suit, ...]
    """Those that are not Wild."""
    free: tuple[Suit, ...]
    """Those that need no card."""
    edge: bool = False

    def check(self, play: Play, hand: list[Card]) -> None:
        if play.suit is None:
            if play.card or play.edge:
                raise IllegalAnswer("Name the suit that is played.")
        elif play.edge and not self.edge:
            raise IllegalAnswer("That unit has no Edge to spend.")
        elif play.suit not in self.suits:
            raise IllegalAnswer("That slot is Wild: name another suit.")
        elif not play.card:
            if play.suit not in self.free:
                raise IllegalAnswer("Only a Default reaction can be used without a card.")
        elif play.card not in hand:
            raise IllegalAnswer("You do not hold that card.")
        elif play.suit not in suits_for(play.card, self.suits):
            raise IllegalAnswer(f"That card cannot be played as {play.suit.title()}.")


class Ready(Struct, frozen=True):
    """A unit that has yet to activate."""

    at: Point
    reach: float
    fly: bool
    lines: Lines
    simple: tuple[Suit, ...]


class Activation(Struct, frozen=True, omit_defaults=True):
    """A move and then an action, which a card makes an order."""

    unit: UnitId
    path: tuple[Point, ...] = ()
    play: Play = Play()
    target: UnitId = ""


class Activate(_Asked):
    answer_type: ClassVar[Any] = Activation

    ready: dict[UnitId, Ready]
    friends: dict[UnitId, Point]
    enemies: dict[UnitId, Point]
    terrain: Terrain
    hand: list[Card]

    def mover(self, unit: UnitId) -> Mover:
        ready = self.ready[unit]
        friends = tuple(at for other, at in self.friends.items() if other != unit)
        mover = Mover(terrain=self.terrain, start=ready.at, reach=ready.reach, fly=ready.fly)
        return replace(mover, friends=friends, enemies=tuple(self.enemies.values()))

    def check(self, answer: Activation) -> None:
        if answer.unit not in self.ready:
            raise IllegalAnswer("That unit cannot activate now.")
        ready, play = self.ready[answer.unit], answer.play
        self.mover(answer.unit).check(answer.path)
        ready.lines.check(play, self.hand)
        if answer.target and (answer.target not in self.enemies or play.suit is None):
            raise IllegalAnswer("A target is an enemy on the table, and needs an action.")
        if play.suit and not play.card and (play.suit in ready.simple) == bool(answer.target):
            raise IllegalAnswer("A Simple action has no target." if answer.target else "That action needs a target.")

    def first_legal(self) -> Activation:
        return Activation(next(iter(self.ready)))


class React(_Asked):
    """To the order of `actor`."""

    answer_type: ClassVar[Any] = Play

    actor: UnitId
    lines: Lines
    hand: list[Card]

    def check(self, answer: Play) -> None:
        self.lines.check(answer, self.hand)

    def first_legal(self) -> Play:
        """The Default, since nobody who is out of time would rather decline."""
        return Play(self.lines.free[0])


class MoveUnit(_Asked):
    """A Move or a Retreat that a line has granted."""

    answer_type: ClassVar[Any] = tuple[Point, ...]

    unit: UnitId
    mover: Mover

    def check(self, answer: tuple[Point, ...]) -> None:
        self.mover.check(answer)

    def first_legal(self) -> tuple[Point, ...]:
        return ()
