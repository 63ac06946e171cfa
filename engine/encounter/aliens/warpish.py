from engine.encounter.conditions import both_attack, every, main_player, my_side_attacks
from engine.encounter.effects import Alien
from engine.encounter.game import Game
from engine.encounter.happenings import Happening, Reinforcing, Revealed
from engine.encounter.idle import worthwhile
from engine.encounter.places import Colour
from engine.encounter.queries import Totals
from engine.encounter.state import Line, Mark

warpish = Alien("Warpish", "red")
WHOLE_WARP = "warpish.whole_warp"
OWN_DEAD = "warpish.own_dead"
HAUNTING = "warpish.haunting"


@warpish.power((Revealed, Reinforcing), when=every(main_player, my_side_attacks), mandatory=True, times="encounter")
def call_the_warp(game: Game, me: Colour, _: Happening) -> None:
    game.mark(WHOLE_WARP, me)


@warpish.lasting(WHOLE_WARP, Totals, needs_power=True)
def add_the_warp(game: Game, mark: Mark, totals: Totals) -> None:
    dead = sum(map(game.warp_total, game.colours))
    totals.sides[game.side(mark.player)].bonuses.append(Line(mark.cause, dead, mark.player))


@warpish.wild(
    Reinforcing, when=every(main_player, worthwhile(every(both_attack, lambda game, me, _: game.warp_total(me) > 0)))
)
def call_my_dead(game: Game, me: Colour, _: Reinforcing) -> None:
    game.mark(OWN_DEAD, me)


@warpish.lasting(OWN_DEAD, Totals)
def add_my_dead(game: Game, mark: Mark, totals: Totals) -> None:
    totals.sides[game.side(mark.player)].bonuses.append(Line(mark.cause, game.warp_total(mark.player), mark.player))


def opponent_has_dead(game: Game, me: Colour, _: Reinforcing) -> bool:
    return game.warp_total(game.opponent(me)) > 0


@warpish.super(Reinforcing, when=every(main_player, worthwhile(every(both_attack, opponent_has_dead))))
def haunt(game: Game, me: Colour, _: Reinforcing) -> None:
    game.mark(HAUNTING, me)


@warpish.lasting(HAUNTING, Totals)
def subtract_their_dead(game: Game, mark: Mark, totals: Totals) -> None:
    rival = game.opponent(mark.player)
    totals.sides[game.side(rival)].bonuses.append(Line(mark.cause, -game.warp_total(rival), mark.player))
