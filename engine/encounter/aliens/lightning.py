from engine.core.prompts import Steps
from engine.encounter.aliens.order import FIRST
from engine.encounter.conditions import every
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import draw
from engine.encounter.happenings import CuttingShort, EncounterStart, Happening, Interlude, Regrouping
from engine.encounter.phases.ending import extra_encounter
from engine.encounter.phases.steps import Step
from engine.encounter.places import Colour
from engine.encounter.sheets import add_tokens, tokens_on
from engine.encounter.windows import window

lightning = Alien("Lightning", "yellow", tokens=True, expansion=True)
TO_STRIKE, TO_STOP = 3, 2
CHARGING, STOPPING = FIRST - 2, FIRST - 1
"""Both come before anything else in that Regroup."""


def another_goes_again(game: Game, me: Colour, _: Happening) -> bool:
    return me != game.offense and game.encounter.number == 2


@lightning.power(Regrouping, when=another_goes_again, mandatory=True, order=CHARGING)
def charge(game: Game, me: Colour, _: Regrouping) -> None:
    add_tokens(game, me, lightning.name, 1)


@lightning.super_with(charge)
def supercharge(game: Game, me: Colour, _: Regrouping) -> None:
    add_tokens(game, me, lightning.name, 2)


@lightning.power(
    Regrouping,
    when=every(another_goes_again, lambda game, me, _: tokens_on(game, me, lightning.name) >= TO_STOP),
    passive=True,
    order=STOPPING,
)
def cut_short(game: Game, me: Colour, _: Regrouping) -> Steps[None]:
    add_tokens(game, me, lightning.name, -TO_STOP)
    yield from window(game, CuttingShort())
    game.skip_to(Step.VICTORY)


def charged(game: Game, me: Colour, _: Interlude) -> bool:
    return tokens_on(game, me, lightning.name) >= TO_STRIKE and bool(game.colonies(me) or game.in_warp(me))


@lightning.power(Interlude, when=charged, needs=lambda game, me, _: game.holds_encounter_card(me), passive=True)
def strike(game: Game, me: Colour, _: Interlude) -> None:
    add_tokens(game, me, lightning.name, -TO_STRIKE)
    extra_encounter(game, me)


@lightning.wild((EncounterStart, CuttingShort), when=another_goes_again, order=CHARGING)
def draw_three(game: Game, me: Colour, _: Happening) -> Steps[None]:
    yield from draw(game, me, 3)
