"""The lasting techs that put something on the table: a cannon, a ship or an alien."""

from engine.core.prompts import PickPlace, Steps
from engine.encounter.cards import WILD, unmarked
from engine.encounter.conditions import both_attack, every, main_or_ally
from engine.encounter.game import Game
from engine.encounter.happenings import DestinyDrawn, PlanetLeaving, Reinforcing
from engine.encounter.piece import Piece
from engine.encounter.pieces import change_piece, put_piece, remove_piece
from engine.encounter.places import ELSEWHERE, WARP, Colour, Place, add
from engine.encounter.prompts import Move
from engine.encounter.queries import Totals
from engine.encounter.sheets import draw_alien
from engine.encounter.ships import dismiss, move_ships
from engine.encounter.state import Line
from engine.encounter.variants.advancements.cards import Tech
from engine.encounter.variants.advancements.grants import grant, revoke
from engine.encounter.variants.advancements.variant import CANNON, MARKER, PROMETHEUS, free_id, owned

CANNON_BONUS = 10
PROMETHEUS_BONUS = 3

cannon = Tech("Lunar Cannon", 5, "lasting")
prometheus = Tech("The Prometheus", 7, "lasting")
seed = Tech("Precursor Seed", 9, "lasting", in_labs=False)


def covered(token: Piece) -> list[Place]:
    """The one or two planets that a cannon's token lies between."""
    return [planet for planet in (token.planet, token.note) if planet]


def _emplace(game: Game, me: Colour, among: list[Place]) -> Steps[None]:
    if not among:
        return
    planet = yield PickPlace(among, player=me, why="lunar_cannon.planet")
    system = game.state.planets[planet]
    row = game.home_planets(system)
    sides = [other for index, other in enumerate(row) if abs(index - row.index(planet)) == 1]
    about: dict[str, str | int] = {"place": planet}
    beside = (yield PickPlace(sides, player=me, why="lunar_cannon.beside", about=about)) if sides else ""
    id_ = next((token.id for token in owned(game.state.pieces, me, CANNON)), free_id(game, CANNON))
    put_piece(game, Piece(id_, CANNON, owner=me, system=system, planet=planet, note=beside))
    game.tell("lunar_cannon.between" if beside else "lunar_cannon.by", me, target=planet, source=beside)


def _dismantle(game: Game, piece: Piece) -> Steps[None]:
    for token in owned(game.state.pieces, piece.owner, CANNON):
        remove_piece(game, token.id)
    yield from ()


cannon.completed = lambda game, piece: _emplace(game, piece.owner, game.home_planets(piece.owner)[:])
cannon.scrapped = _dismantle


def in_range(game: Game, me: Colour, _: Reinforcing) -> bool:
    return any(game.encounter.planet in covered(token) for token in owned(game.state.pieces, me, CANNON))


@cannon.action(Reinforcing, when=every(main_or_ally, both_attack, in_range), times="encounter")
def fire(game: Game, me: Colour, _: Reinforcing) -> None:
    game.add_bonus(game.side(me), CANNON_BONUS, me)


@cannon.action(DestinyDrawn, when=lambda game, me, drawn: unmarked(drawn.card) == WILD)
def relocate(game: Game, me: Colour, _: DestinyDrawn) -> Steps[None]:
    yield from _emplace(game, me, [planet for colour in game.clockwise(me) for planet in game.home_planets(colour)])


@cannon.rule(PlanetLeaving)
def cover_the_other(game: Game, leaving: PlanetLeaving) -> None:
    for token in game.pieces(CANNON):
        if token.note and leaving.planet in covered(token):
            (other,) = (planet for planet in covered(token) if planet != leaving.planet)
            change_piece(game, token.id, planet=other, note="")


def _launch(game: Game, piece: Piece) -> Steps[None]:
    me = piece.owner
    place = yield PickPlace(game.havens(me) or [WARP], player=me, why="the_prometheus.colony")
    add(game.state.ships_added, me, 1)
    yield from move_ships(game, me, [Move(ELSEWHERE, place)], "built")
    put_piece(game, Piece(free_id(game, PROMETHEUS), PROMETHEUS, owner=me, rides=place))


def _break_up(game: Game, piece: Piece) -> Steps[None]:
    me = piece.owner
    for ship in owned(game.state.pieces, me, PROMETHEUS):
        for marker in owned(game.state.pieces, me, MARKER):
            if marker.rides == ship.id:
                change_piece(game, marker.id, rides=ELSEWHERE)
        was_engaged = game.engaged(me)
        if ship.rides:
            game.bound[ship.id] = ELSEWHERE
            add(game.state.ships_added, me, -1)
            yield from move_ships(game, me, [Move(ship.rides, ELSEWHERE)], "broken up")
        remove_piece(game, ship.id)
        if game.is_ally(me) and was_engaged and not game.engaged(me) and not game.encounter.engaged:
            yield from dismiss(game, me)


prometheus.completed, prometheus.scrapped = _launch, _break_up


@prometheus.standing(Totals)
def add_its_guns(game: Game, me: Colour, totals: Totals) -> None:
    if any(ship.rides in game.engaged_ships(me) for ship in owned(game.state.pieces, me, PROMETHEUS)):
        totals.sides[game.side(me)].bonuses.append(Line(prometheus.key, PROMETHEUS_BONUS, me))


def _sprout(game: Game, piece: Piece) -> Steps[None]:
    grant(game, piece, draw_alien(game))
    yield from ()


seed.completed, seed.scrapped = _sprout, revoke
