"""Declaring an action, answering it, and resolving the two."""

from msgspec.structs import replace

from engine.core.prompts import Steps
from engine.spectrum.checks import judge, lines_of
from engine.spectrum.events import Event, Order, Play
from engine.spectrum.game import Game
from engine.spectrum.geometry import Point, within
from engine.spectrum.profiles import HOSTILE, Effect, Line
from engine.spectrum.prompts import Lines, MoveUnit, React
from engine.spectrum.view import Unit


def declare(game: Game, order: Order) -> Steps[None]:
    board = game.board
    game.tell(Event("declared", order.player, order=order))
    game.shift(board.units[order.actor], -order.action.edge, "spent")
    if target := board.units.get(order.target):
        reactions = board.profile(target).reactions
        lines = Lines(tuple(reactions), tuple(s for s, line in reactions.items() if line.default), target.morale > 0)
        hand = board.sides[target.owner].hand[:]
        play: Play = yield React(player=target.owner, why="react", actor=order.actor, lines=lines, hand=hand)
        order = replace(order, reaction=play)
        game.tell(Event("answered", target.owner, order=order))
        game.shift(target, -play.edge, "spent")
    if not order.action.card:
        yield from resolve(game, order)


def resolve(game: Game, order: Order) -> Steps[None]:
    board = game.board
    actor, target = board.units[order.actor], board.units.get(order.target)
    if not actor.present or (target and not target.present):
        game.tell(Event("cancelled", order.player, order=order))
        return
    verdict = judge(board, order)
    game.tell(Event("contest", order.player, order=order, verdict=verdict))
    action, reaction = lines_of(board, order)
    sides = (("action", actor, target, action, verdict.action), ("reaction", target, actor, reaction, verdict.reaction))
    for side, user, opponent, line, _ in sides:
        if user and line and side == verdict.winner:
            for effect in line.effects:
                yield from _apply(game, effect, line, user, opponent, verdict.solid)
    for side, user, opponent, line, check in sides:
        if user and line and check and side != verdict.winner:
            for effect in line.on_failure:
                if not (check.fault and effect.kind in HOSTILE):
                    yield from _apply(game, effect, line, user, opponent, solid=False)
    game.check_wipe_out()


def move(game: Game, unit: Unit, path: tuple[Point, ...]) -> None:
    if path:
        game.tell(Event("moved", unit.owner, unit.id, path=(unit.at, *path)))


def _apply(game: Game, effect: Effect, line: Line, user: Unit, opponent: Unit | None, solid: bool) -> Steps[None]:
    board, kind, amount = game.board, effect.kind, effect.amount
    if not user.present:
        return
    if kind in HOSTILE:
        if opponent and opponent.present:
            _strike(game, effect, line, user, opponent, solid)
    elif kind == "move" or (kind == "retreat" and opponent):
        mover = board.mover(user, amount, opponent.at if opponent and kind == "retreat" else None)
        move(game, user, (yield MoveUnit(player=user.owner, why=kind, unit=user.id, mover=mover)))
    elif kind == "recoil":
        game.wound(user, amount, kind)
    elif kind == "self fear":
        game.frighten(user, amount)
    elif boon := {"gain": game.embolden, "calm": game.calm, "heal": game.heal}.get(kind):
        friends = (u for u in board.force(user.owner) if u is not user and within(u.at, user.at, effect.allies))
        for unit in friends if effect.allies else (user,):
            boon(unit, amount)


def _strike(game: Game, effect: Effect, line: Line, user: Unit, opponent: Unit, solid: bool) -> None:
    if effect.kind == "fear":
        game.frighten(opponent, effect.amount)
    elif effect.kind == "push":
        end = game.board.mover(opponent, 0).pushed(user.at, effect.amount)
        if end != opponent.at:
            game.tell(Event("pushed", opponent.owner, opponent.id, path=(opponent.at, end)))
    elif (lost := effect.amount + solid - (0 if line.pierce else game.board.profile(opponent).armour)) > 0:
        game.wound(opponent, lost, "damage")
    else:
        game.tell(Event("unhurt", opponent.owner, opponent.id))
        game.frighten(opponent, 1)
