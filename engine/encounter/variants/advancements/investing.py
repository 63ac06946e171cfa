"""The one ship that each player may move to a slot in every Regroup, and the standing orders that save being asked."""

from msgspec.structs import replace

from engine.core.prompts import Prompt, Steps, Together
from engine.encounter.aliens.order import FIRST
from engine.encounter.game import Game
from engine.encounter.happenings import Happening, PhaseEnded, Regrouping
from engine.encounter.phases.steps import Step
from engine.encounter.piece import Piece
from engine.encounter.pieces import put_piece, remove_piece
from engine.encounter.places import Colour, Place
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.ships import move_ships
from engine.encounter.variants.advancements.cards import ANY_COST, TECHS
from engine.encounter.variants.advancements.slots import cost_of, open_slots
from engine.encounter.variants.advancements.variant import ORDER, TECH, advancements, has_sheets, research
from engine.encounter.view import View

ASK, SKIP = "ask me", "skip me"
"""The orders that name no slot."""
ACTED = "research.acted"
"""A mark: the player has had its one action of this Regroup."""
INVEST, RESEARCH = QUESTIONS = ("advancements.invest", "tech.research")


def _order_id(colour: Colour) -> Place:
    return f"{colour} {ORDER}"


def order_of(pieces: dict[Place, Piece], colour: Colour) -> str:
    """A slot, ASK or SKIP. Only its player's own view has it."""
    order = pieces.get(_order_id(colour))
    return order.face if order else ASK


def orders(pieces: dict[Place, Piece], colour: Colour) -> list[str]:
    slots = [slot.id for slot in open_slots(pieces, colour)]
    return [*slots, SKIP, ASK] if slots else []


def _askable(view: View) -> list[str]:
    return orders(view.pieces, view.seat or "")


@research.action(
    (Regrouping, PhaseEnded),  # The second puts an order that came with an answer into the save at once.
    when=lambda game, me, _: game.encounter.phase == "regroup",
    targets=lambda game, me, _: orders(game.owned_by(me), me),
    on_request=True,
    askable=_askable,
    quiet=True,
    order=FIRST,
)
def order(game: Game, me: Colour, _: Happening) -> None:
    _set_order(game, me, game.using.target)


def _set_order(game: Game, me: Colour, wish: str) -> None:
    # Face down, or the moment at which it stops would tell a tech's cost.
    if wish != ASK:
        put_piece(game, Piece(_order_id(me), ORDER, wish, owner=me, face_up=False, known_to=(me,)))
    elif _order_id(me) in game.state.pieces:
        remove_piece(game, _order_id(me))


def question(game: Game, me: Colour) -> PickShips:
    slots = [slot.id for slot in open_slots(game.owned_by(me), me)]
    sources = game.colonies(me)
    if has_sheets(game.options) and len(slots) > 1:
        sources |= {slot: count for slot in slots if (count := game.count(me, slot))}
    why = INVEST if has_sheets(game.options) else RESEARCH
    return PickShips(me, sources, slots, 1, 1, optional=True, player=me, why=why)


def _under_orders(game: Game, me: Colour) -> PickShips:
    """An order narrows the question to one answer, which is then not put. It never gives up a colony."""
    wish, asked = order_of(game.state.pieces, me), question(game, me)
    nothing = replace(asked, sources={}, least=0, most=0)
    if wish in (ASK, SKIP):
        return nothing if wish == SKIP else asked
    slot = next((slot for slot in open_slots(game.owned_by(me), me) if slot.id == wish), None)
    endless = slot and slot.kind == TECH and TECHS[slot.face].cost == ANY_COST
    if slot and (endless or game.count(me, slot.id) < cost_of(slot, game.options)):
        colonies = game.colonies(me)
        source = max(colonies, key=colonies.__getitem__, default="")
        spare = colonies.get(source, 0) > 1
        return replace(asked, sources={source: 1}, targets=[slot.id], optional=False) if spare else asked
    if slot and slot.kind == TECH:
        return nothing  # A question now would tell the table that the card is paid for.
    _set_order(game, me, ASK)
    return asked


@research.rule(Regrouping)
def ask_everyone(game: Game, _: Regrouping) -> Steps[None]:
    """Our ruling: all at once, to spare five waits, and before G1, so that a tech that is paid for can fire there."""
    if game.interrupted:
        return
    game.cause = ""
    asked: list[Prompt] = [_under_orders(game, colour) for colour in game.priority()]
    answers: dict[Colour, Fleet] = yield Together(asked)
    for prompt in asked:
        yield from _invest(game, prompt.player, answers[prompt.player])


def _invest(game: Game, me: Colour, fleet: Fleet) -> Steps[None]:
    # An earlier player's move may have set off something that took this ship.
    if fleet.moves and game.count(me, fleet.moves[0].source):
        game.mark(ACTED, me, secret=True)
        yield from move_ships(game, me, fleet.moves, "shifted" if _is_shift(game, fleet) else "invested")


def _is_shift(game: Game, fleet: Fleet) -> bool:
    return fleet.moves[0].source not in game.colonies(game.state.pieces[fleet.moves[0].target].owner)


def yet_to_act(game: Game, me: Colour, _: object) -> bool:
    encounter = game.encounter
    return encounter.phase == "regroup" and encounter.next_step != Step.VICTORY and not game.marked(ACTED, me)


@advancements.action(
    PhaseEnded,
    when=lambda game, me, ended: yet_to_act(game, me, ended) and question(game, me).has_choice(),
    on_request=True,
    askable=lambda view: [""] * (view.encounter.phase == "regroup"),
    quiet=True,
)
def invest_late(game: Game, me: Colour, _: PhaseEnded) -> Steps[None]:
    yield from _invest(game, me, (yield question(game, me)))
