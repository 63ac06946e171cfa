"""The primitives for pieces and counters. What they trigger waits for `settle`."""

from typing import Any

from msgspec.structs import replace

from engine.encounter.events import PIECE
from engine.encounter.game import Game
from engine.encounter.happenings import PowerLost
from engine.encounter.piece import Piece
from engine.encounter.places import Colour, Place
from engine.encounter.queries import Score


def put_piece(game: Game, piece: Piece, why: str = "") -> None:
    """Lay a piece on the table, in place of any with its id."""
    _report(game, piece.id, piece, why)


def change_piece(game: Game, id_: Place, why: str = "", **changes: Any) -> None:
    """Move it, turn it over or change any other of Piece's fields."""
    piece = game.state.pieces[id_]
    if (changed := replace(piece, **changes)) != piece:
        put_piece(game, changed, why)


def remove_piece(game: Game, id_: Place, why: str = "") -> None:
    """Its ships must have left."""
    assert not game.at(id_)
    forget_aim(game, id_)
    _report(game, id_, None, why)


def _report(game: Game, id_: Place, piece: Piece | None, why: str) -> None:
    state = game.state
    before = state.pieces.get(id_)
    travelled = before and piece and _has_only_travelled(before, piece)
    inert = travelled or not any(each and _could_count(game, each) for each in (before, piece))
    powered = {} if inert else who_has_homes(game)
    if piece is None:
        del state.pieces[id_]
    else:
        state.pieces[id_] = piece
    if before and piece and travelled:
        game.index_travelled(before, piece)
    else:
        game.index_pieces()
    game.tell(PIECE, target=id_, source=before.system if before else "", piece=piece, why=why)
    switch_powers(game, powered)


def _has_only_travelled(before: Piece, piece: Piece) -> bool:
    """A loose piece that is in another system or on another ship makes and breaks no colony."""
    return not piece.planet and replace(before, system=piece.system, rides=piece.rides) == piece


def _could_count(game: Game, piece: Piece) -> bool:
    """Whether it could bear on anyone's home colonies."""
    face = game.catalog.faces.get(piece.key)
    return bool(piece.planet or (face and any(Score in hook.on for hook in face.hooks)))


def forget_aim(game: Game, place: Place) -> None:
    for encounter in game.state.encounters:
        encounter.aims = [aim for aim in encounter.aims if aim != place]


def who_has_homes(game: Game) -> dict[Colour, bool]:
    return {colour: game.has_homes(colour) for colour in game.colours}


def switch_powers(game: Game, had_homes: dict[Colour, bool]) -> None:
    """Report each power that has gone on or off since `had_homes` was true."""
    for colour, had in had_homes.items():
        sheets = game.state.players[colour].sheets
        if game.has_homes(colour) == had:
            continue
        if any(sheet.face_down or not game.catalog.aliens[sheet.alien].never_lost for sheet in sheets):
            game.tell("power off" if had else "power on", colour)
            if had:
                game.aftermath.append(PowerLost(colour))


def add_to_counter(game: Game, colour: Colour, name: str, amount: int, why: str = "") -> None:
    game.state.counters.setdefault(colour, {})[name] = game.counter(colour, name) + amount
    game.tell("counter", colour, text=name, count=amount, why=why)
