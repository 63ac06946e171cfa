from engine.core.prompts import PickNumber, Steps
from engine.encounter.aliens.order import TotalOrder
from engine.encounter.artifacts import own_side_first
from engine.encounter.cards import attack, is_attack, value_of
from engine.encounter.conditions import about_me, ally, both_attack, every
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import NewHand, Reinforcing
from engine.encounter.idle import worthwhile
from engine.encounter.places import OFFENSE, Colour, as_side
from engine.encounter.queries import Totals
from engine.encounter.state import Mark

vox = Alien("Vox", "green", expansion=True)
SHOUTING = "vox.shouting"
ELEVEN = 11


def quiet_cards(game: Game, me: Colour, reinforcing: Reinforcing) -> list[str]:
    if not game.is_main(me) and game.side_of(me) != OFFENSE:
        return []
    cards = {side: game.card(as_side(side)) for side in own_side_first(game, me, reinforcing)}
    return [side for side, card in cards.items() if is_attack(card) and value_of(card) < ELEVEN]


@vox.power(Reinforcing, when=worthwhile(both_attack), targets=quiet_cards, times="encounter")
def turn_it_up(game: Game, me: Colour, _: Reinforcing) -> None:
    game.change_card(as_side(game.using.target), attack(ELEVEN))


@vox.wild(Reinforcing, when=every(ally, worthwhile(both_attack)))
def shout(game: Game, me: Colour, _: Reinforcing) -> None:
    game.mark(SHOUTING, me)


@vox.lasting(SHOUTING, Totals, order=TotalOrder.FIXED)
def count_as_eleven(game: Game, mark: Mark, totals: Totals) -> None:
    if game.is_ally(mark.player):
        tally = totals.sides[game.side(mark.player)]
        tally.allies[mark.player], tally.notes[mark.player] = ELEVEN, mark.cause


@vox.super(NewHand, when=about_me)
def draw_eleven(game: Game, me: Colour, renewal: NewHand) -> Steps[None]:
    renewal.size = yield PickNumber(min(renewal.size, ELEVEN), ELEVEN, player=me, why="vox.size")
