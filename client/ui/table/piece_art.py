"""From the engine's pieces to what the drawing kit takes."""

from pygame import FRect

from client.ui.art import craft
from client.ui.art.canvas import WIDTH, Canvas
from engine.encounter.piece import Piece
from engine.encounter.view import View


def paint_piece(c: Canvas, piece: Piece, view: View, box: FRect) -> None:
    """The piece alone, filling `box` and facing the middle of the screen."""
    (x, y), size = box.center, min(box.size)
    occupant, leftward = view.occupant(piece.id), x > WIDTH / 2
    match piece.kind:
        case "moon" if piece.face_up:
            craft.moon(c, x, y, size * 0.42, piece.face, piece.back, dull=piece.spent)
        case "moon":
            craft.hidden_moon(c, x, y, size * 0.39, piece.back)
        case "dreadnaught":
            craft.dreadnaught(c, x, y, box.width - 2, occupant, sum(view.at(piece.id).values()), leftward)
        case "macroscope":
            craft.macroscope(c, x, y, size, leftward)
        case _:
            craft.badge(c, piece.kind, x, y, size * 0.92, piece.owner or occupant)
