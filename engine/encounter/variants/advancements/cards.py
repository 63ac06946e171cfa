"""The life of a tech card: drawn, researched face down, completed, fired and discarded."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Literal, Unpack

from engine.core.prompts import PickOption, Steps
from engine.encounter.aliens.order import FIRST
from engine.encounter.effects import Body, H, Manner, On
from engine.encounter.faces import Face
from engine.encounter.game import Game
from engine.encounter.happenings import Announced, PhaseEnded
from engine.encounter.piece import Piece
from engine.encounter.pieces import change_piece, put_piece, remove_piece
from engine.encounter.places import Colour, Place
from engine.encounter.ships import send_fleet_home
from engine.encounter.variants.advancements.variant import (
    TECH,
    Moment,
    Test,
    all_techs,
    free_id,
    has_sheets,
    lab_techs,
    owned,
    research,
    stock,
)

ANY_COST = 0
"""The cost that is printed as X."""
DISCARDS = "tech discards"
_TOO_DEAR_FOR_FOUR_PLANETS = 8
TECHS: "dict[str, Tech]" = {}


class Tech(Face):
    """A "once" tech waits face up and is discarded to fire; a "secret" one keeps its ships, face down, until then."""

    def __init__(self, name: str, cost: int, use: Literal["once", "lasting", "secret"], in_labs: bool = True) -> None:
        super().__init__(TECH, name)
        self.cost, self.use = cost, use
        self.completed: Moment | None = None
        """It runs while the ships are still on the card."""
        self.scrapped: Moment | None = None
        self.can_complete: Test = lambda game, me: True
        TECHS[name] = self
        for kind in (all_techs, lab_techs) if in_labs else (all_techs,):
            kind.borrow(self)

    def is_paid(self, ships: int) -> bool:
        return ships >= max(1, self.cost)

    def fires(self, on: On[H], **manner: Unpack[Manner[H]]) -> Callable[[Body[H]], Body[H]]:
        """With advancements, a tech that is paid for can be completed and used in one move."""
        when = manner.get("when")

        def paid(game: Game, me: Colour, happening: Any) -> bool:
            piece = game.piece_of(me, self.key)
            if not piece or not (self.use == "secret" or has_sheets(game.options)):
                return False
            ready = piece.face_up or (self.is_paid(game.count(me, piece.id)) and self.can_complete(game, me))
            return ready and (not when or when(game, me, happening))

        def register(body: Body[H]) -> Body[H]:
            @wraps(body)
            def fire(game: Game, me: Colour, happening: H) -> Steps[None]:
                piece = game.using.piece
                yield from body(game, me, happening) or ()
                yield from scrap(game, piece)

            run = body if self.use == "lasting" else fire
            saved: Manner[H] = {"like_card": True, **manner}
            unseen: Manner[H] = {**saved, "when": paid}
            self.secret(on, **unseen)(run)
            if self.use != "secret":
                self.action(on, **saved)(run)
            return body

        return register


def under_research(pieces: dict[Place, Piece], colour: Colour) -> list[Piece]:
    return [piece for piece in owned(pieces, colour, TECH) if not piece.face_up]


def is_paid(piece: Piece, ships: int) -> bool:
    """Whether a face-down tech that is known has the ships to be turned up and kept."""
    return TECHS[piece.face].use != "secret" and TECHS[piece.face].is_paid(ships)


def completable(game: Game, me: Colour) -> list[Place]:
    paid = [piece for piece in under_research(game.owned_by(me), me) if is_paid(piece, game.count(me, piece.id))]
    return [piece.id for piece in paid if TECHS[piece.face].can_complete(game, me)]


def complete(game: Game, id_: Place) -> Steps[None]:
    change_piece(game, id_, "revealed", face_up=True)
    piece = game.state.pieces[id_]
    game.tell("research.completed", piece.owner, text=piece.key)
    if completed := TECHS[piece.face].completed:
        yield from completed(game, piece)
    yield from send_fleet_home(game, piece.owner, id_, "home")


@research.rule(Announced, order=FIRST)
def complete_on_the_spot(game: Game, announced: Announced) -> Steps[None]:
    effect = announced.use.effect
    if effect.kind == TECH and effect.lying == "face down" and TECHS[effect.name].use != "secret":
        yield from complete(game, announced.use.piece)


@research.rule(PhaseEnded)
def clear_misfires(game: Game, _: PhaseEnded) -> Steps[None]:
    """A secret tech that was shown and then found nothing to hit is used up all the same."""
    for piece in game.pieces(TECH):
        if piece.face_up and TECHS[piece.face].use == "secret":
            yield from scrap(game, piece.id)


def scrap(game: Game, id_: Place) -> Steps[None]:
    """Discard a tech, with all that it sustains, unless it has gone already."""
    if not (piece := game.state.pieces.get(id_)):
        return
    deck(game)  # While this card still counts as in play.
    yield from send_fleet_home(game, piece.owner, id_, "home")
    if piece.face_up and (scrapped := TECHS[piece.face].scrapped):
        yield from scrapped(game, piece)
    remove_piece(game, id_)
    _discard(game, piece.face)


def deck(game: Game) -> list[str]:
    def faces() -> list[str]:
        small = not has_sheets(game.options) and game.options.planets < 5
        return [name for name in game.kinds[TECH].faces if not small or TECHS[name].cost < _TOO_DEAR_FOR_FOUR_PLANETS]

    return stock(game, TECH, faces)


def can_draw(game: Game) -> bool:
    return bool(deck(game) or game.state.stocks.get(DISCARDS))


def _discard(game: Game, face: str) -> None:
    if has_sheets(game.options):
        deck(game).insert(0, face)
    else:
        game.state.stocks.setdefault(DISCARDS, []).append(face)


def offer(game: Game, colour: Colour, count: int) -> PickOption:
    """Draw that many, or as many as there are. Pass the answer to `keep`."""
    pile, drawn = deck(game), list[str]()
    while len(drawn) < count and can_draw(game):
        if not pile:
            pile += game.state.stocks.pop(DISCARDS)
            game.state.shuffler.shuffle(pile)
        drawn.append(TECHS[pile.pop()].key)
    return PickOption(drawn, player=colour, why="research.keep")


def keep(game: Game, offered: PickOption, kept: str) -> None:
    me = offered.player
    face = kept.partition(":")[2]
    put_piece(game, all_techs.piece(free_id(game, TECH), face, owner=me, face_up=False, known_to=(me,)))
    game.tell("research.kept", me, count=len(offered.among))
    for key in offered.among:
        if key != kept:
            _discard(game, key.partition(":")[2])
            if not has_sheets(game.options):
                game.tell("research.discarded", me, text=key)


def draw_techs(game: Game, colour: Colour, count: int) -> Steps[None]:
    if can_draw(game):
        offered = offer(game, colour, count)
        keep(game, offered, (yield offered))
