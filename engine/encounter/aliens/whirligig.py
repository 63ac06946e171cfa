from engine.core.prompts import PickCards, PickOption, Steps
from engine.encounter.cards import Card, hand_of
from engine.encounter.conditions import every, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import at_random, give
from engine.encounter.happenings import BeforeSelection
from engine.encounter.piles import show_cards
from engine.encounter.places import Colour

whirligig = Alien("Whirligig", "green", expansion=True)
EVEN, AS_IS, SWITCHED = "even shares", "same sizes", "swapped sizes"


def _whirl(game: Game, me: Colour, mine: list[Card], theirs: list[Card], share: int) -> None:
    """The opponent draws `share` of the two heaps together. Only the cards that change hands are moved."""
    rival = game.opponent(me)
    drawn = game.state.shuffler.sample(range(len(theirs) + len(mine)), share)
    give(game, rival, [card for index, card in enumerate(theirs) if index not in drawn], me)
    give(game, me, [card for index, card in enumerate(mine, len(theirs)) if index in drawn], rival)


@whirligig.power(BeforeSelection, when=main_player)
def swirl(game: Game, me: Colour, _: BeforeSelection) -> Steps[None]:
    mine, theirs = game.hand(me)[:], game.hand(game.opponent(me))[:]
    shares = {EVEN: (len(mine) + len(theirs)) // 2, AS_IS: len(theirs), SWITCHED: len(mine)}
    about: dict[str, str | int] = {"mine": len(mine), "theirs": len(theirs)}
    _whirl(
        game, me, mine, theirs, shares[(yield PickOption(list(shares), player=me, why="whirligig.split", about=about))]
    )


@whirligig.super_with(swirl)
def peek_and_swirl(game: Game, me: Colour, before: BeforeSelection) -> Steps[None]:
    show_cards(game, game.opponent(me), game.hand(game.opponent(me)), to=me)
    yield from swirl(game, me, before) or ()


def both_have_a_card(game: Game, me: Colour, _: BeforeSelection) -> bool:
    return bool(game.hand_besides(me, whirligig.name) and game.hand(game.opponent(me)))


@whirligig.wild(BeforeSelection, when=every(main_player, both_have_a_card))
def shuffle_two(game: Game, me: Colour, _: BeforeSelection) -> Steps[None]:
    mine = yield PickCards(game.hand(me)[:], player=me, why="whirligig.card", about={"zone": hand_of(me)})
    _whirl(game, me, mine, at_random(game, game.opponent(me), 1), 1)
