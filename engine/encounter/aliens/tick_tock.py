from engine.core.prompts import PickPlace, Steps
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import GameStart, Reshuffled, WrapUp
from engine.encounter.places import DEFENSE, Colour, Place
from engine.encounter.queries import Victors
from engine.encounter.sheets import add_tokens
from engine.encounter.ships import choose_and_lose, choose_and_move
from engine.encounter.state import Mark

tick_tock = Alien("Tick-Tock", "yellow", setup=True, tokens=True)
TIME_IS_UP = "tick_tock.time_is_up"
TOKENS_A_PLANET = 2


@tick_tock.rule(GameStart)
def wind_up(game: Game, _: GameStart) -> None:
    if me := game.holder(tick_tock.name):
        add_tokens(game, me, tick_tock.name, TOKENS_A_PLANET * game.options.planets)


@tick_tock.power(WrapUp, when=lambda game, me, _: game.encounter.result in (DEFENSE, "deal"), mandatory=True)
def tick(game: Game, me: Colour, _: WrapUp) -> None:
    add_tokens(game, me, tick_tock.name, -1)
    if (sheet := game.sheet(me, tick_tock.name)) and not sheet.tokens:
        game.mark(TIME_IS_UP, me)


@tick_tock.lasting(TIME_IS_UP, Victors)
def outlast_everyone(game: Game, mark: Mark, victors: Victors) -> None:
    victors.players.append(mark.player)


def can_hurry(game: Game, me: Colour, _: WrapUp) -> bool:
    return game.is_main(me) and game.won_or_dealt(me) and not game.marked(TIME_IS_UP)


@tick_tock.super(WrapUp, when=can_hurry)
def hurry(game: Game, me: Colour, wrap_up: WrapUp) -> Steps[None]:
    if (yield from choose_and_lose(game, me, 1)):
        tick(game, me, wrap_up)


def _hosts(game: Game, me: Colour) -> list[Place]:
    colonies = game.colonies(me).keys()
    return [planet for planet, system in game.state.planets.items() if system != me and colonies - {planet}]


@tick_tock.wild(Reshuffled, when=lambda game, me, _: bool(_hosts(game, me)))
def move_in(game: Game, me: Colour, _: Reshuffled) -> Steps[None]:
    if hosts := _hosts(game, me):
        planet = yield PickPlace(hosts, player=me, why="tick_tock.planet")
        ships = {place: count for place, count in game.colonies(me).items() if place != planet}
        yield from choose_and_move(game, me, ships, [planet], 1, 4, "tick_tock.ships")
