from engine.core.prompts import PickCards, Steps
from engine.encounter.aliens.order import LATER, DivertOrder
from engine.encounter.aliens.shared import paid_willingly, pick_some
from engine.encounter.cards import Card, hand_of
from engine.encounter.conditions import about_me, every, main_player
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import Compensation, RandomDiscard, ShipLoss
from engine.encounter.piles import show_cards
from engine.encounter.places import Colour, Ships, total, without

bulwark = Alien("Bulwark", "green", expansion=True)


def heavy_loss(game: Game, me: Colour, loss: ShipLoss) -> bool:
    return loss.player == me and loss.count > 1


def _all_but_one(me: Colour, loss: ShipLoss) -> Steps[Ships]:
    return without(loss.ships, (yield from pick_some(me, loss.ships, 1, me, "bulwark.ship")))


@bulwark.power(
    ShipLoss,
    when=every(heavy_loss, lambda game, me, _: not paid_willingly(game, me)),
    mandatory=True,
    order=DivertOrder.SHELTER,
)
def endure(game: Game, me: Colour, loss: ShipLoss) -> Steps[None]:
    spared = yield from _all_but_one(me, loss)
    game.tell("bulwark.spared", me, count=total(spared))
    if loss.doomed:
        loss.divert(spared)
    else:
        loss.spare(spared)


@bulwark.wild(ShipLoss, when=every(main_player, heavy_loss), order=DivertOrder.SHELTER)
def fall_back(game: Game, me: Colour, loss: ShipLoss) -> Steps[None]:
    loss.divert((yield from _all_but_one(me, loss)))


@bulwark.super(RandomDiscard, when=about_me)
def choose_the_discards(game: Game, me: Colour, loss: RandomDiscard) -> Steps[None]:
    hand = _with_the_flare(game, me)
    loss.cards = yield PickCards(hand, loss.count, loss.count, player=me, why="discard")


def _with_the_flare(game: Game, me: Colour) -> list[Card]:
    """It is back in the hand by the time that the cards go."""
    return game.hand(me) + [game.using.card] * (game.using.card_goes_to == hand_of(me))


# Later, once a Hacker has settled who pays.
@bulwark.super(
    Compensation, when=lambda game, me, claim: claim.payer == me != claim.picker and claim.count > 0, order=LATER
)
def choose_the_payment(game: Game, me: Colour, claim: Compensation) -> None:
    if claim.picker:
        show_cards(game, me, _with_the_flare(game, me), to=claim.picker)
    claim.picker = me
