from engine.core.prompts import PickCards, Steps
from engine.encounter.aliens.order import LAST
from engine.encounter.conditions import about_me, every
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import give
from engine.encounter.happenings import Collected, Compensation
from engine.encounter.idle import idle_plays_offered, worthwhile
from engine.encounter.places import Colour
from engine.encounter.state import Mark

hacker = Alien("Hacker", "green", minor=True)
SHIELDED = "hacker.shielded"


def payers(game: Game, me: Colour, claim: Compensation) -> list[Colour]:
    unshielded = [other for other in game.others(me) if not game.marked(SHIELDED, other)]
    penniless = [other for other in unshielded if not game.hand(other) and idle_plays_offered(game)]
    return [other for other in unshielded if game.hand(other)] + penniless


def about_to_pay(game: Game, me: Colour, claim: Compensation) -> bool:
    return claim.payer == me and game.is_main(me) and not game.marked(SHIELDED, me)


@hacker.power(Compensation, when=about_me, targets=payers)
def hack(game: Game, me: Colour, claim: Compensation) -> None:
    claim.payer, claim.picker = game.using.target, me


@hacker.power(Compensation, when=every(about_to_pay, worthwhile(lambda game, me, _: bool(game.hand(me)))))
def choose_payment(game: Game, me: Colour, claim: Compensation) -> None:
    claim.picker = me


@hacker.wild(Compensation, when=about_to_pay)
def pay_nothing(game: Game, me: Colour, _: Compensation) -> None:
    game.mark(SHIELDED, me)


# Not at once, since the claim may yet be turned on another player.
@hacker.lasting(SHIELDED, Compensation, order=LAST)
def void_the_claim(game: Game, mark: Mark, claim: Compensation) -> None:
    if claim.payer == mark.player:
        claim.count = 0


def was_paid(game: Game, me: Colour, paid: Collected) -> bool:
    return paid.player == me and bool(paid.payer and paid.cards and game.hand_besides(me, hacker.name))


@hacker.super(Collected, when=was_paid)
def give_back(game: Game, me: Colour, paid: Collected) -> Steps[None]:
    hand = game.hand(me)[:]
    cards = yield PickCards(hand, 1, len(paid.cards), player=me, why="hacker.give", about={"other": paid.payer})
    give(game, me, cards, paid.payer)
