"""Money: income each turn, things to buy with it, and a term in deals."""

from itertools import cycle

from engine.core.prompts import PickCards, PickNumber, Steps
from engine.encounter.aliens.order import PlanningOrder
from engine.encounter.cards import hand_of, is_attack
from engine.encounter.effects import Variant
from engine.encounter.game import Game
from engine.encounter.hands import discard, draw
from engine.encounter.happenings import (
    BeforeInvitations,
    BeforeSelection,
    DealMade,
    GameStart,
    PhaseEnded,
    TurnBeginning,
)
from engine.encounter.offers import ExtraTerm
from engine.encounter.options import Options
from engine.encounter.phases.steps import Step
from engine.encounter.pieces import add_to_counter
from engine.encounter.places import SIDES, Colour
from engine.encounter.queries import DealTerms, Layout, Totals
from engine.encounter.settings import Number
from engine.encounter.ships import retrieve
from engine.encounter.state import Line, Mark

lucre = Variant("lucre")
LUCRE = "lucre"
BONUS = "lucre.bonus"
"""`number` is what its player has bought for its total."""
_CARDS_BOUGHT = "lucre.cards"

SYSTEM = lucre.choice("lucre", "mayfair", "eon")
SHIP = lucre.number("price.ship", 4, 1, 20)
CARD = lucre.number("price.card", 4, 1, 20)
DISCARD = lucre.number("price.discard", 4, 1, 20)
POINT = lucre.number("price.bonus", 1, 1, 20)

_FIRST_STORE = 4
_MAYFAIR_INCOME = 3
_EON_CARDS = 4


def is_eon(options: Options) -> bool:
    return SYSTEM.of(options) == "eon"


def price(options: Options, goods: Number) -> int:
    return 1 if is_eon(options) else goods.of(options)


def _affordable(game: Game, colour: Colour, goods: Number) -> int:
    if is_eon(game.options) and goods in (DISCARD, POINT):
        return 0
    return game.counter(colour, LUCRE) // price(game.options, goods)


def _terms(game: Game, colour: Colour, goods: Number) -> dict[str, str | int]:
    return {"price": price(game.options, goods), "store": game.counter(colour, LUCRE)}


def pay(game: Game, colour: Colour, amount: int) -> None:
    add_to_counter(game, colour, LUCRE, -amount, "lucre.paid")


def _buy(game: Game, colour: Colour, goods: Number, count: int) -> None:
    if count:
        name, cost = goods.name.removeprefix("price."), count * price(game.options, goods)
        game.credit(f"lucre:{name}")
        pay(game, colour, cost)
        game.tell("lucre.bought", colour, count=count, text=str(cost), why=name)


@lucre.rule(Layout)
def open_stores(game: Game, layout: Layout) -> None:
    layout.counters.append(LUCRE)


@lucre.rule(GameStart)
def fill_stores(game: Game, _: GameStart) -> None:
    for wait, colour in enumerate(game.priority()):
        add_to_counter(game, colour, LUCRE, _FIRST_STORE + (0 if is_eon(game.options) else wait), "lucre.start")


@lucre.rule(TurnBeginning)
def collect_income(game: Game, _: TurnBeginning) -> None:
    me, pieces = game.offense, game.state.pieces
    outposts = sum(place in pieces and pieces[place].system == me for place in game.havens(me))
    income = 1 if is_eon(game.options) else _MAYFAIR_INCOME + game.home_colonies(me) + outposts
    add_to_counter(game, me, LUCRE, income, "lucre.income")


@lucre.rule(PhaseEnded)
def buy_ships(game: Game, _: PhaseEnded) -> Steps[None]:
    if game.encounter.step == Step.REGROUP:
        me = game.offense
        most, about = _affordable(game, me, SHIP), _terms(game, me, SHIP)
        count = yield from retrieve(game, me, most, least=1, optional=True, prompt="lucre.ships", about=about)
        _buy(game, me, SHIP, count)


def _cards_on_sale(game: Game, me: Colour) -> int:
    most = _affordable(game, me, CARD)
    bought = sum(mark.number for mark in game.encounter.marks if (mark.key, mark.player) == (_CARDS_BOUGHT, me))
    return min(most, _EON_CARDS - bought) if is_eon(game.options) else most


@lucre.action(
    BeforeInvitations, when=lambda game, me, _: game.is_main(me) and _cards_on_sale(game, me) > 0, times="any"
)
def buy_cards(game: Game, me: Colour, _: BeforeInvitations) -> Steps[None]:
    count = yield PickNumber(0, _cards_on_sale(game, me), player=me, why="lucre.cards", about=_terms(game, me, CARD))
    game.mark(_CARDS_BOUGHT, me, number=count, secret=True)
    _buy(game, me, CARD, count)
    yield from draw(game, me, count)


def can_shed(game: Game, me: Colour, _: BeforeInvitations) -> bool:
    return game.is_main(me) and bool(game.hand(me)) and _affordable(game, me, DISCARD) > 0


@lucre.action(BeforeInvitations, when=can_shed, times="any")
def shed_cards(game: Game, me: Colour, _: BeforeInvitations) -> Steps[None]:
    most, about = _affordable(game, me, DISCARD), _terms(game, me, DISCARD) | {"zone": hand_of(me)}
    cards = yield PickCards(game.hand(me)[:], 0, most, player=me, why="lucre.discard", about=about)
    _buy(game, me, DISCARD, len(cards))
    yield from discard(game, me, cards)


@lucre.rule(BeforeSelection, order=PlanningOrder.LUCRE)
def bid_for_totals(game: Game, _: BeforeSelection) -> Steps[None]:
    """In turn, until a player who has seen the other's bid adds nothing."""
    for turn, side in enumerate(cycle(SIDES)):
        if game.interrupted:
            return
        me = game.main(side)
        most, about = _affordable(game, me, POINT), _terms(game, me, POINT)
        if count := (yield PickNumber(0, most, player=me, why="lucre.bonus", about=about)):
            (game.marked(BONUS, me) or game.mark(BONUS, me)).number += count
            _buy(game, me, POINT, count)
        elif turn:
            return


@lucre.lasting(BONUS, Totals)
def add_what_was_bought(game: Game, mark: Mark, totals: Totals) -> None:
    if game.is_main(mark.player):
        totals.sides[game.side(mark.player)].bonuses.append(Line(mark.cause, mark.number, mark.player))


@lucre.rule(Totals)
def add_whole_stores(game: Game, totals: Totals) -> None:
    for side in SIDES if is_eon(game.options) else ():
        if (store := game.counter(game.main(side), LUCRE)) and is_attack(game.card(side)):
            totals.sides[side].bonuses.append(Line(f"rule:{lucre.name}", store, game.main(side)))


def _payment(game: Game, giver: Colour) -> ExtraTerm:
    return ExtraTerm(LUCRE, giver, game.opponent(giver), game.counter(giver, LUCRE))


@lucre.rule(DealTerms)
def offer_stores(game: Game, terms: DealTerms) -> None:
    terms.extras += [_payment(game, giver) for giver in (game.offense, game.defense) if game.counter(giver, LUCRE)]


@lucre.rule(DealMade)
def pay_as_agreed(game: Game, made: DealMade) -> None:
    for giver, terms in made.offer.items():
        payment = _payment(game, giver)
        if amount := min(payment.most, terms.extras.get(payment.id, 0)):
            game.credit("lucre:deal")
            pay(game, giver, amount)
            add_to_counter(game, payment.subject, LUCRE, amount, "lucre.paid")
            game.tell("lucre.dealt", giver, other=payment.subject, count=amount)
