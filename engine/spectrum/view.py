"""What one seat knows. A view is kept current by its events alone, without running any rules."""

from math import dist

from msgspec import Struct
from msgspec.structs import replace

from engine.spectrum.cards import HIDDEN, Card, in_order
from engine.spectrum.events import EVERY_SEAT, Event, Order, UnitId
from engine.spectrum.geometry import TOLERANCE, Box, Point, within
from engine.spectrum.movement import Mover
from engine.spectrum.profiles import LEADERLESS_HAND, Profile
from engine.spectrum.setup import EAST_ZONE, SEATS, WEST_ZONE, Seat, Setup, rival
from engine.spectrum.terrain import Terrain

PHASES = ("deployment", "beginning", "activation", "resolution", "end")
MOST_EDGES = 2
MARKER_REACH = 3
COMMAND_RADIUS = 6
FIRST_SCORING_ROUND = 2
REST = 2
"""The Setbacks that taking no action removes."""


class Unit(Struct, kw_only=True, omit_defaults=True):
    id: UnitId
    owner: Seat
    name: str
    profile: int
    """Its place in the roster."""
    wounds: int
    at: Point = (0, 0)
    present: bool = False
    """Deployed, and not removed."""
    morale: int = 0
    """Edges and Setbacks cancel, so they are one number: Edges above zero."""
    activated: bool = False

    @property
    def setbacks(self) -> int:
        return -self.morale if self.morale < 0 else 0


class Side(Struct, kw_only=True):
    hand: list[Card] = []
    discards: list[Card] = []
    deck: int
    points: int = 0


class View(Struct, kw_only=True):
    seat: Seat | None
    """None for a spectator."""
    setup: Setup
    units: dict[UnitId, Unit]
    sides: dict[Seat, Side]
    orders: dict[UnitId, Order] = {}
    """By actor."""
    round: int = 0
    active: Seat
    phase: str = "deployment"
    winners: tuple[Seat, ...] = ()
    """Both, for a draw."""

    def apply(self, event: Event) -> None:
        kind, order = event.kind, event.order
        if event.unit:
            self._change(self.units[event.unit], event)
        elif order and kind in ("declared", "answered"):
            self.orders[order.actor] = order
            play = order.action if kind == "declared" else order.reaction
            if play and play.card:
                self.sides[event.player].hand.remove(play.card if self._sees(event.player) else HIDDEN)
        elif order:
            del self.orders[order.actor]
            for seat, play in ((order.player, order.action), (rival(order.player), order.reaction)):
                self.sides[seat].discards += [play.card] if play and play.card else []
        elif kind == "phase":
            self.round, self.active, self.phase = event.count, event.player, event.text
            if self.phase == "end":
                for unit in self.units.values():
                    unit.activated = False
        elif kind == "ended":
            self.winners = event.players
        elif event.player:
            self._tally(self.sides[event.player], event)

    def _change(self, unit: Unit, event: Event) -> None:
        match event.kind:
            case "deployed" | "moved" | "pushed":
                unit.at, unit.present = event.path[-1], True
            case "activated":
                unit.activated = True
            case "wounds":
                unit.wounds += event.count
            case "morale":
                unit.morale += event.count
            case "removed":
                unit.present = False

    def _tally(self, side: Side, event: Event) -> None:
        match event.kind:
            case "discarded":
                side.hand, side.discards = [], [*side.discards, *event.cards]
            case "shuffled":
                side.deck, side.discards = side.deck + len(side.discards), []
            case "drew":
                side.hand, side.deck = in_order([*side.hand, *event.cards]), side.deck - len(event.cards)
            case "scored":
                side.points += event.count

    def _sees(self, seat: Seat) -> bool:
        return self.seat in (seat, EVERY_SEAT)

    def as_seen_by(self, seat: Seat | None) -> "View":
        """A copy, with no more than that seat may know."""
        sides = {
            owner: replace(
                side,
                hand=side.hand[:] if seat in (owner, EVERY_SEAT) else [HIDDEN] * len(side.hand),
                discards=side.discards[:],
            )
            for owner, side in self.sides.items()
        }
        orders = {actor: order.as_seen_by(seat) for actor, order in self.orders.items()}
        return replace(
            self, seat=seat, sides=sides, orders=orders, units={i: replace(u) for i, u in self.units.items()}
        )

    @property
    def terrain(self) -> Terrain:
        return self.setup.scenario.terrain

    def profile(self, unit: Unit) -> Profile:
        return self.setup.rosters[unit.owner != SEATS[0]].profiles[unit.profile]

    def force(self, seat: Seat) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.owner == seat and unit.present]

    def commander(self, seat: Seat) -> Unit | None:
        return next((unit for unit in self.force(seat) if self.profile(unit).command), None)

    def hand_size(self, seat: Seat) -> int:
        return self.profile(commander).command if (commander := self.commander(seat)) else LEADERLESS_HAND

    def zone(self, seat: Seat) -> Box:
        return WEST_ZONE if seat == self.setup.west else EAST_ZONE

    def broken(self, unit: Unit) -> bool:
        return unit.setbacks >= self.profile(unit).resolve

    def engaged(self, unit: Unit) -> bool:
        foes = self.force(rival(unit.owner))
        return any(within(unit.at, foe.at, 1) and self.terrain.sees(unit.at, foe.at) for foe in foes)

    def holders(self, marker: Point, seat: Seat) -> list[Unit]:
        near = (unit for unit in self.force(seat) if dist(unit.at, marker) <= MARKER_REACH + TOLERANCE)
        return [unit for unit in near if not self.broken(unit)]

    def controller(self, marker: Point) -> Seat | None:
        first, second = (len(self.holders(marker, seat)) for seat in SEATS)
        return None if first == second else SEATS[first < second]

    def mover(self, unit: Unit, reach: float, away_from: Point | None = None) -> Mover:
        return Mover(
            terrain=self.terrain,
            start=unit.at,
            reach=reach,
            friends=tuple(other.at for other in self.force(unit.owner) if other.id != unit.id),
            enemies=tuple(other.at for other in self.force(rival(unit.owner))),
            fly=self.profile(unit).fly,
            away_from=away_from,
        )
