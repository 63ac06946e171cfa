"""Pieces as the target of an encounter."""

from engine.core.prompts import Steps
from engine.encounter.game import Game
from engine.encounter.offers import ExtraTerm
from engine.encounter.piece import Piece
from engine.encounter.places import GATE, Colour, Place
from engine.encounter.prompts import Move
from engine.encounter.ships import move_ships, send_fleet_home

HAND_OVER = "hand over"


def can_attack(game: Game, piece: Piece) -> bool:
    assault, holder = game.kinds[piece.kind].assault, game.occupant(piece.id)
    return assault is not None and holder != game.offense and bool(holder or assault.if_vacant)


def targets_in(game: Game, system: Colour) -> list[Place]:
    return [piece.id for piece in game.state.pieces.values() if piece.system == system and can_attack(game, piece)]


def targets_held_by(game: Game, colour: Colour) -> list[Place]:
    pieces = game.state.pieces.values()
    return [piece.id for piece in pieces if game.count(colour, piece.id) and can_attack(game, piece)]


def current_aims(game: Game) -> list[Place]:
    """Pieces move and change hands after destiny. Those of a system are open whenever all its planets are."""
    pieces, defense = game.state.pieces, game.defense
    aims = [aim for aim in game.encounter.aims if aim not in pieces or _still_open(game, pieces[aim])]
    if pieces and defense and all(planet in aims for planet in game.home_planets(defense)):
        aims += [aim for aim in targets_in(game, defense) if aim not in aims]
    return aims


def _still_open(game: Game, piece: Piece) -> bool:
    return can_attack(game, piece) and bool(game.defense or piece.system == game.offense)


def board(game: Game, piece: Place) -> Steps[None]:
    """The offense takes the piece with as many of its ships in the gate as fit. All others there go home."""
    me = game.offense
    for colour in game.at(piece):
        if colour != me:
            yield from send_fleet_home(game, colour, piece, "home")
    if count := min(game.count(me, GATE), game.room(piece)):
        yield from move_ships(game, me, [Move(GATE, piece, count)], "land")


def hand_over_terms(game: Game) -> list[ExtraTerm]:
    target = game.encounter.planet
    possible = target in game.state.pieces and game.count(game.defense, target) and game.count(game.offense, GATE)
    return [ExtraTerm(HAND_OVER, game.defense, target, 1)] if possible else []
