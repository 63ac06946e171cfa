"""The prompts that are Cosmic Encounter's own: moving ships, and acting in a window."""

from typing import Any, ClassVar

from msgspec import Struct

from engine.core.prompts import IllegalAnswer, Prompt, check_count
from engine.encounter.cards import Card, Zone
from engine.encounter.places import Colour, Place, Ships, add, from_largest, total

ENCOUNTERS = "encounters played"
"""In the `about` of an Act that offers anything on request."""


class Move(Struct, frozen=True, array_like=True, gc=False):
    source: Place
    target: Place
    count: int = 1


class Fleet(Struct, frozen=True, omit_defaults=True):
    """The answer to PickShips."""

    moves: tuple[Move, ...] = ()
    aim: Place = ""
    special: tuple[tuple[Place, Place], ...] = ()
    """Each special ship that is among those moved, and its target."""

    @property
    def ships(self) -> Ships:
        """Where the ships come from."""
        ships: Ships = {}
        for move in self.moves:
            add(ships, move.source, move.count)
        return ships

    @property
    def size(self) -> int:
        return sum(move.count for move in self.moves)


def moves_to(target: Place, ships: Ships) -> tuple[Move, ...]:
    return tuple(Move(source, target, count) for source, count in ships.items())


class PickShips(Prompt):
    """Move `least` to `most` of `owner`'s ships from `sources` to `targets`; or none at all, if optional."""

    answer_type: ClassVar[Any] = Fleet

    owner: Colour
    sources: Ships
    targets: list[Place]
    least: int
    most: int
    optional: bool = False
    aims: list[Place] = []
    """If any, the answer also aims the gate at one of these."""
    special: dict[Place, Place] = {}
    """The special ships that lie at the sources, by their pieces."""

    def __post_init__(self) -> None:
        self.most = min(self.most, total(self.sources)) if self.targets else 0
        self.least = min(self.least, self.most)

    def check(self, answer: Fleet) -> None:
        if self.optional and not (answer.moves or answer.aim or answer.special):
            return
        if answer.aim not in (self.aims or [""]):
            raise IllegalAnswer("Aim the gate at one of the lit planets.")
        for move in answer.moves:
            if move.count < 1 or move.target not in self.targets or move.source == move.target:
                raise IllegalAnswer("Ships cannot go there now.")
        ships = answer.ships
        for source, count in ships.items():
            if count > self.sources.get(source, 0):
                raise IllegalAnswer("Those ships cannot be moved now.")
        check_count(total(ships), self.least, self.most)
        if answer.special:
            self._check_special(answer)

    def _check_special(self, answer: Fleet) -> None:
        routes = [(self.special.get(ship), target) for ship, target in answer.special]
        for route in routes:
            moved = sum(move.count for move in answer.moves if (move.source, move.target) == route)
            if routes.count(route) > moved or len(dict(answer.special)) < len(routes):
                raise IllegalAnswer("That special ship is not among those moved.")

    def first_legal(self) -> Fleet:
        if self.optional:
            return Fleet()
        moves = [
            Move(source, next(target for target in self.targets if target != source), count)
            for source, count in from_largest(self.sources, self.least).items()
        ]
        return Fleet(tuple(moves), self.aims[0] if self.aims else "")

    def has_choice(self) -> bool:
        if len(self.aims) > 1:
            return True
        some_stay = (len(self.sources) > 1 or bool(self.special)) and self.most < total(self.sources)
        return self.most > 0 and (self.optional or self.least < self.most or len(self.targets) > 1 or some_stay)


class Action(Struct, frozen=True, omit_defaults=True, gc=False):
    """One way to use a power or play a card."""

    effect: str
    """Such as "power:Zombie", "wild:Zombie", "super:Zombie", "artifact:Plague" or "reinforcement:+3"."""
    part: str
    """Which clause of it, such as "zombie.cheat_the_warp". This keys the wording."""
    card: Card = ""
    zone: Zone = ""
    target: str = ""
    """A player, side, place, card or worded option that is named with the announcement."""
    piece: Place = ""
    """The piece whose effect it is."""
    secret: bool = False
    """That piece is face down, so a pause for it would tell."""
    on_request: bool = False
    """A table passes it by, unless its player has asked for it."""
    for_people: bool = False
    like_card: bool = False
    """Its player mostly saves it for later, so a table stops for it no more than for a card in hand."""

    @property
    def request(self) -> str:
        """The name by which a player asks for it ahead of its moment."""
        return f"{self.part}@{self.target}" if self.target else self.part


class Act(Prompt):
    """A window: take one of `actions`, or pass with None unless `must`. `why` is the moment."""

    answer_type: ClassVar[Any] = Action | None

    actions: list[Action]
    must: bool = False

    def check(self, answer: Action | None) -> None:
        if answer is None and self.must:
            raise IllegalAnswer("Your power must be used now.")
        if answer is not None and answer not in self.actions:
            raise IllegalAnswer("That cannot be played now.")

    def first_legal(self) -> Action | None:
        return self.actions[0] if self.must else None

    def has_choice(self) -> bool:
        return len(self.actions) > self.must
