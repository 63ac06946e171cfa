from engine.core.prompts import PickNumber, Steps
from engine.encounter.aliens.order import LAST
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import draw
from engine.encounter.happenings import AfterSelection, BeforeSelection, Retrieval
from engine.encounter.places import Colour, total
from engine.encounter.ships import choose_and_lose

kamikaze = Alien("Kamikaze", "yellow")
MOST = 4


@kamikaze.power(BeforeSelection, when=lambda game, me, _: game.is_main(me) and bool(game.colonies(me)))
def sacrifice(game: Game, me: Colour, _: BeforeSelection) -> Steps[None]:
    ships = yield from choose_and_lose(game, me, MOST, least=1, prompt="kamikaze.sacrifice")
    yield from draw(game, me, 2 * total(ships))


@kamikaze.wild(AfterSelection, when=lambda game, me, _: game.is_main(me) and bool(game.unengaged(me)))
def dive(game: Game, me: Colour, _: AfterSelection) -> Steps[None]:
    ships = yield from choose_and_lose(game, me, MOST, least=1, among=game.unengaged(me), prompt="kamikaze.dive")
    game.add_bonus(game.side(me), 3 * total(ships), me)


def could_retrieve_more(game: Game, me: Colour, retrieval: Retrieval) -> bool:
    return me == game.offense == retrieval.player and 0 < retrieval.count < game.in_warp(me)


# Last, so that a retrieval which is handed to another player stays a single ship.
@kamikaze.super(Retrieval, when=could_retrieve_more, order=LAST)
def rally(game: Game, me: Colour, retrieval: Retrieval) -> Steps[None]:
    retrieval.count = min(3, game.in_warp(me))
    if not game.colonies(me):  # They go straight into the gate, so there is no placing at which to take fewer.
        retrieval.count = yield PickNumber(1, retrieval.count, player=me, why="kamikaze.rally")
