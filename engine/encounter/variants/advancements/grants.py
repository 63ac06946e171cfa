"""Extra aliens that a tech, a station or an advancement gives its owner."""

from engine.core.prompts import Steps
from engine.encounter.game import Game
from engine.encounter.piece import Piece
from engine.encounter.sheets import add_sheet, discard_sheet
from engine.encounter.state import Sheet


def grant(game: Game, piece: Piece, alien: str | None) -> None:
    if alien:
        add_sheet(game, piece.owner, Sheet(alien, granted_by=piece.id))
        game.credit(piece.key)


def revoke(game: Game, piece: Piece) -> Steps[None]:
    """From whoever has it by now."""
    for colour, player in game.state.players.items():
        for sheet in [sheet for sheet in player.sheets if sheet.granted_by == piece.id]:
            yield from discard_sheet(game, colour, sheet)
