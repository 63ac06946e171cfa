from engine.encounter.aliens.order import CardOrder
from engine.encounter.artifacts import own_side_first
from engine.encounter.cards import attack, is_attack, value_of
from engine.encounter.conditions import every, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import AfterSelection, CardValues, Reinforcing
from engine.encounter.idle import worthwhile
from engine.encounter.places import DEFENSE, OFFENSE, SIDES, Colour
from engine.encounter.state import Mark

mirror = Alien("Mirror", "yellow")
REVERSING = "mirror.reversing"
REVERSING_ONE = "mirror.reversing_one"


@mirror.power(AfterSelection, when=main_player)
def reverse(game: Game, me: Colour, _: AfterSelection) -> None:
    game.mark(REVERSING, me)


@mirror.super_with(reverse, targets=own_side_first)
def reverse_one(game: Game, me: Colour, _: AfterSelection) -> None:
    game.mark(REVERSING_ONE, me, text=game.using.target)


@mirror.lasting(REVERSING, CardValues, order=CardOrder.MIRROR)
@mirror.lasting(REVERSING_ONE, CardValues, order=CardOrder.MIRROR)
def swap_digits(game: Game, mark: Mark, _: CardValues) -> None:
    for side in SIDES:
        if mark.text in ("", side) and is_attack(game.card(side)):
            tens, units = divmod(value_of(game.card(side)), 10)
            game.change_card(side, attack(units * 10 + tens))


@mirror.wild(
    Reinforcing, when=every(main_player, worthwhile(lambda game, me, _: game.card(OFFENSE) != game.card(DEFENSE)))
)
def reflect(game: Game, me: Colour, _: Reinforcing) -> None:
    game.change_card(game.side(me), game.card_of(game.opponent(me)))
