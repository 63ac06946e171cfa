from engine.core.prompts import Steps
from engine.encounter.conditions import main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import AfterSelection, BeforeSelection, Happening
from engine.encounter.places import Colour, total
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.ships import choose_and_move, move_ships

amoeba = Alien("Amoeba", "yellow", minor=True)
IN, OUT = "ooze in", "ooze out"


def ways(game: Game, me: Colour, _: Happening) -> list[str]:
    """Both need a colony outside the encounter: to take ships from, or to send them to."""
    if not game.side_of(me) or not game.unengaged(me):
        return []
    return [IN] * bool(game.room(game.station(me))) + [OUT] * bool(game.engaged(me))


def _ooze(game: Game, me: Colour, most: int) -> Steps[None]:
    station, colonies = game.station(me), game.unengaged(me)
    if game.using.target == IN:
        yield from choose_and_move(game, me, colonies, [station], 1, min(most, game.room(station)), "amoeba.in")
    elif engaged := game.engaged_ships(me):
        fleet: Fleet = yield PickShips(me, engaged, game.havens(me, engaged), 1, most, player=me, why="amoeba.out")
        if fleet.size == total(engaged):
            game.encounter.allies.pop(me, None)
        yield from move_ships(game, me, fleet.moves)


@amoeba.power(AfterSelection, when=lambda game, me, _: game.is_main(me) and game.engaged(me) > 0, targets=ways)
def ooze(game: Game, me: Colour, _: AfterSelection) -> Steps[None]:
    yield from _ooze(game, me, total(game.state.ships[me]))


@amoeba.wild(BeforeSelection, when=main_player, targets=ways)
def ooze_four(game: Game, me: Colour, _: BeforeSelection) -> Steps[None]:
    yield from _ooze(game, me, 4)


@amoeba.super(AfterSelection, when=lambda game, me, _: game.is_ally(me), targets=ways)
def ooze_as_ally(game: Game, me: Colour, _: AfterSelection) -> Steps[None]:
    yield from _ooze(game, me, total(game.state.ships[me]))
