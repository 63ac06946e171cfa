from engine.core.prompts import Steps
from engine.encounter.cards import hand_of, private_zone
from engine.encounter.conditions import main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import BeforeSelection, Selection, Shown
from engine.encounter.phases.deal import close_deal
from engine.encounter.phases.ending import call_off
from engine.encounter.phases.reveal import count_engaged
from engine.encounter.piles import move_cards
from engine.encounter.places import Colour

oracle = Alien("Oracle", "green")
MIXING = private_zone("nobody", "pile")


@oracle.power(
    Selection, when=lambda game, me, selection: game.is_main(me) and not selection.shows_first, mandatory=True
)
def foresee(game: Game, me: Colour, selection: Selection) -> None:
    selection.shows_first = game.opponent(me)


@oracle.wild(BeforeSelection, when=main_player)
def mix_hands(game: Game, me: Colour, _: BeforeSelection) -> None:
    sizes = {colour: len(game.hand(colour)) for colour in (me, game.opponent(me))}
    for colour in sizes:
        move_cards(game, game.hand(colour), hand_of(colour), MIXING)
    for colour, size in sizes.items():
        move_cards(game, game.state.shuffler.sample(game.zone(MIXING), size), MIXING, hand_of(colour))


@oracle.super(Shown, when=lambda game, me, shown: game.is_main(me) and shown.player != me)
def call_it_off(game: Game, me: Colour, _: Shown) -> Steps[None]:
    count_engaged(game)
    yield from call_off(game)
    yield from close_deal(game, {})
