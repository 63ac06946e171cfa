from engine.encounter.aliens.order import TotalOrder
from engine.encounter.conditions import about_me, main_or_ally, my_side_attacks
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import Committing, Happening, Reinforcing, Revealed
from engine.encounter.places import Colour
from engine.encounter.queries import Payout, Totals
from engine.encounter.state import Mark

macron = Alien("Macron", "green")
MASSIVE = "macron.massive"


@macron.power(Committing, when=about_me, mandatory=True)
def send_one(game: Game, me: Colour, committing: Committing) -> None:
    committing.limit = 1


@macron.super_with(send_one)
def send_four(game: Game, me: Colour, committing: Committing) -> None:
    committing.limit = 4


@macron.power((Revealed, Reinforcing), when=main_or_ally, mandatory=True, times="encounter")
def weigh_in(game: Game, me: Colour, _: Happening) -> None:
    game.mark(MASSIVE, me)


@macron.lasting(MASSIVE, Totals, order=TotalOrder.WORTH, needs_power=True)
def worth_four(game: Game, mark: Mark, totals: Totals) -> None:
    if side := game.side_of(mark.player):
        tally = totals.sides[side]
        tally.notes[mark.player] = mark.cause
        if game.is_main(mark.player):
            tally.ships *= 4
        else:
            tally.allies[mark.player] *= 4


@macron.standing(Payout)
def count_twice(game: Game, me: Colour, payout: Payout) -> None:
    if payout.player == me:
        payout.count *= 2


@macron.wild(Reinforcing, when=my_side_attacks)
def swell(game: Game, me: Colour, _: Reinforcing) -> None:
    game.add_bonus(game.side(me), game.engaged(me), me)
