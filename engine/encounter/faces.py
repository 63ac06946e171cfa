"""The kinds of piece that a variant brings, and the effects on their faces. See docs/adding-a-variant.md."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias, Unpack

from engine.core.prompts import Steps
from engine.encounter.effects import Body, H, Hook, Manner, On, Q, Source, When, classes
from engine.encounter.happenings import Happening
from engine.encounter.piece import Berth, Piece
from engine.encounter.places import Colour, Place

if TYPE_CHECKING:
    from engine.encounter.game import Game

Holders: TypeAlias = Callable[["Game", Piece], list[Colour]]


def occupant(game: "Game", piece: Piece) -> list[Colour]:
    colour = game.occupant(piece.id)
    return [colour] if colour else []


def owner(game: "Game", piece: Piece) -> list[Colour]:
    return [piece.owner] if piece.owner else []


def colonists(game: "Game", piece: Piece) -> list[Colour]:
    """Everyone with a colony on the piece's planet."""
    return list(game.colonists(piece.planet))


def resident_owner(game: "Game", piece: Piece) -> list[Colour]:
    """The owner, while it has a colony on the piece's planet."""
    return [piece.owner] if piece.owner and game.colony(piece.owner, piece.planet) else []


class Face(Source):
    """The effects of whichever pieces show this name. They work for those pieces' holders, and are no power."""

    def __init__(self, kind: str, name: str, back: str = "") -> None:
        super().__init__(name)
        self.slug = re.sub(r"\W+", "_", name.lower()).strip("_")
        self.kind = kind
        self.back = back
        self.key = f"{kind}:{name}"

    def action(self, on: On[H], **manner: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        """Offered while the piece is face up and not spent. The body finds it as `game.using.piece`."""
        return self._effect(self.kind, on, manner, lying="face up")

    def secret(self, on: On[H], **manner: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        """Offered while the piece is face down. Announcing it turns the piece up."""
        return self._effect(self.kind, on, manner, lying="face down")

    def standing(
        self,
        on: type[Q] | tuple[type[Q], ...],
        *,
        when: When[Any] | None = None,
        order: int = 0,
        even_face_down: bool = False,
    ) -> Callable[[Body[Q]], Body[Q]]:
        """Runs for each holder while the piece is face up and not spent. At a happening, each run counts as a use."""

        def register(body: Body[Q]) -> Body[Q]:
            def run(game: "Game", me: Colour, subject: Any) -> Steps[None] | None:
                if when and not when(game, me, subject):
                    return None
                if isinstance(subject, Happening):
                    game.credit(self.key)
                return body(game, me, subject)

            self.hooks.append(Hook("piece", self.key, classes(on), run, order, even_face_down=even_face_down))
            return body

        return register


@dataclass(frozen=True)
class Assault:
    """How a piece in the destined system is attacked. Its occupant defends, and only the offense lands."""

    allies: bool
    if_vacant: bool
    """With no occupant it is still a target, where the gate's ships simply land."""


@dataclass(eq=False)
class PieceKind:
    variant: Source
    name: str
    berth: Berth = ""
    room: int | None = None
    """The most ships that one piece holds. They are always of one colour."""
    holders: Holders = occupant
    assault: Assault | None = None
    labels: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By face: what else is written on it, as the ends of "label." phrases."""
    plain_backs: bool = False
    """Its pieces all look alike from behind, whatever their faces' backs."""
    closed: bool = False
    """No ship joins those that took it."""
    needs_face: bool = False
    is_ship: bool = False
    """Each of its pieces `rides` with one ship of its owner's."""
    listed_as: str = ""
    """The list of `cosmic catalog` that names its faces."""
    faces: dict[str, Face] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.variant.kinds[self.name] = self

    def face(self, name: str, back: str = "") -> Face:
        return self.borrow(Face(self.name, name, back))

    def borrow(self, face: Face) -> Face:
        """Share a face with another variant's kind of the same name."""
        self.faces[face.name] = face
        return face

    def piece(self, id_: Place, face: str = "", **fields: Any) -> Piece:
        """The fields are Piece's."""
        back = self.faces[face].back if face and not self.plain_backs else ""
        return Piece(id_, self.name, face, **{"back": back, "berth": self.berth, **fields})
