from engine.core.prompts import Steps
from engine.encounter.artifacts import cosmic_zap
from engine.encounter.cards import DISCARD
from engine.encounter.conditions import every
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import draw
from engine.encounter.happenings import Announced, ShipsLost
from engine.encounter.idle import worthwhile
from engine.encounter.places import Colour
from engine.encounter.ships import restore

healer = Alien("Healer", "yellow")


def can_be_healed(game: Game, me: Colour, lost: ShipsLost) -> bool:
    return lost.player != me and not lost.restored and bool({*game.havens(lost.player)} - {lost.barred})


def _heal(game: Game, me: Colour, lost: ShipsLost, card_a_ship: bool) -> Steps[None]:
    if can_be_healed(game, me, lost) and (healed := (yield from restore(game, lost))):
        game.tell("healer.healed", me, other=lost.player, count=healed)
        yield from draw(game, me, healed if card_a_ship else 1)


@healer.power(ShipsLost, when=can_be_healed)
def heal(game: Game, me: Colour, lost: ShipsLost) -> Steps[None]:
    yield from _heal(game, me, lost, card_a_ship=False)


@healer.super_with(heal, when=every(can_be_healed, worthwhile(lambda game, me, lost: lost.warped + lost.removed > 1)))
def heal_for_a_fee(game: Game, me: Colour, lost: ShipsLost) -> Steps[None]:
    yield from _heal(game, me, lost, card_a_ship=True)


def zap_aimed_at_me(game: Game, me: Colour, announced: Announced) -> bool:
    zap, answered = announced.use, announced.use.happening
    return zap.card == cosmic_zap.card and isinstance(answered, Announced) and answered.use.player == me


@healer.wild(Announced, when=zap_aimed_at_me)
def shrug_off_zap(game: Game, me: Colour, announced: Announced) -> None:
    announced.use.cancel(card_goes_to=DISCARD)
