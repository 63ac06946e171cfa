from engine.core.prompts import Steps
from engine.encounter.aliens.order import FIRST
from engine.encounter.cards import aside_of, flare, hand_of
from engine.encounter.conditions import every
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import draw, new_hand, still_in
from engine.encounter.happenings import EncounterStart, Retrieval, TurnEnding
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour

machine = Alien("Machine", "red")


def my_turn_is_ending(game: Game, me: Colour, ending: TurnEnding) -> bool:
    return me == game.offense and not ending.again


def earned_nothing(game: Game, me: Colour, ending: TurnEnding) -> bool:
    """A second encounter that was earned is no use of the power."""
    return not ending.earned


@machine.power(
    TurnEnding, when=every(my_turn_is_ending, earned_nothing), needs=lambda game, me, _: game.holds_encounter_card(me)
)
def keep_going(game: Game, me: Colour, ending: TurnEnding) -> None:
    ending.again = True


@machine.wild(TurnEnding, when=every(my_turn_is_ending, lambda game, me, _: game.encounter.number == 1))
def go_again(game: Game, me: Colour, ending: TurnEnding) -> None:
    ending.again = True


@machine.rule(EncounterStart, order=FIRST)
def restock(game: Game, _: EncounterStart) -> Steps[None]:
    """Only the wild flare lets a second encounter start without an encounter card."""
    me = game.offense
    if game.encounter.number == 2 and not game.holds_encounter_card(me):
        game.cause = f"wild:{machine.name}"
        move_cards(game, still_in(game, hand_of(me), [flare(machine.name)]), hand_of(me), aside_of(me))
        yield from new_hand(game, me)


@machine.super(
    Retrieval, when=lambda game, me, retrieval: me == game.offense == retrieval.player and retrieval.count > 0
)
def refuel(game: Game, me: Colour, retrieval: Retrieval) -> Steps[None]:
    retrieval.count = 0
    yield from draw(game, me, 1)
