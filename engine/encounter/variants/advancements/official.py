"""The base game's Technology variant."""

from engine.core.prompts import Steps, Together
from engine.encounter.game import Game
from engine.encounter.happenings import GameStart, Regrouping
from engine.encounter.phases.ending import Alternatives, Forgone
from engine.encounter.places import Colour, total
from engine.encounter.variants.advancements import cards
from engine.encounter.variants.advancements.investing import ACTED, yet_to_act
from engine.encounter.variants.advancements.variant import technology
from engine.encounter.view import View

DEALT = 2
DRAW = "draw techs"


@technology.rule(GameStart)
def deal_techs(game: Game, _: GameStart) -> Steps[None]:
    offers = [cards.offer(game, colour, DEALT) for colour in game.colours]
    kept: dict[Colour, str] = yield Together([*offers])
    for offered in offers:
        cards.keep(game, offered, kept[offered.player])


def _turnable(view: View, paid: bool) -> list[str]:
    mine = cards.under_research(view.pieces, view.seat or "")
    return [piece.id for piece in mine if cards.is_paid(piece, total(view.at(piece.id))) == paid]


@technology.action(
    Regrouping,
    when=yet_to_act,
    targets=lambda game, me, _: cards.completable(game, me),
    on_request=True,
    askable=lambda view: _turnable(view, paid=True),
    quiet=True,
)
def complete(game: Game, me: Colour, _: Regrouping) -> Steps[None]:
    game.mark(ACTED, me, secret=True)
    game.cause = game.state.pieces[game.using.target].key
    yield from cards.complete(game, game.using.target)


def unpaid(game: Game, me: Colour, _: Regrouping) -> list[str]:
    mine = cards.under_research(game.state.pieces, me)
    return [piece.id for piece in mine if not cards.is_paid(piece, game.count(me, piece.id))]


@technology.action(
    Regrouping,
    when=yet_to_act,
    targets=unpaid,
    on_request=True,
    askable=lambda view: _turnable(view, paid=False),
    quiet=True,
)
def abandon(game: Game, me: Colour, _: Regrouping) -> Steps[None]:
    game.mark(ACTED, me, secret=True)
    game.tell("tech.abandoned", me, text=game.state.pieces[game.using.target].key)
    yield from cards.scrap(game, game.using.target)


@technology.rule(Alternatives)
def offer_new_techs(game: Game, alternatives: Alternatives) -> None:
    if cards.can_draw(game):
        alternatives.options.append(DRAW)


@technology.rule(Forgone)
def draw_new_techs(game: Game, forgone: Forgone) -> Steps[None]:
    if forgone.option == DRAW:
        yield from cards.draw_techs(game, game.offense, game.colonies_abroad(game.offense) + 1)
