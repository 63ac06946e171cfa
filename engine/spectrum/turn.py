"""Deployment, and a turn's four phases."""

from engine.core.prompts import PickOption, Steps
from engine.spectrum.contest import declare, move, resolve
from engine.spectrum.events import Event, Order
from engine.spectrum.game import Game
from engine.spectrum.geometry import within
from engine.spectrum.prompts import Activate, Activation, Deploy, Lines, Ready
from engine.spectrum.setup import SEATS, rival
from engine.spectrum.view import COMMAND_RADIUS, FIRST_SCORING_ROUND, REST, Unit, View


def step(game: Game) -> Steps[None]:
    """Play on to the start of the next turn, or to the end of the game."""
    board = game.board
    if board.phase == "deployment":
        yield from _deployment(game)
        return
    if board.phase == "beginning":
        game.refill(board.active)
        _enter(game, "activation")
    while not board.winners and any(not unit.activated for unit in board.force(board.active)):
        yield from _activation(game)
    if not board.winners:
        _enter(game, "resolution")
    while not board.winners and board.orders:
        actor = yield PickOption(player=board.active, why="resolve", among=list(board.orders))
        yield from resolve(game, board.orders[actor])
    if not board.winners:
        _enter(game, "end")
        _end_phase(game)


def _enter(game: Game, phase: str) -> None:
    game.tell(Event("phase", game.board.active, count=game.board.round, text=phase))


def _deployment(game: Game) -> Steps[None]:
    board, west = game.board, game.board.setup.west
    for seat in (west, rival(west)):
        game.tell(Event("phase", seat, text="deployment"))
        units = [unit.id for unit in board.units.values() if unit.owner == seat]
        places = yield Deploy(player=seat, why="deploy", units=units, zone=board.zone(seat), terrain=board.terrain)
        for unit in units:
            game.tell(Event("deployed", seat, unit, path=(places[unit],)))
    for attacker in board.force(west):
        game.embolden(attacker, board.setup.scenario.west_edges)
    game.refill(rival(west))
    game.tell(Event("phase", west, count=1, text="beginning"))


def _activation(game: Game) -> Steps[None]:
    board, seat = game.board, game.board.active
    force = board.force(seat)
    chosen: Activation = yield Activate(
        player=seat,
        why="activate",
        ready={unit.id: _ready(board, unit) for unit in force if not unit.activated},
        friends={unit.id: unit.at for unit in force},
        enemies={unit.id: unit.at for unit in board.force(rival(seat))},
        terrain=board.terrain,
        hand=board.sides[seat].hand[:],
    )
    unit = board.units[chosen.unit]
    game.tell(Event("activated", seat, unit.id))
    move(game, unit, chosen.path)
    if chosen.play.suit:
        yield from declare(game, Order(player=seat, actor=unit.id, target=chosen.target, action=chosen.play))
    else:
        game.tell(Event("rested", seat, unit.id))
        game.calm(unit, REST)


def _ready(board: View, unit: Unit) -> Ready:
    profile = board.profile(unit)
    suits, simple = tuple(profile.actions), tuple(suit for suit, line in profile.actions.items() if line.simple)
    reach = profile.speed / (2 if board.engaged(unit) else 1)
    return Ready(unit.at, reach, profile.fly, Lines(suits, suits, unit.morale > 0), simple)


def _end_phase(game: Game) -> None:
    board, seat, scenario = game.board, game.board.active, game.board.setup.scenario
    west = seat == board.setup.west
    if commander := board.commander(seat):
        for unit in board.force(seat):
            if within(unit.at, commander.at, COMMAND_RADIUS):
                game.calm(unit, 1)
    if board.round >= FIRST_SCORING_ROUND and (west or not scenario.siege):
        game.score(seat, sum(board.controller(marker) == seat for marker in scenario.markers), "markers")
    last = board.round >= scenario.rounds
    if scenario.siege and west and board.sides[seat].points >= scenario.siege:
        game.end((seat,), "taken")
    elif scenario.siege and last:
        game.end((rival(board.setup.west),), "held")
    elif last and not west:
        ranks = {side: (board.sides[side].points, len(board.force(side))) for side in SEATS}
        level = len({points for points, _ in ranks.values()}) == 1
        game.end(tuple(s for s in SEATS if ranks[s] == max(ranks.values())), "survivors" if level else "points")
    else:
        game.tell(Event("phase", rival(seat), count=board.round + (not west), text="beginning"))
