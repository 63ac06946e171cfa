from engine.core.prompts import Steps
from engine.encounter.conditions import every
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import draw, ensure_encounter_card
from engine.encounter.happenings import Retrieval, TurnEnding
from engine.encounter.places import Colour

machine = Alien("Machine", "red")


def my_turn_is_ending(game: Game, me: Colour, ending: TurnEnding) -> bool:
    return me == game.offense and not ending.again


@machine.power(TurnEnding, when=every(my_turn_is_ending, lambda game, me, _: game.holds_encounter_card(me)))
def keep_going(game: Game, me: Colour, ending: TurnEnding) -> None:
    ending.again = True


@machine.wild(TurnEnding, when=every(my_turn_is_ending, lambda game, me, _: game.encounter.number == 1))
def go_again(game: Game, me: Colour, ending: TurnEnding) -> Steps[None]:
    ending.again = True
    yield from ensure_encounter_card(game, me)  # The flare is on the table meanwhile, so it survives the new hand.


@machine.super(
    Retrieval, when=lambda game, me, retrieval: me == game.offense == retrieval.player and retrieval.count > 0
)
def refuel(game: Game, me: Colour, retrieval: Retrieval) -> Steps[None]:
    retrieval.count = 0
    yield from draw(game, me, 1)
