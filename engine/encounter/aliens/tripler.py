from engine.encounter.aliens.order import CardOrder
from engine.encounter.cards import Card, attack, value_of
from engine.encounter.conditions import every, main_player, my_side_attacks
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import CardValues
from engine.encounter.idle import worthwhile
from engine.encounter.places import Colour, other_side

tripler = Alien("Tripler", "red", minor=True)


def _third(value: int) -> Card:
    return attack(-(-value // 3))  # Rounded up.


def _triple_up_to(game: Game, me: Colour, highest: int) -> None:
    value = value_of(game.card_of(me))
    game.change_card(game.side(me), attack(value * 3) if value <= highest else _third(value))


@tripler.power(CardValues, when=every(main_player, my_side_attacks), mandatory=True, order=CardOrder.TRIPLER)
def triple(game: Game, me: Colour, _: CardValues) -> None:
    _triple_up_to(game, me, 10)


def just_too_high(game: Game, me: Colour, _: CardValues) -> bool:
    return 10 < value_of(game.card_of(me)) <= 13


@tripler.super_with(triple, when=every(main_player, my_side_attacks, worthwhile(just_too_high)))
def triple_higher(game: Game, me: Colour, _: CardValues) -> None:
    _triple_up_to(game, me, 13)


def faces_a_big_attack(game: Game, me: Colour, _: CardValues) -> bool:
    return game.is_main(me) and value_of(game.card_of(game.opponent(me))) >= 15


@tripler.wild(CardValues, when=faces_a_big_attack, order=CardOrder.WILD_TRIPLER)
def cut_to_a_third(game: Game, me: Colour, _: CardValues) -> None:
    side = other_side(game.side(me))
    game.change_card(side, _third(value_of(game.card(side))))
