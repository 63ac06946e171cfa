from engine.encounter.aliens.shared import ships_in_system
from engine.encounter.conditions import every, main_player, my_side_attacks
from engine.encounter.effects import Alien
from engine.encounter.fleets import counted, helpers
from engine.encounter.game import Game
from engine.encounter.happenings import Happening, Reinforcing, Revealed
from engine.encounter.idle import worthwhile
from engine.encounter.places import DEFENSE, Colour, total, without
from engine.encounter.queries import Totals
from engine.encounter.rewards import RewardsDue
from engine.encounter.state import Line, Mark

neighbor = Alien("Neighbor", "green", expansion=True)
NEARBY = "neighbor.nearby"


@neighbor.power((Revealed, Reinforcing), when=my_side_attacks, mandatory=True, times="encounter")
def call_the_neighbors(game: Game, me: Colour, _: Happening) -> None:
    game.mark(NEARBY, me, players=[me])


@neighbor.super_with(
    call_the_neighbors,
    when=every(main_player, my_side_attacks, worthwhile(lambda game, me, _: bool(game.allies(game.side(me))))),
)
def call_the_whole_street(game: Game, me: Colour, _: Happening) -> None:
    game.mark(NEARBY, me, players=[me, *game.allies(game.side(me))])


@neighbor.lasting(NEARBY, Totals, needs_power=True)
def add_the_neighbors(game: Game, mark: Mark, totals: Totals) -> None:
    if side := game.side_of(mark.player):
        idle = (without(ships_in_system(game, c, game.target_system), game.engaged_ships(c)) for c in mark.players)
        totals.sides[side].bonuses.append(Line(mark.cause, sum(map(total, idle)), mark.player))


def helped_to_defend(game: Game, me: Colour, rewards: RewardsDue) -> bool:
    return rewards.for_outcome and me in rewards.due and game.won(game.defense) and me in helpers(game, DEFENSE)


@neighbor.wild(
    RewardsDue, when=every(helped_to_defend, worthwhile(lambda game, me, _: counted(game, game.defense, DEFENSE) > 0))
)
def borrow_a_cup(game: Game, me: Colour, rewards: RewardsDue) -> None:
    rewards.due[me] += counted(game, game.defense, DEFENSE)
