from engine.encounter.aliens.order import OutcomeOrder
from engine.encounter.cards import NEGOTIATE, attack, is_attack
from engine.encounter.conditions import main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import DealFailing, Happening, Reinforcing, Revealed
from engine.encounter.places import Colour
from engine.encounter.queries import Outcome
from engine.encounter.state import Mark

pacifist = Alien("Pacifist", "green")
AT_PEACE = "pacifist.at_peace"


def negotiates_against_attack(game: Game, me: Colour, _: object) -> bool:
    return game.is_main(me) and game.card_of(me) == NEGOTIATE and is_attack(game.card_of(game.opponent(me)))


@pacifist.power((Revealed, Reinforcing), when=negotiates_against_attack, mandatory=True, times="encounter")
def make_peace(game: Game, me: Colour, _: Happening) -> None:
    game.mark(AT_PEACE, me)


@pacifist.lasting(AT_PEACE, Outcome, order=OutcomeOrder.PACIFIST, needs_power=True)
def peace_wins(game: Game, mark: Mark, outcome: Outcome) -> None:
    if negotiates_against_attack(game, mark.player, outcome):
        outcome.result = game.side(mark.player)


@pacifist.wild(Reinforcing, when=negotiates_against_attack)
def take_up_arms(game: Game, me: Colour, _: Reinforcing) -> None:
    game.change_card(game.side(me), attack(15))


@pacifist.super(DealFailing, when=main_player)
def shift_the_blame(game: Game, me: Colour, failing: DealFailing) -> None:
    failing.losses[me] = max(0, failing.losses[me] - 2)
    failing.losses[game.opponent(me)] += 2
