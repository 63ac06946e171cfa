"""What a player may ask for while no question is open.

A request is only a wish, which the table keeps. The rules offer the action in every window that allows it, and the
table takes it at the first, so it is recorded like any other answer and no other seat can tell that it was waiting.

Where nobody keeps a record, a bot may pass a window's requests unseen (`Game.requesters`), which is the same game
in half the time. A saved game must be offered them all, since each pass is one of its answers.
"""

from collections.abc import Iterator

from engine.core.prompts import Prompt
from engine.encounter.catalog import catalog
from engine.encounter.effects import Effect
from engine.encounter.piece import Piece
from engine.encounter.prompts import Action
from engine.encounter.view import View


def open_requests(view: View) -> list[Action]:
    """Judged from the view alone. Pass one's `request` to the table's `ready`."""
    if view.seat not in view.players or view.encounter.winners:
        return []
    variants = [catalog().variants[name] for name in view.options.variants if name in catalog().variants]
    found = [a for variant in variants for effect in variant.effects if effect.on_request for a in _of(view, effect)]
    for piece in view.pieces.values():
        face = catalog().faces.get(piece.key)
        if face and not piece.spent and _at_hand(view, piece):
            lying = "face up" if piece.face_up else "face down"
            quiet = [e for e in face.effects if e.lying == lying and (e.on_request or e.like_card or not piece.face_up)]
            found += [action for effect in quiet for action in _of(view, effect, piece)]
    return found


def foreseen(view: View, action: Action) -> Prompt | None:
    """The question that taking a variant's action would put if nothing changed first, where that can be known."""
    variants = (catalog().variants[name] for name in view.options.variants if name in catalog().variants)
    asks = next((e.asks for variant in variants for e in variant.effects if e.part == action.part and e.asks), None)
    return asks(view, action.target) if asks and action.target in view.pieces else None


def open_calls(view: View) -> list[Effect]:
    """What any person may ask for, naming any seat, because of a piece that somebody is on."""
    held = [piece for piece in view.pieces.values() if piece.face_up and view.at(piece.id)]
    faces = [face for piece in held if (face := catalog().faces.get(piece.key))]
    return [effect for face in faces for effect in face.effects if effect.for_people]


def _at_hand(view: View, piece: Piece) -> bool:
    if piece.owner or piece.berth:
        return view.seat == (piece.owner or view.occupant(piece.id))
    return piece.planet in view.colonies(view.seat or "")


def _of(view: View, effect: Effect, piece: Piece | None = None) -> Iterator[Action]:
    for target in effect.askable(view) if effect.askable else [""]:
        yield effect.action(target, piece)
