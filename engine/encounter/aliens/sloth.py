from engine.core.prompts import Steps
from engine.encounter.aliens.order import FIRST, LAST
from engine.encounter.aliens.shared import recruit, stop_being_allies
from engine.encounter.conditions import ally, every, main_player
from engine.encounter.effects import Alien
from engine.encounter.fleets import members
from engine.encounter.game import Game
from engine.encounter.happenings import AfterSelection, Committing, Happening, Landing, Reinforcing
from engine.encounter.idle import worthwhile
from engine.encounter.phases.launch import committable
from engine.encounter.places import DEFENSE, FLEETS, Colour, as_side
from engine.encounter.prompts import Fleet, PickShips
from engine.encounter.ships import move_ships
from engine.encounter.state import Mark

sloth = Alien("Sloth", "yellow", setup=True, expansion=True)
TOKEN = "sloth.token"
"""`text` is its side, and `number` the most ships that may take its place."""
ORDERS = "sloth.orders"
"""`number` is how many ships must take the token's place, and `text` how many may come from the warp."""
LIMIT = "sloth.limit"


def could_dawdle(game: Game, me: Colour, committing: Committing) -> bool:
    return committing.player == me and bool(game.defense) and not game.marked(TOKEN, me)


# Last, once the limits are known.
@sloth.power(Committing, when=could_dawdle, mandatory=True, order=LAST)
def dawdle(game: Game, me: Colour, committing: Committing) -> None:
    committing.later = True
    game.mark(TOKEN, me, text=committing.side, number=committing.limit)
    game.mark(ORDERS, me, text=str(committing.from_warp), number=committing.least, secret=True)


@sloth.lasting(TOKEN, (AfterSelection, Landing), order=FIRST - 1)
def arrive(game: Game, token: Mark, moment: Happening) -> Steps[None]:
    me, side, orders = token.player, as_side(token.text), game.marked(ORDERS, token.player)
    game.encounter.marks[:] = [mark for mark in game.encounter.marks if mark is not token and mark is not orders]
    landing = isinstance(moment, Landing)
    if not orders or me not in members(game, side) or (landing and side == DEFENSE):
        return
    ships = committable(game, Committing(me, side, from_warp=int(orders.text)))
    room = max(0, token.number - game.count(me, FLEETS[side]))
    # Only a compulsion binds it. Any other ally may yet drop out.
    least = orders.number if orders.number > 1 else 0
    fleet: Fleet = yield PickShips(
        me, ships, [FLEETS[side]], least, room, player=me, why="sloth.arrive", about={"late": 1}
    )
    yield from move_ships(game, me, fleet.moves, "launch")
    if not any(mark.key == TOKEN and mark.text == side for mark in game.encounter.marks):
        yield from stop_being_allies(game, side)


@sloth.rule(Committing, order=LAST + 1)
def note_the_limit(game: Game, committing: Committing) -> None:
    """For the wild flare, whoever may hold it."""
    game.mark(LIMIT, committing.player, number=committing.limit, secret=True)


def room_left(game: Game, me: Colour) -> int:
    limit = game.marked(LIMIT, me)
    return (limit.number if limit else Committing(me, game.side(me)).limit) - game.engaged(me)


@sloth.wild(Reinforcing, when=every(ally, lambda game, me, _: room_left(game, me) > 0 and bool(game.colonies(me))))
def straggle_in(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    yield from recruit(game, me, game.side(me), room_left(game, me), "sloth.more")


@sloth.super(AfterSelection, when=every(main_player, worthwhile(lambda game, me, _: bool(game.allies(game.side(me))))))
def wait_for_everyone(game: Game, me: Colour, _: AfterSelection) -> Steps[None]:
    for colour in game.allies(game.side(me)):
        yield from recruit(game, colour, game.side(me), 4, "sloth.more")
