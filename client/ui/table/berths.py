"""Finds room for whatever a game puts on the board, so that nothing covers anything else. Pure."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from pygame import FRect, Vector2

from client.ui.table import seating
from client.ui.table.seating import BOARD, STACK_SIZE, Disc, centred
from engine.encounter.places import Colour, Place

_GRID = 8
_RADII = (45, 48, 50, 44, 47)
_BESIDE, _NEARBY, _IN_SYSTEM, _ANYWHERE = 124, 230, 560, 2000
_ON_SCREEN = BOARD.inflate(-12, -4)
_LABEL_HEIGHT = 20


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


def _labelled(width: float, height: float, side: int = 1, room: float = 124) -> Berth:
    return _plain(width, height)._replace(
        label=centred((0, side * (height + _LABEL_HEIGHT) / 2), (room, _LABEL_HEIGHT))
    )


def _crewed(width: float) -> list[Berth]:
    offsets = ((0, 48), ((width + STACK_SIZE[0]) / 2, 0))
    return [_plain(width, 48)._replace(crew=centred(offset, STACK_SIZE)) for offset in offsets]


_SMALL = [_plain(48, 48)]
# The shapes that a kind may take: where there is room, and where there is not.
_IN_ORBIT = {
    "moon": ([_labelled(64, 76, room=104)], [_plain(62, 68)]),
    "wormhole": ([_labelled(84, 76)], [_plain(56, 56)]),
    "dreadnaught": (_crewed(120), _crewed(72)),
    "macroscope": ([_labelled(88, 84)], [_plain(62, 68)]),
}
_OTHER = ([_plain(62, 68)],) * 2
_BY_A_PLANET = {"moon": [_labelled(48, 48, side, room) for room in (124, 92) for side in (-1, 1)]}
_SETTLED_FIRST = list(_IN_ORBIT)
"""What seldom moves chooses first, so that what does move displaces little."""
_STAYING = ("moon",)
"""These are laid before anything that travels, which therefore never displaces them."""
_FITS = ((False, 16), (False, 0), (True, 0))
"""Ever tighter ways to fill a harbour: whether pieces are small, and the margin round each."""


@cache
def _offsets(reach: int) -> list[tuple[int, int]]:
    """Nearest first, and to the right before the left."""
    step = _GRID if reach <= _NEARBY else 2 * _GRID
    across, down = reach // step, min(reach, int(BOARD.height)) // step
    grid = [(x * step, y * step) for x in range(across, -across - 1, -1) for y in range(-down, down + 1)]
    return sorted((at for at in grid if at[0] ** 2 + at[1] ** 2 <= reach**2), key=lambda at: at[0] ** 2 + at[1] ** 2)


class _Packer:
    def __init__(self, taken: list[FRect]) -> None:
        self.taken = taken
        self.margin = 0
        """What to keep free round the next things placed."""

    def place(
        self, shapes: list[Berth], near: Vector2, reach: int, suits: Callable[[Vector2], bool] | None = None
    ) -> Berth | None:
        """Take the nearest free room for any of the shapes."""
        around = centred(near, (2 * reach + 300,) * 2)
        taken = [rect.inflate(self.margin * 2, self.margin) for rect in self.taken if rect.colliderect(around)]
        core = centred(near, (48, 48))
        for across, down in _offsets(reach):
            # Every shape covers this much, and most points fail here.
            if not _ON_SCREEN.contains(least := core.move(across, down)) or least.collidelist(taken) >= 0:
                continue
            for shape in shapes:
                berth = shape.moved(*least.center)
                free = all(_ON_SCREEN.contains(area) and area.collidelist(taken) < 0 for area in berth.areas)
                if free and (suits is None or suits(Vector2(least.center))):
                    self.taken += [area.inflate(4, 2) for area in berth.areas]
                    return berth
        return None

    def squeeze(self, shapes: list[Berth], near: Vector2) -> Berth:
        """On a board with no room left, a piece lies over others rather than go missing."""
        found = self.place(shapes, near, _NEARBY) or self.place(shapes, near, _ANYWHERE)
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
    seats = len(contents.colours)
    marks = landmarks(contents, planets)
    spilled = []
    loose = sorted((fixture for fixture in contents.fixtures if fixture.planet not in planets), key=_rank)
    for staying, (seat, colour) in product((True, False), enumerate(contents.colours)):
        here = [f for f in loose if f.system == colour and (f.kind in _STAYING) == staying]
        harbours, fits = seating.harbours_of(seat, seats), _FITS[staying:]
        berths |= _lay_harbour(here, harbours, _nearest(marks, colour), packer, fits)
        spilled += [(fixture, harbours[0]) for fixture in here if fixture.place not in berths]
    for fixture, harbour in spilled:
        berths[fixture.place] = packer.squeeze(_IN_ORBIT.get(fixture.kind, _OTHER)[1], harbour)
    return Arrangement(planets, berths, packer.taken)


@lru_cache(maxsize=16)
def room_for(contents: Contents, fixture: Fixture) -> FRect:
    """Where one more could lie without anything making way."""
    planets, _, taken = arrange(contents)
    harbours = seating.harbours_of(contents.colours.index(fixture.system), len(contents.colours))
    packer, in_system = _Packer(taken[:]), _nearest(landmarks(contents, planets), fixture.system)
    berth = _lay_harbour([fixture], harbours, in_system, packer, _FITS).get(fixture.place)
    return (berth or packer.squeeze(_IN_ORBIT.get(fixture.kind, _OTHER)[1], harbours[0])).body


def landmarks(contents: Contents, planets: dict[Place, Disc]) -> list[tuple[Colour, Vector2]]:
    """A point is in the system of the nearest of these."""
    seats = len(contents.colours)
    marks = [(system, planets[place].centre) for place, system in contents.planets if place not in contents.warp_worlds]
    marks += [(colour, at) for seat, colour in enumerate(contents.colours) for at in seating.harbours_of(seat, seats)]
    return marks + [(colour, seating.plate_of(seat, seats)) for seat, colour in enumerate(contents.colours) if seat]


def _rank(fixture: Fixture) -> int:
    return _SETTLED_FIRST.index(fixture.kind) if fixture.kind in _SETTLED_FIRST else -1


def _reserved(contents: Contents) -> list[FRect]:
    seats = len(contents.colours)
    plates = [centred(seating.plate_of(seat, seats), seating.PLATE_SIZE) for seat in range(1, seats)]
    taken = [plate.inflate(4, 14).move(0, -5) for plate in plates]
    taken += [*seating.middle_of(seats), seating.EFFECTS_STRIP, seating.MARKS_STRIP, *seating.BAR_TABS]
    if contents.linked:
        taken += [seating.far_panel_of(seats), *(centred(at, seating.FROZEN_SIZE) for at in seating.FROZEN_POSTS)]
    return taken + [seating.OUT_OF_GAME] * contents.out_of_game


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
        homeless += [(place, seating.harbour_of(seat, seats)) for place in homes[len(orbit) :]]
    homeless += [(place, seating.warp_of(seats) - (0, 60)) for place in contents.warp_worlds]
    for place, harbour in homeless:
        first, *rest = seating.ground_of(Disc(Vector2(), seating.CROWDED_RADIUS), seats)
        room = first.unionall(rest)
        corner = packer.squeeze([Berth(room)], harbour).body.topleft
        discs[place] = Disc(Vector2(corner) - room.topleft, seating.CROWDED_RADIUS)
    packer.taken += [centred(seating.numeral_of(disc), (20, 14)) for disc in discs.values()]
    return {place: discs[place] for place, _ in contents.planets}


def _lay_satellites(fixtures: list[Fixture], planets: dict[Place, Disc], packer: _Packer) -> dict[Place, Berth]:
    berths = {}
    for fixture in sorted(fixtures, key=lambda fixture: fixture.kind not in _BY_A_PLANET):
        centre = planets[fixture.planet].centre
        its_own = _nearest(((place, disc.centre) for place, disc in planets.items()), fixture.planet)
        named = _BY_A_PLANET.get(fixture.kind)
        berths[fixture.place] = (
            (named and packer.place(named, centre, _BESIDE, its_own))
            or packer.place(_SMALL, centre, _BESIDE, its_own)
            or packer.squeeze(_SMALL, centre)
        )
    return berths


def _lay_harbour(
    fixtures: list[Fixture],
    harbours: list[Vector2],
    in_system: Callable[[Vector2], bool],
    packer: _Packer,
    fits: tuple[tuple[bool, int], ...],
) -> dict[Place, Berth]:
    """Everything at full size if that fits the system, and otherwise as much as fits when small."""
    before = packer.taken[:]
    berths: dict[Place, Berth] = {}
    for small, margin in fits:
        packer.taken, packer.margin, berths = before[:], margin, {}
        for fixture in fixtures:
            shapes = _IN_ORBIT.get(fixture.kind, _OTHER)[small]
            tries = [(at, reach) for reach in (_BESIDE, _NEARBY, _IN_SYSTEM)[: 2 if margin else 3] for at in harbours]
            berth = next(filter(None, (packer.place(shapes, at, reach, in_system) for at, reach in tries)), None)
            if berth:
                berths[fixture.place] = berth
            elif not small:
                break
        else:
            break
    packer.margin = 0
    return berths
