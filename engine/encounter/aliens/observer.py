from engine.core.prompts import Steps
from engine.encounter.aliens.order import DivertOrder
from engine.encounter.conditions import about_me, every, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import draw
from engine.encounter.happenings import AlliancesFormed, Committing, ShipLoss
from engine.encounter.idle import worthwhile
from engine.encounter.places import Colour

observer = Alien("Observer", "green")


def under_my_protection(game: Game, me: Colour, loss: ShipLoss) -> bool:
    if not (loss.casualties and loss.count and game.is_ally(loss.player)):
        return False
    return me in (loss.player, game.main(game.side(loss.player)))


@observer.power(ShipLoss, when=under_my_protection, mandatory=True, order=DivertOrder.OBSERVER)
def protect(game: Game, me: Colour, loss: ShipLoss) -> None:
    loss.divert(loss.ships)


@observer.wild(
    AlliancesFormed, when=every(main_player, worthwhile(lambda game, me, _: bool(game.allies(game.side(me)))))
)
def thank_allies(game: Game, me: Colour, _: AlliancesFormed) -> Steps[None]:
    for ally in game.allies(game.side(me)):
        yield from draw(game, ally, 1)


@observer.super(Committing, when=every(about_me, worthwhile(lambda game, me, _: game.in_warp(me) > 0)))
def commit_from_the_warp(game: Game, me: Colour, committing: Committing) -> None:
    committing.from_warp = 1
