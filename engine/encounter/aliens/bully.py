from engine.core.prompts import PickOption, PickPlace, Steps
from engine.encounter.aliens.shared import move_in, pick_some
from engine.encounter.cards import NEGOTIATE
from engine.encounter.conditions import both_attack, every, main_player, won
from engine.encounter.effects import Alien
from engine.encounter.fleets import members, ships_with
from engine.encounter.game import Game
from engine.encounter.happenings import Defeat, OutcomeKnown, Reinforcing
from engine.encounter.places import Colour, other_side, total, without
from engine.encounter.ships import choose_and_lose
from engine.encounter.state import Mark

bully = Alien("Bully", "yellow", expansion=True)
BULLYING = "bully.bullying"
GRANT, SUFFER = "grant the colony", "lose two ships"


def _losers(game: Game, me: Colour) -> list[Colour]:
    side = other_side(game.side(me))
    return [colour for colour in members(game, side) if colour != me and ships_with(game, colour, side)]


beat_an_attack = every(main_player, won, both_attack)


@bully.power(OutcomeKnown, when=every(beat_an_attack, lambda game, me, _: game.opponent(me) in _losers(game, me)))
def pick_on(game: Game, me: Colour, _: OutcomeKnown) -> None:
    game.mark(BULLYING, me, players=[game.opponent(me)])


@bully.super_with(
    pick_on, when=every(beat_an_attack, lambda game, me, _: bool({*_losers(game, me)} - {game.opponent(me)}))
)
def pick_on_everyone(game: Game, me: Colour, _: OutcomeKnown) -> None:
    game.mark(BULLYING, me, players=_losers(game, me))


@bully.lasting(BULLYING, Defeat)
def pick_the_losses(game: Game, mark: Mark, defeat: Defeat) -> Steps[None]:
    if defeat.player in mark.players:
        anywhere = defeat.ships | game.losable(defeat.player)
        defeat.ships = yield from pick_some(defeat.player, anywhere, total(defeat.ships), mark.player, "bully.ships")


def faces_a_negotiate(game: Game, me: Colour, _: Reinforcing) -> bool:
    return game.is_main(me) and game.card_of(game.opponent(me)) == NEGOTIATE


@bully.wild(Reinforcing, when=faces_a_negotiate)
def shake_down(game: Game, me: Colour, _: Reinforcing) -> Steps[None]:
    victim = game.opponent(me)
    planets = [planet for planet in game.settled(victim) if not game.colony(me, planet) and game.unengaged(me)]
    if planets:
        planet = yield PickPlace(planets, player=me, why="bully.planet", about={"other": victim})
        about = {"other": me, "place": planet}
        if (yield PickOption([SUFFER, GRANT], player=victim, why="bully.demand", about=about)) == GRANT:
            yield from move_in(game, me, planet)
            return
    yield from choose_and_lose(game, victim, 2, among=without(game.losable(victim), game.engaged_ships(victim)))
