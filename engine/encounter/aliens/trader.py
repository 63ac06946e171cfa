from engine.core.prompts import PickCards, Steps
from engine.encounter.conditions import main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import at_random, give
from engine.encounter.happenings import BeforeInvitations, BeforeSelection
from engine.encounter.places import Colour

trader = Alien("Trader", "green")


def _swap_hands(game: Game, me: Colour, other: Colour) -> None:
    mine, theirs = game.hand(me)[:], game.hand(other)[:]
    give(game, me, mine, other)
    give(game, other, theirs, me)


@trader.power(
    BeforeSelection, when=lambda game, me, _: game.is_main(me) and bool(game.hand(me) or game.hand(game.opponent(me)))
)
def trade(game: Game, me: Colour, _: BeforeSelection) -> None:
    _swap_hands(game, me, game.opponent(me))


def partners(game: Game, me: Colour, _: BeforeSelection) -> list[Colour]:
    return [other for other in game.others(me) if game.hand(other) or game.hand_besides(me, trader.name)]


@trader.super_with(trade, when=main_player, targets=partners)
def trade_with_anyone(game: Game, me: Colour, _: BeforeSelection) -> None:
    _swap_hands(game, me, game.using.target)


@trader.wild(BeforeInvitations, when=lambda game, me, _: game.is_main(me) and bool(game.hand(game.opponent(me))))
def trade_one(game: Game, me: Colour, _: BeforeInvitations) -> Steps[None]:
    rival = game.opponent(me)
    give(game, rival, at_random(game, rival, 1), me)
    cards = yield PickCards(game.hand(me)[:], player=me, why="trader.give", about={"other": rival})
    give(game, me, cards, rival)
