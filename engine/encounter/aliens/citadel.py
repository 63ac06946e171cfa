from engine.core.prompts import PickCards, PickPlace, Steps
from engine.encounter.cards import Zone, board_zone, hand_of, is_attack, of_kind, value_of
from engine.encounter.conditions import both_attack, every, main_or_ally
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.hands import discard
from engine.encounter.happenings import AfterDestiny, AfterSelection, Reinforcing, SheetLeaving, WrapUp
from engine.encounter.idle import worthwhile
from engine.encounter.piles import move_cards
from engine.encounter.places import DEFENSE, Colour, Place
from engine.encounter.state import Mark

citadel = Alien("Citadel", "red", minor=True)
ACTIVE = "citadel.active"


def _beside(planet: Place) -> Zone:
    return board_zone("citadel", planet)


@citadel.power(AfterDestiny, needs=lambda game, me, _: any(map(is_attack, game.hand(me))), passive=True)
def build(game: Game, me: Colour, _: AfterDestiny) -> Steps[None]:
    (card,) = yield PickCards(of_kind(game.hand(me), "attack"), player=me, why="citadel.card")
    planet = yield PickPlace(list(game.state.planets), player=me, why="citadel.planet", about={"card": card})
    move_cards(game, [card], hand_of(me), _beside(planet))


def _activate(game: Game, me: Colour, sign: int) -> None:
    strength = sign * sum(map(value_of, game.zone(_beside(game.encounter.planet))))
    game.mark(ACTIVE, me, number=strength)
    game.add_bonus(DEFENSE, strength, me)


def stands_idle(game: Game, me: Colour, _: AfterSelection) -> bool:
    return bool(game.zone(_beside(game.encounter.planet))) and not game.marked(ACTIVE)


@citadel.power(AfterSelection, when=stands_idle)
def activate(game: Game, me: Colour, _: AfterSelection) -> None:
    _activate(game, me, 1)


@citadel.super_with(activate)
def turn_the_guns(game: Game, me: Colour, _: AfterSelection) -> None:
    _activate(game, me, -1)


def _raze(game: Game, owner: Colour, planet: Place) -> Steps[None]:
    yield from discard(game, owner, game.zone(_beside(planet)), source=_beside(planet))


@citadel.lasting(ACTIVE, WrapUp)
def fall_with_the_planet(game: Game, mark: Mark, _: WrapUp) -> Steps[None]:
    if game.lost(game.defense):
        yield from _raze(game, mark.player, game.encounter.planet)


@citadel.rule(SheetLeaving)
def fall_with_the_builder(game: Game, leaving: SheetLeaving) -> Steps[None]:
    twin_stays = any(holder != leaving.player for holder, _ in game.holders.get(citadel.name, ()))
    if leaving.sheet.alien == citadel.name and not twin_stays:
        for planet in game.state.planets:
            yield from _raze(game, leaving.player, planet)


@citadel.wild(Reinforcing, when=every(main_or_ally, worthwhile(both_attack)))
def fortify(game: Game, me: Colour, _: Reinforcing) -> None:
    game.add_bonus(DEFENSE, 5, me)
