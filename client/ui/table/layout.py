"""Where everything on the board lies, in design coordinates. Pure: it draws nothing and knows no rules."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from client.ui.table import seating
from client.ui.table.berths import Contents, Fixture, arrange, landmarks, room_for
from client.ui.table.fixtures import effect_rows_of, fixtures_of, warp_worlds_of
from client.ui.table.seating import BOARD, GATE_RADIUS, STACK_SIZE, Disc, centred
from engine.encounter.places import FROZEN, GATE, GUARD, REMOVED, WARP, Colour, Place, Side
from engine.encounter.view import View

__all__ = ["BAR", "BOARD", "FLEETS_TOP", "GATE_RADIUS", "HAND", "STACK_SIZE", "Layout", "centred", "hand_positions"]

BAR = FRect(430, 812, 1060, 70)
HAND = FRect(430, 892, 1060, 180)
NUMBER_TRAY_WIDTH = 288
FLEETS_TOP = 440
"""What lies above this line hides neither fleet, nor the cards that have been played."""
_FLEETS: dict[Place, Side] = {GATE: "offense", GUARD: "defense", FROZEN[GATE]: "offense", FROZEN[GUARD]: "defense"}


class Layout:
    def __init__(self, planets: dict[Place, Colour], bottom: Colour, players: Iterable[Colour] = ()) -> None:
        """`players` are needed only if a system may have no planets."""
        colours = list(dict.fromkeys([*players, *planets.values()]))
        turn, seats = colours.index(bottom), len(colours)
        self.colours = colours[turn:] + colours[:turn]
        """Clockwise from the bottom of the screen."""
        self.plates = {colour: seating.plate_of(seat, seats) for seat, colour in enumerate(self.colours) if seat}
        self.warp = seating.warp_of(seats)
        self.warp_width = 500 if seats == 4 else 580
        self.far_panel = seating.far_panel_of(seats)
        """Kept free in a linked game, for news of the other table."""
        self.out_of_game = seating.out_of_game_of(seats)
        self._undefended = ""
        """The system that the gate faces when there is no defense, as at a wormhole."""
        self.docked: dict[Place, Vector2] = {}
        """Where the ships lie of each piece that is on show in the dock."""
        self.lay(Contents(tuple(self.colours), tuple(planets.items())))

    def lay(self, contents: Contents) -> None:
        self.contents = contents
        self.systems = dict(contents.planets)
        self.fixtures = {fixture.place: fixture for fixture in contents.fixtures}
        self.planets, self.berths, self.taken = arrange(contents)

    def follow(self, view: View) -> None:
        """Make room for what has come, gone or moved."""
        aimed_at = self.fixtures.get(view.encounter.planet)
        self._undefended = aimed_at.system if aimed_at else self._undefended * bool(view.encounter.planet)
        linked, removed = view.encounter.link is not None, bool(view.at(REMOVED))
        planets, worlds, rows = tuple(view.planets.items()), warp_worlds_of(view), len(effect_rows_of(view))
        # Room is given in this order, so what was there first keeps its berth when another arrives.
        settled = {fixture: index for index, fixture in enumerate(self.contents.fixtures)}
        fixtures = tuple(sorted(fixtures_of(view), key=lambda fixture: settled.get(fixture, len(settled))))
        contents = Contents(self.contents.colours, planets, fixtures, linked, removed, worlds, rows)
        if contents != self.contents:
            self.lay(contents)

    def plate(self, colour: Colour) -> Vector2:
        return seating.plate_of(self.colours.index(colour) if colour in self.plates else 0, len(self.colours))

    def system_at(self, point: Vector2) -> Colour:
        return min(landmarks(self.contents, self.planets), key=lambda mark: mark[1].distance_to(point))[0]

    def berth_in(self, system: Colour, piece: Place = "") -> FRect:
        """Room for a piece in another system, clear of all that is there."""
        kind = self.fixtures[piece].kind if piece in self.fixtures else ""
        return room_for(self.contents, Fixture("", kind, system))

    def portrait(self, colour: Colour, offense: Colour, defense: Colour) -> Vector2:
        """Where a player is while the reveal has the screen."""
        return Vector2({offense: (112, 144), defense: (1808, 144)}.get(colour, (70, 940)))

    def body(self, place: Place) -> Disc | None:
        """A planet or a piece, if it is on the board."""
        if berth := self.berths.get(place):
            return Disc(Vector2(berth.body.center), min(berth.body.size) / 2)
        return self.planets.get(place)

    def between(self, start: Vector2, target: Place) -> list[Place]:
        """The planets that a beam from `start` may touch, with its target."""
        span = self.disc(target, "", "").centre - start

        def touched(disc: Disc) -> bool:
            along = min(1.0, max(0.0, (disc.centre - start).dot(span) / span.length_squared()))
            return disc.centre.distance_to(start + span * along) < disc.radius + GATE_RADIUS

        return [place for place, disc in self.planets.items() if touched(disc)]

    def post(self, side: Side, offense: Colour, defense: Colour) -> Vector2:
        """Where a side's fleet gathers. The gate takes the post nearer to the system that it faces."""
        faced = self.plates.get(defense or self._undefended) or self.plates.get(offense) or Vector2(1920, 0)
        return Vector2(seating.POSTS[(faced.x >= 960) == (side == "offense")])

    def card_slot(self, side: Side, offense: Colour, defense: Colour) -> Vector2:
        return Vector2(1012 if self.post(side, offense, defense).x > 960 else 908, 588)

    def disc(self, place: Place, offense: Colour, defense: Colour) -> Disc:
        if body := self.body(place):
            return body
        if place in self.docked:
            return Disc(self.docked[place], 26)
        if place in (GATE, GUARD):
            return Disc(self.post(_FLEETS[place], offense, defense), GATE_RADIUS)
        if place in _FLEETS:
            return Disc(Vector2(seating.FROZEN_POSTS[_FLEETS[place] == "defense"]), seating.FROZEN_SIZE[1] / 2)
        return Disc(Vector2(self.out_of_game.move(0, 14).center), 30) if place == REMOVED else Disc(self.warp, 118)

    def stack(self, place: Place, colour: Colour, present: list[Colour], offense: Colour, defense: Colour) -> Vector2:
        """Where `colour`'s ships lie at a place that the `present` colours share. Off the board, at its plate."""
        if berth := self.berths.get(place):
            if berth.crew:  # Drawn close to the hull, in a hit area that reaches further.
                return Vector2(berth.crew.center) - (0, 9 * (berth.crew.top >= berth.body.bottom))
            return Vector2(berth.body.centerx, berth.body.bottom - 15)
        disc = self.disc(place, offense, defense)
        if place in self.docked:
            return disc.centre
        if place == WARP:
            outward = Vector2(0, 1).rotate(360 * self.colours.index(colour) / len(self.colours))
            return disc.centre + Vector2(outward.x * 136, outward.y * 78)
        if self.systems.get(place) == colour:
            return seating.home_stack(disc)
        sharing = [c for c in self.colours if (c in present or c == colour) and c != self.systems.get(place)]
        index, count = sharing.index(colour), len(sharing)
        if place == REMOVED:
            return disc.centre + Vector2((index - (count - 1) / 2) * 64, 0)
        if place in _FLEETS:
            return disc.centre + Vector2(seating.across_of(index, count), (index // 2 - (count - 1) // 2 / 2) * 42)
        return seating.visiting_stack(disc, index, count) if place in self.planets else self.plate(colour)

    def upright(self, place: Place, colour: Colour, present: list[Colour]) -> bool:
        """Whether that stack is one of a crowd of visitors to a planet."""
        visitors = {*present, colour} - {self.systems.get(place)}
        return place in self.planets and colour in visitors and len(visitors) > seating.MOST_LYING

    def above_tray(self, colour: Colour, present: list[Colour]) -> Vector2:
        """Where a stack in the warp stands aside to while a tray of buttons is out."""
        return self.warp + Vector2((present.index(colour) - (len(present) - 1) / 2) * 68, -92)


def hand_positions(count: int) -> list[Vector2]:
    """Card centres. Past eight cards they overlap."""
    step = min(132.0, (HAND.width - 130) / max(1, count - 1))
    return [Vector2(HAND.centerx + (index - (count - 1) / 2) * step, 984) for index in range(count)]
