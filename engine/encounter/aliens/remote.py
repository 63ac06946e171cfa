from engine.core.prompts import PickPlayers, Steps
from engine.encounter.aliens.order import DivertOrder
from engine.encounter.aliens.shared import beaten_by_another
from engine.encounter.conditions import every, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import AlliancesFormed, Invited, ShipLoss
from engine.encounter.idle import worthwhile
from engine.encounter.phases.alliance import commit, takes_allies
from engine.encounter.places import REMOTES, WARP, Colour, Place, Ships, on_sheet
from engine.encounter.prompts import Move
from engine.encounter.queries import Pledged
from engine.encounter.ships import above_floor, choose_and_move, move_ships
from engine.encounter.state import Mark

remote = Alien("Remote", "red", brig=REMOTES, expansion=True)
HARVESTING = "remote.harvesting"


def remotes_of(colour: Colour) -> Place:
    return on_sheet(colour, remote.brig)


def can_wire(game: Game, me: Colour, loss: ShipLoss) -> bool:
    return (
        beaten_by_another(game, me, loss) and game.is_main(me) and game.won(me) and above_floor(game, loss.player) > 0
    )


@remote.power(ShipLoss, when=can_wire, times="encounter", order=DivertOrder.CAPTURE)
def wire_up(game: Game, me: Colour, loss: ShipLoss) -> None:
    loss.divert(1, to=remotes_of(me))


@remote.super_with(wire_up)
def wire_up_everyone(game: Game, me: Colour, loss: ShipLoss) -> None:
    wire_up(game, me, loss)
    game.mark(HARVESTING, me)


@remote.lasting(HARVESTING, ShipLoss, order=DivertOrder.CAPTURE)
def wire_up_the_rest(game: Game, mark: Mark, loss: ShipLoss) -> None:
    if can_wire(game, mark.player, loss):
        wire_up(game, mark.player, loss)


def puppets(game: Game, me: Colour, _: Invited) -> list[Colour]:
    if not game.is_main(me) or not takes_allies(game, game.side(me)):
        return []
    free = [colour for colour in game.at(remotes_of(me)) if not game.side_of(colour) and game.colonies(colour)]
    return [colour for colour in free if game.value(Pledged(colour)).side in (None, game.side(me))]


@remote.power(Invited, when=lambda game, me, invited: bool(puppets(game, me, invited)))
def activate(game: Game, me: Colour, invited: Invited) -> Steps[None]:
    among = puppets(game, me, invited)
    chosen = yield PickPlayers(among, 1, len(among), player=me, why="remote.activate")
    for colour in among:
        if colour in chosen:
            yield from move_ships(game, colour, [Move(remotes_of(me), WARP)])
            yield from commit(game, colour, game.side(me), least=4)


def _spare(game: Game, colour: Colour) -> Ships:
    return {place: count - 1 for place, count in game.colonies(colour).items() if count > 1}


@remote.wild(
    AlliancesFormed,
    when=every(main_player, worthwhile(lambda game, me, _: any(_spare(game, c) for c in game.allies(game.side(me))))),
)
def call_for_more(game: Game, me: Colour, _: AlliancesFormed) -> Steps[None]:
    for colour in game.allies(game.side(me)):
        yield from choose_and_move(game, colour, _spare(game, colour), [game.station(colour)], 1, 1, "remote.more")
