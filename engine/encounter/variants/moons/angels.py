"""Pearly Gates, the classic moon that turns lost ships into angels.

An angel lies on its colour's piece until it goes to the warp. One that is on duty is also listed, by its colour, in
the mark of a gate or the note of a planet's host. The others are the pool.
"""

from collections import Counter

from engine.encounter.aliens.order import LAST
from engine.encounter.conditions import offense
from engine.encounter.game import Game
from engine.encounter.happenings import EncounterOver, Happening, Penalties, ShipsLost, TurnOpening, Vacated
from engine.encounter.piece import Piece
from engine.encounter.pieces import put_piece, remove_piece
from engine.encounter.places import DEFENSE, OFFENSE, REMOVED, WARP, Colour, Place
from engine.encounter.prompts import Move
from engine.encounter.queries import Totals
from engine.encounter.ships import shift
from engine.encounter.state import Line
from engine.encounter.variants.moons.moon import FULL, Moon

pearly_gates = Moon("Pearly Gates", FULL)
ANGELS, HOST = "angels", "angel host"
IN_GATE = "pearly_gates.in_gate"
_MOST_SUMMONED = 2


def _heaven(colour: Colour) -> Place:
    return f"{colour} {ANGELS}"


def _host(game: Game) -> Piece | None:
    return next((piece for piece in game.pieces(HOST) if piece.planet == game.encounter.planet), None)


def _in_gate(game: Game) -> list[Colour]:
    return mark.players if (mark := game.marked(IN_GATE)) else []


def _pool(game: Game) -> Counter[Colour]:
    on_duty = [colour for host in game.pieces(HOST) for colour in host.note.split()]
    on_duty += [c for one in game.state.encounters for mark in one.marks if mark.key == IN_GATE for c in mark.players]
    return Counter({colour: game.count(colour, _heaven(colour)) for colour in game.colours}) - Counter(on_duty)


def _fall(game: Game, angels: Counter[Colour]) -> None:
    for colour, count in angels.items():
        shift(game, colour, [Move(_heaven(colour), WARP, count)])
        if not game.at(_heaven(colour)):
            remove_piece(game, _heaven(colour))


# Last, so that whatever answers a loss has done so.
@pearly_gates.standing(ShipsLost, when=lambda game, me, lost: not lost.restored, order=LAST)
def ascend(game: Game, me: Colour, lost: ShipsLost) -> None:
    colour, heaven = lost.player, _heaven(lost.player)
    arrivals = {WARP: lost.warped, REMOVED: lost.removed}
    moves = [Move(place, heaven, n) for place, most in arrivals.items() if (n := min(most, game.count(colour, place)))]
    if moves and heaven not in game.state.pieces:
        put_piece(game, game.kinds[ANGELS].piece(heaven, system=colour))
    shift(game, colour, moves, "pearly_gates.ascended")


@pearly_gates.for_anyone(
    TurnOpening,
    offense,
    times="any",
    targets=lambda game, me, _: list(_pool(game)) if len(_in_gate(game)) < _MOST_SUMMONED else [],
)
def summon(game: Game, me: Colour, _: TurnOpening) -> None:
    mark = game.marked(IN_GATE) or game.mark(IN_GATE, me)
    mark.players.append(game.using.target)
    mark.number = len(mark.players)


@pearly_gates.rule(Totals)
def fight(game: Game, totals: Totals) -> None:
    host = _host(game)
    for side, count in ((OFFENSE, len(_in_gate(game))), (DEFENSE, host.tokens if host else 0)):
        if count:
            totals.sides[side].bonuses.append(Line(pearly_gates.key, count, game.main(side)))


@pearly_gates.aftermath(Penalties)
def share_the_outcome(game: Game, _: Penalties) -> None:
    host, summoned = _host(game), _in_gate(game)
    game.unmark(IN_GATE)
    if host and game.lost(game.defense):
        remove_piece(game, host.id)
        _fall(game, Counter(host.note.split()))
    if game.lost(game.offense):
        _fall(game, Counter(summoned))
    elif summoned and game.encounter.winner == OFFENSE and game.at_planet:
        id_ = next(name for n in range(1, 999) if (name := f"{HOST} {n}") not in game.state.pieces)
        where = {"system": game.target_system, "planet": game.encounter.planet}
        put_piece(game, game.kinds[HOST].piece(id_, tokens=len(summoned), note=" ".join(summoned), **where))


@pearly_gates.aftermath((Vacated, EncounterOver))
def close_the_gates(game: Game, moment: Happening) -> None:
    if isinstance(moment, EncounterOver):
        game.unmark(IN_GATE)
    if not pearly_gates.holder(game):
        _fall(game, _pool(game))
