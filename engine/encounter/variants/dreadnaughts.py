"""Warships that belong to whoever crews them, lend weight to any fight in their system, and move for Lucre."""

from collections.abc import Callable, Iterable
from functools import partial

from engine.core.prompts import PickOption, PickPlace, Prompt, Steps, Together
from engine.encounter.aliens.order import LAST
from engine.encounter.effects import Variant
from engine.encounter.faces import Assault, PieceKind
from engine.encounter.game import Game
from engine.encounter.happenings import Boarded, GameStart, PlanningStart, Window
from engine.encounter.options import Options
from engine.encounter.phases.steps import Step
from engine.encounter.piece import CREW, Piece
from engine.encounter.pieces import change_piece
from engine.encounter.places import OFFENSE, SIDES, Colour, Place, Ships, as_side
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.queries import Layout, Totals
from engine.encounter.ships import move_ships
from engine.encounter.state import Line, Mark
from engine.encounter.variants.lucre import LUCRE, lucre, pay
from engine.encounter.view import View

dreadnaughts = Variant("dreadnaughts", brings=(lucre.name,))
FULL_CREW = 4
dreadnaught = PieceKind(dreadnaughts, "dreadnaught", CREW, FULL_CREW, assault=Assault(allies=True, if_vacant=False))
MOVE = dreadnaughts.number("price.move", 5, 0, 20)
CREWMAN = dreadnaughts.number("price.crew", 1, 0, 5)

SUPPORT = "dreadnaughts.support"
"""`players` is the dreadnaught, `text` the side, and `number` its crew when it declared."""
MOVED = "dreadnaughts.moved"
"""`players` is the dreadnaught."""
_BETWEEN_ENCOUNTERS = (Step.START_TURN, Step.START_ENCOUNTER, Step.INTERLUDE)


def fare(options: Options, crew: int) -> int:
    return MOVE.of(options) + crew * CREWMAN.of(options)


def neighbours(colours: list[Colour], system: Colour) -> list[Colour]:
    at = colours.index(system)
    return [colours[(at + 1) % len(colours)], colours[at - 1]]


@dreadnaughts.rule(Layout)
def one_in_each_system(game: Game, layout: Layout) -> None:
    layout.pieces += [dreadnaught.piece(f"dreadnaught {n}", system=c) for n, c in enumerate(game.colours, 1)]


@dreadnaughts.rule(GameStart, order=LAST)
def take_on_crews(game: Game, _: GameStart) -> Steps[None]:
    prompts: list[Prompt] = [_boarding(game, p.system, p, "dreadnaughts.crew") for p in game.pieces(dreadnaught.name)]
    fleets: dict[Colour, Fleet] = yield Together(prompts)
    for colour in game.priority():
        yield from move_ships(game, colour, fleets[colour].moves, "dreadnaughts.board")


# Transfers


def _colonies_near(game: Game, me: Colour, piece: Piece) -> Ships:
    return {place: count for place, count in game.colonies(me).items() if game.system_of(place) == piece.system}


def _transferring(me: Colour, piece: Place, ships: Ships, to: list[Place], most: int, why: str) -> PickShips:
    return PickShips(me, ships, to, 1, most, optional=True, player=me, why=why, about={"place": piece})


def _boarding(game: Game, me: Colour, piece: Piece, why: str) -> PickShips:
    return _transferring(me, piece.id, _colonies_near(game, me, piece), [piece.id], game.room(piece.id), why)


def _foresee_boarding(view: View, piece: Place) -> PickShips:
    me, system = view.seat or "", view.system_of(piece)
    ships = {place: count for place, count in view.colony_ships(me).items() if view.system_of(place) == system}
    return _transferring(me, piece, ships, [piece], FULL_CREW - view.count(me, piece), "dreadnaughts.board")


def _foresee_unloading(view: View, piece: Place) -> PickShips:
    me, system = view.seat or "", view.system_of(piece)
    havens = [place for place in view.havens(me) if view.system_of(place) == system]
    return _transferring(me, piece, {piece: view.count(me, piece)}, havens, FULL_CREW, "dreadnaughts.unload")


def is_involved(game: Game, me: Colour) -> bool:
    encounter = game.encounter
    if encounter.step in _BETWEEN_ENCOUNTERS:
        return False
    return game.is_main(me) or me in encounter.joined or game.marked(SUPPORT, me) is not None


def _can_board(me: Colour, piece: Piece, crew: dict[Colour, int]) -> bool:
    return 0 < crew.get(me, 0) < FULL_CREW or (not crew and piece.system == me)


def _can_unload(me: Colour, piece: Piece, crew: dict[Colour, int]) -> bool:
    return me in crew


Transfer = Callable[[Colour, Piece, dict[Colour, int]], bool]


def _open_to(allows: Transfer, game: Game, me: Colour, _: Window) -> list[Place]:
    if is_involved(game, me):
        return []
    ships = game.state.ships[me]
    return [
        piece.id
        for piece in game.pieces(dreadnaught.name)
        if (piece.id in ships or piece.system == me)
        and allows(me, piece, game.at(piece.id))
        and game.has_colony_in(me, piece.system)
    ]


def _seems_open(allows: Transfer, view: View) -> list[Place]:
    """A player who is in the encounter may ask too, and waits until it is over."""
    me = view.seat or ""
    systems = set(map(view.system_of, view.havens(me)))
    return [p.id for p in _in_view(view) if p.system in systems and allows(me, p, view.at(p.id))]


