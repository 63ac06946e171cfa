from engine.core.prompts import PickCards, Steps
from engine.encounter.cards import hand_of
from engine.encounter.conditions import both_attack, every, main_or_ally, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import discard
from engine.encounter.happenings import Reinforcing
from engine.encounter.piles import show_cards
from engine.encounter.places import Colour, other_side
from engine.encounter.totals import outcome

porcupine = Alien("Porcupine", "yellow", expansion=True)
UP, DOWN = "raise the total", "lower the total"

cornered = every(main_or_ally, both_attack, lambda game, me, _: outcome(game).result == other_side(game.side(me)))


def _shed(game: Game, me: Colour, each: int) -> Steps[None]:
    hand = game.hand(me)[:]
    quills = yield PickCards(
        hand, 1, len(hand), player=me, why="porcupine.quills", about={"each": each, "zone": hand_of(me)}
    )
    game.add_bonus(game.side(me), each * len(quills), me)
    yield from discard(game, me, quills)


@porcupine.power(
    Reinforcing,
    when=every(cornered, lambda game, me, _: bool(game.hand(me))),
    targets=lambda game, me, _: [UP, DOWN],
    times="encounter",
)
def bristle(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    yield from _shed(game, me, 1 if game.using.target == UP else -1)


@porcupine.super_with(
    bristle, when=every(cornered, lambda game, me, _: bool(game.hand_besides(me, porcupine.name))), targets=None
)
def fire_the_quills(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    yield from _shed(game, me, 3)


@porcupine.wild(Reinforcing, when=every(main_player, both_attack))
def show_the_quills(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    hand = game.hand(me)[:]
    shown = yield PickCards(hand, 0, len(hand), player=me, why="porcupine.show", about={"zone": hand_of(me)})
    show_cards(game, me, [*shown, game.using.card])
    game.add_bonus(game.side(me), len(shown) + 1, me)
