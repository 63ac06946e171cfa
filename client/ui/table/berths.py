"""Finds room for whatever a game puts on the board, so that nothing covers anything else. Pure."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import repeat
from math import dist
from typing import NamedTuple

from pygame import FRect, Vector2

from client.ui.table import seating
from client.ui.table.seating import BOARD, LABEL_HEIGHT, STACK_SIZE, Disc, centred
from engine.encounter.places import Colour, Place

_GRID = 8
_RADII = (45, 48, 50, 44, 47)
_BESIDE, _TETHERED, _NEARBY, _IN_SYSTEM, _ANYWHERE = 124, 160, 230, 330, 2000
_CLEARLY = 16
"""By how much a piece is nearer to a planet of its own system than to any other."""
_ON_SCREEN = BOARD.inflate(-12, -4)
_CORE = (48, 48)
"""Every shape covers this much."""

Point = tuple[float, float]


class Fixture(NamedTuple):
    """Something that needs room: beside `planet` if it has one, and otherwise anywhere in `system`."""

    place: Place
    kind: str
    system: Colour
    planet: Place = ""
    touches: Place = ""
    """A second planet that it is tied to."""


class Contents(NamedTuple):
    """All that decides where things lie."""

    colours: tuple[Colour, ...]
    """Clockwise from the bottom of the screen."""
    planets: tuple[tuple[Place, Colour], ...]
    fixtures: tuple[Fixture, ...] = ()
    linked: bool = False
    out_of_game: bool = False
    warp_worlds: tuple[Place, ...] = ()
    """Planets that lie by the warp, out of their systems."""
    effect_rows: int = 1
    """How many rows it takes to name what holds for the whole table."""


class Berth(NamedTuple):
    body: FRect
    crew: FRect | None = None
    """A hit area of their own for the ships aboard, on a piece that can itself be dragged."""
    label: FRect | None = None

    @property
    def areas(self) -> list[FRect]:
        return [rect for rect in self if rect]

    def moved(self, x: float, y: float) -> "Berth":
        crew, label = (rect.move(x, y) if rect else None for rect in (self.crew, self.label))
        return Berth(self.body.move(x, y), crew, label)


class Arrangement(NamedTuple):
    planets: dict[Place, Disc]
    berths: dict[Place, Berth]
    taken: list[FRect]


def _plain(width: float, height: float) -> Berth:
    return Berth(centred((0, 0), (width, height)))


def _labelled(width: float, height: float, *rooms: float) -> list[Berth]:
    """With its name below it or above it, in a space of each of those widths."""
    labels = (
        centred((0, side * (height + LABEL_HEIGHT) / 2), (room, LABEL_HEIGHT)) for room in rooms for side in (1, -1)
    )
    return [_plain(width, height)._replace(label=label) for label in labels]


def _crewed(width: float) -> list[Berth]:
    beside = (width + STACK_SIZE[0]) / 2
    return [_plain(width, 48)._replace(crew=centred(at, STACK_SIZE)) for at in ((0, 48), (beside, 0), (-beside, 0))]


class _Shapes(NamedTuple):
    """What a kind may look like, as room runs out."""

    roomy: list[Berth]
    snug: list[Berth]
    bare: list[Berth]


_SMALL, _PLAIN = [_plain(48, 48)], [_plain(62, 68)]
_IN_ORBIT = {
    "moon": _Shapes(_labelled(62, 68, 92), _labelled(62, 68, 72), _PLAIN),
    "wormhole": _Shapes(_labelled(76, 72, 92), _labelled(56, 56, 84), [_plain(56, 56)]),
    "dreadnaught": _Shapes(_crewed(120), _crewed(84), _crewed(72)),
    "macroscope": _Shapes(_labelled(80, 80, 108), _labelled(62, 68, 100), _PLAIN),
}
_OTHER = _Shapes(_PLAIN, _PLAIN, _PLAIN)
_BY_A_PLANET = {
    "moon": (
        _labelled(48, 48, 112, 84),
        [_plain(48, 48)._replace(label=centred((side * 66, 0), (84, LABEL_HEIGHT))) for side in (-1, 1)],
    )
}
"""The shapes of what is named: the better ones, and then those with the name to one side."""
NAMED = [kind for kind, shapes in _IN_ORBIT.items() if shapes.roomy[0].label]
_SETTLED_FIRST = list(_IN_ORBIT)
"""What seldom moves chooses first, so that what does move displaces little."""
_STAYING = ("moon",)
"""These are laid before anything that travels, which therefore never displaces them."""


@cache
def _offsets(reach: int) -> list[tuple[int, int]]:
    """Nearest first, and to the right before the left."""
    step = _GRID if reach <= _NEARBY else 2 * _GRID
    across, down = reach // step, min(reach, int(BOARD.height)) // step
    grid = [(x * step, y * step) for x in range(across, -across - 1, -1) for y in range(-down, down + 1)]
    return sorted((at for at in grid if at[0] ** 2 + at[1] ** 2 <= reach**2), key=lambda at: at[0] ** 2 + at[1] ** 2)


def _around(near: Vector2, reach: int) -> Iterable[Point]:
    return ((near.x + across, near.y + down) for across, down in _offsets(reach))


class _Packer:
    def __init__(self, taken: list[FRect]) -> None:
        self.taken = taken

    def place(
        self,
        shapes: list[Berth],
        points: Iterable[Point],
        suits: Callable[[Vector2], bool] | None = None,
        margin: int = 0,
    ) -> Berth | None:
        """Take the first of the points where there is room for any of the shapes."""
        taken = [rect.inflate(margin * 2, margin) for rect in self.taken]
        core = FRect((0, 0), _CORE)
        for point in points:
            core.center = point
            if not _ON_SCREEN.contains(core) or core.collidelist(taken) >= 0 or (suits and not suits(Vector2(point))):
                continue
            for shape in shapes:
                areas = (area.move(point) for area in shape if area)
                if all(_ON_SCREEN.contains(area) and area.collidelist(taken) < 0 for area in areas):
                    berth = shape.moved(*point)
                    self.taken += [area.inflate(4, 2) for area in berth.areas]
                    return berth
        return None

    def squeeze(self, shapes: list[Berth], near: Vector2) -> Berth:
        """On a board with no room left, a piece lies over others rather than go missing."""
        found = self.place(shapes, _around(near, _NEARBY)) or self.place(shapes, _around(near, _ANYWHERE))
        return found or shapes[0].moved(*near)


def _nearest(points: Iterable[tuple[str, Vector2]], name: str) -> Callable[[Vector2], bool]:
    """Whether a point is nearer to something of that name than to anything else."""
    named = list(points)
    return lambda at: min(named, key=lambda point: at.distance_squared_to(point[1]))[0] == name


@lru_cache(maxsize=16)
def arrange(contents: Contents) -> Arrangement:
    packer = _Packer(_reserved(contents))
    planets = _lay_planets(contents, packer)
    berths = _lay_satellites([f for f in contents.fixtures if f.planet in planets], planets, packer)
    loose = sorted((fixture for fixture in contents.fixtures if fixture.planet not in planets), key=_rank)
    waters = _waters(contents._replace(fixtures=())) if loose else {}
    for staying in (True, False):
        fleet = [fixture for fixture in loose if (fixture.kind in _STAYING) == staying]
        for colour, water in waters.items():
            berths |= _lay_harbour([f for f in fleet if f.system == colour], water, packer)
        for fixture in fleet:
            if fixture.place not in berths:
                berths[fixture.place] = _spill(fixture, contents, waters[fixture.system], packer)
    return Arrangement(planets, berths, packer.taken)


@lru_cache(maxsize=16)
def room_for(contents: Contents, fixture: Fixture) -> FRect:
    """Where one more could lie without anything making way."""
    packer, water = _Packer(arrange(contents).taken[:]), _waters(contents._replace(fixtures=()))[fixture.system]
    berth = _lay_harbour([fixture], water, packer).get(fixture.place)
    return (berth or _spill(fixture, contents, water, packer)).body


def landmarks(contents: Contents, planets: dict[Place, Disc]) -> list[tuple[Colour, Vector2]]:
    """A point is in the system of the nearest of these."""
    seats = len(contents.colours)
    plates = [(colour, seating.plate_of(seat, seats)) for seat, colour in enumerate(contents.colours) if seat]
    return _anchors(contents, planets) + plates


def _anchors(contents: Contents, planets: dict[Place, Disc]) -> list[tuple[Colour, Vector2]]:
    """The planets of each system, or its harbour if it has none."""
    marks = [(system, planets[place].centre) for place, system in contents.planets if place not in contents.warp_worlds]
    peopled, seats = {system for system, _ in marks}, len(contents.colours)
    return marks + [
        (c, seating.harbours_of(seat, seats)[0]) for seat, c in enumerate(contents.colours) if c not in peopled
    ]


@lru_cache(maxsize=8)
def _waters(empty: Contents) -> dict[Colour, list[Point]]:
    """For each system, the free points that plainly belong to it, those nearest to a harbour first."""
    packer, seats = _Packer(_reserved(empty)), len(empty.colours)
    planets = _lay_planets(empty, packer)
    inner = _ON_SCREEN.inflate(-_CORE[0], -_CORE[1])
    columns, rows = range(int(inner.left), int(inner.right), _GRID), range(int(inner.top), int(inner.bottom), _GRID)
    taken = [rect.inflate(_CORE) for rect in packer.taken]
    free = [(x, y) for x in columns for y in rows if FRect(x, y, 1, 1).collidelist(taken) < 0]
    anchors, marks = _anchors(empty, planets), landmarks(empty, planets)
    waters: dict[Colour, list[Point]] = {}
    for seat, colour in enumerate(empty.colours):
        own = [tuple(at) for system, at in anchors if system == colour]
        others = [tuple(at) for system, at in marks if system != colour]
        harbours = [tuple(at) for at in seating.harbours_of(seat, seats)]
        bounds = FRect(own[0], (1, 1)).unionall([FRect(at, (1, 1)) for at in own]).inflate((2 * _IN_SYSTEM,) * 2)
        near = ((point, _distance(point, own)) for point in free if bounds.collidepoint(point))
        points = [point for point, way in near if way < _IN_SYSTEM and way + _CLEARLY < _distance(point, others)]
        waters[colour] = sorted(points, key=partial(_distance, others=harbours))
    return waters


def _distance(point: Point, others: Iterable[Sequence[float]]) -> float:
    return min(map(dist, repeat(point), others))


def _rank(fixture: Fixture) -> int:
    return _SETTLED_FIRST.index(fixture.kind) if fixture.kind in _SETTLED_FIRST else -1


def _reserved(contents: Contents) -> list[FRect]:
    seats = len(contents.colours)
    plates = [centred(seating.plate_of(seat, seats), seating.PLATE_SIZE) for seat in range(1, seats)]
    taken = [plate.inflate(4, 14).move(0, -5) for plate in plates]
    taken += [*seating.middle_of(seats), seating.MARKS_STRIP, *seating.BAR_TABS]
    taken += [seating.effects_row(row) for row in range(contents.effect_rows)]
    if contents.linked:
        taken += [seating.far_panel_of(seats), *(centred(at, seating.FROZEN_SIZE) for at in seating.FROZEN_POSTS)]
    return taken + [seating.out_of_game_of(seats)] * contents.out_of_game


def _lay_planets(contents: Contents, packer: _Packer) -> dict[Place, Disc]:
    seats, discs, homeless = len(contents.colours), {}, []
    for seat, colour in enumerate(contents.colours):
        homes = [place for place, system in contents.planets if system == colour and place not in contents.warp_worlds]
        orbit = seating.orbit_of(seat, seats, len(homes))
        for index, (place, centre) in enumerate(zip(homes, orbit, strict=False)):
            discs[place] = Disc(
                centre, _RADII[(index + len(colour)) % 5] if len(homes) <= 5 else seating.CROWDED_RADIUS
            )
            packer.taken += seating.ground_of(discs[place], seats)
        homeless += [(place, seating.harbours_of(seat, seats)[0]) for place in homes[len(orbit) :]]
    homeless += [(place, seating.warp_of(seats) - (0, 60)) for place in contents.warp_worlds]
    for place, harbour in homeless:
        first, *rest = seating.ground_of(Disc(Vector2(), seating.CROWDED_RADIUS), seats)
        room = first.unionall(rest)
        corner = packer.squeeze([Berth(room)], harbour).body.topleft
        discs[place] = Disc(Vector2(corner) - room.topleft, seating.CROWDED_RADIUS)
    packer.taken += [seating.numeral_room(disc) for disc in discs.values()]
    packer.taken += [seating.rings_of(discs[place]) for place in seating.RINGED if place in discs]
    return {place: discs[place] for place, _ in contents.planets}


def _lay_satellites(fixtures: list[Fixture], planets: dict[Place, Disc], packer: _Packer) -> dict[Place, Berth]:
    berths = {}
    for fixture in sorted(fixtures, key=lambda fixture: (not fixture.touches, fixture.kind not in _BY_A_PLANET)):
        centre = planets[fixture.planet].centre
        if fixture.touches:
            berths[fixture.place] = _lay_between(centre, planets[fixture.touches].centre, packer)
            continue
        its_own = _nearest(((place, disc.centre) for place, disc in planets.items()), fixture.planet)
        tries = [(shapes, reach) for reach in (_BESIDE, _TETHERED) for shapes in _BY_A_PLANET.get(fixture.kind, ())]
        tries += [(_SMALL, _TETHERED)]
        found = (packer.place(shapes, _around(centre, reach), its_own) for shapes, reach in tries)
        berths[fixture.place] = next(filter(None, found), None) or packer.squeeze(_SMALL, centre)
    return berths


def _lay_between(one: Vector2, other: Vector2, packer: _Packer) -> Berth:
    """In the gap between two planets, or at its mouth if the gap is too narrow."""
    middle = (one + other) / 2
    in_line = packer.place(
        _labelled(48, 48, 40), _around(middle, _BESIDE), lambda at: abs(dist(at, one) - dist(at, other)) < 24
    )
    return in_line or packer.squeeze(_SMALL, middle)


def _lay_harbour(fixtures: list[Fixture], water: list[Point], packer: _Packer) -> dict[Place, Berth]:
    """The most generous way in which everything fits the system, or else as much as fits."""
    before = packer.taken[:]
    for size, margin, points, order in _fits(fixtures, water):
        packer.taken, berths = before[:], {}
        for fixture in order:
            if not (berth := packer.place(_shapes(fixture)[size], points, margin=margin)):
                break
            berths[fixture.place] = berth
        else:
            return berths
    packer.taken, berths = before, {}
    for fixture in reversed(fixtures):
        _, snug, bare = _shapes(fixture)
        if berth := packer.place(snug, water) or packer.place(bare, water):
            berths[fixture.place] = berth
    return berths


def _fits(fixtures: list[Fixture], water: list[Point]) -> Iterator[tuple[int, int, list[Point], list[Fixture]]]:
    """Ever tighter ways to fill a system: the size, the margin, and the orders of the points and the pieces."""
    inner = water[: len(water) * 2 // 3]  # Smaller pieces at home are better than large ones on the outskirts.
    yield 0, 12, inner, fixtures
    yield 0, 0, inner, fixtures
    by_columns = sorted(water, key=lambda point: (-abs(point[0] - BOARD.centerx), point[1]))
    for points in (water, by_columns, sorted(by_columns, key=lambda point: -point[1])):
        yield 1, 0, points, fixtures
        yield 1, 0, points, fixtures[::-1]


def _shapes(fixture: Fixture) -> _Shapes:
    return _IN_ORBIT.get(fixture.kind, _OTHER)


def _spill(fixture: Fixture, contents: Contents, water: list[Point], packer: _Packer) -> Berth:
    """As near as can be to a system that is full."""
    harbour = seating.harbours_of(contents.colours.index(fixture.system), len(contents.colours))[0]
    _, snug, bare = _shapes(fixture)
    shores = water[:: len(water) // 12 + 1] or [(harbour.x, harbour.y)]
    near = sorted(_around(harbour, 2 * _IN_SYSTEM), key=partial(_distance, others=shores))
    return packer.place(snug, near) or packer.squeeze(bare, harbour)
