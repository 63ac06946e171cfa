from engine.encounter.aliens.order import DivertOrder
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import ShipLoss
from engine.encounter.idle import idle_plays_offered
from engine.encounter.places import Colour
from engine.encounter.totals import margin

spiff = Alien("Spiff", "green")
USUAL_MARGIN, SUPER_MARGIN = 10, 5


def _my_defeat(game: Game, me: Colour, loss: ShipLoss) -> bool:
    return game.at_planet and loss.player == me and loss.casualties and loss.count > 0 and game.lost(me)


def _beaten_by(game: Game, me: Colour, loss: ShipLoss) -> int:
    return (margin(game) or 0) if me == game.offense and _my_defeat(game, me, loss) else 0


@spiff.power(ShipLoss, when=lambda game, me, loss: _beaten_by(game, me, loss) >= USUAL_MARGIN, order=DivertOrder.SPIFF)
def crash_land(game: Game, me: Colour, loss: ShipLoss) -> None:
    loss.divert(1, to=game.encounter.planet)


def narrowly_beaten(game: Game, me: Colour, loss: ShipLoss) -> bool:
    gap = _beaten_by(game, me, loss)
    return gap >= SUPER_MARGIN and (gap < USUAL_MARGIN or idle_plays_offered(game))


@spiff.super_with(crash_land, when=narrowly_beaten)
def crash_land_gently(game: Game, me: Colour, loss: ShipLoss) -> None:
    crash_land(game, me, loss)


@spiff.wild(
    ShipLoss, when=lambda game, me, loss: me == game.defense and _my_defeat(game, me, loss), order=DivertOrder.SPIFF
)
def hold_out(game: Game, me: Colour, loss: ShipLoss) -> None:
    loss.divert(1, to=game.encounter.planet)
