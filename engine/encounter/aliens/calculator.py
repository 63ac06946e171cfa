from engine.core.prompts import PickOption, Steps
from engine.encounter.aliens.order import CardOrder
from engine.encounter.cards import attack, value_of
from engine.encounter.conditions import ally, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import AfterSelection, CardValues
from engine.encounter.places import DEFENSE, OFFENSE, SIDES, Colour, Side, other_side
from engine.encounter.state import Mark

calculator = Alien("Calculator", "yellow")
EQUALIZING = "calculator.equalizing"
GUESSED = "calculator.guessed"
PARITIES = ("even", "odd")


def _subtract_rival(game: Game, side: Side) -> None:
    game.change_card(side, attack(value_of(game.card(side)) - value_of(game.card(other_side(side)))))


@calculator.power(AfterSelection, when=main_player)
def equalize(game: Game, me: Colour, _: AfterSelection) -> None:
    game.mark(EQUALIZING, me)


@calculator.super(AfterSelection, when=ally)
def equalize_as_ally(game: Game, me: Colour, _: AfterSelection) -> None:
    game.mark(EQUALIZING, me)


@calculator.lasting(EQUALIZING, CardValues, order=CardOrder.CALCULATOR)
def reduce_the_higher(game: Game, mark: Mark, _: CardValues) -> None:
    lead = value_of(game.card(OFFENSE)) - value_of(game.card(DEFENSE))
    if game.both_attack() and lead:
        _subtract_rival(game, OFFENSE if lead > 0 else DEFENSE)


@calculator.wild(AfterSelection, when=main_player)
def guess(game: Game, me: Colour, _: AfterSelection) -> Steps[None]:
    parity = yield PickOption(list(PARITIES), player=me, why="calculator.guess")
    game.mark(GUESSED, me, text=parity)
    game.tell("calculator.guess", me, text=parity)


@calculator.lasting(GUESSED, CardValues, order=CardOrder.WILD_CALCULATOR)
def settle_the_guess(game: Game, mark: Mark, _: CardValues) -> None:
    if game.both_attack():
        right = mark.text == PARITIES[sum(value_of(game.card(side)) for side in SIDES) % 2]
        game.tell("calculator.right" if right else "calculator.wrong", mark.player)
        _subtract_rival(game, game.side(game.opponent(mark.player) if right else mark.player))
