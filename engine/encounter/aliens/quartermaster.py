from engine.core.prompts import PickCards, PickNumber, PickOption, Steps
from engine.encounter.aliens.order import LAST
from engine.encounter.cards import Zone, aside_of, hand_of
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import draw, give
from engine.encounter.happenings import Collected, Retrieved
from engine.encounter.piles import move_cards
from engine.encounter.places import WARP, Colour, from_largest
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.rewards import RewardCards, RewardsDue, cards_to_draw, take_ships
from engine.encounter.ships import can_retrieve, move_ships, retrieve
from engine.encounter.windows import window

quartermaster = Alien("Quartermaster", "yellow", expansion=True)
SHIP, CARD = "free a ship", "keep a card"


def _customers(me: Colour, rewards: RewardsDue) -> list[Colour]:
    return [colour for colour, count in rewards.due.items() if colour != me and count]


def _take_orders(game: Game, me: Colour, rewards: RewardsDue) -> Steps[dict[Colour, int]]:
    """Delivers the ships, and returns how many cards each customer is owed."""
    ships = {}
    for colour in _customers(me, rewards):
        due = rewards.due[colour]
        most = min(due, game.in_warp(colour)) if can_retrieve(game, colour) else 0
        least = most if colour in rewards.doubled else 0
        ships[colour] = yield PickNumber(least, most, player=colour, why="quartermaster.rewards", about={"count": due})
    cards = {colour: rewards.cards_for(colour, count) for colour, count in ships.items()}
    for colour, count in ships.items():
        del rewards.due[colour]
        warp = from_largest(game.colony(colour, WARP), count)
        fleet: Fleet = yield PickShips(
            colour, warp, game.havens(colour), count, count, player=me, why="quartermaster.ships"
        )
        yield from move_ships(game, colour, fleet.moves, "rewards")
        if fleet.moves:
            yield from window(game, Retrieved(colour, fleet.size))
        cards[colour] = yield from cards_to_draw(game, colour, cards[colour])
    return cards


def _deliver(game: Game, me: Colour, orders: dict[Colour, int], source: Zone) -> Steps[None]:
    delivered = {}
    for colour, count in orders.items():
        about: dict[str, str | int] = {"other": colour, "zone": source}
        delivered[colour] = yield PickCards(
            game.zone(source)[:], count, count, player=me, why="quartermaster.cards", about=about
        )
        move_cards(game, delivered[colour], source, hand_of(colour), why="rewards")
    move_cards(game, game.zone(source), source, hand_of(me))
    for colour, cards in delivered.items():
        if cards:
            yield from window(game, Collected(colour, "", cards))


# Last, once everything that adds to the rewards has done so.
@quartermaster.power(
    RewardsDue, when=lambda game, me, rewards: bool(_customers(me, rewards)), mandatory=True, order=LAST
)
def supply(game: Game, me: Colour, rewards: RewardsDue) -> Steps[None]:
    orders = yield from _take_orders(game, me, rewards)
    fees = [] if rewards.due.get(me) else [CARD] * any(orders.values()) + [SHIP] * can_retrieve(game, me)
    fee = yield PickOption(fees, optional=True, player=me, why="quartermaster.fee")
    if fee == SHIP:
        yield from retrieve(game, me, 1)
    yield from draw(game, me, sum(orders.values()) + (fee == CARD), to=aside_of(me))
    yield from _deliver(game, me, orders, aside_of(me))


@quartermaster.super_with(supply, when=lambda game, me, rewards: bool(_customers(me, rewards) and rewards.due.get(me)))
def pool_the_stores(game: Game, me: Colour, rewards: RewardsDue) -> Steps[None]:
    orders = yield from _take_orders(game, me, rewards)
    mine = yield from take_ships(game, rewards, me)
    del rewards.due[me]
    yield from draw(game, me, sum(orders.values()) + mine)
    yield from _deliver(game, me, orders, hand_of(me))


def has_stock(game: Game, me: Colour, drawing: RewardCards) -> bool:
    return drawing.player != me and drawing.count > 0 and bool(game.hand_besides(me, quartermaster.name))


@quartermaster.wild(RewardCards, when=has_stock)
def issue_from_stock(game: Game, me: Colour, drawing: RewardCards) -> Steps[None]:
    about: dict[str, str | int] = {"other": drawing.player, "zone": hand_of(me)}
    cards = yield PickCards(game.hand(me)[:], 1, drawing.count, player=me, why="quartermaster.issue", about=about)
    give(game, me, cards, drawing.player)
    drawing.count -= len(cards)
