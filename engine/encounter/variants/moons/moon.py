"""A moon's face, and the ways in which its effect can work. Nothing can respond to any of them."""

from collections.abc import Callable
from functools import wraps
from types import ModuleType
from typing import Any, Unpack

from engine.core.prompts import Steps
from engine.encounter.conditions import every
from engine.encounter.effects import Body, H, Manner, On, RuleBody, When
from engine.encounter.faces import Face
from engine.encounter.game import Game
from engine.encounter.happenings import Boarded, Happening, PhaseEnded, Window
from engine.encounter.phases.steps import Step
from engine.encounter.piece import Piece
from engine.encounter.pieces import change_piece
from engine.encounter.places import Colour

MOON = "moon"
QUARTER, HALF, FULL, BLUE, SECRET = "Quarter", "Half", "Full", "Blue", "Secret"
HUB, BASE, CHEESY, NEW = "Hub", "Moon Base", "Cheesy", "New"
_BEFORE_ITS_EFFECT = -50


class Moon(Face):
    def __init__(self, name: str, type_: str, *, new: bool = False, party: bool = False) -> None:
        super().__init__(MOON, name, NEW if new else type_)
        self.type = type_
        """How it behaves, whatever its back shows."""
        self.party = party

    @property
    def stays_hidden(self) -> bool:
        return self.type in (BLUE, SECRET)

    def piece(self, game: Game) -> Piece | None:
        return next((piece for piece in game.pieces(MOON) if piece.face == self.name), None)

    def holder(self, game: Game) -> Colour:
        """Empty unless it is face up and occupied."""
        return next((colour for colour, _ in game.held(self.key)), "")

    def trigger(self, on: On[H], **manner: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        """Its occupant must use it. Several that fall due together go in priority order."""
        return self._effect(MOON, on, {"mandatory": True, "passive": True, **manner}, lying="face up")

    def option(self, on: On[H], **manner: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        return self._effect(MOON, on, {"passive": True, **manner}, lying="face up")

    def for_anyone(self, on: On[H], who: When[H], **manner: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        """Offered to every player that `who` allows, while it is occupied."""
        when = every(lambda game, me, _: bool(self.holder(game)), who)
        return self._effect(MOON, on, {"passive": True, "when": when, **manner})

    def on_landing(self, body: Body[Boarded]) -> Body[Boarded]:
        return self.trigger(Boarded, when=self.is_boarded)(body)

    def is_boarded(self, game: Game, me: Colour, boarded: Boarded) -> bool:
        piece = game.state.pieces.get(boarded.piece)
        return boarded.player == me and piece is not None and piece.face == self.name

    def once(self, on: On[H], **manner: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        """A Blue moon's one use in the game, which turns it up."""

        def register(body: Body[H]) -> Body[H]:
            @wraps(body)
            def spend(game: Game, me: Colour, happening: H) -> Steps[None] | None:
                change_piece(game, game.using.piece, spent=True)
                return body(game, me, happening)

            return self._effect(MOON, on, {"passive": True, **manner}, lying="face down")(spend)

        return register

    def revealed_at_will(self, moment: type[Happening], matters: When[Any]) -> None:
        """A Secret moon is turned up on request. It is also offered at the last `moment` before it `matters`."""

        def reveal(game: Game, me: Colour, _: Happening) -> None:
            """Announcing it has turned it up."""

        def reveal_in_time(game: Game, me: Colour, _: Happening) -> None:
            """The same."""

        self.secret(Window, passive=True, on_request=True)(reveal)
        self.secret(moment, passive=True, when=matters, order=_BEFORE_ITS_EFFECT)(reveal_in_time)

    def aftermath(self, on: On[H], *, order: int = 0) -> Callable[[RuleBody[H]], RuleBody[H]]:
        """Runs whether or not it is still occupied, to finish what it began. It must do nothing before then."""

        def register(body: RuleBody[H]) -> RuleBody[H]:
            def run(game: Game, happening: H) -> Steps[None] | None:
                game.cause = self.key
                return body(game, happening)

            self.rule(on, order=order)(run)
            return body

        return register

    def as_bluff(self) -> None:
        """A blank has done all that it can once someone has landed on it."""
        self.standing(Boarded, when=self.is_boarded, even_face_down=True)(lambda game, me, _: None)


def moons_of(*modules: ModuleType) -> list[Moon]:
    return list(dict.fromkeys(v for module in modules for v in vars(module).values() if isinstance(v, Moon)))


def face_of(game: Game, piece: Piece) -> Moon:
    face = game.catalog.faces[piece.key]
    assert isinstance(face, Moon)
    return face


def occupied(game: Game) -> list[Piece]:
    return [piece for piece in game.pieces(MOON) if game.occupant(piece.id)]


def regrouped(game: Game, me: Colour, _: PhaseEnded) -> bool:
    return game.encounter.step == Step.REGROUP  # Not in one that was cut short.
