from engine.core.prompts import PickOption, Steps
from engine.encounter.aliens.order import DivertOrder
from engine.encounter.aliens.shared import paid_willingly, pick_some
from engine.encounter.conditions import every
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import at_random, draw, give
from engine.encounter.happenings import Compensation, ShipLoss
from engine.encounter.places import Colour, total, without
from engine.encounter.ships import lose

sting = Alien("Sting", "yellow", expansion=True)


def can_shift(game: Game, me: Colour, loss: ShipLoss) -> bool:
    return loss.player == me and loss.count > 0 and not paid_willingly(game, me) and not game.is_resolving(sting.name)


def substitutes(game: Game, me: Colour, _: ShipLoss) -> list[Colour]:
    return [colour for colour in game.others(me) if game.losable(colour)]


def _substitute(game: Game, me: Colour, loss: ShipLoss, most: int) -> Steps[None]:
    other = game.using.target
    count = min(most, total(game.losable(other)))
    loss.divert(without(loss.ships, (yield from pick_some(me, loss.ships, loss.count - count, me, "sting.ships"))))
    theirs = yield from pick_some(other, game.losable(other), count, other, "lose")
    lost = yield from lose(game, other, theirs)
    about: dict[str, str | int] = {"other": me, "count": lost.warped}
    if lost.warped and (
        yield PickOption(["take the cards"], optional=True, player=other, why="sting.cards", about=about)
    ):
        cards = at_random(game, me, lost.warped)
        give(game, me, cards, other)
        yield from draw(game, other, lost.warped - len(cards))


@sting.power(
    ShipLoss, when=every(can_shift, lambda game, me, loss: loss.count > 1), targets=substitutes, order=DivertOrder.STING
)
def shift_half(game: Game, me: Colour, loss: ShipLoss) -> Steps[None]:
    yield from _substitute(game, me, loss, loss.count // 2)


@sting.super_with(shift_half, when=can_shift)
def shift_all(game: Game, me: Colour, loss: ShipLoss) -> Steps[None]:
    yield from _substitute(game, me, loss, loss.count)


def stand_ins(game: Game, me: Colour, claim: Compensation) -> list[Colour]:
    owes = claim.payer == me and claim.count > 0 and game.is_main(me)
    return [colour for colour in game.others(me) if owes and colour != claim.player]


@sting.wild(Compensation, targets=stand_ins)
def pay_another(game: Game, me: Colour, claim: Compensation) -> None:
    claim.picker = "" if claim.picker == claim.player else claim.picker
    claim.player = game.using.target
