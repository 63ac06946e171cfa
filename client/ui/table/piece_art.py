"""From the engine's pieces to what the drawing kit takes."""

from pygame import FRect

from client.ui.art import craft, devices
from client.ui.art.canvas import WIDTH, Canvas
from engine.encounter.catalog import catalog
from engine.encounter.piece import Piece
from engine.encounter.view import View


def paint_face(c: Canvas, key: str, box: FRect) -> None:
    """A piece with that face, turned up."""
    face = catalog().faces[key]
    paint_piece(c, Piece("", face.kind, face.name, face.back), None, box)


def paint_piece(c: Canvas, piece: Piece, view: View | None, box: FRect) -> None:
    """The piece alone, filling `box` and facing the middle of the screen."""
    (x, y), size = box.center, min(box.size)
    aboard, leftward = view.at(piece.id) if view else {}, x > WIDTH / 2
    occupant = next(iter(aboard), "")
    match piece.kind:
        case "moon" if piece.face_up:
            craft.moon(c, x, y, size * 0.46, piece.face, piece.back, dull=piece.spent)
        case "moon":
            craft.hidden_moon(c, x, y, size * 0.44, piece.back)
        case "dreadnaught":
            craft.dreadnaught(c, x, y, box.width - 2, occupant, sum(aboard.values()), leftward)
        case "macroscope":
            craft.macroscope(c, x, y, size, leftward)
        case "advancement" | "tech":
            working = piece.face_up and not piece.spent
            devices.medal(c, piece.face, x, y, size * 0.92, piece.kind == "tech", working)
        case "station":
            working = not view or not piece.owner or piece.planet in view.colonies(piece.owner)
            devices.station(c, piece.face, x, y, size, piece.owner, working)
        case _:
            craft.badge(c, piece.kind, x, y, size * 0.92, piece.owner or occupant)