def _in_view(view: View) -> list[Piece]:
    return [piece for piece in view.pieces.values() if piece.kind == dreadnaught.name]


@dreadnaughts.action(
    Window,
    targets=partial(_open_to, _can_board),
    times="any",
    on_request=True,
    askable=partial(_seems_open, _can_board),
    asks=_foresee_boarding,
)
def board(game: Game, me: Colour, _: Window) -> Steps[None]:
    yield from _transfer(game, _boarding(game, me, game.state.pieces[game.using.target], "dreadnaughts.board"))


@dreadnaughts.action(
    Window,
    targets=partial(_open_to, _can_unload),
    times="any",
    on_request=True,
    askable=partial(_seems_open, _can_unload),
    asks=_foresee_unloading,
)
def unload(game: Game, me: Colour, _: Window) -> Steps[None]:
    piece = game.state.pieces[game.using.target]
    havens = [place for place in game.havens(me) if game.system_of(place) == piece.system]
    crew = game.colony(me, piece.id)
    yield from _transfer(game, _transferring(me, piece.id, crew, havens, FULL_CREW, "dreadnaughts.unload"))


def _transfer(game: Game, prompt: PickShips) -> Steps[None]:
    fleet: Fleet = yield prompt
    if fleet.moves:
        game.credit("dreadnaught:transfer")
        yield from move_ships(game, prompt.player, fleet.moves, prompt.why)


# Movement


def _is_pinned(piece: Piece, marks: Iterable[Mark]) -> bool:
    return any(mark.key in (MOVED, SUPPORT) and piece.id in mark.players for mark in marks)


def movable(game: Game, me: Colour, _: Window) -> list[Place]:
    if me != (game.encounter.turn_of or game.offense) or game.encounter.extra:
        return []
    return [
        piece.id
        for piece in game.pieces(dreadnaught.name)
        if (crew := game.count(me, piece.id))
        and fare(game.options, crew) <= game.counter(me, LUCRE)
        and not _is_pinned(piece, game.encounter.marks)
    ]


def seems_movable(view: View) -> list[Place]:
    me = view.encounter.offense
    return [
        piece.id
        for piece in (_in_view(view) if view.seat == me else ())
        if (crew := view.count(me, piece.id))
        and fare(view.options, crew) <= view.players[me].counters.get(LUCRE, 0)
        and not _is_pinned(piece, view.encounter.marks)
    ]


def _moving(me: Colour, piece: Piece, colours: list[Colour], cost: int, store: int) -> PickPlace:
    about: dict[str, str | int] = {"piece": piece.id, "price": cost, "store": store}
    return PickPlace(neighbours(colours, piece.system), optional=True, player=me, why="dreadnaughts.move", about=about)


def _foresee_move(view: View, piece: Place) -> PickPlace:
    me = view.seat or ""
    cost, store = fare(view.options, view.count(me, piece)), view.players[me].counters.get(LUCRE, 0)
    return _moving(me, view.pieces[piece], list(view.players), cost, store)


@dreadnaughts.action(Window, targets=movable, times="any", on_request=True, askable=seems_movable, asks=_foresee_move)
def move(game: Game, me: Colour, _: Window) -> Steps[None]:
    piece = game.state.pieces[game.using.target]
    cost = fare(game.options, game.count(me, piece.id))
    if system := (yield _moving(me, piece, game.colours, cost, game.counter(me, LUCRE))):
        game.credit("dreadnaught:move")
        game.mark(MOVED, me, players=[piece.id])
        pay(game, me, cost)
        change_piece(game, piece.id, system=system)
        game.tell("dreadnaughts.moved", me, target=piece.id, other=system, count=cost)


# Battle


@dreadnaughts.rule(PlanningStart)
def offer_support(game: Game, _: PlanningStart) -> Steps[None]:
    near = [p.id for p in game.pieces(dreadnaught.name) if p.system == game.target_system]
    for me in game.priority():
        for piece in near:
            if piece == game.encounter.planet or not (crew := game.count(me, piece)):
                continue
            about: dict[str, str | int] = {"place": piece, "count": crew}
            sides: list[str] = sorted(SIDES, key=lambda side: side != game.side_of(me))
            if side := (yield PickOption(sides, optional=True, player=me, why="dreadnaughts.support", about=about)):
                game.credit("dreadnaught:support")
                game.mark(SUPPORT, me, players=[piece], text=side, number=crew)
                game.tell("dreadnaughts.supports", me, target=piece, text=side, count=crew)


@dreadnaughts.lasting(SUPPORT, Totals)
def add_the_crew(game: Game, mark: Mark, totals: Totals) -> None:
    if crew := game.count(mark.player, mark.players[0]):
        totals.sides[as_side(mark.text)].bonuses.append(Line(mark.cause, crew, mark.player))


@dreadnaughts.rule(Boarded)
def count_capture(game: Game, boarded: Boarded) -> None:
    encounter, piece = game.encounter, game.state.pieces.get(boarded.piece)
    won_it = encounter.winner == OFFENSE and encounter.step == Step.LAND and boarded.piece == encounter.planet
    if won_it and piece and piece.kind == dreadnaught.name:
        game.credit("dreadnaught:capture")
        game.tell("dreadnaughts.captured", boarded.player, target=piece.id)
