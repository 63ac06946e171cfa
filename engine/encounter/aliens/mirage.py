from engine.core.prompts import PickPlace, Steps
from engine.encounter.aliens.order import TotalOrder
from engine.encounter.artifacts import own_side_first
from engine.encounter.cards import NEGOTIATE
from engine.encounter.conditions import both_attack, every, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import discard
from engine.encounter.happenings import Happening, Reinforcing, Revealed
from engine.encounter.idle import worthwhile
from engine.encounter.places import Colour, as_side, total
from engine.encounter.queries import Totals
from engine.encounter.state import Mark

mirage = Alien("Mirage", "green", expansion=True)
SEEMING = "mirage.seeming"


def _conjure(game: Game, me: Colour, colour: Colour) -> Steps[None]:
    if planets := game.settled(colour):
        planet = yield PickPlace(planets, player=me, why="mirage.colony", about={"other": colour})
        seeming = total(game.colony(colour, planet))
        game.mark(SEEMING, colour, by=me, number=seeming)
        game.tell("mirage.seeming", colour, target=planet, count=seeming)


@mirage.power(
    (Revealed, Reinforcing),
    when=every(main_player, both_attack, lambda game, me, _: not game.marked(SEEMING, me)),
    mandatory=True,
    times="encounter",
)
def shimmer(game: Game, me: Colour, _: Happening) -> Steps[None]:
    for colour in (me, game.opponent(me)):
        yield from _conjure(game, me, colour)


def allies_with_colonies(game: Game, me: Colour, _: Reinforcing) -> list[Colour]:
    return [colour for colour in game.non_main() if game.is_ally(colour) and game.settled(colour)]


@mirage.super(Reinforcing, when=every(main_player, worthwhile(both_attack)), targets=allies_with_colonies)
def shimmer_an_ally(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    yield from _conjure(game, me, game.using.target)


@mirage.lasting(SEEMING, Totals, order=TotalOrder.COUNT)
def count_the_illusion(game: Game, mark: Mark, totals: Totals) -> None:
    if side := game.side_of(mark.player):
        tally = totals.sides[side]
        tally.notes[mark.player] = mark.cause
        if game.is_main(mark.player):
            tally.ships = mark.number
        else:
            tally.allies[mark.player] = mark.number


@mirage.wild(
    Reinforcing,
    when=every(lambda game, me, _: NEGOTIATE in game.hand(me), worthwhile(both_attack)),
    targets=own_side_first,
)
def feign_strength(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    game.add_bonus(as_side(game.using.target), 3, me)
    yield from discard(game, me, [NEGOTIATE])
